"""The contract as the page shows it: paragraphs, with the quoted passages marked."""

import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple, TypeVar

from markupsafe import escape

from firstread.contract.compare.paragraphs import TYPOGRAPHY
from firstread.domain.document import Document, Section, Span

# Lambda's reply holds 6 MB, escaped for HTML and then for JSON. A longer contract is shown a sheet at a time.
SHEET_BYTES = 2_500_000
_PARAGRAPH_BYTES, _CELL_BYTES = 80, 30
_PARAGRAPH = re.compile(r"[^\n]{1,50000}")
_TONES = ("high", "medium", "low", "unsure", "fine", "aside")

S = TypeVar("S", bound=Span)


class Highlight(NamedTuple):
    start: int
    end: int
    tone: str = "aside"  # shown only while chosen
    card: str | None = None


class Run(NamedTuple):
    start: int
    text: str
    bold: bool
    highlight: Highlight | None


class MarkedParagraph(NamedTuple):
    start: int
    cells: list[list[Run]]
    style: str
    page: int | None  # that begins here
    file: str | None  # of a deal, that begins here


class Sheets:
    """A contract cut between paragraphs into pieces that fit in a reply. Nearly all are one piece."""

    def __init__(self, document: Document) -> None:
        self.starts = [0]
        self._length = len(document.text)
        size = 0
        for line in _PARAGRAPH.finditer(document.text):
            cost = len(json.dumps(escape(line[0]))) + _PARAGRAPH_BYTES + _CELL_BYTES * line[0].count("\t")
            if size and size + cost > SHEET_BYTES:
                self.starts.append(line.start())
                size = 0
            size += cost

    def around(self, offset: int) -> Span:
        index = bisect_right(self.starts, max(offset, 0))
        return Span(start=self.starts[index - 1], end=[*self.starts, self._length][index])


def paragraphs(document: Document, sheet: Span, highlights: Iterable[Highlight]) -> Iterator[MarkedParagraph]:
    marks = _Marks(list(highlights))
    openings = {section.start: section for section in document.sections}
    furniture = sorted(document.furniture, key=lambda span: span.start)
    last_page = last_part = None
    for line in _PARAGRAPH.finditer(document.text, sheet.start, sheet.end):
        start, end = line.span()
        if line[0].isspace():
            continue
        lead = start + _lead_in(openings.get(start), line[0])
        section, page, part = document.section_at(start), document.page_at(start), _holding(document.parts, start)
        style = f"l{min(section.level, 4)}" if section and section.level > 1 else ""
        if _holding(furniture, start):
            style = "furniture"
        elif lead > start and not document.text[lead:end].strip(" .:"):
            style += " heading"
        bounds = [start, *(start + tab.end() for tab in re.finditer("\t", line[0])), end]
        yield MarkedParagraph(
            start,
            [list(marks.runs(document.text, left, right, lead)) for left, right in pairwise(bounds)],
            style.strip(),
            page.number if page and page is not last_page else None,
            part.file if part and part is not last_part and len(document.parts) > 1 else None,
        )
        last_page, last_part = page, part


def passage_at(document: Document, passage: str, selected: Span) -> Span | None:
    """Where the reviewer selected these words; or, if they were pasted, the one place where they stand."""
    there = document.text[selected.start : selected.end]
    if "".join(there.split()) == "".join(passage.split()):
        start = selected.start + len(there) - len(there.lstrip())
        return Span(start=start, end=start + len(there.strip()))
    pattern = re.compile(r"\s*".join(map(re.escape, passage.translate(TYPOGRAPHY).split())))
    matches = list(islice(pattern.finditer(document.text.translate(TYPOGRAPHY)), 2))
    return Span(start=matches[0].start(), end=matches[0].end()) if len(matches) == 1 else None


class _Marks:
    """Highlights overlap, and elements can't: between two edges the gravest highlight shows."""

    def __init__(self, highlights: list[Highlight]) -> None:
        highlights.sort(key=lambda highlight: _TONES.index(highlight.tone), reverse=True)
        self._edges = sorted({edge for highlight in highlights for edge in (highlight.start, highlight.end)})
        self._from: dict[int, Highlight] = {}
        for highlight in highlights:
            for edge in self._edges[
                bisect_left(self._edges, highlight.start) : bisect_left(self._edges, highlight.end)
            ]:
                self._from[edge] = highlight

    def runs(self, text: str, start: int, end: int, bold_until: int) -> Iterator[Run]:
        inner = self._edges[bisect_right(self._edges, start) : bisect_left(self._edges, end)]
        for left, right in pairwise(sorted({start, *inner, min(max(bold_until, start), end), end})):
            index = bisect_right(self._edges, left) - 1
            highlight = self._from.get(self._edges[index]) if index >= 0 else None
            yield Run(left, text[left:right], left < bold_until, highlight)


def _lead_in(section: Section | None, line: str) -> int:
    """How much of a section's first line is its number and heading."""
    if not section or not section.heading:
        return 0
    at = line.find(section.heading, 0, len(section.heading) + 40)
    return at + len(section.heading) if at >= 0 else 0


def _holding(spans: Sequence[S], offset: int) -> S | None:
    index = bisect_right(spans, offset, key=lambda span: span.start) - 1
    return spans[index] if index >= 0 and offset < spans[index].end else None
