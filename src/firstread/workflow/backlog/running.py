"""A backlog at work: listed onto its own queue, counted, and closed with one register and one digest."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import islice

from firstread.domain.messages import BacklogJob, ReceiveJob
from firstread.domain.portfolio.backlog import Backlog
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Status
from firstread.outputs.register.rows import Row, failed_row
from firstread.workflow import teams, timers
from firstread.workflow.backlog import backlog_files
from firstread.workflow.backlog.context_sheet import ContextSheet
from firstread.workflow.notices import notices, wording
from firstread.workflow.portfolio import register
from firstread.workflow.portfolio.register import backlogs
from firstread.workflow.viewers import Viewer

PAGE = 100
COUNTED_QUICKLY = 10_000
EVERY = timedelta(minutes=1)
MARGIN_SECONDS = 30


def watch(home: Home, backlog: Backlog) -> None:
    """Before any write that makes work, so that the sweeper finds it after a crash."""
    timers.set_alarm(home, job_of(backlog), timers.next_round(home, EVERY))


def look_at(home: Home, job: BacklogJob) -> datetime | None:
    """For the sweeper: sends on what has work to do, reminds, and says when to look again."""
    backlog = backlogs(home, job.team).get(job.backlog)
    if backlog is None or backlog.state == "paused":
        return None
    if backlog.is_active and backlog.started > home.now():
        return backlog.started
    if backlog.is_active or not backlog.outputs:
        home.queue.send(job)
        return timers.next_round(home, EVERY * between_counts(backlog))
    days = teams.get(home, job.team).reminder_days
    if not (days and backlog.told and backlog.counts.get("awaiting_review")):
        return None
    if home.now() < backlog.told + timedelta(days=days):
        return backlog.told + timedelta(days=days)
    update(home, backlog, lambda stored: stored.but(outputs={}))  # a fresh register, and with it the reminder
    return timers.next_round(home, EVERY)


def between_counts(backlog: Backlog) -> int:
    """Counting reads every file's record, so a larger backlog is counted that many times less often."""
    return 1 + backlog.total // COUNTED_QUICKLY


def move_on(home: Home, job: BacklogJob, deadline: float | None = None) -> None:
    with home.leases.hold(f"{job.team}/{job.backlog}", deadline) as lease:
        backlog = backlogs(home, job.team).get(job.backlog) if lease else None
        if backlog and backlog.state == "listing" and backlog.started <= home.now():
            backlog = _list(home, backlog, deadline)
        if backlog and backlog.state == "running":
            backlog = _count(home, backlog)
        if backlog and backlog.state in ("finished", "cancelled") and not backlog.outputs:
            _close(home, backlog)


def _list(home: Home, backlog: Backlog, deadline: float | None) -> Backlog:
    sheet = ContextSheet.model_validate_json(home.blobs.get(sheet_key(backlog)))
    uploads, run = backlog_files.unlisted(home, backlog), backlog.started
    while (backlog.state, backlog.started) == ("listing", run) and not (
        deadline and time.time() > deadline - MARGIN_SECONDS
    ):
        page = list(islice(uploads, PAGE))
        jobs = [
            ReceiveJob(upload=upload, backlog=backlog.id)
            for upload in page
            if backlog_files.enlist(home, backlog, upload, sheet)
        ]
        if jobs and backlog.is_reported:  # first, since they may all be done before anything else is written
            backlog = _replace(home, backlog, backlog.but(is_reported=False))
            if (backlog.state, backlog.started) != ("listing", run):
                break
        home.backlog_queue.send(*jobs)
        listed = backlog.but(state="running")
        if page:
            listed = backlog.but(
                cursor=page[-1].key, total=backlog.total + len(page), queued=backlog.queued + len(jobs)
            )
        backlog = _replace(home, backlog, listed)
    return backlog


def _count(home: Home, backlog: Backlog) -> Backlog:
    left = 0
    for file in backlog_files.current(home, backlog):
        job = ReceiveJob(upload=file.upload, backlog=backlog.id)
        left += not (file.outcome or (file.reviews is not None and backlog_files.settle(home, job)))
    return _replace(
        home, backlog, backlog.but(done=max(backlog.total - left, 0), state="running" if left else "finished")
    )


def _close(home: Home, backlog: Backlog) -> None:
    from firstread.outputs.register.register import register as write_register

    counts: Counter[Status] = Counter()
    outputs = {}

    def counted(row: Row) -> Row:
        counts[row.status] += 1
        return row

    for kind, file in write_register(map(counted, _rows(home, backlog)), home.now().date()).items():
        outputs[kind] = folder_of(backlog) + file.name
        home.results.put(outputs[kind], file.data)
    team, told = teams.get(home, backlog.team), backlog.told
    is_news = not backlog.is_reported
    is_reminder = told and team.reminder_days and home.now() >= told + timedelta(days=team.reminder_days)
    if is_news or (is_reminder and counts.get("awaiting_review")):
        place, told = home.results.locate(outputs["xlsx"]), home.now()
        notices.tell(
            home,
            team,
            lambda to: wording.backlog(backlog.name, counts, place, home.base_url() if to else None, again=not is_news),
            among=backlog.restricted_to,
        )
    _replace(home, backlog, backlog.but(counts=dict(counts), outputs=outputs, told=told, is_reported=True))


def _rows(home: Home, backlog: Backlog) -> Iterator[Row]:
    """A row for every file, whatever became of it. A deleted review has none, nor one kept from its readers."""
    ids: set[str] = set()
    # It may have been cancelled before its listing reached them.
    unlisted = backlog_files.unlisted(home, backlog) if backlog.state == "cancelled" else ()
    not_done = {upload.key: upload for upload in unlisted}
    for file in backlog_files.current(home, backlog):
        if file.outcome:
            ids.update(file.reviews or ())
            not_done.pop(file.upload.key, None)
        else:
            not_done[file.upload.key] = file.upload
    for upload in not_done.values():
        yield failed_row(backlog_files.name_in(backlog, upload), "The backlog was cancelled before it was reviewed.")
    for reader in backlog.restricted_to or [None]:
        ids -= Viewer(home, backlog.team, reader).hidden
    yield from (row for key, row in register.rows(home, backlog.team).items() if key in ids)


def _replace(home: Home, before: Backlog, after: Backlog) -> Backlog:
    """Unless it was paused, cancelled or started again meanwhile."""
    return update(home, before, lambda stored: after if stored == before else stored)


def update(home: Home, backlog: Backlog, change: Callable[[Backlog], Backlog]) -> Backlog:
    return backlogs(home, backlog.team).update(backlog.id, lambda stored: change(stored or backlog))


def job_of(backlog: Backlog) -> BacklogJob:
    return BacklogJob(team=backlog.team, backlog=backlog.id)


def folder_of(backlog: Backlog) -> str:
    return f"{backlog.team}/{backlog.id}/"


def sheet_key(backlog: Backlog) -> str:
    return f"{folder_of(backlog)}context.json"
