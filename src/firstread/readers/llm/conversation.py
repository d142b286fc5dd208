"""One question to a model, through its tool calls and one second try, to a checked answer or a Fault."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import ValidationError

from firstread.domain.chat import ChatReply, ChatRequest, Turn
from firstread.domain.model import Model
from firstread.llm.errors import Fault, Unusable
from firstread.llm.faults import FINAL_STOPS
from firstread.llm.settings import Phase, Settings
from firstread.readers.llm import prompting

Reply = TypeVar("Reply", bound=Model)
Item = TypeVar("Item")
Result = TypeVar("Result")
RunTool = Callable[[str, Mapping[str, object]], str]

TOOL_ROUNDS = 3
TOOL_CALLS_A_ROUND = 4


class Allowance(NamedTuple):
    max_tokens: int  # thinking counts toward it
    effort: Literal["none", "low", "medium"]


_ALLOWANCES: Mapping[str, Allowance] = {  # by prompt
    "reading": Allowance(12_000, "medium"),
    "extraction": Allowance(3_000, "none"),
    "judgement": Allowance(4_000, "medium"),
    "drafts": Allowance(8_000, "medium"),
    "rows": Allowance(8_000, "medium"),
    "plan": Allowance(4_000, "medium"),
    "inquiry": Allowance(6_000, "medium"),
    "opinion": Allowance(4_000, "medium"),
    "support": Allowance(3_000, "medium"),
    "answer": Allowance(2_000, "low"),
}


@dataclass(frozen=True)
class Chat:
    settings: Settings
    send: Callable[[ChatRequest], ChatReply]
    warn: Callable[[str], None]

    @property
    def name(self) -> str:
        """What a reviewer knows the model as, at the start of a sentence."""
        return self.settings.name

    def ask(
        self,
        phase: Phase,
        shape: type[Reply],
        accept: Callable[[Reply], Result],
        run_tool: RunTool | None = None,
        /,
        **variables: object,
    ) -> Result:
        """`accept` checks the reply against the contract, and raises Unusable to have it made once more."""
        request = self._opening(phase, shape, variables, tools=run_tool is not None)
        rounds, may_try_again = 0, True
        longest = min(2 * request.max_tokens, self.settings.longest_reply)
        while True:
            reply = self.send(request)
            if reply.stop == "tools" and run_tool and rounds < TOOL_ROUNDS and reply.calls:
                rounds += 1
                turn = Turn(reply=reply, results=_results(reply, run_tool))
                request = request.but(turns=(*request.turns, turn), may_call=rounds < TOOL_ROUNDS)
            elif reply.stop == "length" and request.max_tokens < longest:
                request = request.but(max_tokens=longest)
            else:
                try:
                    return accept(_parsed(reply, shape))
                except Unusable as unusable:
                    if not may_try_again:
                        raise
                    request, may_try_again = _corrected(request, reply, unusable), False

    def each(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """Runs the work in parallel. All of it is run, and so cached or queued, before any Waiting is raised."""
        with ThreadPoolExecutor(self.settings.parallelism) as pool:
            futures = [pool.submit(work, item) for item in items]
        return [future.result() for future in futures]

    def fell_back(self, fault: Fault) -> None:
        self.warn(f"{self.name} was not used for part of this, as {fault}. The local engine's result stands there.")

    def _opening(
        self, phase: Phase, shape: type[Model], variables: Mapping[str, object], *, tools: bool
    ) -> ChatRequest:
        name = _title(shape).lower()
        return ChatRequest(
            model=self.settings.model_for(phase),
            system=prompting.render(name, "system", **variables),
            prefix=prompting.render(name, "prefix", **variables),
            prompt=prompting.render(name, "user", **variables),
            shape=_schema(shape),
            tools=prompting.tools() if tools else (),
            max_tokens=min(_ALLOWANCES[name].max_tokens, self.settings.longest_reply),
            effort=_ALLOWANCES[name].effort,
        )


@cache
def _schema(shape: type[Model]) -> dict[str, Any]:
    return {**_untitled(shape.model_json_schema()), "title": _title(shape)}


def _title(shape: type[Model]) -> str:
    """Which is also the name of its prompt's file."""
    return shape.__name__.removesuffix("Reply")


def _untitled(node: Any) -> Any:
    """Pydantic titles every field, and each title is paid for in every request. A field named title stays."""
    if not isinstance(node, dict):
        return node
    return {key: _untitled(value) for key, value in node.items() if key != "title" or isinstance(value, dict)}


def _parsed(reply: ChatReply, shape: type[Reply]) -> Reply:
    if phrase := FINAL_STOPS.get(reply.stop):
        raise Fault(phrase)
    if reply.stop != "finished":
        raise Unusable("its reply was not finished in the form asked for")
    try:
        return shape.model_validate_json(reply.text)
    except ValidationError:
        raise Unusable("its reply did not follow the schema") from None


def _results(reply: ChatReply, run_tool: RunTool) -> tuple[str, ...]:
    return tuple(
        run_tool(call.name, call.arguments) if number < TOOL_CALLS_A_ROUND else "Too many calls at once."
        for number, call in enumerate(reply.calls)
    )


def _corrected(request: ChatRequest, reply: ChatReply, unusable: Unusable) -> ChatRequest:
    """An unfinished reply is discarded, along with any tool call in it."""
    kept = reply if reply.stop == "finished" and reply.text.strip() and not reply.calls else None
    turn = Turn(reply=kept, text=prompting.render("correction", "user", problem=unusable.detail))
    return request.but(turns=(*request.turns, turn))
