"""A playbook's limits, read in the same units as a contract's values, and written back in a contract's style."""

import re
from datetime import date

from firstread.contract.figures.dates import spelt
from firstread.contract.figures.fees import fee_multiples
from firstread.contract.figures.money import percentages, sums, yearly
from firstread.contract.figures.numerals import in_digits, spell
from firstread.contract.figures.periods import UNIT_NAMES, parts, periods
from firstread.domain.clause import Value
from firstread.domain.document import Quote

_UNLIMITED = ("unlimited", "uncapped", "no limit", "no cap", "perpetual", "indefinite", "forever")
_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}


def read_limit(text: str) -> Value | None:
    """None unless the text holds exactly one figure."""
    quote, whole = Quote(text=text, start=0, end=len(text)), (text, 0, len(text))
    if text.strip().casefold() in _UNLIMITED:
        return Value(kind="unlimited", text="unlimited", quote=quote)
    if re.match(r"\s*[-−]", text):
        return None
    rates = [yearly(text, rate) for rate in percentages(*whole)]
    figures = fee_multiples(*whole) + sums(*whole) or rates or periods(*whole)
    if len(figures) != 1 or figures[0].amount is None:
        return None
    [figure] = figures
    return Value(kind=figure.kind, text=figure.text, quote=quote, amount=figure.amount, currency=figure.currency)


def as_limit(text: str) -> str:
    """A figure's canonical text, as a playbook would write it."""
    if re.fullmatch(r"[A-Z]{3} [\d.]+", text):
        words = text.split()
        return f"{_SIGNS.get(words[0], words[0] + ' ')}{in_digits(float(words[1]), grouped=True)}"
    if re.fullmatch(r"[\d.]+x P\S+ fees", text):
        times, length, _ = text.split()
        years = parts(length) in ((12, "M"), (1, "Y"))
        return (
            f"{times} annual fees"
            if years and times != "1x"
            else f"{times} {length_in_words(length)} of fees".removeprefix("1x ")
        )
    return length_in_words(text) if re.fullmatch(r"PT?[\d.]+B?[HDWMY]", text) else text


def in_words(value: Value) -> str:
    match value.kind:
        case "period":
            return length_in_words(value.text)
        case "money" if value.currency:
            return f"{value.currency} {in_digits(value.amount or 0, grouped=True)}"
        case "date":
            return spelt(date.fromisoformat(value.text))
        case "fee_multiple":
            times, length, _ = value.text.split()
            span = "all" if length == "all" else length_in_words(length) + ("'s" if parts(length)[0] == 1 else "'")
            return f"{span} fees" if times == "1x" else f"{times[:-1]} times {span} fees"
    return value.text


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


def length_in_words(iso: str) -> str:
    count, unit = parts(iso)
    return f"{in_digits(count)} {UNIT_NAMES[unit]}{'s' * (count != 1)}"


def _number_like(old: str, n: float) -> str:
    if n % 1 or not old[0].isalpha():
        return in_digits(n)
    return f"{spell(int(n))} ({in_digits(n)})" if "(" in old else spell(int(n))


def _period_like(old: str, count: float, unit: str) -> str:
    if net := re.match(r"(?i)net\W*", old):
        return f"{net[0]}{in_digits(count)}{' days' * ('day' in old.lower())}" if unit == "D" else ""
    if not re.search(r"(?i)\s(hour|day|week|month|year)|-(hour|day|week|month|year)s?$", old) or re.search(
        r"(?i)\bto\b", old
    ):
        return ""
    name, attributive = UNIT_NAMES[unit], not re.search(r"(?i)s(\s*\(.*\))?$", old)
    single = parts(periods(old, 0, len(old))[0].text)[0] == 1 if periods(old, 0, len(old)) else False
    if attributive and re.search(r"-[A-Za-z]+$", old):
        return f"{_number_like(old, count)}-{name}"
    return f"{_number_like(old, count)} {name}{'s' * (count != 1 and (single or not attributive))}"


def _sum_like(old: str, amount: float, currency: str, was: str | None) -> str:
    sign = _SIGNS.get(currency, "")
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
