"""A playbook's limit, written in the style of the figure that it replaces."""

import re

from firstread.contract.figures.limits import SIGNS
from firstread.contract.figures.money import percentages
from firstread.contract.figures.numerals import in_digits, spell
from firstread.contract.figures.periods import UNIT_NAMES, parts, periods
from firstread.domain.clause import Value


def restyle(value: Value, limit: Value) -> str:
    """The words that put `limit` in place of `value.quote`; empty where no swap of those words would do."""
    old = value.quote.text
    if value.kind != limit.kind or value.amount is None or limit.amount is None:
        return limit.text if value.kind == limit.kind == "place" else ""
    if value.kind == "period":
        new = _period_like(old, *parts(limit.text))
    elif value.kind == "money":
        new = _sum_like(old, limit.amount, limit.currency or "", value.currency)
    elif value.kind == "percent":
        stated = float(value.text.partition("%")[0])  # the clause's own "a month" stays, so the rate is per month too
        new = _percent_like(old, round(limit.amount * stated / value.amount, 2) if value.amount else limit.amount)
    else:
        new = _multiple_like(value, limit.amount)
    if old.isupper() and any(map(str.isalpha, old[3:])):
        return new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() and value.kind != "money" else new


def _number_like(old: str, n: float) -> str:
    if n % 1 or not old[0].isalpha():
        return in_digits(n)
    return f"{spell(int(n))} ({in_digits(n)})" if "(" in old else spell(int(n))


def _period_like(old: str, count: float, unit: str) -> str:
    if net := re.match(r"(?i)net\W*", old):
        return f"{net[0]}{in_digits(count)}{' days' * ('day' in old.lower())}" if unit == "D" else ""
    has_unit = re.search(r"(?i)\s(hour|day|week|month|year)|-(hour|day|week|month|year)s?$", old)
    if not has_unit or re.search(r"(?i)\bto\b", old):
        return ""
    name, attributive = UNIT_NAMES[unit], not re.search(r"(?i)s(\s*\(.*\))?$", old)
    single = any(parts(each.text)[0] == 1 for each in periods(old, 0, len(old))[:1])
    if attributive and re.search(r"-[A-Za-z]+$", old):
        return f"{_number_like(old, count)}-{name}"
    return f"{_number_like(old, count)} {name}{'s' * (count != 1 and (single or not attributive))}"


def _sum_like(old: str, amount: float, currency: str, was: str | None) -> str:
    sign = SIGNS.get(currency, "")
    figures = f"{sign if sign and sign in old else f'{currency} '}{in_digits(amount, grouped=True)}"
    if "(" in old and old[0].isalpha() and currency == was == "USD" and not amount % 1:
        words = f"{spell(int(amount))} dollars"
        return f"{words.title() if old[0].isupper() else words} ({figures})"
    return figures


def _percent_like(old: str, n: float) -> str:
    if old[0].isalpha() and not n % 1:
        return f"{spell(int(n))} percent" + (f" ({in_digits(n)}%)" if "(" in old else "")
    return f"{in_digits(n)}%"


def _multiple_like(value: Value, years: float) -> str:
    old, amount = value.quote.text, value.amount or 1
    if periods(old, 0, len(old)):
        return _period_like(old, round(years * 12, 2), "M")
    times = round(float(value.text.partition("x")[0]) * years / amount, 2)
    if percentages(old, 0, len(old)):
        return _percent_like(old, times * 100)
    if re.search(r"(?i)times|twice|double|\dx", old):
        return f"{_number_like(old, times)} times"
    return ""
