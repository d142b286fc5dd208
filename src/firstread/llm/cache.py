"""What became of each request. A step that is run again replays its replies from here, and pays for none twice."""

import hashlib
import json

from anthropic.types import Message
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming as Request

from firstread.domain.errors import NotFound
from firstread.domain.model import Stored
from firstread.domain.ports import Blobs


class Exchange(Stored):
    reply: str | None = None  # the API's message, as JSON
    failures: int = 0  # counted across workers, so that an outage ends in an answer and not in endless waiting
    phrase: str = ""  # the last failure

    @property
    def message(self) -> Message | None:
        return Message.construct(**json.loads(self.reply)) if self.reply else None


def key_of(request: Request) -> str:
    """64 hexadecimal digits, which is also a valid `custom_id` in a batch."""
    return hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()


class Cache:
    """Kept with the review's own files, so no other review reads it and deleting the review erases it."""

    def __init__(self, blobs: Blobs, team: str, review_id: str) -> None:
        self._blobs, self._prefix = blobs, f"{team}/{review_id}/claude/"

    def get(self, key: str) -> Exchange:
        try:
            return Exchange.model_validate_json(self._blobs.get(f"{self._prefix}{key}.json"))
        except NotFound:
            return Exchange()

    def put(self, key: str, exchange: Exchange) -> None:
        self._blobs.put(f"{self._prefix}{key}.json", exchange.model_dump_json().encode())

    def keep(self, key: str, message: Message) -> None:
        self.put(key, Exchange(reply=message.to_json(indent=None, warnings=False)))
