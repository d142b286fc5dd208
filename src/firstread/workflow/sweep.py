"""The sweeper: restarts what is stuck, reminds, applies retention and keeps the inbox's index."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from functools import partial
from itertools import islice, repeat
from math import inf

from firstread.domain.messages import AdvanceJob, Timed
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.llm import batches
from firstread.workflow import review_index, reviews, teams, timers
from firstread.workflow.backlog import running as backlog_running
from firstread.workflow.delete import delete, erase
from firstread.workflow.intake import submit
from firstread.workflow.intake.mail import set_aside
from firstread.workflow.notices import digests, notices, reminders
from firstread.workflow.portfolio import register
from firstread.workflow.records import AT_ONCE
from firstread.workflow.requesters import outbox
from firstread.workflow.research import running as research
from firstread.workflow.tables import running as tables

MARGIN_SECONDS = 10
INDEX_SECONDS = 20  # so that the index leaves time for the alarms
BATCH = 500


def sweep(home: Home, deadline: float = inf) -> None:
    """One review's fault doesn't hold up the others: it is raised at the end, and its alarm stays."""
    faults: list[Exception] = []

    def attempt(work: Callable[..., object], *arguments: object) -> None:
        try:
            work(home, *arguments)
        except Exception as fault:
            faults.append(fault)

    until = deadline - MARGIN_SECONDS
    if (last := timers.last_sweep(home)) and last.at > home.now() + timers.STUCK_AFTER:
        _after_a_wrong_clock(home, last.teams)
    known = timers.note_sweep(home)
    attempt(review_index.catch_up, min(until, time.time() + INDEX_SECONDS))
    due = timers.due(home)
    with ThreadPoolExecutor(AT_ONCE) as threads:
        while time.time() < until and (batch := _by_job(islice(due, BATCH))):
            if new := {job.team for job in batch} - known:
                known = timers.note_sweep(home, *new)
            list(threads.map(partial(attempt, _ring), batch, batch.values(), repeat(until)))
    for team, entries in digests.due(home).items():
        attempt(digests.send, team, entries)
    attempt(outbox.deliver, until)
    attempt(set_aside.tidy)
    attempt(batches.tidy)
    attempt(review_index.build, known.union(team.name for team in teams.all_of(home)), until)
    if faults:
        raise faults[0]


def _by_job(alarms: Iterable[tuple[str, Timed]]) -> dict[Timed, list[str]]:
    keys: dict[Timed, list[str]] = {}
    for key, job in alarms:
        keys.setdefault(job, []).append(key)
    return keys


def _ring(home: Home, job: Timed, alarms: Iterable[str], until: float) -> None:
    if time.time() < until:
        if when := _look_at_any(home, job):
            timers.set_alarm(home, job, when)
        for key in alarms:
            timers.clear(home, key)


def _after_a_wrong_clock(home: Home, swept: Iterable[str]) -> None:
    """A sweep with the clock ahead spent the alarms, rolled the dates on, and marked their warnings as given."""
    today = f"notice {home.now().date()}"

    def untold(stored: Review) -> Review:
        return stored.but(told=tuple(name for name in stored.told if not (name.startswith("notice ") and name > today)))

    for team in swept:
        for review in reviews.all_of(home, team):
            if not review.is_working:
                register.enter(home, reviews.update(home, review, untold))
            timers.set_alarm(home, AdvanceJob(team=team, review=review.id), home.now() - timedelta(seconds=1))


def _look_at_any(home: Home, job: Timed) -> datetime | None:
    match job.kind:
        case "advance":
            return _look_at(home, job)
        case "backlog":
            return backlog_running.look_at(home, job)
        case "table":
            return tables.look_at(home, job)
        case "research":
            return research.look_at(home, job)


def _look_at(home: Home, job: AdvanceJob) -> datetime | None:
    """Does what the review needs now, and says when to look again."""
    review = reviews.records(home, job.team).get(job.review)
    if review is None:
        return None
    if review.deleted:
        return None if erase(home, review) else timers.next_round(home)
    if notices.is_unfinished(review):
        submit.enqueue(home, review)
        return timers.next_round(home)
    team = teams.get(home, review.team)
    if review.status == "awaiting_review":  # never expires
        reminder = None if review.backlog else reminders.remind(home, team, review)
        return min(filter(None, [reminder, reminders.warn_of_notice(home, review)]), default=None)
    expires = review.updated + timedelta(days=team.retention_days) if team.retention_days else None
    if expires and expires <= home.now():
        delete(home, review)
        return None
    return min(filter(None, [expires, reminders.warn_of_notice(home, review)]), default=None)
