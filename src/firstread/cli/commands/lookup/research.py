"""`research`: a plan and a report, each for a person to approve."""

import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from firstread.cli import display, inputs, saving
from firstread.cli.session import Deleted, Session
from firstread.cli.tables import answers, options, printing
from firstread.cli.waiting import POLL_SECONDS
from firstread.domain.errors import NotFound, Refused
from firstread.domain.messages import ResearchJob
from firstread.domain.model import Model, Stored
from firstread.domain.portfolio.research import Plan, PlanQuestion, Research, ResearchStatus
from firstread.domain.portfolio.tables import DEFAULT_CAP, Scope
from firstread.local.ocr import local_ocr
from firstread.outputs.tables import research_report
from firstread.outputs.tables.research_report import STATUSES, ResearchReport
from firstread.workflow.research import references as library
from firstread.workflow.research import reporting, running, store
from firstread.workflow.research import research as studies

ID = re.compile(r"research-\S+")
PLAN, DECIDE = "The plan", "Decide"


class InScope(Model):
    id: str
    file: str


class ResearchLine(Stored):
    id: str
    question: str
    status: ResearchStatus
    reason: str | None
    plan: Plan
    contracts: tuple[InScope, ...] = ()
    estimate: float | None = None
    report: ResearchReport | None = None


def _planned(metavar: str, text: str, *names: str) -> typer.models.OptionInfo:
    option: typer.models.OptionInfo = typer.Option(*names, metavar=metavar, help=text, rich_help_panel=PLAN)
    return option


def research(
    ctx: typer.Context,
    subject: Annotated[
        str | None, typer.Argument(metavar="QUESTION", help="Or the id of earlier research. Default: list them.")
    ] = None,
    if_yes: Annotated[list[str] | None, _planned("QUESTION", "Ask each contract; a yes calls for action.")] = None,
    if_no: Annotated[list[str] | None, _planned("QUESTION", "Ask each contract; a no calls for action.")] = None,
    ask: Annotated[list[str] | None, _planned("QUESTION", "Ask each contract, and report the answer.")] = None,
    drop: Annotated[list[int] | None, _planned("N", "Take out the plan's Nth question.")] = None,
    reference: Annotated[list[str] | None, _planned("NAME", "One of the team's, or a file to add to them.")] = None,
    leave_out: Annotated[list[str] | None, _planned("ID", "Take this review out of the plan.")] = None,
    cap: options.Cap = None,
    backlog: options.Backlog = None,
    types: options.Types = None,
    signed: options.Signed = False,
    counterparty: options.Counterparty = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Widen the plan to every review.", rich_help_panel=options.WHICH)
    ] = False,
    approve: Annotated[
        Literal["plan", "report"] | None, typer.Option(help="Whichever you have read.", rich_help_panel=DECIDE)
    ] = None,
    reject: Annotated[bool, typer.Option("--reject", help="End it.", rich_help_panel=DECIDE)] = False,
    strike: Annotated[
        list[int] | None, typer.Option(metavar="N", help="Approve the report without claim N.", rich_help_panel=DECIDE)
    ] = None,
    notes: Annotated[str, typer.Option(help="Yours, at the head of the report.", rich_help_panel=DECIDE)] = "",
    resume: Annotated[bool, typer.Option("--resume", help="Go on after a stop.", rich_help_panel=DECIDE)] = False,
    delete: Annotated[bool, typer.Option("--delete", help="Erase it.", rich_help_panel=DECIDE)] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report, as .docx or .html.")] = None,
    share: options.Share = None,
    wait: options.Wait = True,
    party: inputs.Party = None,
    side: inputs.Side = None,
    engine: inputs.Engine = None,
) -> None:
    session = Session(ctx)
    viewer, name = session.viewer, session.viewer.email or session.user
    if subject is None:
        return _list(session)
    known = studies.get(viewer, subject) if ID.fullmatch(subject) else None
    scope = options.scope(session, backlog, types, signed, counterparty)
    added = [
        *(PlanQuestion(ask=each, flag="yes") for each in options.questions(if_yes)),
        *(PlanQuestion(ask=each, flag="no") for each in options.questions(if_no)),
        *(PlanQuestion(ask=each) for each in options.questions(ask)),
    ]
    changes = bool(added or drop or reference or leave_out or everything or scope != Scope())
    changes = changes or (cap is not None and not resume)
    if sum([bool(approve), reject, resume, delete, changes or not known]) > 1:
        raise Refused("A plan is seen before it is decided on: give its id with one decision, and no change to it.")
    if known and (party or side or engine):
        raise Refused("--party, --side and --engine are set when research is started.")
    if approve and known and known.status != f"awaiting_{approve}":  # so a repeated command approves nothing unseen
        raise Refused(
            f"Its {approve} is not waiting for a decision. `firstread research {known.id}` goes on from here."
        )
    if (strike or notes) and approve != "report":
        raise Refused("--strike and --notes go with --approve report.")
    saving.check(out, ".docx", ".html")

    def changed(plan: Plan) -> Plan:
        if not set(drop or ()) <= set(range(1, len(plan.questions) + 1)):
            raise Refused("The plan has no question of that number.")
        return Plan(
            scope=scope if everything else plan.scope.but(**scope.model_dump(exclude_defaults=True)),
            left_out=(*plan.left_out * (not everything), *(session.review(each).id for each in leave_out or ())),
            questions=(*(each for n, each in enumerate(plan.questions, 1) if n not in (drop or ())), *added),
            references=(*plan.references, *(_reference(session, each) for each in reference or ())),
            cap=plan.cap if cap is None else cap,
        )

    if known and share is not None:
        known = studies.share(viewer, known, is_shared=share)
    if known is None:
        context = inputs.order(session, engine, None, party, side, ()).context
        known = studies.start(viewer, subject, changed(Plan(cap=DEFAULT_CAP)), context, engine, is_shared=bool(share))
    elif delete:
        is_erased = running.erase(session.home, studies.delete(viewer, known))
        return session.say_deleted(Deleted(id=known.id, erased=is_erased))
    elif changes:
        known = studies.rule(viewer, known, "change", name, plan=changed(known.plan))
    elif approve or reject:
        struck = _claims_numbered(session, known, strike or ())
        known = studies.rule(viewer, known, "approve" if approve else "reject", name, struck=struck, note=notes)
    elif resume:
        known = studies.resume(viewer, known, cap)
    return _show(session, _follow(session, known) if wait else known, out)


