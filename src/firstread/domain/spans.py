"""Where one passage lies among others, and how it reads once changed."""

from collections.abc import Iterable

from firstread.domain.document import Quote, Span
from firstread.domain.reviews.edit import Splice


def touches(span: Span, others: Iterable[Span]) -> bool:
    return any(other.start < span.end and span.start < other.end for other in others)


def quote_holding(span: Span, quotes: Iterable[Quote]) -> Quote | None:
    """The first quote in which the span starts."""
    return next((quote for quote in quotes if quote.start <= span.start < quote.end), None)


def spliced(text: str, splices: Iterable[Splice], start: int = 0) -> str:
    """The text with these changes made. `start` is its own offset in the document."""
    for splice in sorted(splices, reverse=True):
        text = text[: splice.start - start] + splice.text + text[splice.end - start :]
    return text
