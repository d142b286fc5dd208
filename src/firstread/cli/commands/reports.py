"""Reports over a team's reviews: `deadlines`, `overrides` and `corrections`."""

from pathlib import Path
from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.domain.model import Model
from firstread.outputs import words
from firstread.outputs.register.calendar import calendar
from firstread.outputs.register.rows import KeyDate
from firstread.workflow.decisions import precedents
from firstread.workflow.portfolio import register


class Due(KeyDate):
    id: str | None
    file: str


class Exported(Model):
    file: str
    contracts: int


def deadlines(
    ctx: typer.Context,
    ics: Annotated[Path | None, typer.Option(help="Also write them to this calendar file.")] = None,
) -> None:
    session = Session(ctx)
    rows, today = list(register.in_force(session.home, session.team.name)), session.home.now().date()
    coming = [Due(**dict(each), id=row.id, file=row.file) for row in rows for each in row.dates if each.on >= today]
    for due in sorted(coming, key=lambda due: due.on):
        session.emit(due, f"{due.on}  {words.DEADLINES[due.kind]:<25}{due.file}  {due.citation}")
    if not coming:
        session.say("No coming dates.")
    if ics:
        ics.write_bytes(calendar(rows))
        session.say(f"Wrote {ics}.")


def overrides(ctx: typer.Context) -> None:
    session = Session(ctx)
    report = precedents.overrides(session.viewer)
    for rule in report:
        how = ", ".join(f"{action} {count}" for action, count in rule.how.items())
        session.emit(rule, f"{rule.overridden:>4} of {rule.raised:<5}{rule.title} [{rule.rule}]: {how}")
    if not report:
        session.say("No rule has been overridden.")


def corrections(
    ctx: typer.Context, out: Annotated[Path, typer.Argument(metavar="FILE", help="It holds contract text.")]
) -> None:
    from firstread.workflow.decisions.corrections import labelled_set

    session = Session(ctx)
    labelled = labelled_set(session.viewer)
    out.touch(mode=0o600)
    out.write_text(labelled.model_dump_json(), encoding="utf-8")
    count = len(labelled.data)
    session.emit(Exported(file=str(out), contracts=count), f"Wrote {words.count(count, 'contract')} to {out}.")
