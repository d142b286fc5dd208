"""What became of each request. A step that is run again replays its replies from here, and pays for none twice."""

import hashlib

from firstread.domain.chat import ChatReply, ChatRequest
from firstread.domain.errors import NotFound
from firstread.domain.model import Stored
from firstread.domain.ports import Blobs


class Exchange(Stored):
    reply: ChatReply | None = None
    failures: int = 0  # counted across workers, so that an outage ends in an answer and not in endless waiting
    phrase: str = ""  # the last failure


def key_of(request: ChatRequest) -> str:
    """64 hexadecimal digits, which is also a valid `custom_id` in a batch."""
    return hashlib.sha256(request.model_dump_json().encode()).hexdigest()


class Cache:
    """Kept with the review's own files, so no other review reads it and deleting the review erases it."""

    def __init__(self, blobs: Blobs, team: str, review_id: str) -> None:
        self._blobs, self._prefix = blobs, f"{team}/{review_id}/chat/"

    def get(self, key: str) -> Exchange:
        try:
            return Exchange.model_validate_json(self._blobs.get(f"{self._prefix}{key}.json"))
        except NotFound:
            return Exchange()

    def put(self, key: str, exchange: Exchange) -> None:
        self._blobs.put(f"{self._prefix}{key}.json", exchange.model_dump_json().encode())