def _reference(session: Session, named: str) -> str:
    if (path := Path(named)).is_file():
        return library.add(session.home, session.team.name, inputs.load(path.name, path), local_ocr()).name
    return named


def _claims_numbered(session: Session, known: Research, numbers: Sequence[int]) -> list[str]:
    groups = reporting.report(session.viewer, known).groups.values() if numbers else ()
    claims = [f"{entry.id}/{n}" for entries in groups for entry in entries for n in range(1, len(entry.claims) + 1)]
    if not all(0 < number <= len(claims) for number in numbers):
        raise NotFound("The report has no claim of that number.")
    return [claims[number - 1] for number in numbers]


def _follow(session: Session, known: Research) -> Research:
    """On one machine this does the work. Interrupted or killed, it goes on from there when it is next shown."""
    home = session.home
    while known.status == "working":
        if not session.stack:
            running.advance(home, ResearchJob(team=known.team, research=known.id))
        if (table := store.table_of(home, known)) and table.is_active:
            answers.follow(session, table.id)
        elif (known := studies.get(session.viewer, known.id)).status == "working":
            time.sleep(POLL_SECONDS)
    return known


def _list(session: Session) -> None:
    for each in (found := studies.all_of(session.viewer)):
        line = ResearchLine(id=each.id, question=each.question, status=each.status, reason=each.reason, plan=each.plan)
        session.emit(line, f"{each.id}  {STATUSES[each.status]:<19}{each.question}")
    if not found:
        session.say('There is none yet; `firstread research "QUESTION"` starts some.')


def _show(session: Session, known: Research, out: Path | None) -> None:
    contracts = [each for each in reporting.in_scope(session.viewer, known) if each.id in known.contracts]
    line = ResearchLine(
        id=known.id,
        question=known.question,
        status=known.status,
        reason=known.reason,
        plan=known.plan,
        contracts=tuple(InScope(id=each.id, file=each.file) for each in contracts),
        estimate=studies.estimate(known, len(contracts)),
        report=reporting.report(session.viewer, known) if known.has_report else None,
    )
    session.emit(line, f"\n{known.question}\n{known.id}: {STATUSES[known.status].lower()}")
    command = f"firstread research {known.id}{' --stack …' * bool(session.stack)}"
    if known.status == "paused":
        session.complain(f"{known.reason} `{command} --resume` goes on, and takes a new --cap.")
    elif not session.json:
        display.lines([known.reason and f"! {known.reason}"])
        if line.report:
            printing.report(line.report)
        elif known.status == "awaiting_plan":
            printing.plan(known, contracts, line.estimate)
        if known.is_at_a_gate:
            printing.next_steps(known, command)
    if out and line.report:
        from firstread.outputs.render import as_html, as_word

        render = as_word if out.suffix.lower() == ".docx" else as_html
        session.say(saving.write(out, render(research_report.outline(line.report))))
    elif out:
        session.complain(f"There is no report yet, so {out} was not written.")
