"""Lengths of time: "ninety (90) days", "a month", "net 30", "the third anniversary"."""

import re

from firstread.contract.cue import Cue
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.numerals import DIGITS, ORDINAL, WORDS, in_digits, legible, rank, readings

# A year is twelve months of thirty days, so that "12 months" and "one year" compare equal.
DAYS = {"H": 1 / 24, "D": 1.0, "BD": 1.4, "W": 7.0, "M": 30.0, "Y": 360.0}
UNIT_NAMES = {"H": "hour", "D": "day", "BD": "business day", "W": "week", "M": "month", "Y": "year"}

_KIND = (
    r"(?:(?:calendar|business|working|banking|trading|consecutive|successive|additional|further|more|or more|full"
    r"|clear|complete|contract|lease|fiscal|continuous|subsequent)[-\s]{1,3}){0,3}"
)
_UNITS = "hour|day|week|fortnight|month|quarter|year"
_UNIT = Cue(rf"\b(?:{_UNITS})s?\b|(?<=\d)(?:hour|day|month|year)s?\b", needs=_UNITS)
_COUNT = Cue(
    rf"(?:\b(?P<words>{WORDS})(?: ?\( ?(?:(?P<echo>{DIGITS})|[Il]) ?\))?"
    rf"|(?<![\w.,/$])\(?(?P<digits>{DIGITS})\)?(?: ?\((?P<spelt>{WORDS})\))?"
    rf"|\b(?P<half>half(?: an?)?|one[-\s]half)|\b(?P<one>an?|another))"
    rf"\]?[-–\s]{{0,4}}(?P<kind>{_KIND})$"
)
_ECHO = Cue(r" ?\((\d{1,3})(?: (?:day|week|month|year)s?)?\)")
_AND_A_HALF = Cue(r" and a half\b")
_JOINED = Cue(r",? (?:and )?$")
_RANGE = Cue(
    rf"(?:\bbetween (?P<low>(?:{WORDS})(?: \(\d+\))?|\d+) and |\bless than (?P<least>(?:{WORDS})(?: \(\d+\))?|\d+),? "
    rf"(?:n?or|and not?|but not?) more than |(?P<from>\b\d+) ?(?:-|–|to) ?)$"
)
_NET = Cue(
    rf"\bnet[-\s]{{0,2}}(?:(?P<words>{WORDS})(?: \((?P<echo>\d+)\))?|(?P<digits>\d{{1,3}}))(?![\w%]| ?\(| {_KIND}day)",
    needs="net",
)
_ANNIVERSARY = Cue(rf"\b({ORDINAL})(?: \([\w\s]{{1,6}}\))? (?:annual |year )?anniversary", needs="anniversary")
CANONICAL = re.compile(r"PT?([\d.]+)(BD|[HDWMY])")


def period(count: float, unit: str, start: int, end: int) -> Figure:
    if unit == "Y" and count % 1:
        count, unit = count * 12, "M"
    text = f"P{'T' * (unit == 'H')}{in_digits(count)}{unit}"
    return Figure("period", text, start, end, round(count * DAYS[unit], 6))


def parts(iso: str) -> tuple[float, str]:
    """The count and unit of a period's canonical text."""
    match = CANONICAL.fullmatch(iso)
    if not match:
        raise ValueError("not a period")
    return float(match[1]), match[2]


def periods(text: str, start: int, end: int) -> list[Figure]:
    found: list[Figure] = []
    text = legible(text, start, end)
    for unit in _UNIT.each(text, start, end):
        count = _COUNT.within(text, max(start, unit.start() - 70), unit.start())
        if not count or (count["one"] and unit[0].lower().endswith("s")):
            continue
        if re.fullmatch(r"\d+,\d\d", count["digits"] or ""):
            continue  # a slip of the pen, not a decimal
        echo = _ECHO.at(text, unit.end(), end) if count["words"] and not count["echo"] else None
        counts = readings(count["words"], count["echo"], count["digits"], count["spelt"])
        if echo and [float(echo[1])] != counts:
            echo = None  # "two years (2)" repeats the number; "two years (3) the..." begins an item
        for n in counts or [0.5] * bool(count["half"]) or [1.0] * bool(count["one"]):
            half = _AND_A_HALF.at(text, unit.end(), end)
            length = _in_unit(n + 0.5 * bool(half), unit[0], count["kind"])
            figure = period(*length, count.start(), (half or echo or unit).end())
            if found and _adds_to(text, found[-1], figure):
                first, smaller = found.pop(), parts(figure.text)[1]
                figure = period((first.amount or 0) / DAYS[smaller] + n, smaller, first.start, figure.end)
            elif low := _RANGE.within(text, max(start, figure.start - 40), figure.start):
                other = readings(low[low.lastgroup or 0].split("(")[0])[0]
                found.append(period(*_in_unit(other, unit[0], count["kind"]), *low.span(low.lastgroup or 0)))
            found.append(figure)
    for net in _NET.each(text, start, end):
        found += [period(n, "D", *net.span()) for n in readings(net["words"], net["echo"], net["digits"])]
    found += [period(rank(match[1]), "Y", *match.span()) for match in _ANNIVERSARY.each(text, start, end)]
    return sorted(found, key=lambda figure: figure.start)


def _in_unit(count: float, name: str, kind: str) -> tuple[float, str]:
    unit = name[0].upper()
    if unit == "D" and any(word in kind.lower() for word in ("business", "working", "banking", "trading")):
        return count, "BD"
    return {"F": (count * 2, "W"), "Q": (count * 3, "M")}.get(unit, (count, unit))


def _adds_to(text: str, first: Figure, second: Figure) -> bool:
    """Whether the two are one period: "two years and six months", "three months and ten days"."""
    count, unit = parts(second.text)
    if not _JOINED.at(text, first.end, second.start):
        return False
    if first.text.endswith("M"):
        return unit == "D" and count < DAYS["M"]
    in_months = first.text.endswith("Y") and unit == "M" and count < 12
    return in_months and "notice" not in text[second.end : second.end + 30].lower()
