"""The documents that make up a deal: which of them are missing, and which are only annexes."""

import re
from collections.abc import Mapping, Sequence

from firstread.contract.cue import Cue
from firstread.contract.nearby import sentence_at
from firstread.documents.cache import per_document
from firstread.domain.document import Document, Quote

AMENDED = "agreement that this amends"
TITLE_WITHIN, SHORTEST_AGREEMENT = 400, 12_000  # characters

_AMENDS = Cue(
    r"^(?:[A-Z\d][\w.-]*\x20){0,6}(?:Amendment|AMENDMENT)\b(?![\x20\w]{0,12}(?i:restate)|[.:]\x20[A-Z][a-z]+\x20[a-z])",
    re.MULTILINE,
)
# Each usual companion of a contract, and its other names.
_COMPANIONS = {
    "Cover Page": r"cover (?:page|sheet|terms)|key terms",
    "Order Form": r"order forms?",
    "Standard Terms": r"(?:standard|general|cloud|online) terms(?: and conditions)?|terms of (?:service|use)",
    "Statement of Work": r"statements? of work|sows?",
    "Data Protection Addendum": r"data (?:protection|processing) (?:addendum|agreement|terms)|dpa",
    "Service Level Agreement": r"service level (?:agreement|addendum)|sla",
    "Acceptable Use Policy": r"acceptable use policy|aup",
    "Security Policy": r"security (?:policy|addendum|measures|exhibit)",
    "Support Policy": r"support policy",
    "Privacy Policy": r"privacy (?:policy|notice)",
    "Business Associate Agreement": r"business associate agreement|baa",
    "Master Agreement": r"master (?:\w+ ){0,2}agreement|msa",
    "Amendment": r"amendment",
}
_CUES = {title: Cue(rf"\b(?:{names})\b") for title, names in _COMPANIONS.items()}
COMPANION = Cue(rf"\b(?=[A-Z])(?i:{'|'.join(_COMPANIONS.values())})\b", 0)
_ANNEX = Cue(
    r"\b(Exhibit|Schedule|Annex|Appendix|Attachment|EXHIBIT|SCHEDULE|ANNEX|APPENDIX|ATTACHMENT) [“\"]?([A-Z]|\d{1,2}"
    r"|[IVX]{2,4})\b(?![.-]\d)",
    0,
)
_INCORPORATES = Cue(
    r"incorporat|forms? (?:a )?part|made (?:a )?part|attached|(?:available|posted|located|found|published) at|https?:"
    r"|www\."
    r"|subject to|governed by|compl(?:y|iance) with|consists? of|(?:set (?:out|forth)|specified|stated|identified"
    r"|described|listed) (?:in|on)"
)
_IF_ANY = Cue(r"(?:unless|except as) otherwise (?:\w+ ){1,5}$")
_OF_ANOTHER = Cue(r"[”\"]? (?:of|to) (?:the|that) (?!Agreement)", 0)
_OPENS_LINE = Cue(r"(?:^|\n)[^\w\n]{0,4}(?:(?:[A-Z][\w.-]*|\d[\d.]*|[–—:-])[^\S\n]){0,6}$", 0)
_TITLE_ENDS = Cue(r"(?:[^\S\n\t]*+(?:[A-Z\d(#–—:-]\S*+|for|of|to|and|the)){0,10}[^\S\n\t]*+(?:\n|$| The key)", 0)


def not_supplied(document: Document) -> tuple[str, ...]:
    """The titles of documents that the contract makes part of itself, and that are not among the files."""
    return (*_missing(document), *[AMENDED] * (is_an_annex(document, says_so=False) == AMENDED))


def is_an_annex(document: Document, says_so: bool) -> str | None:
    """What a lone amendment, order or cover page belongs to. `says_so`: it leaves its general terms to another."""
    if len(document.parts) > 1:
        return None
    if _AMENDS.within(document.text, 0, TITLE_WITHIN):
        return AMENDED
    named = next((title for title in ("Standard Terms", "Master Agreement") if title in _missing(document)), None)
    return (named or "main agreement") if says_so and len(document.text) < SHORTEST_AGREEMENT else None


def depends_on(document: Document, quotes: Sequence[Quote]) -> tuple[str, ...]:
    return tuple(
        title
        for title, places in _missing(document).items()
        if any(quote.start <= at < quote.end for quote in quotes for at in places)
    )


def annexed(document: Document, offset: int) -> bool:
    """Whether this place is in an exhibit, an order or a statement of work, and not in the agreement itself."""
    section = document.section_at(offset)
    if not section or section.instrument:
        return bool(section)
    return any(
        other.number
        and other.heading
        and (section.number or "").startswith((f"{other.number}(", f"{other.number}."))
        and other.heading.isupper()
        and _CUES["Statement of Work"].within(other.heading)
        for other in document.sections
    )


def companion_title(words: str) -> str:
    """The usual title of the document that a match of COMPANION names."""
    return next(title for title, cue in _CUES.items() if cue.at(words))


@per_document
def _missing(document: Document) -> Mapping[str, list[int]]:
    text, named = document.text, dict[str, list[re.Match[str]]]()
    for match in COMPANION.each(text):
        if match[0].split()[-1][0].isupper():
            named.setdefault(companion_title(match[0]), []).append(match)
    for match in _ANNEX.each(text):
        is_a_filings_label = match.start() <= 200 or match[2] in ("10", "99")
        if not is_a_filings_label and not _OF_ANOTHER.at(text, match.end()):
            named.setdefault(f"{match[1].title()} {match[2]}", []).append(match)
    named.pop("Amendment", None)
    if len(text) > SHORTEST_AGREEMENT and any(match.start() < 3000 for match in named.get("Cover Page", [])):
        named.pop("Standard Terms", None)  # they follow the cover page, whatever their heading
    return {
        title: [match.start() for match in matches]
        for title, matches in named.items()
        if not any(_heads(document, match) for match in matches)
        and any(_incorporated(document, match) for match in matches[:20])
    }


def _incorporated(document: Document, match: re.Match[str]) -> bool:
    is_optional = _IF_ANY.before(document.text, match.start(), 50)
    return not is_optional and bool(_INCORPORATES.within(document.text, *sentence_at(document, match.start())))


def _heads(document: Document, match: re.Match[str]) -> bool:
    """Whether the document is here: its name stands as a title, or it calls itself by it."""
    text, at = document.text, match.start()
    if text[max(at - 6, 0) : at].lower().endswith(("this ", "these ")):
        return True
    if any(span.start <= at < span.end for span in document.furniture) and at > 300:
        return False
    if not _OPENS_LINE.before(text, at, 70):
        return False
    section = document.section_at(at)
    if section and section.number and section.start + 12 >= at and not section.instrument:
        return False  # a clause about the document is not the document
    return bool(_TITLE_ENDS.at(text, match.end())) or (match[0].isupper() and len(match[0]) >= 5)
