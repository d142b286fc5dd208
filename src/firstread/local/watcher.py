"""Stands in for S3's events: notices files that arrive in the inbox folder."""

from firstread.domain.messages import ReceiveJob
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Upload


class Watcher:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._seen: set[Upload] = set()
        self._sent: set[Upload] = set()

    def look(self) -> None:
        """A file is taken once it looks the same twice running, so that a copy in progress is not read."""
        present = set(self._home.inbox.list(""))
        settled = present & self._seen
        new, now = sorted(settled - self._sent, key=lambda upload: upload.key), self._home.now()
        self._home.queue.send(*(ReceiveJob(upload=each, arrived=now) for each in new))
        self._seen, self._sent = present, settled
