"""A playbook's limits, read in the same units as a contract's values, and figures written out in words."""

import re
from datetime import date

from firstread.contract.figures.dates import spelt
from firstread.contract.figures.fees import fee_multiples
from firstread.contract.figures.money import percentages, sums, yearly
from firstread.contract.figures.numerals import in_digits
from firstread.contract.figures.periods import CANONICAL, UNIT_NAMES, parts, periods
from firstread.domain.clause import Value
from firstread.domain.document import Quote

_UNLIMITED = ("unlimited", "uncapped", "no limit", "no cap", "perpetual", "indefinite", "forever")
SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹"}


def read_limit(text: str) -> Value | None:
    """None unless the text holds exactly one figure."""
    quote, whole = Quote(text=text, start=0, end=len(text)), (text, 0, len(text))
    if text.strip().casefold() in _UNLIMITED:
        return Value(kind="unlimited", text="unlimited", quote=quote)
    if text.lstrip().startswith(("-", "−")):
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
        return f"{SIGNS.get(words[0], words[0] + ' ')}{in_digits(float(words[1]), grouped=True)}"
    if re.fullmatch(r"[\d.]+x P\S+ fees", text):
        times, length, _ = text.split()
        if times != "1x" and parts(length) in ((12, "M"), (1, "Y")):
            return f"{times} annual fees"
        return f"{times} {length_in_words(length)} of fees".removeprefix("1x ")
    return length_in_words(text) if CANONICAL.fullmatch(text) else text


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


def length_in_words(iso: str) -> str:
    count, unit = parts(iso)
    return f"{in_digits(count)} {UNIT_NAMES[unit]}{'s' * (count != 1)}"
