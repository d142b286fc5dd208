"""One small request to each model, with no contract text, so that a wrong setting shows before a review meets it."""

from collections.abc import Iterator

from firstread.domain.chat import ChatRequest, Trouble
from firstread.domain.deal import EngineName
from firstread.domain.errors import Refused
from firstread.domain.ports import Home
from firstread.llm.connect import connect
from firstread.llm.settings import PHASES, check_ready, key_for, load

_SHAPE = {
    "title": "Probe",
    "type": "object",
    "properties": {"ok": {"type": "boolean"}},
    "required": ["ok"],
    "additionalProperties": False,
}
_TIMEOUT = 60
_TOKENS = 1_000  # a reasoning model that runs out while it thinks may answer with an error
_LONGEST_MESSAGE = 600


def probe(home: Home, engine: EngineName) -> Iterator[tuple[bool, str]]:
    try:
        check_ready(home, engine)
    except Refused as refusal:
        yield False, str(refusal)
        return
    settings = load(home, engine)
    provider = connect(settings, key_for(home, settings))
    room = min(_TOKENS, settings.longest_reply)
    for model in dict.fromkeys(map(settings.model_for, PHASES)):
        request = ChatRequest(model=model, system="This is a test.", prompt="Say ok.", shape=_SHAPE, max_tokens=room)
        outcome = provider.send(request, min(_TIMEOUT, settings.longest_timeout))
        if isinstance(outcome, Trouble):
            said = " ".join(outcome.said.split())[:_LONGEST_MESSAGE] or "nothing"
            known = f"{outcome.kind}, request id {outcome.request_id or 'none'}"
            yield False, f"{model} did not answer, as {outcome.phrase} ({known}). The provider said: {said}"
        else:
            yield True, f"{model} answers."
