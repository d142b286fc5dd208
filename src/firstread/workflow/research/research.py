"""What people do with research: ask it, rule on its plan and on its report, resume it, share it and delete it."""

import secrets
from collections.abc import Mapping, Sequence

from firstread.domain.deal import DealContext, EngineName
from firstread.domain.errors import Refused
from firstread.domain.portfolio.research import MAX_REFERENCES, Plan, Research, Ruling, RulingAction, Stance
from firstread.domain.portfolio.tables import MAX_QUESTION, checked_cap, checked_questions
from firstread.workflow.backlog import backlog
from firstread.workflow.research import references, running, store
from firstread.workflow.tables import budget, tables
from firstread.workflow.viewers import Viewer

MAX_NOTE, MAX_RULINGS = 2000, 30
REQUESTS_TO_ASSESS = 2  # one writes a contract's claims, and one checks them


def start(
    viewer: Viewer,
    question: str,
    plan: Plan,
    context: DealContext = DealContext(),  # noqa: B008
    engine: EngineName | None = None,
    *,
    is_shared: bool = False,
) -> Research:
    """`plan` holds what the person has settled already. A language model drafts the rest; no contract is read yet."""
    home, question = viewer.home, " ".join(question.split())
    if not 0 < len(question) <= MAX_QUESTION:
        raise Refused(f"Ask a question of up to {MAX_QUESTION} characters.")
    research = Research(
        id=f"research-{secrets.token_hex(5)}",
        team=viewer.team,
        question=question,
        plan=_checked(viewer, plan),
        context=context,
        engine=engine or home.engine,
        owner=viewer.email,
        runner=viewer.email,
        is_shared=is_shared,
        created=home.now(),
        updated=home.now(),
    )
    running.watch(home, research)
    store.records(home, viewer.team).put(research.id, research)
    return running.enqueue(home, research)


def get(viewer: Viewer, research_id: str) -> Research:
    research = store.get(viewer.home, viewer.team, research_id)
    if not running.may_open(viewer, research):
        raise store.missing(viewer.team, research_id)
    return research


def all_of(viewer: Viewer) -> list[Research]:
    every = (each for each in store.records(viewer.home, viewer.team).all() if running.may_open(viewer, each))
    return sorted(every, key=lambda research: research.created, reverse=True)


def estimate(research: Research, contracts: int) -> float | None:
    plan = research.plan
    return budget.estimate(research.engine, contracts + len(plan.references), len(plan.questions) + REQUESTS_TO_ASSESS)


def rule(
    viewer: Viewer,
    research: Research,
    action: RulingAction,
    name: str,
    *,
    plan: Plan | None = None,
    struck: Sequence[str] = (),
    stances: Mapping[str, Stance] | None = None,
    note: str = "",
) -> Research:
    """On `research` as the person saw it: if another has ruled since, this is refused. Nothing resumes before it."""
    home = viewer.home
    if len(note) > MAX_NOTE:
        raise Refused(f"A note may have {MAX_NOTE:,} characters at most.")
    if action == "change" and len(research.rulings) >= MAX_RULINGS:
        raise Refused(f"The plan has been changed {MAX_RULINGS} times. Start new research.")
    if action == "approve" and research.status == "awaiting_plan":
        if research.obstacle:
            raise Refused(research.obstacle)
        _checked(viewer, research.plan)  # a reference document may have been removed since
    ruling = Ruling(
        action=action,
        by=viewer.email,
        name=name,
        at=home.now(),
        plan=_checked(viewer, plan or research.plan) if action == "change" else None,
        struck=tuple(struck),
        stances=dict(stances or {}),
        unseen=tuple(viewer.hidden.intersection(research.contracts)),
        note=note.strip(),
    )

    def ruled(stored: Research) -> Research:
        if len(stored.rulings) != len(research.rulings):
            raise Refused(f"{stored.rulings[-1].name} has decided on this meanwhile. Look at it again.")
        if not (stored.is_at_a_gate and research.is_at_a_gate):
            raise Refused("This research is not waiting for a decision.")
        return stored.but(status="working", reason=None, runner=viewer.email, rulings=(*stored.rulings, ruling))

    running.watch(home, research)
    return running.enqueue(home, store.update(home, research, ruled))


def resume(viewer: Viewer, research: Research, cap: float | None = None) -> Research:
    """After it stopped at its cap, on a fault, or because whoever ran it left the team."""
    if research.status != "paused":
        raise Refused("This research is not paused.")
    home, plan = viewer.home, research.plan if cap is None else research.plan.but(cap=checked_cap(cap))
    running.watch(home, research)
    if (table := store.table_of(home, research)) and table.state == "paused":
        tables.resume(viewer, table, cap=plan.cap)

    def resumed(stored: Research) -> Research:
        going = stored.but(status="working", reason=None, runner=viewer.email, plan=plan)
        return going if stored.status == "paused" else stored

    return running.enqueue(home, store.update(home, research, resumed))


def share(viewer: Viewer, research: Research, *, is_shared: bool) -> Research:
    tables.must_own(viewer, research.owner)
    return store.update(viewer.home, research, lambda stored: stored.but(is_shared=is_shared))


def delete(viewer: Viewer, research: Research) -> Research:
    """It is gone for users at once. `running.erase` removes what it holds, and the sweeper sees to that."""
    tables.must_own(viewer, research.owner)
    running.watch(viewer.home, research)
    if table := store.table_of(viewer.home, research):
        tables.pause(viewer, table)
    return store.update(viewer.home, research, lambda stored: stored.but(deleted=True))


def _checked(viewer: Viewer, plan: Plan) -> Plan:
    home, team = viewer.home, viewer.team
    questions = {ask: each.but(ask=ask) for each in plan.questions if (ask := " ".join(each.ask.split()))}
    if questions:
        checked_questions(questions)
    names = tuple(dict.fromkeys(references.get(home, team, name).name for name in plan.references))
    if len(names) > MAX_REFERENCES:
        raise Refused(f"Research reads {MAX_REFERENCES} reference documents at most.")
    if plan.scope.backlog:
        backlog.get_for(viewer, plan.scope.backlog)
    return plan.but(questions=tuple(questions.values()), references=names, cap=checked_cap(plan.cap))
