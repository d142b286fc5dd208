"""Runs a review's thread from wherever it stands, as far as the recorded decisions allow."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, cast

import langsmith
from langchain_core.runnables import RunnableConfig
from langgraph.errors import GraphDrained
from langgraph.runtime import RunControl
from langgraph.types import Command

from firstread.domain.errors import Waiting
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.report import Report
from firstread.review.checkpoints import TableSaver
from firstread.review.context import RunContext
from firstread.review.files import thread_id
from firstread.review.graph import graph
from firstread.review.state import State, initial
from firstread.review.steps.judging import with_judged

PARALLEL_RULES = 8
MARGIN_SECONDS = 8  # left for writing the record and the notice
Progress = Callable[[Report, Sequence[Finding]], None]  # the report so far, and the findings just settled


@dataclass(frozen=True)
class Position:
    state: State
    checkpoint: str | None  # None before the thread has begun
    gate: str | None  # the id of the interrupt at which it is paused

    @property
    def is_midway(self) -> bool:
        return bool(self.checkpoint) and not self.gate and not self.state["outcome"]


class Thread:
    def __init__(self, run: RunContext) -> None:
        self._run = run
        self._graph = graph().copy({"checkpointer": TableSaver(run.home.table, run.home.blobs), "auto_validate": False})
        self._config = RunnableConfig(
            configurable={"thread_id": thread_id(run.review)}, max_concurrency=PARALLEL_RULES, recursion_limit=100
        )

    def position(self) -> Position:
        snapshot = self._graph.get_state(self._config)
        checkpoint = snapshot.config["configurable"].get("checkpoint_id") if snapshot.created_at else None
        state = cast(State, {**initial(), **snapshot.values})
        return Position(state, checkpoint, snapshot.interrupts[0].id if snapshot.interrupts else None)

    def run(self, position: Position, on_findings: Progress) -> Position:
        """Raises Waiting if it stops short, for the deadline or for an outside service."""
        decisions = self._run.review.decisions
        while not position.state["outcome"]:
            if position.gate and len(decisions) <= position.state["round"]:
                break
            if position.gate:
                self._stream(Command(resume={position.gate: decisions[position.state["round"]].action}), on_findings)
            else:
                self._stream(None if position.checkpoint else initial(), on_findings)
            position = self.position()
        return position

    def _stream(self, start: State | Command[Any] | None, on_findings: Progress) -> None:
        run, control, state = self._run, RunControl(), initial()
        stream = self._graph.stream(
            start, self._config, context=run, durability="sync", control=control, stream_mode=["values", "updates"]
        )
        try:
            with langsmith.tracing_context(enabled=False):  # whatever the environment says: traces leave the account
                for mode, event in cast(Any, stream):
                    if mode == "values":
                        state = event
                    elif "judge" in event:
                        state = {**state, "judged": state["judged"] | event["judge"]["judged"]}
                        finished = run.files.report(*event["judge"]["judged"].values()).findings
                        on_findings(with_judged(run, state, run.files.report(state["report"])), finished)
                    elif (read := event.get("assess")) and (read.get("to_judge") or read["needs"] == "drafting"):
                        report = run.files.report(read["report"])  # a model has more to do, so show what is known
                        on_findings(report, [f for f in report.findings if f.rule not in read.get("to_judge", ())])
                    if run.deadline and time.time() > run.deadline - MARGIN_SECONDS:
                        control.request_drain()
        except GraphDrained:
            raise Waiting(0) from None
