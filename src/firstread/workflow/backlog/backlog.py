"""What people do with a backlog: start, find, pause and cancel it, and change the reviews in its register."""

import hashlib
from dataclasses import replace
from datetime import UTC, datetime

from firstread.domain.errors import FirstreadError, NotFound
from firstread.domain.portfolio.backlog import Backlog
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.team import Team
from firstread.workflow import libraries, teams
from firstread.workflow.backlog import backlog_files, running
from firstread.workflow.backlog.context_sheet import ContextSheet
from firstread.workflow.intake import arrivals as intake
from firstread.workflow.intake.submit import Order
from firstread.workflow.notices import notices, wording
from firstread.workflow.portfolio.register import backlogs
from firstread.workflow.viewers import Viewer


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
    if kept := next((each for each in all_of(home, team) if each.restricted_to and each.prefix == prefix), None):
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
    home.blobs.put(running.sheet_key(backlog), (sheet or ContextSheet()).over(order.context).model_dump_json().encode())
    running.watch(home, backlog)
    backlog = running.update(home, backlog, lambda known: backlog.but(told=known.told, is_reported=known.is_reported))
    home.queue.send(running.job_of(backlog))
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
        sheet = backlog_files.sheet_at(home, prefix)
    except FirstreadError as error:
        notice = wording.backlog_refused(str(error))
        notices.tell(home, team, lambda _: notice)
        return
    if next(backlog_files.contracts(home, prefix), None):
        start(home, team.name, prefix, prefix, Order(), sheet, rejudge=False)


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


def pause(home: Home, backlog: Backlog) -> Backlog:
    return running.update(home, backlog, lambda stored: stored.but(state="paused") if stored.is_active else stored)


def cancel(home: Home, backlog: Backlog) -> Backlog:
    """Its register lists what was done, and what was not."""
    running.watch(home, backlog)
    backlog = running.update(
        home, backlog, lambda stored: stored if stored.state == "finished" else stored.but(state="cancelled")
    )
    home.queue.send(running.job_of(backlog))
    return backlog


def withdraw(home: Home, review: Review) -> None:
    """The registers that list a deleted review are erased at once, and written again without it."""
    for backlog in (get(home, review.team, each) for each in review.registers):
        _outdate(home, backlog)
        home.results.erase(running.folder_of(backlog))


def refresh(home: Home, review: Review) -> None:
    """The registers that list a review are written again when it moves on. Decisions close together share a job."""
    for backlog in filter(None, map(backlogs(home, review.team).get, review.registers)):
        if not backlog.is_active:
            _outdate(home, backlog)
            if backlog.outputs:
                home.queue.send(running.job_of(backlog))


def _outdate(home: Home, backlog: Backlog) -> None:
    running.watch(home, backlog)
    running.update(home, backlog, lambda b: b if b.is_active else b.but(outputs={}, edition=b.edition + 1))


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
