"""Microsoft's compound file, which holds an Outlook message or an old Word document, opened within the limits."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from struct import error as StructError

from olefile import DEFECT_FATAL, DEFECT_INCORRECT, OleFileIO

from firstread.documents.refusal import DAMAGED, Refusal

logging.getLogger("olefile").setLevel(logging.CRITICAL)  # it reports each flaw, and may quote the file


class Compound:
    def __init__(self, data: bytes, *, must_be_whole: bool = False) -> None:
        with _refusing_damage():
            self._file = OleFileIO(BytesIO(data), DEFECT_INCORRECT if must_be_whole else DEFECT_FATAL)
            self._tree: dict[tuple[str, ...], list[str]] = {}
            for *folder, name in self._file.listdir(storages=True):
                self._tree.setdefault(tuple(folder), []).append(name)
        self._unread = len(data)

    def names(self, *folder: str) -> list[str]:
        return self._tree.get(folder, [])

    def read(self, *path: str) -> bytes:
        """Streams are not packed, so together they are no larger than the file, unless they share its sectors."""
        with _refusing_damage():
            size = self._file.get_size(list(path))
            self._unread -= size
            if self._unread < 0 or len(data := self._file.openstream(list(path)).read()) < size:
                raise Refusal(DAMAGED)
        return data


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, IndexError, TypeError, OverflowError, RecursionError, StructError):
        raise Refusal(DAMAGED) from None
