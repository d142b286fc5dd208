"""Reports, certificates and price reviews. The reader says which sentences are such duties; code reads their timing."""

from collections.abc import Iterator
from datetime import date

from firstread.contract.cue import Cue
from firstread.contract.deadlines import counting
from firstread.contract.deadlines.renewal import party_on
from firstread.contract.figures.dates import dates, days_of_the_year
from firstread.contract.figures.intervals import Interval, intervals
from firstread.contract.figures.limits import length_in_words
from firstread.contract.figures.numerals import ORDINAL, legible, rank
from firstread.contract.figures.periods import periods
from firstread.domain.clause import SIDES, Side
from firstread.domain.document import Document, Quote
from firstread.domain.facts import Reading
from firstread.domain.portfolio.dates import Duty, DutyKind, Source, Term

TYPES: dict[str, DutyKind] = {
    "periodic_report": "report",
    "periodic_certificate": "certificate",
    "price_review": "price_review",
}
LIKELY = 0.5
NO_START = date(2000, 1, 1)  # what repeats by the calendar needs no start

_LINK = Cue(
    r"['’]?s? (?:(?P<ahead>before|prior to|in advance of)|after|following|from|of) (?:the )?"
    r"(?:(?:(?P<opening>beginning|start|commencement|first day)"
    r"|end|close|last (?:\w+ )?day|conclusion|expiration) of )?"
    r"(?:(?:the|each|every|such|that|any|a|applicable|relevant) ){0,2}"
)
_NTH_DAY = Cue(
    rf"\b(?P<day>\d\d?(?:st|nd|rd|th)|{ORDINAL})(?: \([\w\s]{{1,5}}\))? (?:(?P<business>business |working )|calendar )?"
    r"(?:day )?(?:(?P<of>of|in)|after|following) (?:the end of )?(?:each|every|the (?:following|next|month))"
)
_SOME_DAY = Cue(
    r"(?<!last\s)\bdays?\b|\bwithin \S+ (?:\S+ )?(?:week|month)s?\b|\b(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|\bthe \d\d?(?:st|nd|rd|th)\b(?! anniv)|\b(?:beginning|start|middle|week|month) of (?:each|every)"
)
_UNIT = Cue(r"(?:\w+ )?(?:month|quarter|year)\b")


def duties(document: Document, reading: Reading, term: Term, we: Side | None) -> tuple[Duty, ...]:
    found: dict[tuple[object, ...], Duty] = {}
    for subject, kind in TYPES.items():
        fact = reading.facts.about(subject)
        for passage in (each for each in (fact.passages if fact else ()) if each.chance >= LIKELY):
            sides = SIDES if kind == "price_review" else passage.binds or SIDES
            for duty in _timings(
                legible(document.text, passage.quote.start, passage.quote.end), passage.quote, kind, term
            ):
                duty = duty.but(party=party_on(sides, reading.parties), theirs=bool(we) and we not in sides)
                key = (kind, duty.party, duty.first, duty.every, duty.lag, duty.day_of_month)
                found.setdefault(key, duty.but(sources=(Source.of(passage.quote),)))
    dated = {(duty.kind, duty.party, duty.every) for duty in found.values() if duty.first}
    return tuple(duty for duty in found.values() if duty.first or (duty.kind, duty.party, duty.every) not in dated)


