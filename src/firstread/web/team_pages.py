"""Across a team's reviews: search, coming dates, backlogs, and the rules most often overridden."""

import heapq
from collections.abc import Iterator
from datetime import timedelta

from firstread.domain.document import File
from firstread.outputs.register.rows import Row
from firstread.readers.catalogue.clause_types import catalogue
from firstread.web.exchange import Reply, Request, as_json, download, result_file
from firstread.web.pages import page
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import precedents
from firstread.workflow.decisions.access import Member
from firstread.workflow.portfolio import register, search

HITS, DATES, CALENDAR_DATES = 40, 200, 2000


def find(request: Request, member: Member) -> Reply:
    """Posted, so that what a lawyer looks for stays out of the browser's history."""
    words, clause, value = (request.form.get(name, "") for name in ("q", "clause", "value"))
    hits = search.search(request.home, member.team.name, words, clause=clause or None, value=value or None, limit=HITS)
    types = dict(sorted(((name, each.title) for name, each in catalogue().items()), key=lambda pair: pair[1]))
    return page(request, "search.html", member=member, typed=request.form, hits=hits, limit=HITS, types=types)


def deadlines(request: Request, member: Member) -> Reply:
    dates = ((each, row) for row in _with_coming_dates(request, member) for each in row.dates)
    soonest = heapq.nsmallest(DATES, dates, key=lambda pair: pair[0].on)
    return page(request, "deadlines.html", member=member, dates=soonest, limit=DATES)


def calendar(request: Request, member: Member) -> Reply:
    from firstread.outputs.register.calendar import calendar as as_calendar

    rows = _with_coming_dates(request, member)
    soonest = heapq.nsmallest(CALENDAR_DATES, rows, key=lambda row: min(each.on for each in row.dates))
    reply = download(File(name="contract-dates.ics", data=as_calendar(soonest)), "text/calendar")
    reply.compress = True
    return reply


def backlogs(request: Request, member: Member) -> Reply:
    every = backlog.seen_by(member.viewer(request.home))
    return page(request, "backlogs.html", member=member, backlogs=every, stamp=_stamp(request, member), time=timedelta)


def backlog_progress(request: Request, member: Member) -> Reply:
    return as_json({"stamp": _stamp(request, member)})


def backlog_file(request: Request, member: Member, key: str, name: str) -> Reply:
    return result_file(request.home, backlog.get_for(member.viewer(request.home), key).outputs, name)


def overrides(request: Request, member: Member) -> Reply:
    return page(request, "overrides.html", member=member, rules=precedents.overrides(member.viewer(request.home)))


def _with_coming_dates(request: Request, member: Member) -> Iterator[Row]:
    today = request.home.now().date()
    for row in register.in_force(request.home, member.team.name):
        coming = tuple(each for each in row.dates if each.on >= today)
        if coming:
            yield row.but(dates=coming)


def _stamp(request: Request, member: Member) -> str:
    every = backlog.seen_by(member.viewer(request.home))
    return " ".join(f"{each.state}-{each.done}-{each.total}-{len(each.outputs)}-{each.edition}" for each in every)
