"""Across a team's reviews: backlogs, and the rules most often overridden."""

from datetime import timedelta

from werkzeug import Response

from firstread.domain.portfolio.backlog import Backlog
from firstread.web.pages import page
from firstread.web.playbooks.pages import path_of
from firstread.web.request import Request
from firstread.web.responses import as_json, result_file
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import precedents
from firstread.workflow.decisions.access import Member
from firstread.workflow.playbooks.drafts import may_edit
from firstread.workflow.playbooks.suggestions import suggestions


def backlogs(request: Request, member: Member) -> Response:
    every = backlog.seen_by(member.viewer(request.home))
    return page(request, "backlogs.html", member=member, backlogs=every, stamp=_stamp(every), time=timedelta)


def backlog_progress(request: Request, member: Member) -> Response:
    return as_json({"stamp": _stamp(backlog.seen_by(member.viewer(request.home)))})


def backlog_file(request: Request, member: Member, key: str, name: str) -> Response:
    return result_file(request.home, backlog.get_for(member.viewer(request.home), key).outputs, name)


def overrides(request: Request, member: Member) -> Response:
    offered = suggestions(request.home, member.team.name) if may_edit(request.home, member) else []
    rules = precedents.overrides(member.viewer(request.home))
    return page(request, "overrides.html", member=member, rules=rules, suggestions=offered, path_of=path_of)


def _stamp(every: list[Backlog]) -> str:
    return " ".join(f"{each.state}-{each.done}-{each.total}-{len(each.outputs)}-{each.edition}" for each in every)
