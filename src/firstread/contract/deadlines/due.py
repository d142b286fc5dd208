"""A schedule's dates as they stand today, and what about them is not known."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from itertools import islice

from dateutil.relativedelta import relativedelta

from firstread.contract.deadlines import counting
from firstread.contract.figures.dates import spelt
from firstread.contract.figures.limits import length_in_words
from firstread.domain.portfolio.dates import Day, Due, Duty, RenewalNotice, Schedule, Source, Term

NOT_READ = "It was not read for its dates."
EARLIEST = "It can be read in more than one way, and this is the earliest day."


def dates(schedule: Schedule, today: date) -> tuple[Due, ...]:
    """Its start and its first term's end, past or not; and the next renewal, notice and duty of each kind."""
    term = schedule.term
    found = [Due(kind="start", **dict(day)) for day in term.starts]
    first = "" if term.renews == "no" or term.entered_by else "The first term. "
    found += [Due(kind="expiry", on=day.on, basis=first + day.basis, sources=day.sources) for day in term.ends]
    for end in term.ends:
        found += _renewal(term, end, today)
    found += _notices(term, today)
    found += filter(None, (next_due(duty, term, today) for duty in schedule.duties))
    distinct = {(each.kind, each.on, each.party, each.owner): each for each in reversed(found)}
    return tuple(reversed(distinct.values()))


def unknown(term: Term, today: date) -> str | None:
    """Why a person must look, if a date that matters can't be given."""
    if term.renews == "open_ended":
        return None
    if not term.ends or (term.why_no_end and term.ends[-1].on < today):  # its earliest end is past
        why = term.why_no_end or NOT_READ
        return why if term.renews in ("no", "unsure") else f"It renews by itself. {why}"
    if term.renews == "no":
        return None
    if term.renews == "unsure":
        return "It may be extended or renewed, and whether that happens by itself is not clear."
    ours = [notice for notice in term.notices if not notice.theirs]
    if any(due.kind == "notice" for due in _notices(term, today)):
        return None
    if not term.renewal:
        return "It goes on after its first term, and no length of renewal was found."
    if term.renews == "once_or_more" and ours:
        return "It renews for one more term, and does not say whether it then renews again."
    if term.renews == "once" and ours:
        return None
    if ours:
        return "The one date that it gives for notice has passed."
    if term.notices:
        return "It renews by itself, and only their notice was found, not ours."
    return "It renews by itself, and the notice that would stop it was not found."


def notice_in_words(notice: RenewalNotice) -> str:
    if notice.period:
        return length_in_words(notice.period).replace(" ", " clear " if notice.clear else " ", 1)
    return f"{notice.yearly[1]} {date(2000, *notice.yearly):%B}" if notice.yearly else str(notice.on)


def next_due(duty: Duty, term: Term, today: date) -> Due | None:
    if duty.first is None:
        return None
    lag = timedelta(days=counting.days_in(duty.lag) * 1.05 + 31 if duty.lag else 0)
    final = _final_day(term)
    for day in counting.repeats(duty.first, duty.every, today - lag) if duty.every else [duty.first]:
        if duty.every and final and day > final:
            break
        if duty.lag:
            day = counting.before(day, duty.lag) if duty.ahead else counting.shift(day, duty.lag)
        day += relativedelta(day=duty.day_of_month)
        if day >= today:
            basis = duty.described
            return Due(kind=duty.kind, on=day, basis=basis, party=duty.party, owner=duty.owner, sources=duty.sources)
    return None


def _final_day(term: Term) -> date | None:
    last = None if term.why_no_end else max((end.on for end in term.ends), default=None)
    if last and term.renews == "once" and term.renewal:
        return counting.last_day(last + counting.DAY, term.renewal)
    return last if term.renews == "no" else None


def _renewing_ends(term: Term, first: date, since: date) -> Iterable[date]:
    if term.renews == "always" and term.renewal:
        return counting.repeats(first, term.renewal, since)
    return [first] if term.renews in ("once", "once_or_more", "always") and first >= since else []


def _renewal(term: Term, first: Day, today: date) -> Iterator[Due]:
    if not term.renewal:
        return
    length, sources = length_in_words(term.renewal), tuple(dict.fromkeys((*term.sources, *first.sources)))
    how = " unless stopped" if term.notices else ", on any conditions in its clause"
    for end in islice(_renewing_ends(term, first.on, today), 1):
        since = f" The first term ended on {spelt(first.on)}." if end != first.on and not term.entered_by else ""
        basis = f"The term ends on this day, and renews for {length}{how}.{since}{_entered(term, term.sources)}"
        yield Due(kind="renewal", on=end, basis=basis, sources=sources)
    if term.renews == "once" or (term.renews == "once_or_more" and first.on < today):
        end = counting.last_day(first.on + counting.DAY, term.renewal)
        yield Due(kind="expiry", on=end, basis=f"After a renewal of {length}, unless it was stopped.", sources=sources)


def _notices(term: Term, today: date) -> list[Due]:
    """One for each party that has its own. Of readings that conflict, the earliest that is still to come."""
    soonest: dict[tuple[str | None, bool], Due] = {}
    coming = [(due, notice) for notice in term.notices for end in term.ends if (due := _next(term, notice, end, today))]
    for due, notice in sorted(coming, key=lambda pair: pair[0].on):
        known = soonest.setdefault((notice.party, notice.theirs), due)
        if known.on != due.on and not known.basis.endswith(EARLIEST):
            soonest[notice.party, notice.theirs] = known.but(basis=f"{known.basis} {EARLIEST}")
    return list(soonest.values())


def _next(term: Term, notice: RenewalNotice, first: Day, today: date) -> Due | None:
    for end in _renewing_ends(term, first.on, today):
        day, how = _last_day(notice, end)
        if day >= today:
            return Due(
                kind="their_notice" if notice.theirs else "notice",
                on=day,
                basis=f"{_whose(notice)}: {how} the term ends on {spelt(end)}.{_entered(term, notice.sources)}",
                party=notice.party,
                sources=tuple(dict.fromkeys((*notice.sources, *term.sources, *first.sources))),
            )
        if notice.on:
            break
    return None


def _entered(term: Term, sources: tuple[Source, ...]) -> str:
    return f" Entered by {term.entered_by}." if term.entered_by and not sources else ""


def _last_day(notice: RenewalNotice, end: date) -> tuple[date, str]:
    if notice.period:
        spare = counting.holidays_allowed(notice.period)
        holidays = f" (and {spare} more, in case of public holidays)" if spare else ""
        how = f"{notice_in_words(notice)}{holidays} before"
        return counting.before(end, notice.period) - counting.DAY * notice.clear, how
    day = counting.latest(notice.yearly, end) if notice.yearly else notice.on or end
    return day, f"by {day.day} {day:%B}, before"


def _whose(notice: RenewalNotice) -> str:
    if notice.party:
        return f"Notice by {notice.party}{' (the other side)' * notice.theirs}"
    if notice.sources:
        return "Notice by either party"
    return "Their notice" if notice.theirs else "Our notice"  # as a person entered it
