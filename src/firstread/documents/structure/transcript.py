"""Marked-up text, from Word or the web, written down as lines with single spaces."""

from enum import IntEnum

from firstread.documents.reading import Paragraph
from firstread.documents.structure.labels import BULLETS, is_clause_number, label_of, typed_label

_SHORT_LABEL = 16


class Separator(IntEnum):
    """What parts the next text from the last. It is settled only when that text comes, and the widest wins."""

    NONE = 0
    SPACE = 1
    TAB = 2
    BREAK = 3  # a line break inside a paragraph, or a new paragraph inside a table's cell
    CELL = 4
    LINE = 5


class Transcript:
    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.length = 0
        self.next_line = Paragraph("")  # the traits of a line that starts now
        self.gap = Separator.LINE
        self._line: list[str] = []

    def part_by(self, gap: Separator) -> None:
        self.gap = max(self.gap, gap)

    def break_line(self) -> None:
        """Two breaks in a row make an empty line."""
        self.part_by(Separator.LINE if self.gap == Separator.BREAK else Separator.BREAK)

    def write(self, text: str) -> int:
        """Returns where the text starts."""
        if self.gap:
            self._settle_gap(text)
        self._line.append(text)
        self.length += len(text)
        return self.length - len(text)

    def write_apart(self, text: str) -> None:
        self.write(text)
        self.part_by(Separator.SPACE)

    def finish(self) -> None:
        if self._line:
            self.paragraphs[-1].text = "".join(self._line)
            self._line = []

    def _settle_gap(self, text: str) -> None:
        gap, self.gap = self.gap, Separator.NONE
        if gap == Separator.LINE or (gap == Separator.BREAK and self._breaks_before(text)):
            self.finish()
            self.length += bool(self.paragraphs)
            self.paragraphs.append(line := self.next_line)
            self.next_line = Paragraph("", is_furniture=line.is_furniture, is_margin=line.is_margin)
        else:
            is_column = gap == Separator.CELL or (gap == Separator.TAB and not text[0].islower())
            self.write("\t" if is_column and not self._is_only_a_label() else " ")

    def _breaks_before(self, text: str) -> bool:
        label = typed_label(text) if len(text) < _SHORT_LABEL else label_of(text)
        return self._line[-1][-1] in ".;" or text[0] in BULLETS or (label is not None and not label.is_bare)

    def _is_only_a_label(self) -> bool:
        line = "".join(self._line[:_SHORT_LABEL])
        return line in BULLETS or (len(line) < _SHORT_LABEL and is_clause_number(line))
