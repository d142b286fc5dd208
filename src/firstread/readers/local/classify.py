"""What kind of contract this is, from the name that it gives itself and the marks of each kind in its text."""

import re
from functools import cache
from typing import NamedTuple, cast

from firstread.domain.clause import ContractType
from firstread.domain.document import Document
from firstread.readers.catalogue.clause_types import packaged_yaml
from firstread.readers.local.cues import plain

_OPENING = 2500  # characters in which a contract names itself
_KIND_OF_PAPER = (
    r"agreement|contract|addendum|terms|lease|letter|licen[sc]e|statement of work|order form|m?nda|dpa|msa|eula|deed"
    r"|undertaking"
)
_TITLE_LINE = re.compile(rf"\b(?:{_KIND_OF_PAPER})\b")
_SELF_NAMED = re.compile(rf"\b(?:this|these) ((?:[\w/&,]+ ){{1,7}}?(?:{_KIND_OF_PAPER})(?: agreement)?)\b")
_SENTENCE = re.compile(r"\b(?:shall|will|is|are|has|have|may|means)\b")
_VAGUE = frozenset(
    "agreement contract terms conditions and of the a this letter master general standard key framework mutual amended "  # noqa: SIM905
    "restated amendment addendum first second third to no form exhibit business commercial customer vendor".split()
)


class _Kind(NamedTuple):
    title: re.Pattern[str]
    body: list[list[str]]
    against: list[list[str]]


def classify(document: Document) -> ContractType:
    """ "other" is a contract of none of the known kinds; "unknown" means that the kind can't be told."""
    text = plain(document.text)
    fit = {name: _shown(kind.body, text) - _shown(kind.against, text) for name, kind in _kinds().items()}
    best, second = sorted(fit, key=fit.__getitem__, reverse=True)[:2]
    titles = _titles(document.text[:_OPENING])
    for rank, title in enumerate(titles):
        # A later name may be that of an exhibit or of another contract, so the text has to bear it out.
        trusted = not any(map(_is_specific, titles[:rank]))
        named = [name for name, kind in _kinds().items() if kind.title.search(title) and (trusted or fit[name] >= 0.6)]
        if "employment" in named or (named == ["nda"] and fit["employment"] >= 0.6):
            return "employment"
        if named:
            # Subscription software is often sold under a "services" or a "licence" agreement.
            if named[0] in ("msa", "licence") and best == "saas" and fit["saas"] >= 0.7 and "subscription" in text:
                return "saas"
            chosen = max(named, key=fit.__getitem__)
            return "unknown" if fit[best] >= 0.7 and fit[chosen] <= 0.1 else chosen
    specific = any(map(_is_specific, titles[:2]))
    if fit[best] >= (0.8 if specific else 0.5) and fit[best] - fit[second] >= 0.19:
        return best
    return "other" if specific else "unknown"


def _is_specific(title: str) -> bool:
    return bool(set(re.findall(r"[a-z]{3,}", title)) - _VAGUE)


def _titles(opening: str) -> list[str]:
    """The first few names that the text gives itself, in title lines or as "this … Agreement"."""
    titles = []
    for line in map(plain, opening.splitlines()):
        if len(line) < 110 and _TITLE_LINE.search(line) and not _SENTENCE.search(line):
            titles.append(line)
        elif found := _SELF_NAMED.search(line[:400]):
            titles.append(found[1])
    return titles[:3]


def _shown(marks: list[list[str]], text: str) -> float:
    return sum(any(word in text for word in mark) for mark in marks) / max(len(marks), 1)


@cache
def _kinds() -> dict[ContractType, _Kind]:
    return {
        cast(ContractType, name): _Kind(
            re.compile(entry["title"]),
            *([mark.split("|") for mark in entry.get(key, ())] for key in ("body", "against")),
        )
        for name, entry in packaged_yaml("contract_types.yaml").items()
    }
