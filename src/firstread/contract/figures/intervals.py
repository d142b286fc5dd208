"""How often: "quarterly", "each calendar month", "every two years", "each anniversary"."""

from typing import Literal, NamedTuple

from firstread.contract.cue import Cue
from firstread.contract.figures.limits import length_in_words
from firstread.contract.figures.periods import periods

_NAMED = Cue(
    r"\b(?:(?P<half>semi-?\s?annual(?:ly)?|half-?\s?yearly|twice (?:a|per|each) year)"
    r"|(?P<adverb>annual|year(?=ly)|quarter(?=ly)|month(?=ly)|week(?=ly))(?:ly)?"
    r"|(?:each|every|once (?:a|per)) (?:(?:such|subsequent|successive|full) )?(?:of its )?(?P<by>\w+ )??"
    r"(?P<unit>week|month|quarter|year|anniversary)s?)\b"
)
_EVERY = Cue(r"\b(?:every|each) $")
_LENGTHS = {"w": "P1W", "m": "P1M", "q": "P3M", "y": "P1Y", "a": "P1Y"}
_NOUNS = {"P1W": "week", "P1M": "month", "P3M": "quarter", "P6M": "half-year", "P1Y": "year"}

Reckoning = Literal["calendar", "fiscal", "contract"]


class Interval(NamedTuple):
    every: str
    start: int
    end: int
    by: Reckoning | None = None
    is_anniversary: bool = False

    @property
    def words(self) -> str:
        if self.is_anniversary:
            return "each anniversary"
        if self.every not in _NOUNS:
            return f"each period of {length_in_words(self.every)}"
        return f"each {self.by or ('contract' if self.every == 'P1W' else 'calendar')} {_NOUNS[self.every]}"


def intervals(text: str, start: int, end: int) -> list[Interval]:
    """Those that name a period ("each month") come before those that may only describe one ("monthly fees")."""
    counted = [
        Interval(period.text, opener.start(), period.end, "contract")
        for period in periods(text, start, end)
        if (opener := _EVERY.before(text, period.start, 10)) and 7 <= (period.amount or 0) <= 360 * 25
    ]
    named, adverbs = list[Interval](), list[Interval]()
    for match in _NAMED.each(text, start, end):
        word = (match["unit"] or match["adverb"] or "").lower()
        every = "P6M" if match["half"] else _LENGTHS[word[0]]
        if not any(each.start == match.start() for each in counted):
            by = "contract" if word == "anniversary" else _reckoning((match["by"] or "").strip().lower())
            (named if match["unit"] else adverbs).append(Interval(every, *match.span(), by, word == "anniversary"))
    return [*counted, *named, *adverbs]


def _reckoning(word: str) -> Reckoning | None:
    if word in ("fiscal", "financial", "accounting"):
        return "fiscal"
    return "calendar" if word == "calendar" else "contract" if word in ("contract", "lease", "agreement") else None
