"""What `table` and `research` share: which reviews, what it may cost, and seeing the work through."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.cli.waiting import turns
from firstread.domain.errors import NotFound, Refused
from firstread.domain.messages import TableJob
from firstread.domain.model import Model
from firstread.domain.portfolio.tables import DEFAULT_CAP, Scope
from firstread.local.table import SqliteTable
from firstread.workflow.backlog import backlog as backlogs
from firstread.workflow.intake import metadata
from firstread.workflow.tables import running, showing, store

REPORT_SECONDS = 5
WHICH = "Which reviews"
Backlog = Annotated[str | None, typer.Option(metavar="ID", help="A backlog's id or folder.", rich_help_panel=WHICH)]
Types = Annotated[
    list[str] | None, typer.Option("--type", metavar="TYPE", help="nda, saas, dpa… Repeatable.", rich_help_panel=WHICH)
]
Signed = Annotated[bool, typer.Option("--signed", help="Those reviewed with --executed.", rich_help_panel=WHICH)]
Counterparty = Annotated[str | None, typer.Option(metavar="NAME", help="Part of their name.", rich_help_panel=WHICH)]
Cap = Annotated[
    float | None, typer.Option(metavar="DOLLARS", help=f"The most that a model may cost. Default: {DEFAULT_CAP:g}.")
]
Share = Annotated[bool | None, typer.Option("--share/--private", help="Whether the rest of the team may open it.")]
Wait = Annotated[bool, typer.Option(help="Stay until it has stopped.")]


class Deleted(Model):
    id: str
    deleted: bool = True
    erased: bool


def scope(
    session: Session, backlog: str | None, types: Sequence[str] | None, signed: bool, counterparty: str | None
) -> Scope:
    kinds = (metadata.context_from({"type": each}).contract_type for each in types or ())
    chosen = Scope(types=tuple(filter(None, kinds)), signed=signed, counterparty=(counterparty or "").strip())
    if not backlog:
        return chosen
    names = (backlog, str(Path(backlog).resolve()))
    for each in backlogs.seen_by(session.viewer):
        if each.id == backlog or each.name in names:
            return chosen.but(backlog=each.id)
    raise NotFound(f"No backlog of {backlog} has been started.")


def follow(session: Session, table_id: str) -> None:
    """Until the table stops. On one machine this does the work."""
    home, job, reported = session.home, TableJob(team=session.team.name, table=table_id), time.monotonic()
    said = ""
    with turns(session) as turn:
        while (table := store.tables(home, job.team).get(table_id)) and table.is_active:
            if not turn() and not session.stack:  # the jobs went elsewhere, or are waiting for something
                running.move_on(home, job)
                running.send_again(home, table)
            if time.monotonic() > reported + REPORT_SECONDS and table.state == "running":
                rows, reported = showing.rows(session.viewer, table), time.monotonic()
                if (standing := f"{sum(not row.unanswered(table) for row in rows):,} of {len(rows):,} done") != said:
                    session.say(said := standing)


def write(session: Session, path: Path, data: bytes) -> None:
    """For its owner alone, since it holds contract text."""
    if path.is_dir():
        raise Refused(f"{path} is a folder. Name the file to write.")
    path.touch(mode=0o600)
    path.write_bytes(data)
    session.say(f"Wrote {path}.")


def say_where_it_runs(session: Session) -> None:
    if not session.stack:
        session.say("On this machine it runs while `firstread serve` does.")


def say_deleted(session: Session, name: str, *, is_erased: bool) -> None:
    if isinstance(session.home.table, SqliteTable):
        session.home.table.purge()
    later = "" if is_erased else " A worker still holds it, so the sweeper will finish erasing it."
    session.emit(Deleted(id=name, erased=is_erased), f"Deleted {name}.{later}")
