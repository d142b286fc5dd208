"""A loopback stand-in for the Claude API, strict about requests. Its replies prove plumbing, never quality.

with ClaudeServer() as claude:           # claude.url, claude.KEY, claude.environment, claude.requests
    claude.script("judgement", error(429), reply({...}))   # the next replies to that task; then the stock ones
"""

import json
import math
import re
import threading
from collections import defaultdict, deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from tests.support.claude_replies import stock_answer
from tests.support.claude_rules import objection

ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}


@dataclass
class Response:
    status: int = 200
    content: list = field(default_factory=list)
    stop_reason: str = "end_turn"
    headers: dict = field(default_factory=dict)
    error_code: str | None = None
    message: str = "As scripted."
    raw: bytes | None = None
    hang: bool = False
    output_tokens: int | None = None


def reply(answer, stop_reason="end_turn", **more):
    text = answer if isinstance(answer, str) else json.dumps(answer, separators=(",", ":"))
    return Response(content=[{"type": "text", "text": text}], stop_reason=stop_reason, **more)


def use_tool(name, **arguments):
    thought = {"type": "thinking", "thinking": "", "signature": "signed"}
    call = {"type": "tool_use", "id": "toolu_1", "name": name, "input": arguments}
    return Response(content=[thought, call], stop_reason="tool_use")


def error(status, retry_after=None, **more):
    headers = {} if retry_after is None else {"retry-after": str(retry_after)}
    return Response(status=status, headers=headers, **more)


def hang():
    return Response(hang=True)


@dataclass
class Request:
    body: dict
    batch: bool = False
    usage: dict | None = None  # as billed; None if it failed

    @property
    def task(self):
        """The schema's title in lower case: reading, judgement, drafts, extraction, plan, answer or probe."""
        return self.schema["title"].lower()

    @property
    def enforced(self):
        return self.body.get("output_config", {}).get("format")

    @property
    def schema(self):
        return self.enforced["schema"] if self.enforced else json.loads(self.system.rpartition("this schema: ")[2])

    @property
    def system(self):
        return "\n".join(block["text"] for block in self.body["system"])

    @property
    def prompt(self):
        return "\n".join(block["text"] for block in self.body["messages"][0]["content"])

    @property
    def text(self):
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def sentences(self):
        return {int(number): text for number, text in re.findall(r"^\[(\d+)\] (.*)$", self.prompt, re.MULTILINE)}

    def id_of(self, words):
        return next(number for number, text in self.sentences.items() if words in text)


def tokens(value):
    """Three characters to a token."""
    return math.ceil(len(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)) / 3)


