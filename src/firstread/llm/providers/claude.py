"""The ChatModel port on Anthropic's SDK, which reaches both its own API and Bedrock."""

import logging
from collections.abc import Iterator, Mapping
from typing import Any, cast

import anthropic
from anthropic.types import Message
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming as Params

from firstread.domain.chat import ChatReply, ChatRequest, Stop, Tokens, ToolCall, Trouble, Turn
from firstread.llm.errors import Fault
from firstread.llm.faults import UNREADABLE, trouble_with
from firstread.llm.providers.schemas import SchemaModel, system_with_schema
from firstread.llm.settings import ClaudeSettings

_STOPS: Mapping[str | None, Stop] = {
    "end_turn": "finished",
    "tool_use": "tools",
    "max_tokens": "length",
    "refusal": "refusal",
    "model_context_window_exceeded": "context",
}


class ClaudeModel(SchemaModel):
    """The SDK's own retries are off, because each attempt has to be reserved. So are its traces and debug log,
    which can hold the request."""

    def __init__(self, api: anthropic.Anthropic | anthropic.AnthropicBedrock) -> None:
        super().__init__()
        logging.getLogger("anthropic").setLevel(logging.WARNING)
        self.api = api

    @classmethod
    def on_anthropic(cls, settings: ClaudeSettings, key: str | None) -> "ClaudeModel":
        if not key:  # the SDK would look for other credentials
            raise Fault("no API key is set")
        headers = {"anthropic-workspace-id": settings.workspace_id} if settings.workspace_id else None
        return cls(
            anthropic.Anthropic(
                api_key=key, base_url=settings.base_url, default_headers=headers, max_retries=0, open_telemetry=False
            )
        )

    @classmethod
    def on_bedrock(cls, settings: ClaudeSettings) -> "ClaudeModel":
        return cls(
            anthropic.AnthropicBedrock(
                aws_region=settings.region(), base_url=settings.base_url, max_retries=0, open_telemetry=False
            )
        )

    def _post(self, request: ChatRequest, timeout: float, *, enforced: bool) -> ChatReply | Trouble:
        try:
            message = self.api.messages.create(**params_of(request, enforced=enforced), timeout=timeout)
        except Exception as error:
            return trouble_with(error, anthropic)
        return reply_in(message) or UNREADABLE


def params_of(request: ChatRequest, *, enforced: bool = True) -> Params:
    prompt = [*([_cached(request.prefix)] if request.prefix else []), {"type": "text", "text": request.prompt}]
    params: dict[str, Any] = {
        "model": request.model,
        "max_tokens": request.max_tokens,
        "system": [_cached(request.system if enforced else system_with_schema(request))],
        "messages": [{"role": "user", "content": prompt}, *(m for turn in request.turns for m in _messages(turn))],
    }
    if enforced:
        params["output_config"] = {"format": {"type": "json_schema", "schema": request.shape}}
    if "haiku-4" not in request.model and "sonnet-4-5" not in request.model:  # which have no effort levels
        params.setdefault("output_config", {})["effort"] = "low" if request.effort == "none" else request.effort
    if request.effort == "none" and "haiku" in request.model:  # the larger models always think
        params["thinking"] = {"type": "disabled"}
    if request.tools:
        params["tools"] = [tool.model_dump() for tool in request.tools]
    if request.tools and not request.may_call:
        params["tool_choice"] = {"type": "none"}
    return cast(Params, params)


def reply_in(message: Message) -> ChatReply | None:
    """The SDK does not validate replies, and a proxy in between may answer 200 with anything."""
    try:
        usage, blocks = message.usage, message.content
        from_cache, into_cache = usage.cache_read_input_tokens or 0, usage.cache_creation_input_tokens or 0
        return ChatReply(
            stop=_STOPS.get(message.stop_reason, "other"),
            text="".join(block.text for block in blocks if block.type == "text"),
            calls=tuple(ToolCall(id=b.id, name=b.name, arguments=b.input) for b in blocks if b.type == "tool_use"),
            # Thinking blocks go back untouched. The API writes empty text blocks, but refuses to read them.
            native=tuple(b.to_dict(mode="json", warnings=False) for b in blocks if b.type != "text" or b.text.strip()),
            tokens=Tokens(
                read=usage.input_tokens + from_cache + into_cache,
                from_cache=from_cache,
                into_cache=into_cache,
                written=usage.output_tokens,
            ),
        )
    except (AttributeError, TypeError, ValueError):
        return None


def _cached(text: str) -> dict[str, Any]:
    return {"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}


def _messages(turn: Turn) -> Iterator[dict[str, Any]]:
    if turn.reply:
        yield {"role": "assistant", "content": list(turn.reply.native)}
    answered = zip(turn.reply.calls if turn.reply else (), turn.results, strict=True)
    results = [{"type": "tool_result", "tool_use_id": call.id, "content": result} for call, result in answered]
    yield {"role": "user", "content": results or turn.text}
