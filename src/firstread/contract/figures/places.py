"""Jurisdictions: their names, and which lies within which."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from firstread.contract.cue import Cue
from firstread.contract.figures.figure import Figure

_WORD = re.compile(r"[^\W\d_]+|&")
_STYLE = (
    r"(?:the )?(?:(?:federal )?(?:state|commonwealth|province|republic|kingdom|emirate|territory|canton) of (?:the )?)?"
)
_STYLED = Cue(_STYLE)
_UNLISTED = Cue(rf"\blaws? of {_STYLE}+(?-i:(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+){{0,2}}))(?=[.,;]| without| and\b)")
_NO_PLACE = Cue(r"(?:state|country|jurisdiction|territory|governing|customer|company|descent|any)\b")


class _Atlas(NamedTuple):
    names: dict[tuple[str, ...], str]
    within: dict[str, str]
    openers: frozenset[str]


def _key(name: str) -> tuple[str, ...]:
    return tuple(word.casefold() for word in _WORD.findall(name))


@cache
def _atlas() -> _Atlas:
    names: dict[tuple[str, ...], str] = {}
    parents = {}
    for line in Path(__file__).with_name("places.txt").read_text(encoding="utf-8").splitlines()[1:]:
        name, parent, *others = (cell.strip() for cell in f"{line}|".split("|"))
        parents[name] = parent
        names |= {_key(other): name for other in [name, *",".join(others).split(",")] if other.strip()}
    return _Atlas(names, parents, frozenset(key[0] for key in names))


def place(text: str) -> str | None:
    """The usual name of a jurisdiction as someone typed it; None if it is not one that we know."""
    style = _STYLED.at(text.strip())
    if name := _atlas().names.get(_key(text)) or _atlas().names.get(_key(text.strip()[style.end() if style else 0 :])):
        return name
    named = narrowest(mentions(text, 0, len(text)))
    return named[0].text if len({figure.text for figure in named}) == 1 else None


def within(inner: str, outer: str) -> bool:
    """Whether `inner` is `outer`, or a part of it."""
    name, wanted = place(inner) or inner, (place(outer) or outer).strip().casefold()
    while name and name.strip().casefold() != wanted:
        name = _atlas().within.get(name, "")
    return bool(name)


def mentions(text: str, start: int, end: int) -> list[Figure]:
    atlas, words = _atlas(), list(_WORD.finditer(text, start, end))
    keys = [word[0].casefold() for word in words]
    found: list[Figure] = []
    for at, word in enumerate(words):
        if keys[at] not in atlas.openers or (found and word.start() < found[-1].end):
            continue
        for last in range(min(at + 12, len(words)), at, -1):
            name = atlas.names.get(tuple(keys[at:last]))
            is_code = last == at + 1 and len(word[0]) == 2
            if name and (not is_code or _stands_out(text, word, start)):
                found.append(Figure("place", name, word.start(), words[last - 1].end()))
                break
    return found


def _stands_out(text: str, word: re.Match[str], start: int) -> bool:
    """Two letters are a word ("or", "in", "us") unless they are capitals among small letters."""
    return word[0].isupper() and not text[max(start, word.start() - 8) : word.end() + 8].isupper()


def jurisdictions(text: str, start: int, end: int) -> list[Figure]:
    """The places that we know, and any other whose laws are named."""
    named = mentions(text, start, end)
    for match in _UNLISTED.each(text, start, end):
        if not _NO_PLACE.at(match["name"]) and not any(match.start() <= f.start < match.end() for f in named):
            named.append(Figure("place", match["name"], *match.span("name")))
    return sorted(named, key=lambda figure: figure.start)


def narrowest(figures: list[Figure]) -> list[Figure]:
    """Ontario's law "and the federal laws of Canada" is Ontario's."""
    wider = {_atlas().within.get(figure.text) for figure in figures}
    return [figure for figure in figures if figure.text not in wider]
