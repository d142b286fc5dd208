"""Moves research on, as `workflow/advance.py` moves a review: safe to call at any time, as often as you like."""

import time
from contextlib import suppress
from datetime import datetime, timedelta

from firstread.domain.errors import NotFound, Refused, Waiting
from firstread.domain.messages import Notice, ResearchJob
from firstread.domain.portfolio.research import Research, ResearchStatus
from firstread.domain.ports import Home
from firstread.review.files import erase_thread
from firstread.workflow import teams, timers
from firstread.workflow.backlog.running import EVERY
from firstread.workflow.lease_guard import under_lease
from firstread.workflow.research import store
from firstread.workflow.tables import budget
from firstread.workflow.tables import running as tables
from firstread.workflow.tables.store import ERASING_SECONDS
from firstread.workflow.tables.tables import is_theirs
from firstread.workflow.viewers import Viewer

NEWS: dict[ResearchStatus, str] = {"awaiting_report": "has a report for you to approve", "paused": "has stopped"}


def may_open(viewer: Viewer, research: Research) -> bool:
    """Its author always may, though not its parts on contracts since kept from them. Others need the whole."""
    is_open_to_them = research.is_shared and viewer.may_see_all(research.contracts)
    return not research.deleted and (is_theirs(viewer, research.owner) or is_open_to_them)


def watch(home: Home, research: Research) -> None:
    timers.set_alarm(home, _job(research), timers.next_round(home, EVERY))


def enqueue(home: Home, research: Research) -> Research:
    home.queue.send(_job(research))
    return research


def advance(home: Home, job: ResearchJob, deadline: float | None = None) -> None:
    """A job that finds the lease held does nothing, so the holder looks again once it has let go."""
    with suppress(NotFound):  # deleted meanwhile
        while _has_work(home, research := store.get(home, job.team, job.research)):
            with home.leases.hold(store.thread_id(research), deadline) as lease:
                if lease is None:
                    return None
                try:
                    _run(under_lease(home, lease), job, deadline)
                    continue
                except Waiting as waiting:
                    wait = timedelta(seconds=waiting.seconds)
            return timers.set_alarm(home, job, timers.next_round(home, wait)) if wait else home.queue.send(job)
    return None


def give_up(home: Home, job: ResearchJob, reason: str) -> None:
    with suppress(NotFound):
        _settle(home, store.get(home, job.team, job.research), "paused", reason)


def look_at(home: Home, job: ResearchJob) -> datetime | None:
    """For the sweeper. Research that waits for a person never expires."""
    research = store.records(home, job.team).get(job.research)
    if research is None:
        return None
    days, has_ended = teams.get(home, job.team).retention_days, research.status in ("approved", "rejected")
    if days and has_ended and not research.deleted and research.updated + timedelta(days=days) <= home.now():
        research = store.update(home, research, lambda stored: stored.but(deleted=True))
    if research.deleted:
        return None if erase(home, research) else timers.next_round(home, EVERY)
    if _has_work(home, research):
        home.queue.send(job)
    return timers.next_round(home, EVERY if research.status == "working" else tables.DAILY)


def erase(home: Home, research: Research) -> bool:
    """The record goes last, so that an interrupted erasure is found and finished. False if a worker is still at it."""
    with home.leases.hold(store.thread_id(research), time.time() + ERASING_SECONDS) as lease:
        table = store.table_of(home, research)
        if lease is None or (table and not tables.erase(home, table)):
            return False
        erase_thread(home.table, home.blobs, store.thread_id(research))
        home.blobs.erase(f"{research.team}/{research.id}/")
        budget.forget(home, research.team, research.id)
        store.records(home, research.team).delete(research.id)
    return True


def _has_work(home: Home, research: Research) -> bool:
    """While its table is being answered it has none: the table sends for it when it stops."""
    table = store.table_of(home, research)
    return research.status == "working" and not (table and table.is_active)


def _run(home: Home, job: ResearchJob, deadline: float | None) -> None:
    from firstread.workflow.research.graph import run
    from firstread.workflow.research.steps import ResearchRun, StillReading

    research = store.get(home, job.team, job.research)
    if research.status != "working":
        return
    try:
        status, reason = run(ResearchRun(home, research, deadline))
    except StillReading:
        return
    except (Refused, budget.CapReached) as stop:
        status, reason = "paused", str(stop)
    _settle(home, store.get(home, job.team, job.research), status, reason)


def _settle(home: Home, research: Research, status: ResearchStatus, reason: str | None) -> None:
    """Told first and recorded after: a crash between the two repeats a notice rather than losing it."""
    team = teams.get(home, research.team)
    for email in {research.owner, research.runner} if status in NEWS and research.status == "working" else ():
        if reviewer := email and team.reviewer(email):  # the question may be confidential, so it is not in the mail
            body = f"Your research {NEWS[status]}:\n\n{home.base_url()}/research/{research.id}\n"
            home.notifier.tell(team.name, reviewer, Notice(subject=f"Firstread: research {NEWS[status]}", body=body))
    store.update(home, research, lambda r: r.but(status=status, reason=reason) if r.status == "working" else r)


def _job(research: Research) -> ResearchJob:
    return ResearchJob(team=research.team, research=research.id)
