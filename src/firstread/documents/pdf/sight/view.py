"""A page's characters, corrected to what a person sees on it."""

from itertools import groupby

import pypdfium2

from firstread.documents.pdf.annotations import annotations
from firstread.documents.pdf.geometry import Strip
from firstread.documents.pdf.letters import GONE, PATCH, Letters
from firstread.documents.pdf.sight.covers import covered
from firstread.documents.pdf.sight.drawing import Cover, Drawing
from firstread.documents.pdf.sight.glyphs import echoes, note_marks, tick_boxes
from firstread.documents.pdf.sight.line_numbers import line_numbers
from firstread.documents.pdf.sight.visibility import struck


class View:
    def __init__(
        self,
        pdf: pypdfium2.PdfDocument,
        number: int,
        page: pypdfium2.PdfPage,
        textpage: pypdfium2.PdfTextPage,
        line_number: Strip | None = None,
    ) -> None:
        letters = self.letters = Letters(textpage)
        self.marks = annotations(pdf, number, page, letters)
        drawing = self.drawing = Drawing(page, letters)
        self.level: list[Strip] = []
        self.askew: list[Strip] = []
        self._find_lines()
        self.stored = self.level  # the lines before any correction
        hidden = covered(page, letters, self.level, drawing, self._covers(page))
        crossed = list(struck(letters, self.level, [*drawing.rules, *self.marks.rules]))
        self.has_struck_text = any(letters.text[index].isalnum() for index in crossed)
        self.has_covered_text = any(letters.text[at].isalnum() and not by.is_picture for at, by in hidden.items())
        # OCR guesses the size and place of each word that it lays over a scan.
        is_typeset = len(drawing.unpainted) * 2 <= len(drawing.letterings)
        changes = dict(tick_boxes(letters))
        if is_typeset:
            changes.update(note_marks(letters))
            changes.update(echoes(letters, self.level, drawing, hidden))
        numbers = line_numbers(letters, self.level, line_number)
        self.line_number = numbers[0] if numbers else line_number  # the latest that was seen
        changes.update((index, " ") for each in numbers for index, _ in enumerate(each.text, each.index))
        changes.update(dict.fromkeys([*crossed, *hidden], GONE))
        patches = [list(run) for by, run in groupby(sorted(hidden), hidden.get) if by and by.is_picture]
        changes.update((run[0], PATCH) for run in patches if any(letters.text[index].isalnum() for index in run))
        if changes:
            letters.respell(changes)
            self._find_lines()

    def _find_lines(self) -> None:
        self.level, self.askew = [], []
        for strip in self.letters.lines():
            (self.askew if self.letters.is_askew(strip) else self.level).append(strip)

    def _covers(self, page: pypdfium2.PdfPage) -> list[Cover]:
        """A scan may be drawn over the text that OCR found in it, and is no patch."""
        laid = [Cover(rect, len(self.drawing.letterings), is_picture) for rect, is_picture in self.marks.covers]
        covers = [*self.drawing.covers, *laid]
        width, height = page.get_size()
        pictured = sum((r[2] - r[0]) * (r[3] - r[1]) for r, _, is_picture in covers if is_picture)
        return covers if pictured * 2 < width * height else [cover for cover in covers if not cover.is_picture]
