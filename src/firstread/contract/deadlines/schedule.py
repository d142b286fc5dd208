"""The dates that a team must not miss, worked out from the quoted clauses or left unknown."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from firstread.contract.deadlines import dating
from firstread.contract.figures.dates import dates, spelt
from firstread.contract.figures.figure import Cue, Figure
from firstread.contract.figures.limits import in_words
from firstread.contract.figures.periods import parts
from firstread.contract.nearby import sentence_at
from firstread.domain.clause import Clause, Deadline, Value
from firstread.domain.document import Document, Quote

LONGEST_DAYS = 360 * 200

_RUNS_FROM = Cue(
    r"\b(?:from|after|following|of|(?:commenc|begin|start)\w* (?:on|upon|with|from|as of|at)) (?:and after )?"
    r"(?:the )?(?P<event>[^.;,(]{3,70})"
)
_OWN_START = Cue(
    r"(?:effective|execution|agreement) date|its date|date of its |date (?:hereof|of this|first|above|written"
    r"|set forth|of (?:the )?(?:agreement|execution|sign)|signed)|(?:such|that|this|said) date|this "
    r"|(?:its )?(?:execution|signing)|agreement"
)
_NAMED_DATE = Cue(r"(?:[A-Z][a-z]+ ){1,3}Date", 0)
_OPEN_ENDED = Cue(r"\b(?:later|longer|last) (?:to occur )?of\b|whichever (?:\w+ ){1,2}(?:later|longer|last)")
_BY_ITSELF = Cue(
    r"automatic|auto-?renew|unless|shall (?:\w+ ){0,2}(?:renew|exten|continu)|will (?:\w+ ){0,2}(?:renew|exten"
    r"|continu)|renews"
)
_BY_CHOICE = Cue(r"\bmay (?:\w+ ){0,3}(?:renew|exten)|option|mutual|right to (?:renew|extend)")
_ONCE = Cue(r"\b(?:an|one|a|a single|one \(1\)) (?:additional|further|renewal)|\banother\b")
_AGAIN = Cue(r"successive|each|every|thereafter|consecutive|(?:terms|periods)\b(?! and)")


def deadlines(document: Document, clauses: Sequence[Clause], today: date) -> tuple[Deadline, ...]:
    """Where the contract can be read in two ways, both dates are given, each with its basis."""
    found = {clause.type: clause for clause in clauses if clause.status == "found"}

    def values(clause_type: str, *kinds: str) -> list[Value]:
        given = found[clause_type].values if clause_type in found else ()
        return [v for v in given if v.kind in kinds and not v.scope and (v.amount or 0) < LONGEST_DAYS]

    effective = values("effective_date", "date", "blank")
    effective = effective or [day.value(document) for day in dating.defined_date(document, "Effective Date")]
    opening = effective or values("agreement_date", "date")
    basis = "The effective date." if effective else "The date of the agreement."
    starts = [
        Deadline(kind="start", on=date.fromisoformat(v.text), basis=basis, quotes=(_sentence(document, v),))
        for v in opening
        if v.kind == "date"
    ]
    expiries = list(_expiries(document, values("expiration_date", "date", "period"), starts))
    terms = [term for term in values("renewal_term", "period") if (term.amount or 0) >= 1]
    later = [
        d for expiry in expiries for d in _renewals(document, expiry, terms, values("renewal_notice", "period"), today)
    ]
    distinct = {(deadline.kind, deadline.on): deadline for deadline in reversed([*starts, *expiries, *later])}
    return tuple(reversed(distinct.values()))


def _sentence(document: Document, value: Value) -> Quote:
    return document.quote(*sentence_at(document.text, value.quote.start))


def shift(day: date, iso: str, times: int = 1) -> date:
    """Business days skip weekends; public holidays are not known."""
    count, unit = parts(iso)
    count *= times
    if unit in ("M", "Y"):
        months = count * (12 if unit == "Y" else 1)
        return day + relativedelta(months=int(months), days=round((months - int(months)) * 30))
    if unit != "BD":
        return day + timedelta(days=count * {"H": 1 / 24, "D": 1, "W": 7}[unit])
    step = timedelta(days=1 if count > 0 else -1)
    weeks = max(int(abs(count)) - 1, 0) // 5
    day += step * 7 * weeks
    for _ in range(int(abs(count)) - 5 * weeks):
        day += step
        while day.weekday() > 4:
            day += step
    return day


def _expiries(document: Document, values: Sequence[Value], starts: Sequence[Deadline]) -> Iterator[Deadline]:
    stated = [date.fromisoformat(value.text) for value in values if value.kind == "date"]
    for value in values:
        quote = _sentence(document, value)
        if _OPEN_ENDED.within(quote.text):
            continue
        if value.kind == "date":
            yield Deadline(
                kind="expiry", on=date.fromisoformat(value.text), basis="The contract states it.", quotes=(quote,)
            )
            continue
        for day, quotes in _counted_from(document, value, quote, starts):
            end = shift(day, value.text)
            if all(abs(end - other).days > 1 for other in stated):  # a day apart is only a way of counting
                basis = f"{in_words(value).capitalize()} from {spelt(day)}."
                yield Deadline(kind="expiry", on=end, basis=basis, quotes=tuple(dict.fromkeys((quote, *quotes))))


def _counted_from(
    document: Document, term: Value, sentence: Quote, starts: Sequence[Deadline]
) -> list[tuple[date, tuple[Quote, ...]]]:
    """A term that runs from a launch or a first order has no date."""
    text = document.text
    events = [e for e in _RUNS_FROM.each(text, term.quote.end, sentence.end)[:1] if e.start() - term.quote.end < 40]
    events = (
        events
        or [
            e
            for e in _RUNS_FROM.each(text, sentence.start, sentence.end)
            if e[0][:5].lower() in ("comme", "begin", "start")
        ][:1]
    )
    days: list[Figure] = []
    for event in events:
        days = [day for day in dates(text, event.start(), event.end() + 12) if day.start - event.start("event") < 12]
        if not days and not _OWN_START.at(event["event"]):
            name = _NAMED_DATE.at(event["event"])
            days = dating.defined_date(document, name[0]) if name else []
            if not days:
                return []
    if not days:
        return [(start.on, start.quotes) for start in starts]
    return [
        (date.fromisoformat(day.text), (document.quote(*sentence_at(text, day.start)),))
        for day in days
        if day.kind == "date"
    ]


def _renewals(
    document: Document, expiry: Deadline, terms: Sequence[Value], notices: Sequence[Value], today: date
) -> Iterator[Deadline]:
    """The next renewal, and the next last day for notice: a later renewal's, if this one's has gone by."""
    for term in [*terms] if terms else (None,):
        quotes = (*expiry.quotes, _sentence(document, term)) if term else expiry.quotes
        words = quotes[-1].text if term else ""
        rolls = term and _BY_ITSELF.within(words) and ("automatic" in words.lower() or not _BY_CHOICE.within(words))
        most = 0 if not rolls else 1 if _ONCE.within(words) and not _AGAIN.within(words) else None
        if term and rolls and (end := _next_end(expiry.on, term, today, most)):
            basis = f"It renews for {in_words(term)} unless stopped; the first term ends on {spelt(expiry.on)}."
            yield Deadline(kind="renewal", on=end, basis=basis, quotes=tuple(dict.fromkeys(quotes)))
        elif term and rolls:
            basis = f"After its one renewal of {in_words(term)}."
            yield Deadline(
                kind="expiry", on=shift(expiry.on, term.text), basis=basis, quotes=tuple(dict.fromkeys(quotes))
            )
        for notice in notices:
            end = _next_end(expiry.on, term, today, most or (None if rolls else 1), notice) if term else expiry.on
            if end and (last_day := shift(end, notice.text, -1)) >= today:
                basis = f"{in_words(notice).capitalize()} before the term ends on {spelt(end)}."
                cited = tuple(dict.fromkeys((_sentence(document, notice), *quotes)))
                yield Deadline(kind="notice", on=last_day, basis=basis, quotes=cited)


def _next_end(first: date, term: Value, today: date, most: int | None, notice: Value | None = None) -> date | None:
    """Counted from the first end each time, so that a month's last day doesn't drift."""
    n = max(int((today - first).days / ((term.amount or 1) * 1.05)), 0)
    while most is None or n < most:
        end = shift(first, term.text, n)
        if (shift(end, notice.text, -1) if notice else end) >= today:
            return end
        n += 1
    return None
