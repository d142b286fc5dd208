"""Calendar dates, in the spellings that contracts use."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date

from firstread.contract.cue import Cue
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.numerals import ORDINAL, legible, rank
from firstread.documents.structure.numerals import MONTHS

_ABBREVIATIONS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{MONTHS})\.?"
_DAY = rf"(?P<day>\d\d?(?!\d)(?: ?(?:s ?t|n ?d|r ?d|t ?h)\b)?|{ORDINAL})"
_GAP = r"[\s_,.-]{0,6}"
_YEAR = Cue(r"(?<![\d$])(?:19|20)\d\d(?!\d)", 0, needs="19|20")
_MONTH_FIRST = Cue(rf"(?<![a-z]){_MONTH}[\s_]{{0,6}}(?:the )?{_DAY}{_GAP}$")
_DAY_FIRST = Cue(
    rf"(?:(?<![^\W_])|(?<=of)){_DAY}(?: \(\w{{1,5}}\))?[\s_-]{{0,6}}(?:day )?(?:of[\s_-]{{1,6}})?{_MONTH}{_GAP}$"
)
_LAST_DAY = Cue(rf"\b(?:last day (?:of|in)|end of) {_MONTH}{_GAP}$")
_YEARLESS = (
    Cue(rf"\b{_MONTH} (?:the )?{_DAY}(?![\w%)]|[.,]\d| (?:\(|days|months))"),
    Cue(rf"(?<![\w.$]){_DAY}(?: \(\w{{1,5}}\))? (?:day )?(?:of )?{_MONTH}(?![a-z])"),
    Cue(rf"\b(?:last day (?:of|in)|end of) {_MONTH}(?![a-z])"),
)
_LEAP_YEAR = 2000
_NUMERIC = Cue(
    r"(?<![\d./-])(?:(\d{4})([-/.])(\d\d?)\2(\d\d?)|(\d\d?) ?([-/.]) ?(\d\d?) ?\6 ?(\d{4}|\d\d))(?![\d/]|[.-]\d)",
    0,
    needs=r"[-/.]\s*\d\d?\s*[-/.]",
)
_AMERICAN = Cue(r"(?:ary|rch|ril|une|uly|ust|ber) \d\d?, \d{4}|\b(?:State|Commonwealth) of [A-Z]|Inc\.", 0)
_ELSEWHERE = Cue(r"\d(?:st|nd|rd|th)? [A-Z][a-z]+(?:ry|ch|il|ne|ly|st|er),? \d{4}|England|India\b|GmbH|Pty|[£€₹]", 0)


def dates(text: str, start: int, end: int) -> list[Figure]:
    """A date such as 03/04/2027 gives both readings, unless the contract shows which way it writes."""
    found: list[Figure] = []
    text = legible(text, start, end)
    for year in _YEAR.each(text, start, end):
        window = max(start, year.start() - 50), year.start()
        if match := _MONTH_FIRST.within(text, *window) or _DAY_FIRST.within(text, *window):
            found += _date(int(year[0]), _month(match), rank(match["day"]), match.start(), year.end())
        elif match := _LAST_DAY.within(text, *window):
            _, last = monthrange(int(year[0]), _month(match))
            found += _date(int(year[0]), _month(match), last, match.start(), year.end())
    for match in _NUMERIC.each(text, start, end):
        found += _numeric(text, match)
    return sorted(found, key=lambda figure: figure.start)


def days_of_the_year(text: str, start: int, end: int) -> list[tuple[tuple[int, int], int]]:
    """Each month and day that is given with no year, and where it stands."""
    text = legible(text, start, end)
    whole, found = dates(text, start, end), []
    for match in (match for cue in _YEARLESS for match in cue.each(text, start, end)):
        is_part = any(day.start < match.end() and match.start() < day.end for day in whole)
        _, last = monthrange(_LEAP_YEAR, month := _month(match))
        day = rank(match["day"]) if "day" in match.groupdict() else last
        if not is_part and match["month"][0].isupper() and 0 < day <= last:
            found.append(((month, day), match.start()))
    return sorted(found, key=lambda each: each[1])


def spelt(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _month(match: re.Match[str]) -> int:
    return _ABBREVIATIONS.index(match["month"][:3].casefold()) + 1


def _numeric(text: str, match: re.Match[str]) -> list[Figure]:
    if match[1]:
        return _date(int(match[1]), int(match[3]), int(match[4]), *match.span())
    first, second, year = int(match[5]), int(match[7]), int(match[8])
    if len(match[8]) == 2:
        if match[6] == ".":
            return []  # a section's number
        year += 1900 if year >= 70 else 2000
    american, other = _date(year, first, second, *match.span()), _date(year, second, first, *match.span())
    if not (american and other) or first == second:
        return american or other
    opening = text[:20_000]
    here, there = bool(_AMERICAN.within(opening)), bool(_ELSEWHERE.within(opening)) or match[6] == "."
    return american + other if here == there else american if here else other


def _date(year: int, month: int, day: int, start: int, end: int) -> list[Figure]:
    with suppress(ValueError):
        if 1900 <= year < 2200:
            return [Figure("date", date(year, month, day).isoformat(), start, end)]
    return []
