"""Jurisdictions: their names, and whether a clause names one for its law or for its courts."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from firstread.contract.figures.figure import Cue, Figure

VENUE = "venue"

_WORD = re.compile(r"[^\W\d_]+|&")
_STYLE = (
    r"(?:the )?(?:(?:federal )?(?:state|commonwealth|province|republic|kingdom|emirate|territory|canton) of (?:the )?)?"
)
_STYLED = Cue(_STYLE)
_UNLISTED = Cue(rf"\blaws? of {_STYLE}+(?-i:(?P<name>[A-Z][a-z]+(?: [A-Z][a-z]+){{0,2}}))(?=[.,;]| without| and\b)")
_NO_PLACE = Cue(r"(?:state|country|jurisdiction|territory|governing|customer|company|descent|any)\b")
_LAW_AFTER = Cue(r"(?:['’]s)?\]? (?:(?:state|substantive|internal|federal|domestic|and) ){0,3}laws?\b")
_VENUE_AFTER = Cue(r" (?:(?:state|federal|or|and|county|superior|district) ){0,4}courts?\b")
_TOPIC = Cue(
    r"\b(?:(?P<home>(?:organi[sz]ed|incorporated|existing|formed|registered|established) (?:\w+ ){0,5}?laws?"
    r"|offices?|notices? (?:shall|will|must)|address(?:ed)?|place of business|resident|domiciled|headquarter\w+)"
    r"|(?P<refused>(?:not|nor|rather than|instead of|to the exclusion|other than|excluding"
    r"|without regard) (?:be )?(?:governed "
    r"|subject )?(?:by |to "
    r"|under )?(?:the |those )?(?:laws? )?of"
    r"|not (?:be )?(?:governed|construed) (?:by|under)(?= (?:\w+ ){1,3}law))"
    r"|(?P<aside>(?:conflicts?|choice)[-\s]of[-\s]laws?|courts? of law|at law|by law|law(?:ful|s of any))"
    r"|(?P<law>laws?|govern(?:ed|s)?|construed|interpreted)"
    r"|courts?|venue|forum|seat(?:ed)?|arbitra\w+|tribunals?|litigat\w+|mediat\w+|(?:exclusive|personal"
    r"|the) jurisdiction"
    r"|^jurisdiction|brought)\b"
)
_STATUTE = Cue(
    r" (?:[A-Z]\w+ ){0,4}(?:Act|Code|Convention|Association|Rules|Statutes|Chamber|Cent(?:re|er))\b"
    r"| (?:language|dollars|office|time)\b",
    0,
)
_ALSO_A_LANGUAGE = Cue(r"(?:\w+(?:ish|ese)|french|german|dutch|italian|korean|russian|greek|thai)$")
_INTERRUPTS = Cue(r"\blaws?( ?\([^()]{0,160}\)|, [^,.;]{0,80},| (?:applied|followed) (?:by|in) (?:the )?courts) of\b")
_LAW_OF = Cue(r"\blaws? of\b")
_NOT_APPLYING = Cue(r" (?:laws? )?(?:shall|will|does|do) not (?:apply|govern)")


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
    named = _narrowest(mentions(text, 0, len(text)))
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
            # Two letters are a word ("or", "in", "us") unless they are capitals among small letters.
            code = last == at + 1 and len(word[0]) == 2
            if name and (
                not code or (word[0].isupper() and not text[max(start, word.start() - 8) : word.end() + 8].isupper())
            ):
                found.append(Figure("place", name, word.start(), words[last - 1].end()))
                break
    return found


def jurisdictions(text: str, start: int, end: int, unless_said: str | None = None) -> list[Figure]:
    """The places whose law applies, and with the scope "venue" those where disputes are heard.

    `unless_said` is the scope of a place with no word of either before it, as in a cover page's cell.
    """
    named = mentions(text, start, end)
    for match in _UNLISTED.each(text, start, end):
        if not _NO_PLACE.at(match["name"]) and not any(match.start() <= f.start < match.end() for f in named):
            named.append(Figure("place", match["name"], *match.span("name")))
    asides = [aside.span(1) for aside in _INTERRUPTS.each(text, start, end)]
    topics = [
        topic
        for topic in _TOPIC.each(text, start, end)
        if topic.lastgroup != "aside" and not any(a <= topic.start() < b for a, b in asides)
    ]
    law, venue = [], []
    for figure in sorted(named, key=lambda figure: figure.start):
        topic = next(
            (t.lastgroup or VENUE for t in reversed(topics) if t.end() <= figure.start),
            unless_said or ("" if _LAW_OF.within(text, figure.end, end) else "law"),
        )
        if _NOT_APPLYING.at(text, figure.end, end) or text[figure.start - 4 : figure.start].lower() == "not ":
            continue
        if _VENUE_AFTER.at(text, figure.end, end):
            topic = VENUE
        elif _LAW_AFTER.at(text, figure.end, end) and topic != "refused":
            topic = "law"
        elif _STATUTE.at(text, figure.end, end) or _ALSO_A_LANGUAGE.at(text, figure.start, figure.end):
            continue
        if topic == "law":
            law.append(figure)
        elif topic == VENUE:
            venue.append(figure._replace(scope=VENUE))
    return _narrowest(law) + _narrowest(venue)


def _narrowest(figures: list[Figure]) -> list[Figure]:
    """Ontario's law "and the federal laws of Canada" is Ontario's."""
    wider = {_atlas().within.get(figure.text) for figure in figures}
    return [figure for figure in figures if figure.text not in wider]
