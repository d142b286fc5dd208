"""`deadlines` lists the team's coming dates, and `dates` shows or corrects one contract's."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from firstread.cli import saving
from firstread.cli.session import Session
from firstread.cli.shared import Id
from firstread.cli.waiting import rewrite_registers
from firstread.contract.deadlines import due, typed
from firstread.domain.errors import Refused
from firstread.domain.model import Model
from firstread.domain.portfolio.dates import DutyKind
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.outputs.register.calendar import calendar
from firstread.outputs.register.rows import KeyDate
from firstread.workflow.portfolio import dates as team_dates
from firstread.workflow.portfolio import register

_DUTIES = "Duties"
UNKNOWN_NAMED = 10


class ComingDate(KeyDate):
    id: str | None
    file: str


class UnknownDates(Model):
    id: str | None
    file: str
    reason: str


class DutyLine(Model):
    key: str
    kind: DutyKind
    next: date | None
    basis: str
    owner: str | None


class ContractDates(Model):
    id: str
    file: str
    dates: tuple[KeyDate, ...]
    unknown: str | None
    duties: tuple[DutyLine, ...]


def deadlines(
    ctx: typer.Context,
    ics: Annotated[Path | None, typer.Option(help="Also write them to this calendar file.")] = None,
    unknown: Annotated[bool, typer.Option("--unknown", help="Only the signed contracts that lack dates.")] = False,
) -> None:
    session = Session(ctx)
    saving.check(ics)
    rows, today = team_dates.in_force(session.viewer), session.home.now().date()
    coming = [ComingDate(**dict(each), id=row.id, file=row.file) for row in rows for each in row.coming(today)]
    drafts = {row.id for row in rows if not row.is_signed}
    for each in [] if unknown else sorted(coming, key=lambda each: each.on):
        clause = each.citation.partition(";")[0]
        notes = "  ".join(filter(None, [each.file, clause, each.party and f"({each.party})", each.owner]))
        notes += "  (reviewed as a draft)" if each.id in drafts else ""
        session.emit(each, f"{each.on}  {words.DEADLINES[each.kind]:<31}{each.id}  {notes}")
    if not coming and not unknown:
        session.say_nothing_found("No coming dates.")
    lacking = [
        UnknownDates(id=r.id, file=r.file, reason=r.dates_unknown) for r in rows if r.is_signed and r.dates_unknown
    ]
    if lacking:
        session.say(f"Dates unknown for {words.count(len(lacking), 'signed contract')}. Enter them with `dates ID`.")
    elif unknown:
        session.say_nothing_found("No signed contract lacks its dates.")
    for one in sorted(lacking, key=lambda each: each.file)[: None if unknown else UNKNOWN_NAMED]:
        line = f"{one.id}  {one.file}  {one.reason}"
        session.emit(one, line) if unknown else session.say(line)
    if len(lacking) > UNKNOWN_NAMED and not unknown:
        session.say(f"And {len(lacking) - UNKNOWN_NAMED:,} more, which --unknown lists.")
    if ics:
        session.say(saving.write(ics, calendar(rows, today)))


def dates(
    ctx: typer.Context,
    review_id: Id,
    start: Annotated[str | None, typer.Option(help="The day it starts.")] = None,
    end: Annotated[str | None, typer.Option(help='The last day of its term, or "none".')] = None,
    renews: Annotated[str | None, typer.Option(help='By itself, for "1 year" or "2 years, once"; or "no".')] = None,
    notice: Annotated[str | None, typer.Option(help='Ours, to stop a renewal: "90 days" or "30 September".')] = None,
    their_notice: Annotated[str | None, typer.Option(help="Theirs, if it differs.")] = None,
    as_read: Annotated[bool, typer.Option("--as-read", help="Go back to the term that was read.")] = False,
    add: Annotated[DutyKind | None, typer.Option(help="Add a duty of this kind.", rich_help_panel=_DUTIES)] = None,
    duty: Annotated[str | None, typer.Option(help="Change the duty with this key.", rich_help_panel=_DUTIES)] = None,
    drop: Annotated[str | None, typer.Option(help="Remove the duty with this key.", rich_help_panel=_DUTIES)] = None,
    on: Annotated[str, typer.Option("--due", help="The day it is next due.", rich_help_panel=_DUTIES)] = "",
    every: Annotated[str, typer.Option(help='How often it repeats: "3 months".', rich_help_panel=_DUTIES)] = "",
    owner: Annotated[str | None, typer.Option(help="A reviewer's address.", rich_help_panel=_DUTIES)] = None,
) -> None:
    session = Session(ctx)
    home, review, by = session.home, session.review(review_id), session.user
    if (every and not add) or ((on or owner) and not (add or duty)):
        raise Refused("--due and --owner go with --add or --duty, and --every with --add.")
    given = {"start": start, "end": end, "renews": renews, "notice": notice, "their_notice": their_notice}
    if as_read:
        review = team_dates.set_term(home, review, None)
    if changes := {name: value for name, value in given.items() if value is not None}:
        known = typed.TypedTerm.of(register.schedule_of(home, review).term)
        term = known.but(**changes).term(by)
        if not term.renewal and (notice or their_notice or (renews or "no").strip().lower() != "no"):
            needs = "--end, the last day of its term" if term.renews == "open_ended" else '--renews, such as "1 year"'
            raise Refused(f"A renewal and its notice need {needs}.")
        review = team_dates.set_term(home, review, term)
    if add:
        review = team_dates.add_duty(home, review, typed.duty(add, on, every, owner and owner.lower(), by))
    if duty:
        first = typed.day(on, "--due") if on else None
        review = team_dates.change_duty(home, review, duty, owner=owner and owner.lower(), first=first)
    if drop:
        review = team_dates.drop_duty(home, review, drop)
    _show(session, review)
    rewrite_registers(session)


def _show(session: Session, review: Review) -> None:
    row, today = register.row_today(session.home, review), session.home.now().date()
    assert row.schedule
    duties = [
        DutyLine(key=each.key, kind=each.kind, next=day and day.on, basis=each.described, owner=each.owner)
        for each in row.schedule.duties
        for day in [due.next_due(each, row.schedule.term, today)]
    ]
    of_term = sorted((each for each in row.dates if not each.is_duty), key=lambda each: each.on)
    lines = [f"{each.on}  {words.DEADLINES[each.kind]}. {each.basis} {each.citation}" for each in of_term]
    lines += [f"{'Unknown':<10}  {row.dates_unknown}"] if row.dates_unknown else []
    lines += [f"{'No end':<10}  It runs until someone ends it."] if row.schedule.term.renews == "open_ended" else []
    for duty, shown in zip(row.schedule.duties, duties, strict=True):
        when = str(shown.next or ("Past" if duty.first else "No date"))
        lines.append(f"{when:<10}  {words.DEADLINES[duty.kind]} [{duty.key}]. {shown.basis} {duty.owner or ''}")
    record = ContractDates(
        id=review.id, file=row.file, dates=row.dates, unknown=row.dates_unknown, duties=tuple(duties)
    )
    session.emit(record, "\n".join(line.rstrip() for line in lines))
