"""A Word file's text as it is written down, with the run that each stretch of it came from."""

import re
from typing import NamedTuple

from firstread.documents.structure.transcript import Separator, Transcript
from firstread.documents.text.characters import CHANGES_LENGTH, plain
from firstread.documents.word.package import Element

_UNEVEN = re.compile(rf"\s{{2,}}|[{CHANGES_LENGTH}]|.[\u0300-\u036f]+")


class RunOrigin(NamedTuple):
    paragraph: Element
    part: str
    in_field: bool
    inserted: bool


class Piece(NamedTuple):
    """`text[start:end]` stands for `length` characters of `node` from `offset`: one for one if `exact`."""

    start: int
    end: int
    node: Element  # a child of a run: w:t, w:tab, w:br…
    offset: int
    length: int
    paragraph: Element
    part: str
    in_field: bool
    inserted: bool

    @property
    def exact(self) -> bool:
        return self.end - self.start == self.length


class MappedTranscript(Transcript):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[Piece] = []
        self._space: tuple[Element, int, RunOrigin] | None = None

    def space(self, gap: Separator, node: Element, source: RunOrigin, offset: int = 0) -> None:
        """White space that is in a run, and so can be edited."""
        if not self.gap:
            self._space = (node, offset, source)
        if gap == Separator.BREAK:
            self.break_line()
        else:
            self.part_by(gap)

    def copy(self, raw: str, node: Element, source: RunOrigin) -> None:
        """The text of a w:t as it shows, one character for each that is stored."""
        if raw.isascii() and raw.isprintable() and "  " not in raw:
            self._copy(raw, 0, len(raw), node, source)
            return
        position = 0
        for uneven in _UNEVEN.finditer(raw):
            self._copy(_shown(raw[position : uneven.start()]), position, uneven.start() - position, node, source)
            if uneven[0].isspace():
                self.space(Separator.SPACE, node, source, uneven.start())
            else:
                self._copy(_shown(uneven[0]), uneven.start(), len(uneven[0]), node, source)
            position = uneven.end()
        self._copy(_shown(raw[position:]), position, len(raw) - position, node, source)

    def stand_in(self, text: str, node: Element, source: RunOrigin) -> None:
        """The character that a node with no text of its own shows."""
        self._copy(text, 0, 1, node, source)

    def _copy(self, text: str, offset: int, length: int, node: Element, source: RunOrigin) -> None:
        if text.startswith(" "):
            self.space(Separator.SPACE, node, source, offset)
            text, offset, length = text[1:], offset + 1, length - 1
        if words := text.removesuffix(" "):
            length -= len(text) - len(words)
            self._add(self.write(words), node, offset, length, source)
            if len(words) < len(text):
                self.space(Separator.SPACE, node, source, offset + length)

    def _add(self, start: int, node: Element, offset: int, length: int, source: RunOrigin) -> None:
        last = self.pieces[-1] if self.pieces else None
        is_exact = self.length - start == length
        adjoins = last and last.node is node and (last.end, last.offset + last.length) == (start, offset)
        if last and adjoins and last.exact and is_exact:
            self.pieces.pop()
            start, offset, length = last.start, last.offset, last.length + length
        self.pieces.append(Piece(start, self.length, node, offset, length, *source))

    def _settle_gap(self, text: str) -> None:
        space, self._space = self._space, None
        is_within_line = self.gap < Separator.CELL
        super()._settle_gap(text)
        if space and is_within_line and self._line:
            self._add(self.length - 1, space[0], space[1], 1, space[2])


def _shown(raw: str) -> str:
    return plain(raw).replace("\t", " ").replace("\n", " ")
