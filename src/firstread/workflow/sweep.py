"""The sweeper: restarts what is stuck, reminds, applies retention and keeps the inbox's index."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from datetime import time as time_of_day
from functools import partial
from itertools import islice, repeat
from math import inf

from firstread.domain.messages import AdvanceJob, Timed
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.team import Team
from firstread.llm import batches
from firstread.workflow import review_index, reviews, teams, timers
from firstread.workflow.backlog import running as backlog_running
from firstread.workflow.delete import delete, erase
from firstread.workflow.intake import submit
from firstread.workflow.intake.mail import set_aside
from firstread.workflow.notices import notices
from firstread.workflow.notices.notices import DigestLine
from firstread.workflow.portfolio import register
from firstread.workflow.records import AT_ONCE
from firstread.workflow.requesters import outbox
from firstread.workflow.research import running as research
from firstread.workflow.tables import running as tables

MORNING = time_of_day(7, tzinfo=UTC)  # reminders fall due together, and so make one mail
DAYS_BEFORE_NOTICE = (7, 30)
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
    for team, entries in notices.digests(home).items():
        attempt(notices.send_digest, team, entries)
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
        reminder = None if review.backlog else _remind(home, team, review)
        return min(filter(None, [reminder, _warn_of_notice(home, review)]), default=None)
    expires = review.updated + timedelta(days=team.retention_days) if team.retention_days else None
    if expires and expires <= home.now():
        delete(home, review)
        return None
    return min(filter(None, [expires, _warn_of_notice(home, review)]), default=None)


def _remind(home: Home, team: Team, review: Review) -> datetime | None:
    if not team.reminder_days:
        return None
    waited = (home.now().date() - review.updated.date()).days
    count = waited // team.reminder_days
    if count:
        _once(
            home,
            review,
            f"reminder {review.round}.{count}",
            DigestLine(team=team.name, review=review.id, kind="reminder", text=f"It has waited {waited} days."),
        )
    return _morning(review.updated.date() + timedelta(days=(count + 1) * team.reminder_days))


def _warn_of_notice(home: Home, review: Review) -> datetime | None:
    signed_but_unread = review.context.executed and review.status == "awaiting_review"
    if review.status not in ("approved", "cleared", "recorded") and not signed_but_unread:
        return None
    today = home.now().date()
    last_day = min(
        (d.on for d in register.roll_forward(home, review) if d.kind == "notice" and d.on >= today), default=None
    )
    if last_day is None:
        return None
    warnings = [last_day - timedelta(days=days) for days in DAYS_BEFORE_NOTICE]
    if reached := [day for day in warnings if day <= today]:
        text = f"The last day to give notice is {last_day.day} {last_day:%B %Y}."
        _once(
            home,
            review,
            f"notice {max(reached)}",
            DigestLine(team=review.team, review=review.id, kind="deadline", text=text),
        )
    return _morning(min(day for day in [*warnings, last_day + timedelta(days=1)] if day > today))


def _once(home: Home, review: Review, name: str, entry: DigestLine) -> None:
    if name not in review.told:
        notices.hold_for_digest(home, entry)
        notices.mark_told(home, review, name)


def _morning(day: date) -> datetime:
    return datetime.combine(day, MORNING)
