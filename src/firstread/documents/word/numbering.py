"""Word's automatic numbers, which the file does not store: they are counted as the document is read."""

import re
from collections import defaultdict
from typing import NamedTuple

from firstread.documents.structure.numerals import numeral
from firstread.documents.text.characters import one_line
from firstread.documents.text.symbols import bullet_in
from firstread.documents.word.looks import look_of
from firstread.documents.word.package import Element, W, integer, switch, value
from firstread.documents.word.styles import WordStyle

_LEVELS = 9
_PLACEHOLDER = re.compile(r"%([1-9])")


class Number(NamedTuple):
    text: str
    list_id: int
    level: int


class _Level(NamedTuple):
    pattern: str = ""  # "%1.%2"
    style: str = "decimal"
    start: int = 0
    restart_after: int = _LEVELS  # it starts again after an item of any of this many outer levels
    is_legal: bool = False  # every part in figures: "1.1" under "Article I"
    paragraph_style: str | None = None
    font: str = ""


class _List(NamedTuple):
    counter: str  # lists that share a definition share their count
    levels: dict[int, _Level]
    restarts: dict[int, int]  # used up by the first item of each level


class Numbering:
    def __init__(self, root: Element | None) -> None:
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._lists: dict[int, _List] = {}
        definitions = [] if root is None else root.findall(f"{W}abstractNum")
        self._definitions = {element.get(f"{W}abstractNumId"): element for element in definitions}
        self._linked = {value(element, "styleLink"): element for element in definitions}
        self._instances = {} if root is None else {num.get(f"{W}numId"): num for num in root.findall(f"{W}num")}

    def of_paragraph(self, properties: Element | None, style: WordStyle) -> Number | None:
        """Counts the paragraph, so call it once for each, in order."""
        own = None if properties is None else properties.find(f"{W}numPr")
        list_id, level = integer(own, "numId"), integer(own, "ilvl")
        list_id = style.list_id if list_id is None else list_id
        if not list_id or (listed := self._list(list_id)) is None:
            return None
        if level is None:
            by_style = {definition.paragraph_style: index for index, definition in listed.levels.items()}
            level = next((by_style[name] for name in style.lineage if name in by_style), style.list_level or 0)
        return self.next(list_id, level)

    def next(self, list_id: int, level: int) -> Number | None:
        listed = self._list(list_id)
        if listed is None or (own := listed.levels.get(level)) is None:
            return None
        counts = self._counts[listed.counter]
        for outer in range(level):
            if outer not in counts:
                counts[outer] = listed.restarts.pop(outer, listed.levels.get(outer, _Level()).start)
        counts[level] = listed.restarts.pop(level, counts.get(level, own.start - 1) + 1)
        for inner in range(level + 1, _LEVELS):
            if level < listed.levels.get(inner, _Level()).restart_after:
                counts.pop(inner, None)
        if own.style == "bullet":
            mark = own.pattern.strip()[:1]
            return Number(mark and bullet_in(own.font or "OpenSymbol", mark), list_id, level)

        def part(placeholder: re.Match[str]) -> str:
            index = int(placeholder[1]) - 1
            shown = listed.levels.get(index, _Level())
            style = "decimal" if own.is_legal and shown.style != "decimalZero" else shown.style
            return numeral(counts.get(index, shown.start), style)

        return Number(one_line(_PLACEHOLDER.sub(part, own.pattern)), list_id, level)

    def _list(self, list_id: int) -> _List | None:
        if list_id not in self._lists:
            instance = self._instances.get(str(list_id))
            definition = self._definitions.get(value(instance, "abstractNumId"))
            if instance is None or definition is None:
                return None
            if link := value(definition, "numStyleLink"):
                definition = self._linked.get(link, definition)
            levels = {_index(level): _level(level) for level in definition.findall(f"{W}lvl")}
            restarts = {}
            for override in instance.findall(f"{W}lvlOverride"):
                index = _index(override)
                if (level := override.find(f"{W}lvl")) is not None:
                    levels[index] = _level(level)
                if (start := integer(override, "startOverride")) is not None:
                    restarts[index] = start
                    levels[index] = levels.get(index, _Level())._replace(start=start)
            levels.pop(-1, None)
            self._lists[list_id] = _List(definition.get(f"{W}abstractNumId", ""), levels, restarts)
        return self._lists[list_id]


def _index(element: Element) -> int:
    text = element.get(f"{W}ilvl", "")
    return int(text) if text in tuple("012345678") else -1


def _level(element: Element) -> _Level:
    restart_after = integer(element, "lvlRestart")
    number_format = next(element.iter(f"{W}numFmt"), None)
    return _Level(
        pattern=(value(element, "lvlText") or "")[:100],
        style="decimal" if number_format is None else number_format.get(f"{W}val", "decimal"),
        start=integer(element, "start") or 0,
        restart_after=_LEVELS if restart_after is None else restart_after,
        is_legal=bool(switch(element, "isLgl")),
        paragraph_style=value(element, "pStyle"),
        font=look_of(element.find(f"{W}rPr")).font or "",
    )
