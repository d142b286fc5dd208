"""Figures as search compares them: "$2.5 million" is "$2,500,000", and "one year" is "twelve (12) months"."""

import re
from datetime import date
from math import inf
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from firstread.contract.figures.dates import dates
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.money import percentages, sums
from firstread.contract.figures.periods import UNIT_NAMES, parts, periods
from firstread.contract.figures.places import place
from firstread.domain.clause import Value
from firstread.domain.errors import Refused

SLACK = 1e-9

_BARE_NUMBER = re.compile(r"\d[\d,. ]*(?:k|m|million)?$")
_BOUND = re.compile(
    r"(?:(?P<least>at least|no(?:t)? less than|>=|≥)|(?P<most>at most|up to|no(?:t)? more than|<=|≤)"
    r"|(?P<over>over|above|(?:more|longer|greater|later) than|after|>)"
    r"|(?P<under>under|below|(?:less|shorter|fewer|earlier) than|before|<))\s*$",
    re.IGNORECASE,
)


class Amount(NamedTuple):
    unit: int  # a hash of its kind and currency, or of a place's name
    number: float

    @classmethod
    def of(cls, figure: Figure | Value) -> Self:
        if figure.kind == "date":
            return cls(_unit("date"), date.fromisoformat(figure.text).toordinal())
        if figure.amount is None:
            return cls(_unit(place(figure.text) or figure.text), 0)
        return cls(_unit(f"{figure.kind} {figure.currency}"), figure.amount)


class Range(NamedTuple):
    unit: int
    low: float
    high: float

    @classmethod
    def named(cls, name: str) -> Self:
        """A place, or any other value that is a word."""
        return cls(_unit(place(name) or name), 0, 0)

    @classmethod
    def typed(cls, text: str, figure: Figure) -> tuple[Self, int]:
        """With "over" or "at most" before it, if there is one; and where the two begin."""
        (unit, number), bound = Amount.of(figure), _BOUND.search(text, 0, figure.start)
        if not bound or text[max(bound.start() - 1, 0) : bound.start()].isalpha():
            return cls(unit, number - SLACK, number + SLACK), figure.start
        step = max(SLACK, number * SLACK)
        ends = {"least": (number, inf), "most": (-inf, number), "over": (number + step, inf)}
        return cls(unit, *ends.get(bound.lastgroup or "", (-inf, number - step))), bound.start()

    def holds(self, amount: Amount) -> bool:
        return amount.unit == self.unit and self.low <= amount.number <= self.high

    def among(self, amounts: NDArray[np.void]) -> NDArray[np.bool_]:
        found: NDArray[np.bool_] = (
            (amounts["unit"] == self.unit) & (amounts["number"] >= self.low) & (amounts["number"] <= self.high)
        )
        return found


def figures(text: str) -> list[Figure]:
    return [figure for find in (sums, percentages, periods, dates) for figure in find(text, 0, len(text))]


def value_range(typed: str) -> Range:
    """A clause's value as a filter gives it. Two figures of one kind stand for all that lies between them."""
    found = figures(typed) or figures(_spelt_out(typed))
    if not found and _BARE_NUMBER.search(typed) and not _BOUND.sub("", _BARE_NUMBER.sub("", typed)).strip():
        raise Refused(f"“{typed}” needs its unit, as in 30 days, $1m or 5%.")
    ends = sorted(map(Amount.of, found))
    if typed.lower().startswith(("between", "from")) and len(ends) == 2 and ends[0].unit == ends[1].unit:
        return Range(ends[0].unit, ends[0].number - SLACK, ends[1].number + SLACK)
    return Range.typed(typed, found[0])[0] if found else Range.named(typed)


def _spelt_out(typed: str) -> str:
    """A period as `--json` gives it: "P90D"."""
    try:
        count, unit = parts(typed.strip().upper())
    except ValueError:
        return ""
    return f"{count:g} {UNIT_NAMES[unit]}s"


def _unit(name: str) -> int:
    return crc32(name.strip().casefold().encode(errors="replace"))
