"""Which of a deal's files prevails where they conflict."""

import re
from collections.abc import Mapping
from itertools import pairwise
from pathlib import PurePosixPath

from firstread.contract.cue import Cue
from firstread.contract.definitions.instruments import COMPANION, companion_title
from firstread.contract.nearby import sentences_with
from firstread.documents.cache import per_document
from firstread.domain.document import Document, Part

_CONFLICT = Cue(r"conflict|inconsisten|preceden|discrepan|prevail|controls? over")
_RANKED = Cue(r"order of (?:precedence|priority)|following order|descending order|in this order\b(?! form)")
_DENIED = Cue(r"\b(?:no|not|never|nothing|unless|except)\b")
_WINS = Cue(r"\b(?:prevails?|controls?|governs?|takes? (?:precedence|priority)|supersedes?|overrides?)\b")
_ITSELF = Cue(
    r"\bthis (?:\w+ ){0,3}?(?:agreement|addendum|amendment|order|page|statement|dpa|sow|terms)\b"
    r"|\bthese (?:\w+ )?terms\b"
)


def precedence(document: Document) -> tuple[Part, ...] | None:
    """The deal's files, the prevailing one first; None unless the contract ranks each against the others."""
    if len(document.parts) < 2:
        return None
    text, beats = document.text, set[tuple[Part, Part]]()
    for start, end in sentences_with(document, _CONFLICT):
        named = _parts_named(document, start, end)
        if ranked := _RANKED.within(text, start, end):
            if text[end - 1] == ":":
                named = _parts_named(document, start, min(end + 500, len(text)))
            order = list(dict.fromkeys(part for at, part in named if at > ranked.start()))
            beats |= {(high, low) for n, high in enumerate(order) for low in order[n + 1 :]}
        elif _DENIED.within(text, start, end):
            continue
        elif (verbs := _WINS.each(text, start, end)) and (before := [p for at, p in named if at < verbs[-1].start()]):
            beats |= {(before[-1], part) for _, part in named if part != before[-1]}
    for middle in document.parts:
        beats |= {(a, d) for a, b in beats if b == middle for c, d in beats if c == middle}
    order = sorted(document.parts, key=lambda part: -sum(high == part for high, _ in beats))
    settled = all((a, b) in beats and (b, a) not in beats for a, b in pairwise(order))
    return tuple(order) if settled else None


def _parts_named(document: Document, start: int, end: int) -> list[tuple[int, Part]]:
    text, titles = document.text, _titles(document)
    here = next((part for part in document.parts if part.start <= start < part.end), document.parts[0])
    named = {match.end(): here for match in _ITSELF.each(text, start, end)}
    for match in COMPANION.each(text, start, end):
        if part := titles.get(companion_title(match[0])):
            named.setdefault(match.end(), part)
    if main := titles.get("Master Agreement") or titles.get("Standard Terms"):
        named |= {match.end() + start: main for match in re.finditer(r"\bthe Agreement\b", text[start:end])}
    return sorted(named.items())


@per_document
def _titles(document: Document) -> Mapping[str, Part]:
    """What each file is, by its opening words or its name; the longest other file is the main agreement."""
    titles: dict[str, Part] = {}
    for part in document.parts:
        opening = document.text[part.start : part.start + 120].partition("\n")[0]
        name = PurePosixPath(part.file).stem.replace("-", " ").replace("_", " ")
        if match := COMPANION.within(f"{opening} {name}".upper()):
            titles.setdefault(companion_title(match[0]), part)
    others = [part for part in document.parts if part not in titles.values()]
    main = titles.get("Master Agreement") or titles.get("Standard Terms")
    main = main or max(others, key=lambda part: part.end - part.start, default=None)
    return {"Master Agreement": main, "Standard Terms": main} | titles if main else titles