class ClaudeServer:
    KEY = "dummy-key"

    def __init__(self, port=0):
        self.requests, self.rejected = [], []
        self.batches, self.batches_made = {}, 0
        self.batch_faults = deque()  # errors to answer the next calls on batches with
        self.most_at_once = self._at_once = 0
        self.cached_prefixes = set()
        self.workspace = None  # if set, the key reaches several, and a request must name this one
        self._scripts, self._always = defaultdict(deque), {}
        self._lock, self._closing = threading.Lock(), threading.Event()
        self._http = _Http(("127.0.0.1", port), _Handler)
        self._http.claude = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        self.environment = {"FIRSTREAD_CLAUDE_BASE_URL": self.url, "ANTHROPIC_API_KEY": self.KEY}

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def script(self, task, *responses):
        """Each is a Response, or a function of the Request that gives one."""
        self._scripts[task].extend(responses)

    def always(self, task, response):
        self._always[task] = response

    def asked(self, task):
        return [request for request in self.requests if request.task == task]

    def end_batches(self, outcome=None):
        """Process every open batch. `outcome` ("expired", "canceled") stands in for each of its results."""
        for batch in self.batches.values():
            if batch["results"] is None:
                batch["results"] = [
                    {"custom_id": entry["custom_id"], "result": self._batch_result(entry["params"], outcome)}
                    for entry in reversed(batch["requests"])
                ]

    def _batch_result(self, body, outcome):
        if outcome:
            return {"type": outcome}
        status, _, payload = self._message(body, batch=True)
        return {"type": "succeeded", "message": payload} if status == 200 else {"type": "errored", "error": payload}

    def _message(self, body, batch=False):
        if problem := objection(body):
            return self._reject(problem)
        request = Request(body, batch)
        with self._lock:
            self.requests.append(request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
            script = self._scripts[request.task]
            response = script.popleft() if script else self._always.get(request.task)
        try:
            response = response(request) if callable(response) else response
            response = response or reply(stock_answer(request))
            if response.hang:
                self._closing.wait(30)
        finally:
            with self._lock:
                self._at_once -= 1
        if response.raw is not None or response.hang:
            return 200, {}, response.raw or b""
        if response.status != 200:
            return _failure(response)
        request.usage = self._usage(request, response)
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"]}
        return (
            200,
            {},
            message | {"content": response.content, "stop_reason": response.stop_reason, "usage": request.usage},
        )

    def _usage(self, request, response):
        body = request.body
        head = "".join(block["text"] for block in body["messages"][0]["content"] if "cache_control" in block)
        prefix = json.dumps([body["model"], body.get("tools"), body.get("output_config"), body["system"], head])
        shared = tokens(request.system + head) + tokens(request.enforced or "") + tokens(body.get("tools", ""))
        cached = shared if "cache_control" in body["system"][-1] and shared >= 512 else 0
        hit = prefix in self.cached_prefixes
        self.cached_prefixes.add(prefix)
        written = sum(tokens(block.get("text", block)) for block in response.content)
        return {
            "input_tokens": shared - cached + sum(tokens(turn["content"]) for turn in body["messages"]) - tokens(head),
            "cache_read_input_tokens": cached if hit else 0,
            "cache_creation_input_tokens": 0 if hit else cached,
            "output_tokens": min(response.output_tokens or written, body["max_tokens"]),
        }

    def _reject(self, problem):
        self.rejected.append(problem)
        return _failure(error(400, message=problem))

    def _route(self, method, path, headers, body):
        if bedrock := re.fullmatch(r"/model/(.+)/invoke", path):
            if not headers.get("authorization", "").startswith("AWS4-HMAC-SHA256"):
                return _failure(error(403))
            if "model" in body or not body.pop("anthropic_version", None):
                return self._reject("Bedrock takes the model in the path and a version in the body")
            return self._message(body | {"model": unquote(bedrock[1])})
        if self.KEY not in (headers.get("x-api-key"), headers.get("authorization", "").removeprefix("Bearer ")):
            return _failure(error(401))
        if not headers.get("anthropic-version"):
            return self._reject("anthropic-version: header is required")
        if self.workspace and headers.get("anthropic-workspace-id") != self.workspace:
            return _failure(error(400, message="The anthropic-workspace-id header is required for this key."))
        if (method, path) == ("POST", "/v1/messages"):
            return self._message(body)
        if not (route := re.fullmatch(r"/v1/messages/batches(?:/(\w+))?(?:/(\w+))?", path)):
            return _failure(error(404))
        if self.batch_faults and (fault := self.batch_faults.popleft()):
            return _failure(fault)
        return self._batch(method, *route.groups()) if route[1] else self._new_batch(body["requests"])

    def _new_batch(self, requests):
        ids = [entry["custom_id"] for entry in requests]
        if not ids or len(set(ids)) < len(ids) or not all(re.fullmatch(r"[\w-]{1,64}", name) for name in ids):
            return self._reject("requests: each needs a custom_id of its own, of at most 64 characters")
        with self._lock:
            self.batches_made += 1
            name = f"msgbatch_{self.batches_made}"
            self.batches[name] = {"requests": requests, "results": None}
        return self._batch("GET", name, None)

    def _batch(self, method, name, action):
        if name not in self.batches:
            return _failure(error(404))
        batch = self.batches[name]
        ended = batch["results"] is not None
        if action == "cancel":
            batch["canceling"] = True
        elif (method == "DELETE" or action == "results") and not ended:
            return self._reject("the batch is still processing")
        elif method == "DELETE":
            del self.batches[name]
            return 200, {}, {"id": name, "type": "message_batch_deleted"}
        elif action == "results":
            return 200, {}, "".join(json.dumps(line) + "\n" for line in batch["results"]).encode()
        status = "ended" if ended else "canceling" if batch.get("canceling") else "in_progress"
        url = f"{self.url}/v1/messages/batches/{name}/results" if ended else None
        return 200, {}, {"id": name, "type": "message_batch", "processing_status": status, "results_url": url}


def _failure(response):
    problem = {"type": ERROR_TYPES.get(response.status, "api_error"), "message": response.message}
    if response.error_code:
        problem["details"] = {"error_code": response.error_code}
    return response.status, {"request-id": "req_1", **response.headers}, {"type": "error", "error": problem}


class _Http(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        status, headers, payload = self.server.claude._route(self.command, self.path, self.headers, body)
        data = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        try:
            self.send_response(status)
            for name, value in {"content-type": "application/json", "content-length": len(data), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(data)
        except ConnectionError:
            pass  # the client gave up on a hang

    do_GET = do_POST = do_DELETE = answer

    def log_message(self, *_):
        pass
