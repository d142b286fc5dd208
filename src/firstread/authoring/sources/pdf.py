"""A PDF's tables cell by cell, and its paragraphs. The contract reader runs a row together, and loses its columns."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import closing
from ctypes import c_int
from itertools import groupby, pairwise

import pypdfium2.raw as raw
from pypdfium2 import PdfPage, PdfTextPage

from firstread.authoring.sources.blocks import Block, Grid, Line
from firstread.authoring.sources.columns import headers_in
from firstread.documents.pdf.pdfium import reopened

Rect = tuple[float, float, float, float]  # left, bottom, right, top
Cells = tuple[str, ...]

NEAR, GUTTER, SHORTEST_RULE = 3.0, 7.0, 25.0  # points
MOST_MARKS = 5000  # rules or runs of text on a page; more is a drawing
FULL_LINE = 0.8  # of the text's width. A shorter line ends its paragraph
_ITEM = r"\s*(?:[•▪●·*–-]|\(?\w{1,2}[.)])\s"
_WRAP = re.compile(rf"\s*[\r\n]+(?![\r\n]|{_ITEM})\s*")
_PAGE_NUMBER = re.compile(r"(?i)(?:.*\bpage )?\d+(?: ?(?:of|/) ?\d+)?")


def blocks_in(data: bytes, furniture: Collection[str]) -> Iterator[Block]:
    """`furniture` is its running headers and footers."""
    found: list[Line | Cells] = []
    columns: list[float] = []
    with reopened(data) as pdf:
        for index in range(len(pdf)):
            with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
                found += _Page(page, text, columns).read()
    kept = (e for e in found if not (isinstance(e, Line) and (e.text in furniture or _PAGE_NUMBER.fullmatch(e.text))))
    count = 0
    for _, run in groupby(kept, lambda each: isinstance(each, Line)):
        same = list(run)
        yield from (each for each in same if isinstance(each, Line))
        if rows := [each for each in same if isinstance(each, tuple)]:
            yield Grid("", tuple(enumerate(rows, count + 1)), wraps=True)
            count += len(rows)


class _Page:
    def __init__(self, page: PdfPage, text: PdfTextPage, columns: list[float]) -> None:
        """`columns` holds the edges of a table that has no upright rules, and goes on to the next page."""
        self.text, self.columns = text, columns
        self.left, self.bottom, self.right, self.top = page.get_bbox()
        self.runs: list[Rect] = [text.get_rect(at) for at in range(min(text.count_rects(), MOST_MARKS))]
        self.edges = list(_edges(page))[:MOST_MARKS]
        self.lines = _merged(((low, high) for _, low, _, high in self.runs), -NEAR / 2)[::-1]

    def read(self) -> Iterator[Line | Cells]:
        levels = _distinct(y for x, y, end, high in self.edges if high - y <= NEAR < SHORTEST_RULE < end - x)
        for high, low in pairwise([self.top, *reversed(levels), self.bottom]):
            middle = (high + low) / 2
            sides = _distinct(x for x, below, end, above in self.edges if end - x <= NEAR and below < middle < above)
            if len(sides) > 2:
                yield self._cells(sides, low, high)
            else:
                for band in self._bands(low, high):
                    yield from self._unruled(*band)

    def _bands(self, low: float, high: float) -> Iterator[tuple[float, float]]:
        """Lines that stand closer to each other than to the rest."""
        own = [line for line in self.lines if low < sum(line) / 2 < high]
        height = sorted(top - bottom for bottom, top in self.lines)[len(self.lines) // 2] if own else 0
        return ((bottom - 0.5, top + 0.5) for bottom, top in reversed(_merged(own, 0.75 * height)))

    def _unruled(self, low: float, high: float) -> Iterator[Line | Cells]:
        spans = self._spans(low, high)
        if headers_in([self._words((x - 1, low, end + 1, high)) for x, end in spans]):
            self.columns[:] = [self.left, *self._gutters(spans, high), self.right]
        crosses = any(x + NEAR < edge < end - NEAR for x, end in spans for edge in self.columns)
        if self.columns and spans and not crosses and (len(spans) > 1 or spans[0][0] > self.columns[1]):
            yield self._cells(self.columns, low, high)
        else:
            yield from self._paragraphs(low, high)

    def _spans(self, low: float, high: float) -> list[tuple[float, float]]:
        return _merged(((x, end) for x, below, end, above in self.runs if low < (below + above) / 2 < high), GUTTER)

    def _gutters(self, headers: Sequence[tuple[float, float]], high: float) -> Iterator[float]:
        """A header may be centred, so its column begins where the rows beneath it leave a gap."""
        rows = (spans for band in self._bands(self.bottom, high) if len(spans := self._spans(*band)) > 2)
        starts = [x for x, _ in _merged((span for spans in rows for span in spans), NEAR)]
        for (_, before), (x, _) in pairwise(headers):
            yield max((start for start in starts if before < start <= x + 1), default=x) - 1.5

    def _paragraphs(self, low: float, high: float) -> Iterator[Line]:
        start, end = min(run[0] for run in self.runs), max(max(run[2] for run in self.runs), self.right * FULL_LINE)
        paragraph = ""
        for bottom, top in (line for line in self.lines if low < sum(line) / 2 < high):
            words = self._words((self.left, bottom, self.right, top))
            if paragraph and (re.match(rf"{_ITEM}|[A-Z][\w -]{{2,25}}:", words)):
                yield Line(paragraph)
                paragraph = ""
            paragraph = f"{paragraph} {words}".strip()
            if paragraph and self._spans(bottom, top)[-1][1] - start < FULL_LINE * (end - start):
                is_indented = self._spans(bottom, top)[0][0] > start + 2 * GUTTER and paragraph == words
                yield Line(
                    f"• {paragraph}"
                    if is_indented and not re.match(_ITEM, words) and top < self.lines[0][0]
                    else paragraph
                )
                paragraph = ""
        yield from [Line(paragraph)] if paragraph else []

    def _cells(self, sides: Sequence[float], low: float, high: float) -> Cells:
        return tuple(self._words((x, low, end, high)) for x, end in pairwise(sides))

    def _words(self, cell: Rect) -> str:
        words: str = self.text.get_text_bounded(*cell)
        return (
            _WRAP.sub(" ", re.sub(r"(?:[\x02\ufffe]|(?<=\w)-(?=\s*[\r\n]))\s*", "-", words)).replace("\r", "").strip()
        )


def _edges(page: PdfPage) -> Iterator[Rect]:
    for path in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, bottom, right, top = path.get_bounds()
        stroked = c_int()
        raw.FPDFPath_GetDrawMode(path.raw, c_int(), stroked)
        if min(right - left, top - bottom) <= NEAR:
            yield left, bottom, right, top
        elif stroked.value:
            yield from ((x, bottom, x, top) for x in (left, right))
            yield from ((left, y, right, y) for y in (bottom, top))


def _merged(spans: Iterable[tuple[float, float]], within: float) -> list[tuple[float, float]]:
    kept: list[tuple[float, float]] = []
    for start, end in sorted(spans):
        if kept and start - kept[-1][1] <= within:
            kept[-1] = kept[-1][0], max(kept[-1][1], end)
        else:
            kept.append((start, end))
    return kept


def _distinct(places: Iterable[float]) -> list[float]:
    return [(start + end) / 2 for start, end in _merged(((each, each) for each in places), NEAR)]
