"""Turns a function of the report into a node of the graph."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Protocol

from langgraph.runtime import Runtime

from firstread.domain.report import Report
from firstread.review.context import Dossier
from firstread.review.state import State, Trail


@dataclass(frozen=True)
class Done:
    """The report after a step, and the other fields of the state that the step sets."""

    report: Report
    sets: dict[str, Any] = field(default_factory=dict)


class Node(Protocol):
    def __call__(self, state: State, *, runtime: Runtime[Dossier]) -> dict[str, Any]: ...


def step(work: Callable[[Dossier, State, Report], Done]) -> Node:
    """The report goes to the blob store, and the state keeps its name in the trail that `history` replays."""

    def node(state: State, *, runtime: Runtime[Dossier]) -> dict[str, Any]:
        dossier = runtime.context
        before = dossier.papers.report(state["report"])
        done = work(dossier, state, before)
        name = state["report"] if done.report == before else dossier.papers.save_report(done.report)
        mark = Trail(name=work.__name__, at=dossier.home.now().isoformat(), report=name)
        return {**done.sets, "report": name, "trail": [*state["trail"], mark]}

    return node
