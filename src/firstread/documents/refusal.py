"""Why a file gives no text. The readers know the cause; whoever called them knows the file's name."""

from collections.abc import Iterator
from contextlib import contextmanager

from firstread.domain.errors import Unreadable

DAMAGED = "is damaged or was cut short; ask for a fresh copy"
LOCKED = "is locked with a password; send a copy saved without one"
TOO_DEEP = "is nested too deeply to be read whole; save it as a PDF and send that"
UNKNOWN_ENCODING = "is an e-mail in an unknown encoding; save it as a PDF and send that"


class Refusal(Unreadable):
    """Made from the rest of a sentence that begins with the file's name."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"The file {cause}.")
        self.cause = cause


@contextmanager
def naming(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Unreadable(f"{name} {refusal.cause}.") from None
