"""The whole review."""

from functools import cache

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.types import Send

from firstread.domain.reviews.review import MAX_REVISIONS
from firstread.review.context import RunContext
from firstread.review.state import Branch, State
from firstread.review.steps import deciding, judging, reading
from firstread.review.steps.step import step

Graph = CompiledStateGraph[State, RunContext, State, State]


@cache
def graph() -> Graph:
    flow = StateGraph(State, context_schema=RunContext)
    for work in (
        *(reading.read, reading.classify, reading.extract, reading.verify),
        *(judging.assess, judging.collect, judging.draft, judging.deep_review),
        *(deciding.gate, deciding.revise, deciding.hand_off, deciding.publish),
    ):
        flow.add_node(work.__name__, step(work))
    flow.add_node("judge", judging.judge, input_schema=Branch)

    flow.add_edge(START, "read")
    flow.add_conditional_edges("read", after_read, ["classify", END])
    flow.add_conditional_edges("classify", after_classify, ["extract", "hand_off"])
    flow.add_edge("extract", "verify")
    flow.add_edge("verify", "assess")
    flow.add_conditional_edges("assess", after_assess, ["judge", "draft", "deep_review", "gate", "publish"])
    flow.add_edge("judge", "collect")
    flow.add_conditional_edges("collect", after_assess, ["draft", "deep_review", "gate", "publish"])
    flow.add_conditional_edges("draft", after_assess, ["deep_review", "gate", "publish"])
    flow.add_edge("deep_review", "gate")
    flow.add_conditional_edges("gate", after_gate, ["publish", "revise", "hand_off"])
    flow.add_conditional_edges("revise", after_revise, ["assess", "extract"])
    flow.add_edge("hand_off", END)
    flow.add_edge("publish", END)
    return flow.compile()


def after_read(state: State) -> str:
    return END if state["outcome"] == "failed" else "classify"


def after_classify(state: State) -> str:
    return "hand_off" if state["trouble"] else "extract"


def after_assess(state: State) -> str | list[Send]:
    if state["to_judge"]:
        return [Send("judge", Branch(rule=r, report=state["report"], round=state["round"])) for r in state["to_judge"]]
    if state["needs"] == "drafting":
        return "draft"
    if state["needs"] == "nobody":
        return "publish"
    return "deep_review" if state["needs"] == "a_second_look" else "gate"


def after_gate(state: State) -> str:
    if state["action"] == "sign_off":  # its choices are applied, and it comes back for the next approver
        return "revise"
    if state["action"] != "revise":
        return "publish"
    return "revise" if state["revisions"] < MAX_REVISIONS or state["needs"] == "reading_again" else "hand_off"


def after_revise(state: State) -> str:
    """A new type or side may bring another playbook, and so other clauses to look for."""
    return "extract" if state["needs"] == "reading_again" else "assess"
