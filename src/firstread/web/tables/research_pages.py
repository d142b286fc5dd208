"""Research: asking it, its plan, its report, and the team's reference documents."""

from collections.abc import Mapping
from typing import cast, get_args

from werkzeug import Response

from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused, Unreadable
from firstread.domain.portfolio.research import Flag, Plan, PlanQuestion, Research, Stance
from firstread.domain.portfolio.tables import DEFAULT_CAP, MAX_QUESTIONS
from firstread.outputs.tables import research_report
from firstread.web.pages import page
from firstread.web.request import Request
from firstread.web.responses import HttpError, as_json, download, redirect
from firstread.web.tables import forms
from firstread.workflow.decisions.access import Member
from firstread.workflow.research import references, reporting
from firstread.workflow.research import research as studies
from firstread.workflow.tables import tables
from firstread.workflow.viewers import Viewer

BLANK_QUESTIONS = 3


def index(request: Request, member: Member, problem: str | None = None) -> Response:
    viewer = member.viewer(request.home)
    return page(
        request,
        "tables/research_index.html",
        status=422 if problem else 200,
        member=member,
        problem=problem,
        every=studies.all_of(viewer),
        references=references.all_of(request.home, viewer.team),
        research_report=research_report,
        **forms.choices(request, viewer),
    )


def create(request: Request, member: Member) -> Response:
    viewer, form = member.viewer(request.home), request.form
    try:
        plan = Plan(references=tuple(forms.ticked(form, "reference")), cap=DEFAULT_CAP)
        research = studies.start(viewer, form.get("question", ""), plan, is_shared=bool(form.get("shared")))
    except Refused as refusal:
        return index(request, member, str(refusal))
    return _back(request, research)


def change_references(request: Request, member: Member) -> Response:
    try:
        if name := request.form.get("remove"):
            references.remove(request.home, member.team.name, name)
        for file in request.files:
            references.add(request.home, member.team.name, file)
    except (Refused, Unreadable) as refusal:
        return index(request, member, str(refusal))
    return redirect(request.url("/research"))


def show(request: Request, member: Member, key: str) -> Response:
    viewer = member.viewer(request.home)
    research = studies.get(viewer, key)
    contracts = reporting.in_scope(viewer, research) if research.status == "awaiting_plan" else []
    estimate = studies.estimate(research, sum(each.id in research.contracts for each in contracts))
    blanks = min(BLANK_QUESTIONS, MAX_QUESTIONS - len(research.plan.questions))
    return page(
        request,
        "tables/research.html",
        member=member,
        research=research,
        is_theirs=tables.is_theirs(viewer, research.owner),
        contracts=contracts,
        questions=[*research.plan.questions, *[PlanQuestion(ask="", flag="yes")] * blanks],
        cost=research_report.cost(estimate, research.engine, research.plan.cap),
        references=references.all_of(request.home, viewer.team),
        report=reporting.report(viewer, research) if research.has_report else None,
        progress=reporting.progress(viewer, research) if research.status in ("working", "paused") else None,
        stamp=_stamp(viewer, research),
        research_report=research_report,
        **forms.choices(request, viewer),
    )


def progress(request: Request, member: Member, key: str) -> Response:
    viewer = member.viewer(request.home)
    return as_json({"stamp": _stamp(viewer, studies.get(viewer, key))})


def decide(request: Request, member: Member, key: str) -> Response:
    viewer, form, name = member.viewer(request.home), request.form, member.reviewer.email
    research, action = studies.get(viewer, key), form.get("do")
    if action in ("approve", "change", "reject") and form.get("round") != str(len(research.rulings)):
        raise HttpError(409, "This research has moved on since that page was shown. Look at it again.")
    match action:
        case "approve" | "change" if research.status == "awaiting_plan":
            plan = _plan(viewer, research, form)
            if action == "approve" and plan == research.plan:
                studies.rule(viewer, research, "approve", name)
            else:  # what they approve must be what they saw: its contracts and its cost
                studies.rule(viewer, research, "change", name, plan=plan)
                return _back(request, research, changed="yes")
        case "approve":
            struck, stances = forms.ticked(form, "strike"), _stances(research, form)
            studies.rule(viewer, research, "approve", name, struck=struck, stances=stances, note=form.get("note", ""))
        case "change" | "reject":
            studies.rule(viewer, research, "change" if action == "change" else "reject", name)
        case "resume":
            studies.resume(viewer, research, forms.cap(form))
        case "share" | "unshare":
            studies.share(viewer, research, is_shared=action == "share")
        case "delete":
            studies.delete(viewer, research)
            return redirect(request.url("/research"))
        case _:
            raise Refused("That is not something that can be done with research.")
    return _back(request, research)


def report(request: Request, member: Member, key: str, kind: str) -> Response:
    """Written at the click and never stored, so it holds nothing that was deleted or is kept from this person."""
    from firstread.outputs.render import as_html, as_word

    viewer = member.viewer(request.home)
    research, render = studies.get(viewer, key), {"docx": as_word, "html": as_html}.get(kind)
    if not (research.has_report and render):
        raise NotFound("There is no such report.")
    outline = research_report.outline(reporting.report(viewer, research))
    file = File(name=f"{research.id}.{kind}", data=render(outline))
    return download(file, "text/html") if kind == "html" else download(file)


def _plan(viewer: Viewer, research: Research, form: Mapping[str, str]) -> Plan:
    """Whatever the form left as it was stays in the plan's own order, so that an untouched plan is the same plan."""
    before, scope, cap = research.plan, forms.scope(viewer, form), forms.cap(form)
    flags = {flag: flag for flag in get_args(Flag)}
    questions = (
        PlanQuestion(ask=" ".join(ask.split()), flag=flags.get(form.get(f"flag-{number}")))
        for number in range(MAX_QUESTIONS)
        if (ask := form.get(f"ask-{number}"))
    )
    left_out = {each.id for each in reporting.in_scope(viewer, research) if not form.get(f"in-{each.id}")}
    named = forms.ticked(form, "reference")
    return Plan(
        scope=scope.but(types=before.scope.types) if set(scope.types) == set(before.scope.types) else scope,
        left_out=before.left_out if left_out == set(before.left_out) else tuple(sorted(left_out)),
        questions=tuple(questions),
        references=before.references if set(named) == set(before.references) else tuple(named),
        cap=before.cap if cap is None else cap,
    )


def _stances(research: Research, form: Mapping[str, str]) -> dict[str, Stance]:
    typed = {each: form.get(f"stance-{each}") for each in research.contracts}
    return {each: cast(Stance, stance) for each, stance in typed.items() if stance in get_args(Stance)}


def _stamp(viewer: Viewer, research: Research) -> str:
    return f"{research.status}-{len(research.rulings)}-{reporting.progress(viewer, research)}"


def _back(request: Request, research: Research, **query: str) -> Response:
    return redirect(request.url(f"/research/{research.id}", **query))
