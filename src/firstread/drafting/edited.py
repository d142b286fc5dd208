"""The contract as it would read with edits accepted."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

from firstread.domain.document import Document, Span
from firstread.domain.reviews.collisions import merged_splices
from firstread.domain.reviews.edit import Edit, Splice
from firstread.domain.spans import spliced

S = TypeVar("S", bound=Span)


def edited(document: Document, edits: Sequence[Edit]) -> Document:
    inserted = [
        Splice(edit.start, edit.end, f"\n{edit.heading}. {edit.new}" if edit.heading else f"\n{edit.new}")
        for edit in edits
        if edit.kind == "insert"
    ]
    splices = sorted([*merged_splices(edits), *inserted], key=lambda splice: splice[:2])
    growth = [0, *accumulate(len(words) - (end - start) for start, end, words in splices)]

    def moved(offset: int) -> int:
        done = bisect_right(splices, offset, key=lambda splice: splice.end)
        start, _, words = splices[done] if done < len(splices) else (offset, 0, "")
        return growth[done] + (start + len(words) if start < offset else offset)

    def shifted(spans: Sequence[S]) -> tuple[S, ...]:
        return tuple(span.but(start=moved(span.start) if span.start else 0, end=moved(span.end)) for span in spans)

    spans = {name: shifted(getattr(document, name)) for name in ("parts", "sections", "pages", "furniture")}
    return document.but(text=spliced(document.text, splices), **spans)
