"""A backlog: started, listed onto its own queue, watched, and closed with one register and one digest."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice

from firstread.documents.wrappers.containers import is_litter
from firstread.domain.errors import FirstreadError, NotFound
from firstread.domain.messages import BacklogJob, ReceiveJob
from firstread.domain.portfolio.backlog import Backlog
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review, Status, Upload
from firstread.domain.team import Team
from firstread.outputs.register.rows import Row, failed_row
from firstread.workflow import libraries, teams, timers
from firstread.workflow.backlog import backlog_files
from firstread.workflow.backlog.context_sheet import MAX_BYTES, ContextSheet, read_sheet
from firstread.workflow.intake import arrivals as intake
from firstread.workflow.intake.submit import Order
from firstread.workflow.notices import notices, wording
from firstread.workflow.portfolio import register
from firstread.workflow.portfolio.register import backlogs
from firstread.workflow.viewers import Viewer

PAGE = 100
COUNTED_QUICKLY = 10_000
EVERY = timedelta(minutes=1)
MARGIN_SECONDS = 30
SHEET = "context.csv"


def start(
    home: Home,
    team: str,
    prefix: str,
    name: str,
    order: Order,
    sheet: ContextSheet | None = None,
    *,
    rejudge: bool = True,
    at: datetime | None = None,
) -> Backlog:
    """The same prefix and settings are the same backlog, so starting it again does only what is left."""
    if kept := next((each for each in _restricted(home, team) if each.prefix == prefix), None):
        order = replace(order, restricted_to=order.restricted_to or kept.restricted_to)
    backlog = Backlog(
        id=_id(home, prefix, order),
        team=team,
        name=name,
        prefix=prefix,
        context=order.context,
        engine=order.engine or home.engine,
        batch=order.batch,
        playbooks=libraries.keep(home, team, order.library or libraries.current(home, team)),
        rejudge=rejudge,
        restricted_to=order.restricted_to,
        started=at.astimezone(UTC) if at else home.now(),
    )
    home.blobs.put(_sheet_key(backlog), (sheet or ContextSheet()).over(order.context).model_dump_json().encode())
    timers.set_alarm(home, _job(backlog), timers.next_round(home, EVERY))
    backlog = _update(home, backlog, lambda known: backlog.but(told=known.told, is_reported=known.is_reported))
    home.queue.send(_job(backlog))
    return backlog


def start_scheduled(home: Home) -> None:
    """Each team's `backlog/` folder, with the context sheet in it if there is one."""
    for team in teams.all_of(home):
        _start_scheduled(home, team)


def _start_scheduled(home: Home, team: Team) -> None:
    prefix = f"{team.name}/{intake.BACKLOG}"
    known = backlogs(home, team.name).get(_id(home, prefix, Order()))
    if known and known.state == "paused":
        return
    try:
        sheet = sheet_at(home, prefix)
    except FirstreadError as error:
        notice = wording.backlog_refused(str(error))
        notices.tell(home, team, lambda _: notice)
        return
    if next(contracts(home, prefix), None):
        start(home, team.name, prefix, prefix, Order(), sheet, rejudge=False)


def sheet_at(home: Home, prefix: str) -> ContextSheet | None:
    listed = (each for initial in (SHEET[0], SHEET[0].upper()) for each in home.inbox.list(prefix + initial))
    upload = next((each for each in listed if _is_sheet(prefix, each)), None)
    return read_sheet(SHEET, home.inbox.read(upload, MAX_BYTES).data) if upload else None


def get(home: Home, team: str, backlog_id: str) -> Backlog:
    backlog = backlogs(home, team).get(backlog_id)
    if backlog is None:
        raise NotFound(f"Team {team} has no backlog {backlog_id}.")
    return backlog


def all_of(home: Home, team: str) -> list[Backlog]:
    return sorted(backlogs(home, team).all(), key=lambda backlog: backlog.started, reverse=True)


def seen_by(viewer: Viewer) -> list[Backlog]:
    return [each for each in all_of(viewer.home, viewer.team) if viewer.is_among(each.restricted_to)]


