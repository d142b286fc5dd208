"""Every figure of the wanted kinds in a passage. Which of them answers a clause is for a reader to say."""

from collections.abc import Sequence

from firstread.contract.cue import Cue
from firstread.contract.figures import fees
from firstread.contract.figures.dates import dates
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.money import sums
from firstread.contract.figures.numerals import legible
from firstread.contract.figures.periods import period, periods
from firstread.contract.figures.places import jurisdictions
from firstread.contract.figures.rates import rates_in
from firstread.domain.clause import ValueKind

# Lengths of time that are written without a number.
_RECURRING = Cue(
    r"\b(?:(?:year|month)[-\s]{1,3}(?:to|by)[-\s]{1,3}(?:year|month)|annual(?:ly)?|yearly|monthly"
    r"|(?:each|every) (?:year|month|anniversary))\b"
)
_AT_ONCE = Cue(r"\b(?:immediately|with immediate effect|(?:up)?on (?:receipt|presentation|demand))\b")
_FOREVER = Cue(
    r"\b(?:in perpetuity|perpetual(?:ly)?|indefinite(?:ly)?|forever|unlimited|uncapped|until\b[^.;]{0,25}?terminated)"
)
_WORKING = Cue(r"business|working")


def figures_in(text: str, start: int, end: int, kinds: Sequence[ValueKind], clause_type: str) -> list[Figure]:
    found: list[Figure] = []
    text = legible(text, start, end)
    if "place" in kinds:
        found += jurisdictions(text, start, end)
    if "date" in kinds:
        found += dates(text, start, end)
    if "money" in kinds:
        found += sums(text, start, end)
    if "fee_multiple" in kinds:
        found += fees.fee_multiples(text, start, end)
    if "percent" in kinds:
        found += rates_in(text, start, end, clause_type)
    if "period" in kinds:
        found += _lengths(text, start, end, clause_type)
    if "unlimited" in kinds:
        found += [Figure("unlimited", "unlimited", *words.span()) for words in _FOREVER.each(text, start, end)]
    return sorted(found, key=lambda figure: figure.start)


def _lengths(text: str, start: int, end: int, clause_type: str) -> list[Figure]:
    found = [
        each._replace(caveat="only business hours count")
        if each.text.endswith("H") and _WORKING.within(text, each.start, each.end)
        else each
        for each in periods(text, start, end)
    ]
    if clause_type == "renewal_term":
        often = _RECURRING.each(text, start, end)
        found += [period(1, "M" if "month" in words[0].lower() else "Y", *words.span()) for words in often]
    elif clause_type == "severance":  # "two times base salary"
        found += [period(times.amount or 0, "Y", times.start, times.end) for times in fees.times(text, start, end)]
    elif clause_type in ("payment_terms", "termination_for_convenience"):
        found += [period(0, "D", *words.span()) for words in _AT_ONCE.each(text, start, end)]
    return found
