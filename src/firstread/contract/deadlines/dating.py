"""The dates on which a contract is made and takes effect."""

from collections.abc import Sequence

from firstread.contract.cue import Cue
from firstread.contract.definitions.glossary import Definition, definitions
from firstread.contract.figures.blanks import blank, chosen, gaps, placeholders
from firstread.contract.figures.dates import dates
from firstread.contract.figures.figure import Figure
from firstread.contract.nearby import sentence_at
from firstread.documents.cache import per_document
from firstread.domain.document import Document

OPENING = 6000

_GAP = r"(?:(?:as of|as at|on|this|the|and|effective|from|by the parties)[\s,:]{0,3}){0,5}[\s_]{0,9}$"
_MADE = Cue(rf"\b(?:made|entered(?: into?)?|dated?|executed|signed|agreement|concluded)[\s,:]{{1,4}}{_GAP}")
_EFFECTIVE = Cue(
    rf"\b(?:effective(?: date)?(?: is| shall be| will be)?|takes? effect|into (?:effect|force)|commenc\w+|begin\w*"
    rf"|start\w*|as of)[\s,:]{{1,4}}{_GAP}"
)
_OF_ANOTHER = Cue(
    r"(?:that certain|pursuant to|parties to|entered into (?:an?|the)|whereas|amends?|under the|to the)\b"
    r"(?:(?!\bthis\b)[^;\n]){0,200}$"
)
_NAMED = Cue(r"[\s,]{0,3}\([^()]{0,30}(effective|execution|agreement) date")
_FILED = Cue(r"Source: [^\n]{0,90}$")
_SIGNED = Cue(r"\b(?:dated?|signed(?: on)?|executed(?: on)?)[\s:_]{1,12}$")
_CLOSING = Cue(r"in witness|/s/|\bsignature|\bsigned (?:by|for)|\bby:")


def _real(text: str, start: int, end: int) -> list[Figure]:
    return [day for day in dates(text, start, end) if not _FILED.before(text, day.start, 100)]


def _same_place(days: list[Figure]) -> list[Figure]:
    return [day for day in days if day.start == days[0].start]


@per_document
def made_on(document: Document) -> list[Figure]:
    """The date in the preamble; else one under the title; else that of the last signature."""
    text = document.text
    opening = [day for day in _real(text, 0, OPENING) if not _of_another(text, day)]
    stated = [day for day in opening if _MADE.before(text, day.start) or _NAMED.at(text, day.end)]
    stated = stated or [
        day for day in opening if day.start < 1500 and (_EFFECTIVE.before(text, day.start) or _alone(document, day))
    ]
    return _same_place(stated) or _signed_on(text)


def _of_another(text: str, day: Figure) -> bool:
    return bool(_OF_ANOTHER.before(text, day.start, 220))


def made_in(text: str, start: int, end: int) -> list[Figure]:
    """A date on which this passage says that the contract was made or signed."""
    days = [day for day in _real(text, start, end) if _MADE.before(text, day.start) and not _of_another(text, day)]
    return (
        [day for day in days if day.text == max(day.text for day in days)]
        if _CLOSING.within(text, start, end) or text[start:end].startswith("Date")
        else _same_place(days)
    )


def _alone(document: Document, day: Figure) -> bool:
    start, end = sentence_at(document, day.start)
    return end - start <= day.end - day.start + 2


def _signed_on(text: str) -> list[Figure]:
    for closing in _CLOSING.each(text)[:6]:
        days = _real(text, closing.start(), closing.start() + 1200)
        if days := [day for day in days if _SIGNED.before(text, day.start) or _MADE.before(text, day.start)]:
            latest = max(days, key=lambda day: day.text)
            return [day for day in days if day.start == latest.start]
    return []


def defined_date(document: Document, name: str) -> list[Figure]:
    """The date that a term such as "Effective Date" stands for; a blank if the form leaves it open."""
    text = document.text
    for definition in definitions(document).get(tuple(name.casefold().split()), ()):
        start, end = definition.meaning(document)
        days = chosen(text, start, end, _real(text, start, end))
        if definition.style == "bracket":
            days = [day for day in days if end - day.end < 12] or days[-1:] * (len(days) == 1 and start < OPENING)
            start = max(start, end - 40)
        if days:
            return _same_place(days)
        if unfilled := placeholders(text, start, end) or [blank(*definition.whole(document))] * (start == end):
            return unfilled[:1]
        if _ON_SIGNING.within(text, start, end):
            return (_signed_on(text) if "last" in text[start:end] else []) or made_on(document)
    return []


_ON_SIGNING = Cue(r"\bsign|execut|date (?:hereof|of this|first)|(?:above|below)\b|preamble|first (?:page|paragraph)")


def is_signing(document: Document, defined: Sequence[Definition]) -> bool:
    return any(_ON_SIGNING.within(document.text, *each.meaning(document)) for each in defined)


def ends_on(text: str, offset: int) -> bool:
    """Whether the date at this offset closes a span of time."""
    return bool(_ENDS.before(text, offset))


def dates_stated(text: str, start: int, end: int, effective: bool) -> list[Figure]:
    """Of a passage's dates, the one on which the contract is made, or takes effect."""
    days = _real(text, start, end)
    cue = _EFFECTIVE if effective else _MADE
    named = [
        day for day in days if (name := _NAMED.at(text, day.end)) and (name[1].lower() == "effective") == effective
    ]
    others = [day for day in days if not ends_on(text, day.start)]
    cued = (named if effective else []) or [day for day in others if cue.before(text, day.start)] or named
    return _same_place([day for day in cued if not _of_another(text, day)] or others)


_ENDS = Cue(
    r"\b(?:through|thru|to|(?:until|till|(?:end|expir|terminat|conclud)\w*)(?: date)?(?: (?:automatically|on|at|as of"
    r"|upon|of|midnight|close|business|is|shall be|the|later|earlier|\(\w\)|[\d:]+ ?[ap]\.?m\.?))*|including"
    r"|[–—-])[\s:,]{1,3}(?:the )?$"
)


def dated(document: Document, spans: Sequence[tuple[int, int]], *, effective: bool) -> list[Figure]:
    """The day on which the contract is made or takes effect, given the sentences that were quoted for it."""
    text, usual = document.text, made_on(document)
    stated = [day for span in spans for day in chosen(text, *span, dates_stated(text, *span, effective))]
    if effective:
        return defined_date(document, "Effective Date") or stated or gaps(text, spans) or usual
    made = next(filter(None, (made_in(text, *span) for span in spans)), [])
    made = usual if usual and usual[0].start < OPENING and (not made or usual[0].start < 1500) else made
    return made or stated[:1] or usual or gaps(text, spans) or defined_date(document, "Effective Date")
