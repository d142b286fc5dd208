"""A loopback Chat Completions server. It answers from the Claude stand-in's script, so one test can drive either."""

import json
from itertools import pairwise

from tests.support.claude_replies import stock_answer
from tests.support.claude_server import ClaudeServer, Request, reply, tokens

FINISHES = {"end_turn": "stop", "max_tokens": "length", "tool_use": "tool_calls", "refusal": "content_filter"}


class CompletionsRequest(Request):
    @property
    def enforced(self):
        return self.body.get("response_format", {}).get("json_schema")

    @property
    def system(self):
        return self.body["messages"][0]["content"]

    @property
    def prompt(self):
        return self.body["messages"][1]["content"]


class CompletionsServer(ClaudeServer):
    def __init__(self):
        super().__init__()
        self.counts_tokens = True
        self.environment = {"OPENAI_BASE_URL": f"{self.url}/v1", "FIRSTREAD_OPENAI_MODEL": "our-own"}

    def _route(self, method, path, headers, body):
        if (method, path) != ("POST", "/v1/chat/completions") or (problem := _objection(body["messages"])):
            return self._reject(problem if path.endswith("completions") else "no such route")
        self.requests.append(request := CompletionsRequest(body))
        script = self._scripts[request.task]
        response = script.popleft() if script else self._always.get(request.task)
        response = (response(request) if callable(response) else response) or reply(stock_answer(request))
        if response.raw is not None:
            return 200, {}, response.raw
        if response.status != 200:
            problem = {"type": "invalid_request_error", "code": response.error_code, "message": response.message}
            return response.status, {"x-request-id": "req_1"}, {"error": problem}
        text = "".join(block["text"] for block in response.content if block["type"] == "text")
        calls = [
            {"id": b["id"], "type": "function", "function": {"name": b["name"], "arguments": json.dumps(b["input"])}}
            for b in response.content
            if b["type"] == "tool_use"
        ]
        message = {"role": "assistant", "content": text or None, "tool_calls": calls or None}
        request.usage = {"prompt_tokens": tokens(body), "completion_tokens": tokens(text)}
        choice = {"index": 0, "message": message, "finish_reason": FINISHES[response.stop_reason]}
        return 200, {}, {"id": "1", "choices": [choice], "usage": request.usage if self.counts_tokens else None}


def _objection(messages):
    for before, message in pairwise(messages[1:]):
        if message["role"] == before["role"] != "tool":
            return "roles must alternate"
        if before.get("tool_calls") and message.get("tool_call_id") != before["tool_calls"][0]["id"]:
            return "a tool call needs its result"
    return None
