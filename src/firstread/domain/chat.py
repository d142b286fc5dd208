"""One exchange with a language model, in terms that every provider can carry."""

from typing import Any, Literal

from firstread.domain.model import Model

Stop = Literal["finished", "tools", "length", "refusal", "context", "other"]


class Tool(Model):
    name: str
    description: str
    input_schema: dict[str, Any]


class ToolCall(Model):
    id: str
    name: str
    arguments: dict[str, Any]


class Tokens(Model):
    read: int = 0  # all of the prompt, cached or not
    from_cache: int = 0
    into_cache: int = 0
    written: int = 0


class ChatReply(Model):
    stop: Stop
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    native: tuple[dict[str, Any], ...] = ()  # the provider's own blocks, where it wants them back untouched
    tokens: Tokens = Tokens()


class Turn(Model):
    """A reply of the model's, if it is kept, and what we say next."""

    reply: ChatReply | None = None
    results: tuple[str, ...] = ()  # one for each of the reply's calls
    text: str = ""


class ChatRequest(Model):
    model: str
    system: str
    prefix: str = ""  # opens the prompt, and is worth caching
    prompt: str
    turns: tuple[Turn, ...] = ()
    shape: dict[str, Any]  # the reply's JSON schema, with a title
    tools: tuple[Tool, ...] = ()
    may_call: bool = True
    max_tokens: int
    effort: Literal["none", "low", "medium"] = "low"


class Trouble(Model):
    """Why a request got no reply."""

    phrase: str  # ours, for the reviewer
    retryable: bool
    billed: bool = False  # the model may have run, so the reservation stays spent
    wait: float = 0.0  # as the server asked
    rate_limited: bool = False  # which a backlog meets as a matter of course
    kind: str = "unknown"
    request_id: str | None = None
    said: str = ""  # the provider's own message. It may repeat the request, so only `doctor` shows it
