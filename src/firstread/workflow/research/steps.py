"""The steps of research. Each is safe to repeat, and asks afresh what the person behind it may see."""

import time
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import TypedDict

from langgraph.runtime import Runtime
from langgraph.types import interrupt

from firstread.domain.errors import NotFound, Refused, Waiting
from firstread.domain.portfolio.research import MAX_CONTRACTS, Authority, Plan, Research, ResearchStatus
from firstread.domain.portfolio.tables import QuestionTable, Scope, TableRow
from firstread.domain.ports import Home
from firstread.llm.errors import Fault
from firstread.workflow.decisions import access
from firstread.workflow.lease_guard import under_lease
from firstread.workflow.research import assessing, references, running, store
from firstread.workflow.tables import running as tables
from firstread.workflow.tables import store as table_store
from firstread.workflow.tables.answering import MARGIN_SECONDS
from firstread.workflow.tables.budget import Budget, CapReached
from firstread.workflow.tables.store import Contents
from firstread.workflow.viewers import Viewer

REFERENCE_CHARACTERS = 200_000  # shared among those that the planner is shown
WHILE_A_ROW_IS_HELD = 5


class State(TypedDict):
    """Ids and counts alone: a checkpoint holds no word of a contract, or of the question."""

    round: int  # how many rulings it has heard
    action: str  # the last of them, or "void"
    read: list[str]  # the reviews that were read


class Branch(TypedDict):
    review: str
    round: int


class StillReading(Exception):
    """The table's workers have the contracts. It sends for this research when it stops."""


@dataclass
class ResearchRun:
    home: Home
    research: Research
    deadline: float | None

    def viewer(self) -> Viewer:
        try:
            return access.viewer_named(self.home, self.research.team, self.research.runner)
        except access.Denied:
            raise Refused(f"It stopped because {self.research.runner} is no longer a reviewer.") from None

    def record(self, **changes: object) -> None:
        self.research = store.update(self.home, self.research, lambda stored: stored.but(**changes))

    def budget(self, home: Home) -> Budget:
        return Budget(home, self.research.team, self.research.id, self.research.plan.cap)

    @cached_property
    def authorities(self) -> dict[str, tuple[Authority, ...]]:
        return assessing.authorities(self.home, self.research)


def draft(state: State, runtime: Runtime[ResearchRun]) -> None:
    """With the local engine, or where the person has written the questions, the plan stays as they gave it."""
    run = runtime.context
    if run.research.engine != "local" and not run.research.plan.questions:
        plan, caveats = _drafted(run)
        run.record(plan=plan, caveats=caveats)


def scope(state: State, runtime: Runtime[ResearchRun]) -> None:
    run, heard = runtime.context, state["round"]
    plan = (heard and run.research.rulings[heard - 1].plan) or run.research.plan
    found = tuple(each.id for each in run.viewer().all() if plan.scope.takes(each) and each.id not in plan.left_out)
    if table := store.table_of(run.home, run.research):
        table_store.update(run.home, table, lambda stored: stored.but(state="taking_in"))
    is_too_wide = len(found) > MAX_CONTRACTS
    run.record(plan=plan, contracts=() if is_too_wide else found, too_many=len(found) * is_too_wide, plan_approval=None)


def plan_gate(state: State, runtime: Runtime[ResearchRun]) -> State:
    return _gate(runtime.context, state, "awaiting_plan")


def read(state: State, runtime: Runtime[ResearchRun]) -> State:
    run = runtime.context
    table = store.table_of(run.home, run.research)
    if table is None or table.state == "taking_in":
        run.record(plan_approval=state["round"] - 1)
        table = _start_reading(run)
    if table.state == "paused":
        raise Refused(table.reason or "It was paused.")
    if table.is_active:
        raise StillReading
    rows = Contents(run.home, table.team, table.id).rows.all()
    return {**state, "read": [row.key for row in rows if row.key in run.research.contracts and not row.error]}


