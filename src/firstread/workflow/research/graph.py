"""The whole of research, with its two gates."""

from functools import cache
from typing import Any

import langsmith
from langchain_core.runnables import RunnableConfig
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Command, Send

from firstread.domain.portfolio.research import ResearchStatus
from firstread.review.checkpoints import TableSaver
from firstread.workflow.research import steps, store
from firstread.workflow.research.steps import Branch, ResearchRun, State

PARALLEL_CONTRACTS = 4
VOID = "The last decision did not count: whoever made it may no longer see this research."


@cache
def graph() -> CompiledStateGraph[State, ResearchRun, State, State]:
    flow = StateGraph(State, context_schema=ResearchRun)
    for work in (steps.draft, steps.scope, steps.plan_gate, steps.read, steps.report_gate):
        flow.add_node(work.__name__, work)
    flow.add_node("assess", steps.assess, input_schema=Branch)

    flow.add_edge(START, "draft")
    flow.add_edge("draft", "scope")
    flow.add_edge("scope", "plan_gate")
    flow.add_conditional_edges(
        "plan_gate", ruling, {"approve": "read", "change": "scope", "reject": END, "void": "plan_gate"}
    )
    flow.add_conditional_edges("read", after_read, ["assess", "report_gate"])
    flow.add_edge("assess", "report_gate")
    flow.add_conditional_edges(
        "report_gate", ruling, {"approve": END, "change": "scope", "reject": END, "void": "report_gate"}
    )
    return flow.compile()


def ruling(state: State) -> str:
    return state["action"]


def after_read(state: State) -> str | list[Send]:
    return [Send("assess", Branch(review=each, round=state["round"])) for each in state["read"]] or "report_gate"


def run(context: ResearchRun) -> tuple[ResearchStatus, str | None]:
    """From wherever the thread stands, as far as the recorded rulings allow. Gives the status that it has reached."""
    home, rulings = context.home, context.research.rulings
    flow = graph().copy({"checkpointer": TableSaver(home.table, home.blobs), "auto_validate": False})
    thread = {"thread_id": store.thread_id(context.research)}
    config = RunnableConfig(configurable=thread, max_concurrency=PARALLEL_CONTRACTS)
    start: State | Command[Any] | None
    while True:
        snapshot = flow.get_state(config)
        state = snapshot.values
        if not snapshot.created_at:
            start = State(round=0, action="", read=[])
        elif snapshot.interrupts and len(rulings) > state["round"]:  # by its id, so that it can answer no other gate
            start = Command(resume={snapshot.interrupts[0].id: rulings[state["round"]].action})
        elif snapshot.interrupts:
            return snapshot.interrupts[0].value, VOID if state["action"] == "void" else None
        elif snapshot.tasks:
            start = None
        else:
            return "approved" if state["action"] == "approve" else "rejected", None
        with langsmith.tracing_context(enabled=False):  # whatever the environment says: traces leave the account
            flow.invoke(start, config, context=context, durability="sync")