def get_for(viewer: Viewer, backlog_id: str) -> Backlog:
    backlog = get(viewer.home, viewer.team, backlog_id)
    if not viewer.is_among(backlog.restricted_to):
        raise NotFound(f"Team {viewer.team} has no backlog {backlog_id}.")
    return backlog


def _restricted(home: Home, team: str) -> list[Backlog]:
    return [each for each in all_of(home, team) if each.restricted_to]


def _unlisted(home: Home, backlog: Backlog) -> Iterator[Upload]:
    """A backlog of a whole folder, such as the scheduled one, leaves alone a restricted one's folder inside it."""
    others = _restricted(home, backlog.team)
    kept = tuple(each.prefix for each in others if each.prefix != backlog.prefix and not backlog.restricted_to)
    return (each for each in contracts(home, backlog.prefix, backlog.cursor) if not each.key.startswith(kept))


def contracts(home: Home, prefix: str, after: str = "") -> Iterator[Upload]:
    return (each for each in home.inbox.list(prefix, after) if not (is_litter(each.key) or _is_sheet(prefix, each)))


def _is_sheet(prefix: str, upload: Upload) -> bool:
    return upload.key.removeprefix(prefix).lower() == SHEET


def pause(home: Home, backlog: Backlog) -> Backlog:
    return _update(home, backlog, lambda stored: stored.but(state="paused") if stored.is_active else stored)


def cancel(home: Home, backlog: Backlog) -> Backlog:
    """Its register lists what was done, and what was not."""
    timers.set_alarm(home, _job(backlog), timers.next_round(home, EVERY))
    backlog = _update(
        home, backlog, lambda stored: stored if stored.state == "finished" else stored.but(state="cancelled")
    )
    home.queue.send(_job(backlog))
    return backlog


def withdraw(home: Home, review: Review) -> None:
    """The registers that list a deleted review are erased at once, and written again without it."""
    for backlog in (get(home, review.team, each) for each in review.registers):
        _outdate(home, backlog)
        home.results.erase(_prefix(backlog))


def refresh(home: Home, review: Review) -> None:
    """The registers that list a review are written again when it moves on. Decisions close together share a job."""
    for backlog in filter(None, map(backlogs(home, review.team).get, review.registers)):
        if not backlog.is_active:
            _outdate(home, backlog)
            if backlog.outputs:
                home.queue.send(_job(backlog))


def _outdate(home: Home, backlog: Backlog) -> None:
    timers.set_alarm(home, _job(backlog), timers.next_round(home, EVERY))
    _update(home, backlog, lambda b: b if b.is_active else b.but(outputs={}, edition=b.edition + 1))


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
    _update(home, backlog, lambda stored: stored.but(outputs={}))  # a fresh register, and with it the reminder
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
    sheet = ContextSheet.model_validate_json(home.blobs.get(_sheet_key(backlog)))
    uploads, run = _unlisted(home, backlog), backlog.started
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
        outputs[kind] = _prefix(backlog) + file.name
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
    unlisted = _unlisted(home, backlog) if backlog.state == "cancelled" else ()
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
    return _update(home, before, lambda stored: after if stored == before else stored)


def _update(home: Home, backlog: Backlog, change: Callable[[Backlog], Backlog]) -> Backlog:
    return backlogs(home, backlog.team).update(backlog.id, lambda stored: change(stored or backlog))


def _id(home: Home, prefix: str, order: Order) -> str:
    settings = repr(
        [
            prefix,
            order.context.model_dump_json(exclude_defaults=True),
            order.engine or home.engine,
            *order.restricted_to,
        ]
    )
    return f"backlog-{hashlib.sha256(settings.encode()).hexdigest()[:10]}"


def _job(backlog: Backlog) -> BacklogJob:
    return BacklogJob(team=backlog.team, backlog=backlog.id)


def _prefix(backlog: Backlog) -> str:
    return f"{backlog.team}/{backlog.id}/"


def _sheet_key(backlog: Backlog) -> str:
    return f"{_prefix(backlog)}context.json"
