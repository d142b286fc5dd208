"""Replies in a schema, from servers that can enforce one and from those that can't. Code validates both."""

import json
import re
from abc import ABC, abstractmethod

from firstread.domain.chat import ChatReply, ChatRequest, Trouble
from firstread.llm.faults import NO_SCHEMAS

_FENCED = re.compile(r"```(?:json)?(.*)```", re.DOTALL)


def system_with_schema(request: ChatRequest) -> str:
    schema = json.dumps(request.shape, separators=(",", ":"))
    return f"{request.system}\n\nReply with JSON alone, in this schema: {schema}"


class SchemaModel(ABC):
    """Bedrock enforces a schema for only some models, DeepSeek for none, and Groq not beside tools. Their refusal
    is not billed, so the request goes again under the same reservation, and later ones leave the field out."""

    def __init__(self) -> None:
        self._refused: set[tuple[str, bool]] = set()

    @abstractmethod
    def _post(self, request: ChatRequest, timeout: float, *, enforced: bool) -> ChatReply | Trouble: ...

    def send(self, request: ChatRequest, timeout: float) -> ChatReply | Trouble:
        kind = request.model, bool(request.tools)
        if kind not in self._refused:
            outcome = self._post(request, timeout, enforced=True)
            if not (isinstance(outcome, Trouble) and outcome.phrase == NO_SCHEMAS):
                return outcome
            self._refused.add(kind)
        outcome = self._post(request, timeout, enforced=False)
        if isinstance(outcome, ChatReply) and (fenced := _FENCED.fullmatch(outcome.text.strip())):
            return outcome.but(text=fenced[1])
        return outcome
