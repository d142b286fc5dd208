"""Where on its pages a quote stands."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

from firstread.documents.pdf.geometry import Rect, around
from firstread.documents.pdf.letters import Letters
from firstread.documents.pdf.pdfium import opened
from firstread.documents.pdf.sight.view import View
from firstread.documents.text.characters import plain
from firstread.domain.document import Document, Span

_ANCHOR = 12  # letters that are enough to find a piece of a quote


class Box(NamedTuple):
    """In PDF user space: points from the page's lower left corner."""

    page: int
    left: float
    bottom: float
    right: float
    top: float


def boxes(data: bytes, document: Document, spans: Sequence[Span]) -> list[list[Box]]:
    """For each span of the document read from `data`, a box for each line. Text read by OCR has none."""
    found: list[list[Box]] = [[] for _ in spans]
    with opened(data) as pdf:
        for page in document.pages:
            here = [index for index, span in enumerate(spans) if span.start < page.end and page.start < span.end]
            if not here:
                continue
            with closing(pdf[page.number - 1]) as drawn, closing(drawn.get_textpage()) as textpage:
                letters = View(pdf, page.number, drawn, textpage).letters
                locator = _Locator(page.number, letters, document.text[page.start : page.end])
                for index in here:
                    span = spans[index]
                    found[index] += locator.boxes(max(span.start - page.start, 0), span.end - page.start)
    return found


class _Locator:
    """Matches one page's share of the document's text to the page's own characters, by letters and digits alone."""

    def __init__(self, number: int, letters: Letters, text: str) -> None:
        self._number, self._letters, self._text = number, letters, text
        on_page = [(char, index) for index, drawn in enumerate(letters.text) for char in _alphanumeric(drawn)]
        self._page = "".join(char for char, _ in on_page)
        self._indices = [index for _, index in on_page]

    def boxes(self, start: int, end: int) -> list[Box]:
        wanted, before = _alphanumeric(self._text[start:end]), _alphanumeric(self._text[:start])
        if not wanted:
            return []
        places = list(_places(self._page, wanted))
        rank = sum(place < len(before) for place in _places(_alphanumeric(self._text), wanted))
        if not places:
            return self._by_line([self._indices[at] for at in self._pieced(wanted)])
        first = places[min(rank, len(places) - 1)]
        return self._by_line(self._indices[first : first + len(wanted)])

    def _pieced(self, wanted: str) -> list[int]:
        """The file draws the quote in pieces: across columns, or around a filled field."""
        found: list[int] = []
        done = position = 0
        while done < len(wanted):
            size = min(_ANCHOR, len(wanted) - done)
            anchor = wanted[done : done + size]
            at = self._page.find(anchor, position)
            at = self._page.find(anchor) if at < 0 else at
            if at < 0 or size < _ANCHOR / 2:
                done += 1
                continue
            while done + size < len(wanted) and self._page.startswith(wanted[done + size], at + size):
                size += 1
            found += range(at, at + size)
            done, position = done + size, at + size
        return found

    def _by_line(self, indices: Sequence[int]) -> list[Box]:
        rects: list[Rect] = []
        previous = -1
        for index in indices:
            rect, between = self._letters.box(index), self._letters.text[previous:index]
            if rects and index >= previous and not any(char.isalnum() or char in "\n\ufffe" for char in between[1:]):
                rect = around([rects.pop(), rect])
            rects.append(rect)
            previous = index
        return [Box(self._number, *rect) for rect in rects]


def _alphanumeric(text: str) -> str:
    return "".join(filter(str.isalnum, plain(text)))


def _places(text: str, wanted: str) -> Iterator[int]:
    at = text.find(wanted)
    while at >= 0:
        yield at
        at = text.find(wanted, at + 1)
