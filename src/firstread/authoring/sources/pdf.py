"""A PDF's ruled tables, cell by cell. The contract reader gives a row as one line, which loses its empty cells."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from ctypes import c_int
from itertools import pairwise

import pypdfium2.raw as raw
from pypdfium2 import PdfPage, PdfTextPage

from firstread.authoring.sources.blocks import Block, Grid, Line
from firstread.authoring.sources.columns import headers_in
from firstread.documents.pdf.pdfium import reopened

Rect = tuple[float, float, float, float]  # left, bottom, right, top

NEAR, GUTTER, SHORTEST_RULE = 3.0, 7.0, 25.0  # points
MOST_RULES = 3000  # on a page; more is a drawing
_WRAP = re.compile(r"\s*[\r\n]+(?![\r\n]|\s*(?:[•▪●·*–-]|\(?\w{1,2}[.)])\s)\s*")
_PAGE_NUMBER = re.compile(r"(?i)(?:.*\bpage )?\d+(?: ?(?:of|/) ?\d+)?")


def ruled_blocks(data: bytes) -> list[Block]:
    """Empty if no table is ruled."""
    found: list[Line | tuple[str, ...]] = []
    columns: list[float] = []
    with reopened(data) as pdf:
        for index in range(len(pdf)):
            with closing(pdf[index]) as page, closing(page.get_textpage()) as text:
                found += _bands(page, text, columns)
    return list(_joined(found)) if any(isinstance(each, tuple) for each in found) else []


def _bands(page: PdfPage, text: PdfTextPage, columns: list[float]) -> Iterator[Line | tuple[str, ...]]:
    """What stands between two level rules. `columns` keeps the last header's, for a table with no uprights."""
    edges = list(_edges(page))[:MOST_RULES]
    left, bottom, right, top = page.get_bbox()
    levels = _distinct((low + high) / 2 for x, low, end, high in edges if high - low <= NEAR < SHORTEST_RULE < end - x)
    for high, low in pairwise([top, *reversed(levels), bottom]):
        middle, inside = (high + low) / 2, high != top and low != bottom
        sides = _distinct((x + end) / 2 for x, below, end, above in edges if end - x <= NEAR and below < middle < above)
        if inside and len(sides) < 2:
            starts = [*_starts(text, low, high), right]
            if headers_in([_words(text, (x, low, end, high)) for x, end in pairwise(starts)]):
                columns[:] = starts
            sides = columns if len(starts) > 2 else []
        if len(sides) > 2:
            yield tuple(_words(text, (x, low, end, high)) for x, end in pairwise(sides))
        else:
            lines = (line.strip() for line in text.get_text_bounded(left, low, right, high).splitlines())
            yield from (Line(line) for line in lines if line and not _PAGE_NUMBER.fullmatch(line))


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


def _starts(text: PdfTextPage, low: float, high: float) -> list[float]:
    """Where each column of words begins."""
    runs = sorted(run for run in map(text.get_rect, range(text.count_rects())) if low < (run[1] + run[3]) / 2 < high)
    starts, reach = [], -GUTTER * 2
    for left, _, right, _ in runs:
        starts += [left - NEAR] if left - reach > GUTTER else []
        reach = max(reach, right)
    return starts


def _words(text: PdfTextPage, cell: Rect) -> str:
    words: str = text.get_text_bounded(*cell)
    return _WRAP.sub(" ", re.sub("[\x02\ufffe]", "-", words)).replace("\r", "").strip()


def _distinct(places: Iterable[float]) -> list[float]:
    kept: list[float] = []
    for place in sorted(places):
        kept += [place] if not kept or place - kept[-1] > NEAR else []
    return kept


def _joined(found: Sequence[Line | tuple[str, ...]]) -> Iterator[Block]:
    rows: list[tuple[int, tuple[str, ...]]] = []
    count, paragraph = 0, ""
    for each in [*found, Line("")]:
        if isinstance(each, Line) and paragraph and each.text[:1].islower():
            paragraph += f" {each.text}"
            continue
        if paragraph:
            yield Line(paragraph)
        paragraph = each.text if isinstance(each, Line) else ""
        if isinstance(each, tuple):
            count += 1
            rows.append((count, each))
        elif rows:
            yield Grid("", tuple(rows), wraps=True)
            rows = []
