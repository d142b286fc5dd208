"""A table at work: listed onto the backlog's queue a row a job, watched by the sweeper, finished, and erased."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice

from firstread.domain.errors import NotFound
from firstread.domain.messages import ResearchJob, TableJob
from firstread.domain.portfolio.tables import MAX_CONTRACTS, TOO_LARGE, QuestionTable, TableRow
from firstread.domain.ports import Home
from firstread.workflow import reviews, teams, timers
from firstread.workflow.backlog.running import EVERY, MARGIN_SECONDS, PAGE
from firstread.workflow.decisions import access
from firstread.workflow.intake import submit
from firstread.workflow.tables import budget, store
from firstread.workflow.tables.store import Contents
from firstread.workflow.viewers import Viewer

DAILY = timedelta(days=1)


def start_run(viewer: Viewer, table: QuestionTable, change: Callable[[QuestionTable], QuestionTable]) -> QuestionTable:
    home = viewer.home
    watch(home, table)
    table = store.update(
        home, table, lambda t: change(t).but(state="listing", reason=None, run=t.run + 1, runner=viewer.email)
    )
    home.queue.send(_job(table))
    return table


def watch(home: Home, table: QuestionTable) -> None:
    timers.set_alarm(home, _job(table), timers.next_round(home, EVERY))


def pause(home: Home, table: QuestionTable, reason: str | None = None) -> QuestionTable:
    return _stop(home, table, lambda stored: stored.but(state="paused", reason=reason) if stored.is_active else stored)


def runner_of(home: Home, table: QuestionTable) -> Viewer | None:
    """Whoever last started it, with their rights as they stand now. If that person has left the team, it stops."""
    try:
        return access.viewer_named(home, table.team, table.runner)
    except access.Denied:
        pause(home, table, f"It stopped because {table.runner}, who started it, is no longer a reviewer.")
        return None


def move_on(home: Home, job: TableJob, deadline: float | None = None) -> None:
    with suppress(NotFound):  # deleted meanwhile
        table = store.tables(home, job.team).get(job.table)
        while table and table.is_active and table.state == "listing":
            with home.leases.hold(f"{job.team}/{job.table}", deadline) as lease:
                if not (lease and _list(home, table, deadline)):
                    return
            table = store.tables(home, job.team).get(job.table)  # it may have been set going again meanwhile
        if table:
            finish_if_done(home, table)


def finish_if_done(home: Home, table: QuestionTable) -> None:
    """Rows are queued in the order of their keys, so from the far end one that is left is soon found."""
    rows = Contents(home, table.team, table.id).rows.all(reverse=True)
    if table.state == "running" and not any(row.unanswered(table) for row in rows):
        _stop(home, table, lambda t: t.but(state="finished") if (t.run, t.state) == (table.run, "running") else t)


def send_again(home: Home, table: QuestionTable) -> None:
    """For when nothing moves: a row's job, or that of the review that it waits for, may have died with its worker."""
    rows = list(islice(_left(home, table), PAGE))
    for review in filter(None, (reviews.find(home, table.team, row.key) for row in rows)):
        if review.is_working and not reviews.document(home, review):
            submit.enqueue(home, review)
    _send(home, table, rows)


def look_at(home: Home, job: TableJob) -> datetime | None:
    """For the sweeper: does what the table needs now, and says when to look again."""
    table = store.tables(home, job.team).get(job.table)
    if table is None:
        return None
    if job.row:  # it was waiting for something
        home.backlog_queue.send(job)
        return None
    days = teams.get(home, table.team).retention_days
    is_kept = table.is_active or table.is_for_research or table.deleted
    if days and not is_kept and table.updated + timedelta(days=days) <= home.now():
        table = store.update(home, table, lambda stored: stored.but(deleted=True))
    if table.deleted:
        return None if erase(home, table) else timers.next_round(home, EVERY)
    if not table.is_active:
        return timers.next_round(home, DAILY)
    left = sum(1 for _ in _left(home, table))
    if table.state == "listing" or not left:
        home.queue.send(job)
    elif left != table.left:
        store.update(home, table, lambda stored: stored.but(left=left))
    elif table.updated + timers.STUCK_AFTER <= home.now():
        send_again(home, table)
        return timers.next_round(home)
    return timers.next_round(home, EVERY)


def erase(home: Home, table: QuestionTable) -> bool:
    """The record goes last, so that an interrupted erasure is found and finished. False if a worker is still at it."""
    contents = Contents(home, table.team, table.id)
    with home.leases.hold(f"{table.team}/{table.id}", time.time() + store.ERASING_SECONDS) as lease:
        erased = [contents.erase(key) for key in contents.all_keys()] if lease else [False]
        if all(erased):
            home.blobs.erase(f"{table.team}/{table.id}/")
            budget.forget(home, table.team, table.id)
            store.tables(home, table.team).delete(table.id)
        return all(erased)


def _list(home: Home, table: QuestionTable, deadline: float | None) -> bool:
    """False if it ran out of time. The rows that it has written are not written again, so it needs no cursor."""
    if not (viewer := runner_of(home, table)):
        return False
    contents = Contents(home, table.team, table.id)
    known = dict(contents.rows.items())
    wanted = {
        review.id: TableRow(key=review.id, file=review.file, source="review", content_hash=review.content_hash)
        for review in (filter(table.scope.takes, viewer.all()) if table.scope else ())
    }
    if len(wanted) > MAX_CONTRACTS:
        pause(home, table, TOO_LARGE)
        return False
    gone = [
        row for key, row in known.items() if row.source == "review" and key not in wanted and key not in viewer.hidden
    ]
    corrections = {row.content_hash: row.corrections for row in gone}  # they hold for the same file, reviewed again
    for key in wanted.keys() - known.keys():
        if deadline and time.time() > deadline - MARGIN_SECONDS:
            home.queue.send(_job(table))
            return False
        contents.add(wanted[key].but(corrections=corrections.get(wanted[key].content_hash, {})))
    for row in gone:
        contents.drop(row.key)
    for row in contents.rows.all():
        if _to_try_again(row) != row:
            with suppress(NotFound):
                contents.change(row.key, _to_try_again)
    _send(home, table, _left(home, table))
    store.update(home, table, lambda t: t.but(state="running") if (t.run, t.state) == (table.run, "listing") else t)
    return True


def _to_try_again(row: TableRow) -> TableRow:
    was_never_loaded = row.source == "file" and not row.content_hash
    cells = {key: cell for key, cell in row.cells.items() if not cell.fault}
    return row if was_never_loaded else row.but(cells=cells, error=None)


def _left(home: Home, table: QuestionTable) -> Iterable[TableRow]:
    return (row for row in Contents(home, table.team, table.id).rows.all() if row.unanswered(table))


def _send(home: Home, table: QuestionTable, rows: Iterable[TableRow]) -> None:
    home.backlog_queue.send(*(_job(table).but(row=row.key) for row in rows))


def _stop(home: Home, table: QuestionTable, change: Callable[[QuestionTable], QuestionTable]) -> QuestionTable:
    table = store.update(home, table, change)
    if table.is_for_research and not table.is_active:
        home.queue.send(ResearchJob(team=table.team, research=table.id))
    return table


def _job(table: QuestionTable) -> TableJob:
    return TableJob(team=table.team, table=table.id)
