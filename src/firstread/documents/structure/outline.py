"""Composing a clause's full number from the labels above it: "(a)" under "12.3" is "12.3(a)"."""

from typing import NamedTuple

from firstread.documents.structure.labels import Label, Series

_LONGEST_SKIP = 60  # a number further on than this is a telephone number or a statute's


class _Level(NamedTuple):
    series: Series
    ordinal: int
    number: str
    depth: int | None
    path: tuple[int, ...] = ()  # where the label gives the whole number: (12, 3)


class OpenClauses:
    """The open clauses of one instrument, outermost first."""

    def __init__(self) -> None:
        self._open: list[_Level] = []
        self._part = 0  # the lettered part that holds the numbered clauses, which are cited without it

    @property
    def path(self) -> tuple[int, ...]:
        """The last clause numbered in figures."""
        return next((level.path for level in reversed(self._open) if level.path), ())

    @property
    def _in_article(self) -> bool:
        return bool(self._open) and self._open[0].series in ("article", "I")

    def close_lists(self) -> None:
        """A heading with no number ends a list of recitals or parties, which belongs to no clause."""
        if not self.path and not self._in_article:
            self._open.clear()

    def enter(
        self, label: Label, depth: int | None, following: Label | None, *, is_headed: bool = False
    ) -> tuple[str, int] | None:
        """The clause's full number and level; None if this is no clause number after all."""
        series, ordinal = self._reading(label, following)
        if label.letter:
            if not self._enter_interpolated(label):
                return None
        elif series == "article":
            self._open = [_Level(series, ordinal, label.value, depth, (ordinal,))]
        elif len(label.path) > 1:
            self._enter_path(label, depth)
        elif series == "number":
            if not self._enter_number(label, depth, following, is_headed):
                return None
        else:
            self._enter_item(label, series, ordinal, depth)
        innermost = self._open[-1]
        above = max((len(level.path) or 1) + len(self._open) - 1 - index for index, level in enumerate(self._open))
        return innermost.number, above

    def _reading(self, label: Label, following: Label | None) -> tuple[Series, int]:
        if len(label.readings) == 1:
            return label.readings[0]
        letter, numeral = label.readings
        if following and (numeral[0], numeral[1] + 1) in following.readings:
            return numeral
        for level in reversed(self._open):
            if (level.series, level.ordinal + 1) in label.readings:
                return level.series, level.ordinal + 1
        return numeral if numeral[1] < letter[1] else letter

    def _enter_interpolated(self, label: Label) -> bool:
        for index, level in enumerate(self._open):
            if level.path == label.path and level.number < label.value + label.letter:
                self._open[index:] = [level._replace(number=label.value + label.letter)]
                return True
        return False

    def _enter_path(self, label: Label, depth: int | None) -> None:
        path = label.path[:-1] if label.path[-1] == 0 else label.path  # "2.0" heads "2.1"
        above = [level for level in self._open if level.path and level.path == path[: len(level.path)] != path]
        self._open = [*above, _Level("number", path[-1], label.value, depth, path)]

    def _enter_number(self, label: Label, depth: int | None, following: Label | None, is_headed: bool) -> bool:
        ordinal = label.path[0]
        top = self.path[0] if self.path else 0
        heads_next = following is not None and following.path[:-1] == label.path
        is_due = ordinal == top + 1
        if depth is None and not heads_next and not is_due and (label.is_bare or ordinal > top + _LONGEST_SKIP):
            return False
        is_clause = depth is None and (heads_next or (is_due and is_headed and top > 0 and not self._in_article))
        if not is_clause and self._is_nested(ordinal, top, depth):
            self._enter_item(label, "number", ordinal, depth)
        else:
            if self._open and self._open[0].series == "A":
                self._part = self._open[0].ordinal
            self._open = [_Level("number", ordinal, label.value, depth, label.path)]
        return True

    def _is_nested(self, ordinal: int, top: int, depth: int | None) -> bool:
        """Whether "2." is an item of a list inside a clause, rather than clause 2."""
        in_a_later_part = self._part and self._open[:1] and self._open[0].series == "A"
        if not top and not self._in_article and not in_a_later_part:
            return False
        outermost = self._open[0]
        if depth is not None and outermost.depth is not None and depth != outermost.depth:
            return depth > outermost.depth
        inner = [level.ordinal for level in self._open if level.series == "number" and not level.path]
        return ordinal == 1 or ordinal - 1 in inner

    def _enter_item(self, label: Label, series: Series, ordinal: int, depth: int | None) -> None:
        del self._open[self._place(series, ordinal, depth) :]
        parent = self._open[-1] if self._open else None
        if parent is None:
            number = f"({label.value})" if series in ("a", "i", "(1)") else label.value
        elif series == "number" and (parent.series in ("article", "I") or (depth and parent.series == "number")):
            number = f"{parent.number}.{label.value}"
        else:
            number = f"{parent.number}({label.value})"
        self._open.append(_Level(series, ordinal, number, depth))

    def _place(self, series: Series, ordinal: int, depth: int | None) -> int:
        """How many of the open levels stay open above a new item."""
        peers = [index for index, level in enumerate(self._open) if level.series == series and not level.path]
        for index in reversed(peers):
            if self._open[index].ordinal == ordinal - 1:
                return index
        if series == "A" and ordinal - 1 == self._part > 0:
            return 0
        if series == "I" and ((ordinal > 1 and not peers) or not self.path):
            return 0
        innermost = self._open[-1] if self._open else None
        is_deeper = innermost and depth is not None and innermost.depth is not None and depth > innermost.depth
        return peers[-1] if peers and not is_deeper else len(self._open)
