"""What many rules ask of one document is worked out once, and forgotten with the document."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from firstread.domain.document import Document

T = TypeVar("T")


def per_document(work: Callable[[Document], T]) -> Callable[[Document], T]:
    results: dict[int, T] = {}

    @wraps(work)
    def remembered(document: Document) -> T:
        key = id(document)
        if key not in results:
            results[key] = work(document)
            weakref.finalize(document, results.pop, key, None)
        return results[key]

    return remembered
