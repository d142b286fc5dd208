"""An OpenDocument file's automatic numbers, which it does not store: they are counted as it is read."""

import re
from typing import NamedTuple

from firstread.documents.conversion.odt.names import FO, STYLE, TEXT, XML_ID, attributes, count, twips
from firstread.documents.structure.numerals import STYLES, numeral
from firstread.documents.word.package import Element

_PATTERN = "{urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0}num-list-format"
_PLACEHOLDER = re.compile(r"%(\d\d?)%")
_NUMERALS = {**STYLES, "01, 02, 03, ...": "decimalZero"}

Counts = dict[int, int]  # by level, from 1


class ListLabel(NamedTuple):
    text: str
    left: int
    first: int
    properties: dict[str, str]  # of its text


class Lists:
    def __init__(self) -> None:
        self.headings: Counts = {}
        self._by_id: dict[str | None, Counts] = {}
        self._by_style: dict[str | None, Counts] = {}

    def opened(self, element: Element) -> Counts:
        """The count of an outermost list: its own, or that of the one that it continues."""
        style, counts = element.get(f"{TEXT}style-name"), None
        if continued := element.get(f"{TEXT}continue-list"):
            counts = self._by_id.get(continued)
        elif element.get(f"{TEXT}continue-numbering") == "true":
            counts = self._by_style.get(style)
        counts = self._by_style[style] = self._by_id[element.get(XML_ID)] = {} if counts is None else counts
        return counts


def next_label(style: Element | None, level: int, counts: Counts, start: int | None) -> ListLabel | None:
    levels = {} if style is None else {count(each, f"{TEXT}level"): each for each in style}
    if (own := levels.get(level)) is None:
        return None

    def first(at: int) -> int:
        return count(levels[at], f"{TEXT}start-value") if at in levels else 1

    def shown(at: int) -> str:
        kind = levels[at].get(f"{STYLE}num-format") if at in levels else None
        return numeral(counts.get(at, first(at)), _NUMERALS.get(kind, "decimal")) if kind else ""

    kept = {at: counts.get(at, first(at)) for at in levels if at < level}
    kept[level] = counts.get(level, first(level) - 1) + 1 if start is None else start
    counts.clear()
    counts.update(kept)
    if own.tag in (f"{TEXT}list-level-style-bullet", f"{TEXT}list-level-style-image"):
        text = own.get(f"{TEXT}bullet-char", "•")
    elif own.get(_PATTERN):
        text = _PLACEHOLDER.sub(lambda found: shown(int(found[1])), own.get(_PATTERN, "")[:100])
    else:
        parts = map(shown, range(max(level - count(own, f"{TEXT}display-levels"), 0) + 1, level + 1))
        text = own.get(f"{STYLE}num-prefix", "") + ".".join(filter(None, parts)) + own.get(f"{STYLE}num-suffix", "")
    place = next(own.iter(f"{STYLE}list-level-label-alignment"), own)
    properties = attributes(*own.iterfind(f"{STYLE}text-properties"))
    left, indent = twips(place.get(f"{FO}margin-left")), twips(place.get(f"{FO}text-indent"))
    return ListLabel(text.strip(), left, indent, properties)
