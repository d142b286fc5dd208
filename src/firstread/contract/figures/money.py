"""Sums of money and percentages."""

import re

from firstread.contract.cue import Cue
from firstread.contract.figures.figure import NOT_PLAIN, Figure
from firstread.contract.figures.numerals import DIGITS, SCALES, WORDS, in_digits, legible, number, readings

_SIGNS = {
    "$": "USD", "US$": "USD", "U.S.$": "USD", "C$": "CAD", "CA$": "CAD", "CDN$": "CAD", "A$": "AUD", "AU$": "AUD",
    "S$": "SGD", "HK$": "HKD", "NZ$": "NZD", "€": "EUR", "£": "GBP", "₹": "INR", "RS": "INR", "RS.": "INR",
    "¥": "JPY", "RMB": "CNY",
}  # fmt: skip
_NAMES = {"dollar": "USD", "euro": "EUR", "pound": "GBP", "rupee": "INR", "yen": "JPY", "franc": "CHF", "yuan": "CNY"}
_DOLLARS = {"canadian": "CAD", "australian": "AUD", "singapore": "SGD", "hong": "HKD", "new": "NZD"}
_CODE = "USD|EUR|GBP|INR|CAD|AUD|SGD|HKD|NZD|JPY|CHF|CNY|RMB|AED|SEK|NOK|DKK|ZAR|BRL|MXN|ILS"
_SCALES = SCALES | {"k": 1e3, "m": 1e6, "mm": 1e6, "mn": 1e6, "bn": 1e9, "lac": 1e5, "cr": 1e7}
_SPACED = r"\d{1,3}(?:(?:(?:['’]|,?\s)\d{3}){2,4}|['’]\d{3}|,?\s000)(?:[.,]\d\d)?\b"  # "1 500 000", "30, 000"
_SUM = (
    rf"(?:(?P<digits>{_SPACED}|{DIGITS}(?:,?\s000\b){{0,3}})(?: ?(?P<scale>{'|'.join(_SCALES)})s?\b)?"
    rf"|\b(?P<words>{WORDS}))"
)
_NAME = (
    rf"(?:(?P<land>U\.?S\.?|United States|Canadian|Australian|Singapore|Hong Kong|New Zealand|Swiss|Indian) )?"
    rf"(?P<name>{'|'.join(_NAMES)})s?\b(?: sterling)?"
)

_ANY_MONEY = re.compile(rf"[$€£₹¥]|\b(?:{_CODE.lower()}|rs|{'|'.join(_NAMES)})")  # in lower case, which is quicker
_SIGN_FIRST = Cue(
    rf"(?:\b(?P<code>{_CODE}) ?[$€£]?|(?P<sign>(?:\b(?:U\.S\.|US|CDN|CA|AU|HK|NZ|[CAS]))?\$|[€£₹¥]|\bRs\b\.?|\bRupees))"
    rf" ?\[?{_SUM}(?: ?(?P<after>{_CODE})\b)?"
)
_SIGN_LAST = Cue(
    rf"(?<![\w.,$€£]){_SUM}(?: and (?:no|\d\d)/100)? ?(?:(?P<code>{_CODE})\b|(?P<sign>€)(?!\s?\d)|{_NAME})"
)
# What follows a sum's digits where they are not the whole of it: "$5S0,000", "$1,5#0", "$13, 800".
_RUNS_ON = Cue(
    r"(?<=\d)(?:[A-Za-z]\b(?!\.[A-Z])|[,.]?[^\s\d,.()\[\]/–—-]{1,2}[,.]?\d[\w,.]*\b"
    r"|(?<![\d,.]{4})(?:,\x20|\x20,?)\d{3}(?![\w%]))",
    0,
)
_BRACKETED = Cue(r" ?\( ?$")
_PER_CENT = r"(?:%|per ?cent(?:um)?\b)"
_PERCENT = Cue(
    rf"\b(?P<words>{WORDS}) ?(?:{_PER_CENT}(?: ?\((?P<echo>{DIGITS}) ?%?\))?"
    rf"|\((?P<inner>{DIGITS}) ?(?:%\)(?: {_PER_CENT})?|\) ?{_PER_CENT}))"
    rf"|(?<![\w.,/])(?P<digits>{DIGITS}|\.\d+)\]? ?{_PER_CENT}",
    needs=r"%|per\s*cent",
)
_OFTEN = Cue(
    r"(?: ?\([^()]{1,30}\))?\)?,? ?(?:\w+ ){0,7}?"
    r"(?:(?:per|a|each|every|/) ?(?:calendar )?(day|week|fortnight|month|mensem|30 days|quarter|year|annum)"
    r"|(?<!compounded\s)(dai|week|month|quarter|annual)ly|(p\.m))\b"
)
_OFTEN_BEFORE = Cue(r"\b(dai|week|month)ly (?:(?!at\b)\w+ ){0,2}(?:rate|charge|fee|interest) (?:of|equal to|at) $")
_A_YEAR = {"day": 365, "week": 52, "fortnight": 26, "month": 12, "quarter": 4}
_ALSO_SAID = {"dai": "day", "mensem": "month", "p.m": "month", "30 days": "month"}


