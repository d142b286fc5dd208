"""The requests that the Messages API refuses, from the SDK's types and the API's documentation."""

import re
from typing import get_args

from anthropic.types import Model
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming

MODELS = set(get_args(get_args(Model)[0]))
FIELDS = MessageCreateParamsNonStreaming.__required_keys__ | MessageCreateParamsNonStreaming.__optional_keys__
UNSUPPORTED_IN_SCHEMAS = {"minimum", "maximum", "multipleOf", "minLength", "maxLength", "maxItems", "prefixItems"}


def objection(body):
    """Why the API would answer 400, or None."""
    return next(_objections(body), None)


def _objections(body):
    yield from (f"{name}: field required" for name in ("model", "max_tokens", "messages") if name not in body)
    yield from (f"{name}: extra inputs are not permitted" for name in body if name not in FIELDS)
    model = re.sub(r"^\w+\.anthropic\.|-v1:0$", "", body["model"])
    if model not in MODELS:
        yield "model: not found"
    if not 0 <= body["max_tokens"] <= 128_000:
        yield "max_tokens: out of range"
    yield from _about_thinking(body, model)
    yield from _about_turns(body)
    for tool in body.get("tools", ()):
        if not re.fullmatch(r"[\w-]{1,128}", tool["name"]) or tool["input_schema"].get("type") != "object":
            yield "tools: each needs a valid name and an object schema"
        if tool.get("strict"):
            yield from _about_schema(tool["input_schema"])
    if "tool_choice" in body and not body.get("tools"):
        yield "tool_choice: may only be given with tools"
    if output := body.get("output_config", {}).get("format"):
        if output.get("type") != "json_schema":
            yield "output_config.format.type: must be json_schema"
        yield from _about_schema(output["schema"])
    if sum("cache_control" in node for node in _nodes(body)) > 4:
        yield "at most 4 blocks may have cache_control"
    if any(node.get("type") == "text" and not node["text"].strip() for node in _nodes(body)):
        yield "text content blocks must be non-empty"


def _about_thinking(body, model):
    thinking, effort = body.get("thinking", {}).get("type"), body.get("output_config", {}).get("effort")
    small = "haiku" in model
    if effort not in (None, "low", "medium", "high", "xhigh", "max"):
        yield "output_config.effort: not a level"
    if thinking == "enabled":
        yield "thinking.type.enabled is not supported for this model"
    if thinking == "disabled" and (not small or effort in ("xhigh", "max")):
        yield "thinking.type.disabled is not supported for this model at this effort"
    if not small and body.get("tool_choice", {}).get("type") in ("any", "tool"):
        yield "tool_choice: this model does not support forced tool use"


def _about_turns(body):
    turns = body["messages"]
    if not turns or turns[-1]["role"] != "user":
        yield "messages: must end with a user turn, as prefill is not supported"
    called = set()
    for turn in turns:
        content = turn["content"]
        if turn["role"] not in ("user", "assistant") or not (content.strip() if isinstance(content, str) else content):
            yield "messages: each turn needs a role and content"
        blocks = [] if isinstance(content, str) else content
        if {block["tool_use_id"] for block in blocks if block["type"] == "tool_result"} != called:
            yield "messages: each tool_use needs its tool_result in the next turn, and no other"
        called = {block["id"] for block in blocks if block["type"] == "tool_use"}
        if any(block["type"] == "thinking" and block.get("signature") != "signed" for block in blocks):
            yield "messages: a thinking block was changed"


def _about_schema(schema):
    for node in _nodes(schema):
        if node.get("type") == "object" and node.get("additionalProperties") is not False:
            yield "schema: additionalProperties must be false"
        if node.get("type") == "object" and set(node.get("required", ())) != set(node.get("properties", ())):
            yield "schema: the required keys must be just its properties"  # OpenAI's strict mode; one schema serves all
        if isinstance(node.get("type"), str) and (UNSUPPORTED_IN_SCHEMAS & set(node) or node.get("minItems", 0) > 1):
            yield "schema: a constraint is not supported"


def _nodes(value):
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _nodes(child)
