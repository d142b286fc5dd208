"""A contract's schedule, from the reader's clauses and facts. What can't be told is left unknown, with the reason."""

from datetime import date

from firstread.contract.deadlines import due, renewal, term
from firstread.contract.deadlines.duties import duties
from firstread.contract.parties.roles import side_of
from firstread.domain.clause import Clause, Deadline, Side
from firstread.domain.document import Document
from firstread.domain.facts import Fact, Facts, Passage, Reading
from firstread.domain.portfolio.dates import Entered, Schedule, Source, Term
from firstread.domain.reviews.report import Report


def schedule(document: Document, report: Report) -> Schedule:
    we = (report.us and report.us.side) or side_of(report.side)
    reading = Reading(clauses=report.clauses, facts=report.facts or _of_format_1(report), parties=report.parties)
    read = _term(document, reading, we)
    return Schedule(term=read, duties=duties(document, reading, read, we))


def with_dates(document: Document, report: Report, today: date, entered: Entered) -> Report:
    """The report with its dates as they stand today. It keeps the schedule that was read."""
    read = report.schedule or schedule(document, report)
    now = entered.over(read)
    return report.but(
        schedule=read, deadlines=deadlines(document, now, today), dates_unknown=due.unknown(now.term, today)
    )


def deadlines(document: Document, schedule: Schedule, today: date) -> tuple[Deadline, ...]:
    """Its dates with their quotes."""
    return tuple(
        Deadline(
            kind=each.kind,
            on=each.on,
            basis=each.basis,
            party=each.party,
            quotes=tuple(document.quote(source.start, source.end) for source in each.sources),
        )
        for each in due.dates(schedule, today)
    )


def _term(document: Document, reading: Reading, we: Side | None) -> Term:
    clauses, facts = {clause.type: clause for clause in reading.clauses if clause.status == "found"}, reading.facts
    auto = facts.about("auto_renewal") or _from_clause("auto_renewal", clauses.get("renewal_term"), 0.5)
    notice = facts.about("renewal_notice") or _from_clause("renewal_notice", clauses.get("renewal_notice"), 0.9)
    by_itself = renewal.renews(auto, notice)
    said = auto.passages[0].quote if auto.passages and by_itself is not False else None
    starts = term.starts(document, clauses)
    ends, why_no_end = term.ends(document, clauses, starts, said)
    firsts = term.lengths(document, clauses, said)
    known = Term(starts=starts, ends=ends, why_no_end=why_no_end, sources=(Source.of(said),) if said else ())
    if not by_itself:
        if not ends and not firsts and by_itself is False and term.stated(clauses, "expiration_date", "unlimited"):
            return known.but(renews="open_ended", why_no_end=None)
        is_sure = by_itself is False and (auto.denied > 0.5 or not document.unread)
        return known.but(renews="no" if is_sure else "unsure")
    length = renewal.length(document, clauses, auto, firsts)
    notices = renewal.notices(document, notice, auto, ends, reading.parties, we)
    renews = renewal.how_often(document, length, auto, firsts)
    if renews != "always" and not notices:  # a lone extension that nobody can stop turns on something else
        return known.but(renews="unsure")
    return known.but(renews=renews, renewal=length and length.text, notices=notices)


def _from_clause(subject: str, clause: Clause | None, chance: float) -> Fact:
    """For a report that was stored before this fact was read."""
    if clause is None or not clause.quotes:
        return Fact(subject=subject)
    passage = Passage(quote=(*clause.stating, *clause.quotes)[0], chance=chance, values=clause.values)
    return Fact(subject=subject, chance=chance, passages=(passage,))


def _of_format_1(report: Report) -> Facts:
    """It kept no facts, but it has a renewal or notice date if the term was found to renew."""
    renewal_term = next((clause for clause in report.clauses if clause.type == "renewal_term"), None)
    has_renewed = any(deadline.kind in ("renewal", "notice") for deadline in report.deadlines)
    return Facts(entries=(_from_clause("auto_renewal", renewal_term, 0.9),) if has_renewed else ())
