"""`backlog`."""

import hashlib
import os
import time
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from firstread.cli import inputs
from firstread.cli.session import Session, about_file
from firstread.cli.waiting import FAILURES_NAMED, REPORT_SECONDS, interrupted, say_where_it_runs, turns
from firstread.domain.errors import NotFound, Refused, Unreadable
from firstread.domain.messages import BacklogJob
from firstread.domain.model import Model
from firstread.domain.portfolio.backlog import Backlog
from firstread.domain.reviews.review import Status
from firstread.local.folders import FolderInbox
from firstread.local.notifier import TerminalNotifier
from firstread.outputs import words
from firstread.workflow.backlog import backlog as backlogs
from firstread.workflow.backlog import backlog_files, context_sheet
from firstread.workflow.backlog import running as backlog_running
from firstread.workflow.intake import arrivals as intake
from firstread.workflow.sweep import sweep

TYPICAL_CHARACTERS = 50_000


class BacklogLine(Model):
    id: str
    state: str
    total: int
    done: int
    counts: dict[Status, int]
    outputs: dict[str, str]


def backlog(
    ctx: typer.Context,
    path: Annotated[
        str,
        typer.Argument(
            metavar="PATH", help="A folder, a .zip or an s3:// prefix; or a backlog's id, to pause or cancel."
        ),
    ],
    playbook: inputs.Playbook = None,
    party: inputs.Party = None,
    side: inputs.Side = None,
    engine: inputs.Engine = None,
    settings: inputs.Context = None,
    executed: inputs.Executed = False,
    restrict: inputs.Restrict = None,
    context: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Deal context, a row a file: CSV or XLSX.")
    ] = None,
    batch: Annotated[bool, typer.Option("--batch", help="With Claude: Message Batches, at half price.")] = False,
    at: Annotated[
        datetime | None, typer.Option(formats=["%H:%M"], metavar="HH:MM", help="Start at this local time.")
    ] = None,
    wait: Annotated[bool, typer.Option(help="Stay until it has finished.")] = True,
    pause: Annotated[bool, typer.Option("--pause", help="Stop it; running it again goes on from there.")] = False,
    cancel: Annotated[bool, typer.Option("--cancel", help="Stop it, and write the register of what was done.")] = False,
) -> None:
    session = Session(ctx)
    home, team = session.home, session.team.name
    if pause or cancel:
        started = (backlogs.cancel if cancel else backlogs.pause)(home, inputs.backlog_named(session, path))
    else:
        order = inputs.order(
            session, engine, playbook, party, side, settings, executed=executed, batch=batch, restrict=restrict
        )
        prefix = _prefix(session, path)
        sheet = _sheet(context) if context else backlog_files.sheet_at(home, prefix)
        names = [each.key[prefix.rfind("/") + 1 :] for each in backlog_files.contracts(home, prefix)]
        if not names:
            raise NotFound(f"{path} holds no files.")
        if sheet and (strays := sheet.unmatched(names)):
            raise Refused(
                f"The context sheet names {words.count(len(strays), 'file')} not in {path}, such as {strays[0]}."
            )
        session.say(f"{words.count(len(names), 'file')}. {_cost(session, len(names), engine, batch=batch)}")
        started = backlogs.start(home, team, prefix, inputs.backlog_name(path), order, sheet, at=at and _next(at))
        if at:
            session.say(f"It starts at {at:%H:%M}.")
    if wait and not pause:
        _follow(session, started)
    elif not pause:
        say_where_it_runs(session)
    failed = show(session, started.id).counts.get("failed")
    if failed and not cancel:
        for review in islice(filter(session.viewer.may_see, backlog_files.failures(home, started)), FAILURES_NAMED):
            session.complain(about_file(review.file, str(review.reason)))
        if failed > FAILURES_NAMED or not session.has_failed:
            session.complain(f"{path}: {words.count(failed, 'file')} failed; the register gives each reason.")