def assess(state: Branch, runtime: Runtime[ResearchRun]) -> None:
    run, key = runtime.context, state["review"]
    research = run.research
    if (known := store.assessments(run.home, research).get(key)) and known.round == state["round"]:
        return
    if run.deadline and time.time() > run.deadline - MARGIN_SECONDS:
        raise Waiting(0)
    contents = Contents(run.home, research.team, research.id)
    with contents.hold(key, run.deadline) as lease:
        if lease is None:
            raise Waiting(WHILE_A_ROW_IS_HELD)
        home, review, row = under_lease(run.home, lease), run.viewer().find(key), contents.rows.get(key)
        if review and row:
            chat = None
            if research.engine != "local":
                chat = run.budget(home).engine(research.engine, f"{research.id}/{key}", run.deadline).chat
            found = assessing.assessment(home, research, review, row, run.authorities, chat)
            store.assessments(home, research).put(key, found.but(round=state["round"]))


def report_gate(state: State, runtime: Runtime[ResearchRun]) -> State:
    return _gate(runtime.context, state, "awaiting_report")


def _gate(run: ResearchRun, state: State, status: ResearchStatus) -> State:
    """A ruling may have waited in a queue, so its maker's rights are checked again now that it takes effect."""
    action = interrupt(status)
    try:
        maker = access.viewer_named(run.home, run.research.team, run.research.rulings[state["round"]].by)
    except access.Denied:
        maker = None
    counts = maker and running.may_open(maker, run.research)
    return {**state, "round": state["round"] + 1, "action": action if counts else "void"}


def _drafted(run: ResearchRun) -> tuple[Plan, tuple[str, ...]]:
    from firstread.readers.llm import researching

    research, given = run.research, run.research.plan
    every = [each for each in run.viewer().all() if given.scope.takes(each)]
    totals = Counter(each.contract_type for each in every)
    signed = Counter(each.contract_type for each in every if each.context.executed)
    counts = {kind: (total, signed[kind]) for kind, total in sorted(totals.items())}
    texts = {name: references.document(run.home, research.team, name).text for name in given.references}
    room = REFERENCE_CHARACTERS // max(len(texts), 1)
    chat = run.budget(run.home).engine(research.engine, research.id, run.deadline).chat
    try:
        scope, questions = researching.plan(chat, research.question, counts, {n: t[:room] for n, t in texts.items()})
    except Fault as fault:
        return given, (f"{chat.name} drafted no questions, as {fault}. Write them yourself.",)
    except CapReached as reached:
        return given, (f"{chat.name} drafted no questions. {reached}",)
    caveats = tuple(
        f"The questions were drafted from the first {room / len(text):.0%} of {name}. Add any that the rest calls for."
        for name, text in texts.items()
        if len(text) > room
    )
    return given.but(scope=scope.but(**given.scope.model_dump(exclude_defaults=True)), questions=questions), caveats


def _start_reading(run: ResearchRun) -> QuestionTable:
    """The plan becomes a table, with a row for each contract and for each reference document."""
    home, research, viewer = run.home, run.research, run.viewer()
    table = QuestionTable(
        id=research.id,
        team=research.team,
        name="",
        questions=tuple(each.ask for each in research.plan.questions),
        scope=Scope(only=research.contracts),
        context=research.context,
        engine=research.engine,
        cap=research.plan.cap,
        owner=research.owner,
        runner=research.runner,
        created=home.now(),
        updated=home.now(),
        state="taking_in",
    )
    table_store.tables(home, table.team).update(table.id, lambda known: table.but(run=known.run if known else 0))
    contents, wanted = Contents(home, table.team, table.id), set()
    for name in research.plan.references:
        try:
            key = f"reference-{references.get(home, table.team, name).content_hash}"
            contents.save_document(key, references.document(home, table.team, name))
        except NotFound as removed:
            raise Refused(f"{removed} Add it again, and resume.") from None
        contents.add(TableRow(key=key, file=name, source="reference"))
        wanted.add(key)
    for key, _ in contents.rows.items("reference-"):
        if key not in wanted:
            contents.drop(key)
    return tables.start_run(viewer, table, lambda stored: stored)