def _timings(text: str, quote: Quote, kind: DutyKind, term: Term) -> Iterator[Duty]:
    """Nothing, for a duty that hangs on a request or an event."""
    start = min((day.on for day in term.starts), default=None)
    often = intervals(text, quote.start, quote.end)
    yearly = days_of_the_year(text, quote.start, quote.end)
    repeating = _repeating(text, quote, kind, often, start) if often else None
    if yearly and not (repeating and repeating.lag):
        for day, at in yearly:
            first = counting.latest(day, counting.last_day(start or NO_START, "P1Y"))
            lag, ahead = _lag_to(text, quote, at)
            basis = f"{_how(lag, ahead)}{first.day} {first:%B} each year."
            duty = Duty(kind=kind, first=first, every="P1Y", lag=lag, ahead=ahead, basis=basis)
            if day == (2, 28):  # and not the month's end, which is later in a leap year
                duty = duty.but(first=_not_a_month_end(first)) if lag else duty.but(day_of_month=28)
            yield duty
    elif repeating:
        yield repeating
    else:
        for each in dates(text, quote.start, quote.end):
            if not start or date.fromisoformat(each.text) > start:
                lag, ahead = _lag_to(text, quote, each.start)
                basis = f"{_how(lag, ahead)}the date that the contract states."
                yield Duty(kind=kind, first=date.fromisoformat(each.text), lag=lag, ahead=ahead, basis=basis)


def _repeating(text: str, quote: Quote, kind: DutyKind, often: list[Interval], start: date | None) -> Duty:
    for period in periods(text, quote.start, quote.end):
        link = _LINK.at(text, period.end)
        if link and (period.amount or 0) < counting.LONGEST_DAYS:
            named = [each for each in often if each.start <= link.end() <= each.end]
            if named or _UNIT.at(text, link.end()):
                interval, ahead = (named or often)[0], bool(link["ahead"])
                edge = "" if interval.is_anniversary else f"the {'start' if link['opening'] else 'end'} of "
                basis = f"{_how(period.text, ahead)}{edge}{interval.words}."
                first = _first_end(interval, start)
                return Duty(kind=kind, first=first, every=interval.every, lag=period.text, ahead=ahead, basis=basis)
    interval = often[0]
    duty = Duty(kind=kind, first=_first_end(interval, start), every=interval.every, basis="")
    if nth := _NTH_DAY.within(text, quote.start, quote.end):
        day = rank(nth["day"])
        if nth["of"] and not nth["business"] and 0 < day <= 31 and duty.first and counting.is_month_end(duty.first):
            return duty.but(lag="P1D", day_of_month=day, basis=f"By day {day} of the month after {interval.words}.")
        lag = f"P{day}{'BD' if nth['business'] else 'D'}"
        return duty.but(lag=lag, basis=f"{_how(lag, False)}the end of {interval.words}.")
    if _SOME_DAY.within(text, quote.start, quote.end):  # the period's last day might be late
        return duty.but(first=None, basis=f"For {interval.words}; the day could not be worked out.")
    if interval.is_anniversary:
        return duty.but(basis=f"By {interval.words}.")
    if interval.every == "P1Y" and interval.by is None:  # "annually" is within each year of the contract
        interval = interval._replace(by="contract")
    return duty.but(first=_first_end(interval, start), basis=f"Once in {interval.words}, so by its last day.")


def _first_end(interval: Interval, start: date | None) -> date | None:
    """The last day of the first such period. A party's financial year is not in the contract's dates."""
    if interval.by == "fiscal" and interval.every != "P1M":
        return None
    if interval.by == "contract" or interval.every not in ("P1M", "P3M", "P6M", "P1Y"):
        end = start and counting.last_day(start, interval.every)
        return _not_a_month_end(end) if start and end and start.day > 1 and interval.every[-1] in "MY" else end
    return next(counting.repeats(date(1899, 12, 31), interval.every, start or NO_START))


def _not_a_month_end(day: date) -> date:
    """A month's end repeats as one, which is late for a period that only happens to close on it."""
    return day - counting.DAY * counting.is_month_end(day)


def _lag_to(text: str, quote: Quote, at: int) -> tuple[str | None, bool]:
    """The period that is counted from the date at this offset, and whether backwards."""
    for period in periods(text, quote.start, at):
        if (link := _LINK.at(text, period.end)) and link.end() == at and (period.amount or 0) < counting.LONGEST_DAYS:
            return period.text, bool(link["ahead"])
    return None, False


def _how(lag: str | None, ahead: bool) -> str:
    return f"{length_in_words(lag).capitalize()} {'before' if ahead else 'after'} " if lag else "By "
