"""Multiples of fees, and formulas such as "the greater of"."""

import re
from typing import Literal

from firstread.contract.cue import Cue
from firstread.contract.figures.blanks import placeholders
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.money import percentages
from firstread.contract.figures.numerals import DIGITS, WORDS, in_digits, number, rank, readings
from firstread.contract.figures.periods import period, periods

_FEES = Cue(
    r"\b(?:(?:fees?|charges|amounts?|sums?|payments?|compensation|revenues?|price|royalties|consideration|rent)\b"
    r"(?=(?:(?!\b(?:fees|amounts|charges)\b)[^.;]){0,60}?\b(?:paid|payable|received|due|invoiced|owed|owing)\b)"
    r"|fees\b|charges\b|contract value)"
)
_TIMES = Cue(
    rf"(?:\b(?P<words>{WORDS})(?: \((?P<echo>{DIGITS})x?\))? times|(?<![\w.])(?P<digits>{DIGITS}) ?(?:x\b|×|times)"
    r"|\b(?P<word>twice|double|triple|treble|(?:one[-\s])?half)"
    r"|\b(?P<shares>an?|one|two|three)[-\s](?P<share>third|quarter|fourth|fifth|sixth|tenth|twelfth)s?(?= of| \()"
    r"|(?<![\d/])(?P<over>\d)/(?P<under>[1-9]\d?)(?:th)?(?= of))(?: \([\d.]+x\))?"
)
_TIMES_OR_UNIT = Cue(r"\)? ?(?:x\b|×|times|%|month|year|day)")
_MULTIPLIED = Cue(rf"\b(?:multiplied by|times|(?P<divided>divided by)) (?P<n>{WORDS}|{DIGITS})")
_WORTH = Cue(r"(?:['’]s?)? (?:worth )?(?:of )?(?:the )?(?:[\w-]+ ){0,2}$")
_NAMED_TIMES = {"twice": 2.0, "double": 2.0, "triple": 3.0, "treble": 3.0}
_ANNUAL = Cue(r"\b(annual|yearly|monthly|quarterly)\b")
_A_YEAR = Cue(
    r"\b(?:preceding|prior|previous|last|that|any|each|current|contract|calendar) (year|month)\b"
    r"|\bthe (year|month) (?=before|prior|preceding|immediately|in which)"
)
_MONTHS = {"annual": 12, "yearly": 12, "year": 12, "monthly": 1, "month": 1, "quarterly": 3}
_NEXT_LIMB = Cue(r";|(?<!cent)\.\s|\b(?:or|and|plus) (?:\(\w{1,3}\)|[$€£]|US)|\bprovided\b|\bexcept\b|, (?:and|but)\b")
_FORMULA = Cue(
    r"\b(?:(?P<greater>greater|higher|larger|greatest)|(?P<lesser>lesser|lower|smaller|least)) (?:amount )?of"
    r"|whichever (?:\w+ )?is (?:the )?(?:(?P<more>greater|higher|more)|(?P<less>less|lower))"
    r"|(?P<sum>\bplus\b|\bsum of \()"
)


def fee_multiples(text: str, start: int, end: int) -> list[Figure]:
    """Twice the fees paid in the last six months is one year's fees."""
    found: list[Figure] = []
    floor = start
    for fees in _FEES.each(text, start, end):
        if fees.start() >= floor:
            limbs = _NEXT_LIMB.each(text, max(floor, fees.start() - 70), fees.start())
            lead = limbs[-1].end() if limbs else max(floor, fees.start() - 70)
            limb = _NEXT_LIMB.within(text, fees.end(), end)
            floor = min(limb.start() if limb else end, fees.end() + 260)
            found += _left_open(text, max(lead, fees.start() - 40), floor) or _multiples(text, fees, lead, floor)
    return found


def _left_open(text: str, start: int, end: int) -> list[Figure]:
    gaps = (gap for gap in placeholders(text, start, end) if _TIMES_OR_UNIT.at(text, gap.end))
    return [gap for gap in gaps if not any(map(str.isdigit, text[gap.start : gap.end]))][:1]


def _multiples(text: str, fees: re.Match[str], start: int, end: int) -> list[Figure]:
    lengths = [p for p in periods(text, start, end) if p.start > fees.start() or _WORTH.at(text, p.end, fees.start())]
    lengths = [p for p in lengths if not _TIMES.at(text, p.start)]  # "one quarter of the fees"
    word = _ANNUAL.within(text, start, end) or _A_YEAR.within(text, fees.end(), end)
    if word and (not lengths or "average" in text[start:end].lower()):
        lengths = [period(_MONTHS[word[word.lastindex or 0].lower()], "M", word.start(), max(word.end(), fees.end()))]
    found = []
    stated = _multipliers(text, start, fees.start()) or _multipliers_after(text, fees.end(), end)
    for factor in stated or [Figure("percent", "", *fees.span(), 1)]:
        n = factor.amount or 0
        if not lengths:
            found.append(Figure("fee_multiple", f"{in_digits(n)}x all fees", factor.start, factor.end))
        for length in lengths:
            shown, years = factor if stated else length, round(n * (length.amount or 0) / 360, 6)
            found.append(Figure("fee_multiple", f"{in_digits(n)}x {length.text} fees", shown.start, shown.end, years))
    return found


def _multipliers(text: str, start: int, end: int) -> list[Figure]:
    shares = [share._replace(amount=(share.amount or 0) / 100) for share in percentages(text, start, end)]
    return shares or times(text, start, end)


def times(text: str, start: int, end: int) -> list[Figure]:
    """The last "twice", "three times" or "a third", with its factor as the amount."""
    return [
        Figure("percent", "", *match.span(), n)
        for match in _TIMES.each(text, start, end)[-1:]
        for n in readings(match["words"], match["echo"], match["digits"]) or [_factor(match)]
    ]


def _factor(match: re.Match[str]) -> float:
    if match["share"]:
        return (number(match["shares"]) or 1) / (rank(match["share"]) or 4)
    if match["over"]:
        return int(match["over"]) / int(match["under"])
    return _NAMED_TIMES.get(match["word"].lower(), 0.5)


def _multipliers_after(text: str, start: int, end: int) -> list[Figure]:
    match = _MULTIPLIED.within(text, start, end)
    if not match:
        return []
    return [
        Figure("percent", "", *match.span("n"), 1 / n if match["divided"] else n) for n in readings(match["n"]) if n
    ]


def formula(text: str, start: int, end: int, figures: list[Figure]) -> list[Figure]:
    if len(figures) < 2 or not (match := _FORMULA.within(text, start, end)):
        return figures
    among: Literal["greater", "lesser", "sum"]
    among = "sum" if match["sum"] else "greater" if match["greater"] or match["more"] else "lesser"
    return [figure._replace(among=among) for figure in figures]
