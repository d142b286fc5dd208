"""From a reader's paragraphs to the document that every offset points into."""

from collections.abc import Sequence
from itertools import accumulate

from firstread.documents.notices import Caution
from firstread.documents.reading import Paragraph, ParsedFile
from firstread.documents.structure.certificates import end_of_certificate
from firstread.documents.structure.furniture import end_of_contents, mark_runs
from firstread.documents.structure.sections import sections_of
from firstread.domain.document import Document, Page, Part, Span


def assemble(name: str, reading: ParsedFile) -> Document:
    paragraphs = reading.paragraphs
    mark_runs(paragraphs, end_of_contents)
    is_certified = reading.kind in ("pdf", "docx") and mark_runs(paragraphs, end_of_certificate)
    text = "\n".join(paragraph.text for paragraph in paragraphs)
    offsets = [*accumulate((len(paragraph.text) + 1 for paragraph in paragraphs), initial=0)][:-1]
    return Document(
        text=text,
        parts=(Part(start=0, end=len(text), file=name, kind=reading.kind),),
        sections=sections_of(paragraphs, offsets, len(text)),
        pages=_pages(paragraphs, offsets, len(text)),
        furniture=_furniture(paragraphs, offsets),
        tracked=reading.tracked,
        warnings=(*reading.warnings, *([Caution.CERTIFICATE.value] if is_certified else [])),
        unread=tuple(reading.unread),
    )


def _pages(paragraphs: Sequence[Paragraph], offsets: Sequence[int], end: int) -> tuple[Page, ...]:
    starts: dict[int, int] = {}
    for offset, paragraph in zip(offsets, paragraphs, strict=True):
        for within, number in paragraph.pages:
            starts.setdefault(number, offset + within)
    ends = [*list(starts.values())[1:], end]
    return tuple(Page(number=page, start=starts[page], end=end) for page, end in zip(starts, ends, strict=False))


def _furniture(paragraphs: Sequence[Paragraph], offsets: Sequence[int]) -> tuple[Span, ...]:
    spans: list[tuple[int, int]] = []
    for offset, paragraph in zip(offsets, paragraphs, strict=True):
        if paragraph.is_furniture:
            start = spans.pop()[0] if spans and spans[-1][1] + 1 == offset else offset
            spans.append((start, offset + len(paragraph.text)))
    return tuple(Span(start=start, end=end) for start, end in spans)
