"""The Leases port as file locks, which die with their process."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from firstread.local.faults import storing
from firstread.workflow.hashing import digest


class Held:
    def check(self) -> None:
        """A file lock can't be lost while its process lives."""


class FileLeases:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @contextmanager
    def hold(self, name: str, deadline: float | None) -> Iterator[Held | None]:
        from filelock import FileLock, Timeout

        lock = FileLock(self._folder / digest(name, 32))
        try:
            with storing(self._folder):
                lock.acquire(blocking=False)
        except Timeout:
            yield None
            return
        try:
            yield Held()
        finally:
            lock.release()
