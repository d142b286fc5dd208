"""Turns a function of the report into a node of the graph."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol

from langgraph.runtime import Runtime

from firstread.domain.reviews.report import Report
from firstread.review.context import RunContext
from firstread.review.state import State, Trail, Update


@dataclass(frozen=True)
class Done:
    """The report after a step, and the other fields of the state that the step sets."""

    report: Report
    sets: Update = field(default_factory=lambda: Update())


class Node(Protocol):
    def __call__(self, state: State, *, runtime: Runtime[RunContext]) -> Update: ...


def step(work: Callable[[RunContext, State, Report], Done]) -> Node:
    """The report goes to the blob store, and the state keeps its name in the trail that `history` replays."""

    def node(state: State, *, runtime: Runtime[RunContext]) -> Update:
        run = runtime.context
        before = run.files.report(state["report"])
        done = work(run, state, before)
        name = state["report"] if done.report == before else run.files.save_report(done.report)
        mark = Trail(name=work.__name__, at=run.home.now().isoformat(), report=name)
        return {**done.sets, "report": name, "trail": [*state["trail"], mark]}

    return node