def show(session: Session, backlog_id: str) -> Backlog:
    found = backlogs.get_for(session.viewer, backlog_id)
    outputs = {kind: session.home.results.locate(key) for kind, key in found.outputs.items()}
    line = BacklogLine(
        id=found.id, state=found.state, total=found.total, done=found.done, counts=found.counts, outputs=outputs
    )
    counts = [f"  {words.STATUSES[status] + ':':<16}{count}" for status, count in found.counts.items()]
    places = [f"  {kind + ':':<16}{place}" for kind, place in outputs.items()]
    is_due = found.state != "listing" or found.started <= session.home.now()
    standing = found.state if is_due else f"waiting until {words.moment(found.started)}"
    progress = f", {found.done} of {found.total} done" if found.total else ""
    session.emit(line, "\n".join([f"{found.id}: {standing}{progress}", *counts, *places]))
    return found


def _follow(session: Session, started: Backlog) -> None:
    home, job = session.home, BacklogJob(team=started.team, backlog=started.id)
    now, reported = started, time.monotonic()
    telling = replace(home, notifier=TerminalNotifier(session.say))  # a sweep may send other reviews' reminders
    try:
        with turns(session) as turn:
            while now.state != "paused" and not now.outputs:
                is_idle = not turn()
                is_time = time.monotonic() > reported + REPORT_SECONDS * backlog_running.between_counts(now)
                if not session.stack and (is_idle or is_time):
                    backlog_running.move_on(home, job)
                    sweep(telling) if is_idle and not session.acting_as else None
                now = backlogs.get(home, started.team, started.id)
                if is_time and now.state == "running":
                    left, reported = now.seconds_left(home.now()), time.monotonic()
                    session.say(
                        f"{now.done} of {now.total} done"
                        + (f", about {timedelta(seconds=round(left))} left" if left else "")
                    )
    except KeyboardInterrupt:
        interrupted(session, lambda: backlogs.pause(home, now))


def _sheet(path: Path) -> context_sheet.ContextSheet:
    try:
        return context_sheet.read_sheet(path.name, inputs.load(path.name, path, context_sheet.MAX_BYTES).data)
    except Unreadable as error:
        raise Refused(about_file(str(path), str(error))) from None


def _prefix(session: Session, path: str) -> str:
    """Where the files lie in the inbox. A single file, or a folder for a stack, is put there first."""
    home, team = session.home, session.team.name
    if path.startswith("s3://"):
        if not session.stack:
            raise Refused(f"{path} is in S3, so name the deployment that reviews it with --stack.")
        from firstread.aws.home import inbox_bucket

        ours = f"s3://{inbox_bucket(session.stack)}/"
        if not f"{path}/".startswith(f"{ours}{team}/{intake.BACKLOG}"):
            raise Refused(f"The stack reads only its own inbox: aws s3 sync {path} {ours}{team}/{intake.BACKLOG}")
        return path.removeprefix(ours).rstrip("/") + "/"
    folder = Path(path)
    if not folder.exists():
        raise NotFound(f"{path} does not exist.")
    if isinstance(home.inbox, FolderInbox) and folder.is_dir():
        return home.inbox.mount(team, folder)
    prefix = f"{team}/{intake.BACKLOG}upload-{hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:8]}/"
    for name, file in inputs.named_files(session, [folder]):
        home.inbox.put(prefix + name, file.read_bytes())
    return prefix


def _next(clock: datetime) -> datetime:
    now = datetime.now().astimezone()
    today = now.replace(hour=clock.hour, minute=clock.minute, second=0, microsecond=0)
    return today if today > now else today + timedelta(days=1)


def _cost(session: Session, count: int, engine: str | None, *, batch: bool) -> str:
    if (engine or session.home.engine) == "local":
        return "Estimated model cost: $0, with the local engine."
    if engine == "openai":
        return "The model's cost is not estimated; the team's caps on dollars and tokens hold."
    from firstread.llm.estimate import dollars

    estimate = count * dollars(TYPICAL_CHARACTERS, batch=batch)
    cap = session.team.daily_budget
    return f"Estimated model cost: ${estimate:.2f} at typical length, under a cap of ${cap:.2f} a day."
