"""The ChatModel port on OpenAI's SDK, for any server that speaks Chat Completions."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import openai
from openai.types.chat import ChatCompletion

from firstread.domain.chat import ChatReply, ChatRequest, Stop, Tokens, ToolCall, Trouble, Turn
from firstread.llm.faults import UNREADABLE, trouble_with
from firstread.llm.providers.schemas import SchemaModel, system_with_schema
from firstread.llm.settings import OpenAISettings

_STOPS: Mapping[str, Stop] = {"stop": "finished", "length": "length", "content_filter": "refusal"}


class CompletionsModel(SchemaModel):
    def __init__(self, settings: OpenAISettings, key: str | None) -> None:
        super().__init__()
        logging.getLogger("openai").setLevel(logging.WARNING)  # its debug log holds the request
        # The SDK insists on a key, which a team's own server may not.
        self._api = openai.OpenAI(api_key=key or "none", base_url=settings.base_url, max_retries=0)
        # OpenAI's newer models refuse the older name, and some other servers ignore or refuse the newer one.
        is_openais = self._api.base_url.host.endswith((".openai.com", ".azure.com"))
        self._limit = settings.limit_field or ("max_completion_tokens" if is_openais else "max_tokens")

    def _post(self, request: ChatRequest, timeout: float, *, enforced: bool) -> ChatReply | Trouble:
        try:
            completion = self._api.chat.completions.create(**self._params(request, enforced=enforced), timeout=timeout)
        except Exception as error:
            return trouble_with(error, openai)
        try:
            return _reply_in(completion, request)
        except (AttributeError, LookupError, TypeError, ValueError):  # the SDK does not validate replies
            return UNREADABLE

    def _params(self, request: ChatRequest, *, enforced: bool) -> dict[str, Any]:
        params: dict[str, Any] = {
            "model": request.model,
            self._limit: request.max_tokens,
            "messages": [
                # Many servers only hold the reply to the schema, and never show it to the model.
                {"role": "system", "content": system_with_schema(request)},
                {"role": "user", "content": f"{request.prefix}\n{request.prompt}".strip()},
                *(message for turn in request.turns for message in _messages(turn)),
            ],
        }
        if enforced:
            shape = {"name": request.shape["title"], "schema": request.shape, "strict": True}
            params["response_format"] = {"type": "json_schema", "json_schema": shape}
        if request.tools:
            tools = (
                {"name": t.name, "description": t.description, "parameters": t.input_schema} for t in request.tools
            )
            params["tools"] = [{"type": "function", "function": tool} for tool in tools]
        if request.tools and not request.may_call:
            params["tool_choice"] = "none"
        return params


def _messages(turn: Turn) -> Iterator[dict[str, Any]]:
    calls = turn.reply.calls if turn.reply else ()
    made = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": json.dumps(call.arguments)}}
        for call in calls
    ]
    # Many chat templates refuse two user turns in a row, so a discarded reply leaves a stub.
    said = {"role": "assistant", "content": turn.reply.text if turn.reply else "…"}
    yield {**said, "tool_calls": made} if made else said
    for call, result in zip(calls, turn.results, strict=True):
        yield {"role": "tool", "tool_call_id": call.id, "content": result}
    if turn.text:
        yield {"role": "user", "content": turn.text}


def _reply_in(completion: ChatCompletion, request: ChatRequest) -> ChatReply:
    choice, usage = completion.choices[0], completion.usage
    calls = tuple(
        ToolCall(id=call.id, name=call.function.name, arguments=_arguments(call.function.arguments))
        for call in choice.message.tool_calls or ()
        if call.type == "function"
    )
    stop = "tools" if calls and choice.finish_reason != "length" else _STOPS.get(choice.finish_reason, "other")
    if usage:
        cached = (usage.prompt_tokens_details and usage.prompt_tokens_details.cached_tokens) or 0
        tokens = Tokens(read=usage.prompt_tokens, from_cache=cached, written=usage.completion_tokens)
    else:  # a server that doesn't count is charged the worst case, so that the caps still hold
        tokens = Tokens(read=len(request.model_dump_json().encode()), written=request.max_tokens)
    return ChatReply(
        stop="refusal" if choice.message.refusal else stop,
        text=choice.message.content or "",
        calls=calls,
        tokens=tokens,
    )


def _arguments(text: str) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(arguments := json.loads(text), dict):
            return arguments
    return {}