def sums(text: str, start: int, end: int) -> list[Figure]:
    if not _ANY_MONEY.search(text[start:end].lower()):
        return []
    found: list[Figure] = []
    text = legible(text, start, end)
    for match in sorted(_SIGN_FIRST.each(text, start, end) + _SIGN_LAST.each(text, start, end), key=re.Match.start):
        figure = _sum(match)
        if not figure or (found and figure.start < found[-1].end):
            continue
        if found and _BRACKETED.at(text, found[-1].end, figure.start) and text[figure.end : figure.end + 1] == ")":
            # "Ten Thousand Dollars ($10,000)" is one sum, said twice; if the two differ, both are given.
            first = found.pop()._replace(end=figure.end + 1)
            figure = figure._replace(start=first.start, end=first.end)
            if first.amount != figure.amount:
                found.append(first)
            elif figure.currency == "USD":
                figure = first
        found.append(figure)
    return found


def _sum(match: re.Match[str]) -> Figure | None:
    part = {name: words.lower() for name, words in match.groupdict().items() if words}
    if rest := _RUNS_ON.at(match.string, match.end()):
        return Figure("words", NOT_PLAIN, match.start(), rest.end())
    amount = number(part.get("words") or re.sub(r"(?:['’]|,?\s)(?=\d{3})", "", part["digits"]))
    if amount is None:
        return None
    mark = (part.get("after") or part.get("code") or part.get("sign") or "").upper()
    currency = _SIGNS.get(mark, mark) if mark and mark != "RUPEES" else _NAMES[part.get("name", "rupee")]
    currency = _DOLLARS.get(part.get("land", "-").split()[0], currency)
    if currency != "USD" and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", part.get("digits", "")) and "scale" not in part:
        amount *= 1000  # "EUR 50.000"
    amount *= _SCALES.get(part.get("scale", ""), 1)
    return Figure("money", f"{currency} {in_digits(amount)}", *match.span(), round(amount, 4), currency)


def percentages(text: str, start: int, end: int) -> list[Figure]:
    return [
        Figure("percent", f"{in_digits(n)}%", *match.span(), n)
        for match in _PERCENT.each(legible(text, start, end), start, end)
        for n in readings(match["words"], match["echo"], match["inner"], match["digits"] and f"0{match['digits']}")
    ]


def yearly(text: str, rate: Figure) -> Figure:
    """A rate of interest or increase with its amount as per cent a year, so that any two compare."""
    often = _OFTEN.at(text, rate.end, rate.end + 80) or _OFTEN_BEFORE.before(text, rate.start, 50)
    unit = often[often.lastindex or 0].lower() if often else ""
    unit = _ALSO_SAID.get(unit, unit)
    if unit not in _A_YEAR or rate.amount is None:
        return rate
    return rate._replace(text=f"{rate.text} a {unit}", amount=round(rate.amount * _A_YEAR[unit], 6))
