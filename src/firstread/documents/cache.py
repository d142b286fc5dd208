"""What many rules ask of one document is worked out once, and forgotten with the document."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Text = TypeVar("Text")
T = TypeVar("T")


def per_document(work: Callable[[Text], T]) -> Callable[[Text], T]:
    results: dict[int, T] = {}

    @wraps(work)
    def remembered(document: Text) -> T:
        key = id(document)
        if key not in results:
            results[key] = work(document)
            weakref.finalize(document, results.pop, key, None)
        return results[key]

    return remembered
