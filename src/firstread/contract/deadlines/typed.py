"""A term or a duty as a person types it."""

from contextlib import suppress
from datetime import date

from firstread.contract.deadlines import counting, due
from firstread.contract.figures.dates import dates, days_of_the_year
from firstread.contract.figures.intervals import intervals
from firstread.contract.figures.limits import length_in_words
from firstread.contract.figures.periods import periods
from firstread.domain.errors import Refused
from firstread.domain.model import Model
from firstread.domain.portfolio.dates import Day, Duty, DutyKind, RenewalNotice, Term

LONGEST = 200  # characters
NO_END = "none"


class TypedTerm(Model):
    start: str = ""
    end: str = ""  # a date, or "none"
    renews: str = ""  # "1 year", "1 year, once"; blank or "no" if it doesn't by itself
    notice: str = ""  # "90 days", "30 September", or a date
    their_notice: str = ""

    @classmethod
    def of(cls, term: Term) -> "TypedTerm":
        """What is known so far, for a person to correct."""
        ours, theirs = ([n for n in term.notices if n.theirs == whose] for whose in (False, True))
        end = NO_END if term.renews == "open_ended" else "".join(str(day.on) for day in term.ends[:1])
        return cls(
            start="".join(str(day.on) for day in term.starts[:1]),
            end=end,
            renews=f"{length_in_words(term.renewal)}{', once' * (term.renews == 'once')}"
            if term.renewal
            else "no" * (term.renews == "no" and bool(term.ends)),
            notice=_in_words(ours),
            their_notice=_in_words(theirs),
        )

    def term(self, by: str) -> Term:
        """Raises Refused. Nothing is assumed: a blank that leaves a renewal unwatched is an error."""
        basis = f"Entered by {by}."
        starts = (Day(on=day(self.start, "The start"), basis=basis),) if self.start.strip() else ()
        if self.end.strip().lower() == NO_END:
            return Term(starts=starts, renews="open_ended", entered_by=by)
        if not self.end.strip():
            raise Refused(f"Give the last day of its term, or “{NO_END}” if it runs until someone ends it.")
        end = day(self.end, "The end")
        if starts and end < starts[0].on:
            raise Refused("The term can't end before it starts.")
        term = Term(starts=starts, ends=(Day(on=end, basis=basis),), entered_by=by)
        if self.renews.strip().lower() == "no":
            return term
        if not self.renews.strip():
            raise Refused("Say how long each renewal lasts, such as “1 year”, or “no” if it does not renew by itself.")
        renewal = _length(self.renews, "The renewal")
        if not self.notice.strip():
            raise Refused("Give our notice to stop the renewal, such as “90 days”, or “0 days” if none is needed.")
        notices = [_notice(self.notice, end)]
        notices += [_notice(self.their_notice, end).but(theirs=True)] if self.their_notice.strip() else []
        once = "once" in self.renews.lower() and not intervals(self.renews, 0, len(self.renews))
        return term.but(renews="once" if once else "always", renewal=renewal, notices=tuple(notices))


def cited(entered: Term, known: Term) -> Term:
    """What a person left as it was keeps its working and its clauses, unless they chose it among several readings."""

    def kept(new: tuple[Day, ...], old: tuple[Day, ...]) -> tuple[Day, ...]:
        return old if [each.on for each in new] == [each.on for each in old] else new

    for_both = len(entered.notices) == 1  # a notice with no party is either party's
    read = {each.but(party=None, sources=()): each for each in known.notices if each.party or for_both}
    return entered.but(
        starts=kept(entered.starts, known.starts),
        ends=entered.ends if known.why_no_end else kept(entered.ends, known.ends),
        sources=known.sources if (entered.renews, entered.renewal) == (known.renews, known.renewal) else (),
        notices=tuple(read.get(each, each) for each in entered.notices),
    )


def duty(kind: DutyKind, first: str, every: str, owner: str | None, by: str) -> Duty:
    often = _length(every, "How often") if every.strip() else None
    basis = f"Entered by {by}" + (f"; every {length_in_words(often).removeprefix('1 ')}." if often else ".")
    return Duty(kind=kind, first=day(first, "The day it is due"), every=often, owner=owner, basis=basis)


def day(words: str, what: str) -> date:
    found = {each.text for each in dates(words, 0, LONGEST)}
    if len(found) > 1:
        raise Refused(f"{what} can be read as {' or '.join(sorted(found))}. Write it like 2027-09-30.")
    if not found:
        raise Refused(f"{what} is not a date. Write it like 2027-09-30 or 30 September 2027.")
    return date.fromisoformat(found.pop())


def _length(words: str, what: str) -> str:
    found = [each.text for each in periods(words, 0, LONGEST)] or [each.every for each in intervals(words, 0, LONGEST)]
    if len(found) != 1 or not 1 <= counting.days_in(found[0]) <= 360 * 100:
        raise Refused(f"{what} is not a length of time. Write it like “1 year” or “6 months”.")
    return found[0]


def _notice(words: str, end: date) -> RenewalNotice:
    found, yearly = periods(words, 0, LONGEST), days_of_the_year(words[:LONGEST].title(), 0, LONGEST)
    if len(found) == 1 and not yearly and (found[0].amount or 0) <= 360 * 20:
        return RenewalNotice(period=found[0].text, clear="clear" in words.lower())
    if len(yearly) == 1 and not found:
        return RenewalNotice(yearly=yearly[0][0])
    with suppress(Refused):
        if not found and (on := day(words, "The notice")) <= end:
            return RenewalNotice(on=on)
    raise Refused("Write a notice like “90 days”, “30 September”, or 2027-09-30 (a date before the term ends).")


def _in_words(notices: list[RenewalNotice]) -> str:
    if not notices:
        return ""
    return due.notice_in_words(max(notices, key=lambda each: counting.days_in(each.period) if each.period else 0))
