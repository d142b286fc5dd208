"""One question to Claude, through its tool calls and one second try, to a checked answer or a Fault."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, NamedTuple, TypeVar, cast

from anthropic import transform_schema
from anthropic.types import Message, MessageParam, ToolResultBlockParam
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming as Request
from pydantic import ValidationError

from firstread.domain.model import Model
from firstread.llm.errors import Fault, Unusable
from firstread.llm.faults import FINAL_STOPS
from firstread.llm.settings import Phase, Settings
from firstread.readers.llm import prompting

Reply = TypeVar("Reply", bound=Model)
Result = TypeVar("Result")
RunTool = Callable[[str, Mapping[str, object]], str]

TOOL_ROUNDS = 3
TOOL_CALLS_A_ROUND = 4


class Allowance(NamedTuple):
    max_tokens: int  # thinking counts toward it
    effort: Literal["low", "medium"]


_ALLOWANCES: Mapping[Phase, Allowance] = {
    "extract": Allowance(3_000, "low"),
    "judge": Allowance(4_000, "medium"),
    "draft": Allowance(3_000, "medium"),
    "deep": Allowance(5_000, "medium"),
    "answer": Allowance(2_000, "low"),
}


@dataclass(frozen=True)
class Claude:
    settings: Settings
    send: Callable[[Request], Message]
    warn: Callable[[str], None]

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
        rounds, may_try_again, may_lengthen = 0, True, True
        while True:
            message = self.send(request)
            if message.stop_reason == "tool_use" and run_tool and rounds < TOOL_ROUNDS and _calls_tools(message):
                rounds += 1
                request = _continued(request, _said(message), _tool_results(message, run_tool))
                if rounds == TOOL_ROUNDS:
                    request["tool_choice"] = {"type": "none"}
            elif message.stop_reason == "max_tokens" and may_lengthen:
                request, may_lengthen = {**request, "max_tokens": 2 * request["max_tokens"]}, False
            else:
                try:
                    return accept(_parsed(message, shape))
                except Unusable as unusable:
                    if not may_try_again:
                        raise
                    request, may_try_again = _corrected(request, message, unusable), False

    def fell_back(self, fault: Fault) -> None:
        self.warn(f"Claude was not used for part of this review, as {fault}. The local engine's result stands there.")

    def _opening(self, phase: Phase, shape: type[Model], variables: Mapping[str, object], *, tools: bool) -> Request:
        name, model, allowance = shape.__name__.lower(), self.settings.model_for(phase), _ALLOWANCES[phase]
        system = prompting.render(name, "system", **variables)
        request: Request = {
            "model": model,
            "max_tokens": allowance.max_tokens,
            "output_config": {"format": {"type": "json_schema", "schema": _schema(shape)}},
            "system": [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}],
            "messages": [{"role": "user", "content": prompting.render(name, "user", **variables)}],
        }
        if "haiku-4" not in model:  # which has no effort levels
            request["output_config"]["effort"] = allowance.effort
        if tools:
            request["tools"] = prompting.tool_definitions()
        elif phase == "extract" and "haiku" in model:  # the larger models always think
            request["thinking"] = {"type": "disabled"}
        return request


@cache
def _schema(shape: type[Model]) -> dict[str, Any]:
    return {**_untitled(transform_schema(shape)), "title": shape.__name__}


def _untitled(node: Any) -> Any:
    """Pydantic titles every field, and each title is paid for in every request."""
    return {key: _untitled(value) for key, value in node.items() if key != "title"} if isinstance(node, dict) else node


def _parsed(message: Message, shape: type[Reply]) -> Reply:
    if phrase := FINAL_STOPS.get(message.stop_reason or ""):
        raise Fault(phrase)
    if message.stop_reason != "end_turn":
        raise Unusable("its reply was not finished in the form asked for")
    try:
        return shape.model_validate_json("".join(block.text for block in message.content if block.type == "text"))
    except ValidationError:
        raise Unusable("its reply did not follow the schema") from None


def _calls_tools(message: Message) -> bool:
    return any(block.type == "tool_use" for block in message.content)


def _said(message: Message) -> MessageParam:
    """Thinking blocks go back untouched. The API writes empty text blocks, but refuses to read them."""
    blocks = (block for block in message.content if block.type != "text" or block.text.strip())
    return cast(MessageParam, {"role": "assistant", "content": [block.to_dict(mode="json") for block in blocks]})


def _tool_results(message: Message, run_tool: RunTool) -> MessageParam:
    results: list[ToolResultBlockParam] = []
    for call in (block for block in message.content if block.type == "tool_use"):
        text = run_tool(call.name, call.input) if len(results) < TOOL_CALLS_A_ROUND else "Too many calls at once."
        results.append({"type": "tool_result", "tool_use_id": call.id, "content": text})
    return {"role": "user", "content": results}


def _corrected(request: Request, message: Message, unusable: Unusable) -> Request:
    """An unfinished reply is discarded, along with any tool call in it."""
    said = _said(message)
    kept = [said] if message.stop_reason == "end_turn" and said["content"] and not _calls_tools(message) else []
    correction = prompting.render("correction", "user", problem=unusable.detail)
    return _continued(request, *kept, {"role": "user", "content": correction})


def _continued(request: Request, *turns: MessageParam) -> Request:
    return {**request, "messages": [*request["messages"], *turns]}
