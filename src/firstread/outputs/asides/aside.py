"""Words that came in a file and are no part of the contract. They may be a colleague's, so the reviewer decides."""

from collections.abc import Mapping
from typing import NamedTuple

HIDDEN = "hidden text"
_UNNAMED = "someone unnamed"


class Aside(NamedTuple):
    """A comment, or a stretch of hidden text."""

    text: str
    author: str | None = None  # None for hidden text, which has none
    is_reply: bool = False  # it is in a thread that our own redline began

    @property
    def name(self) -> str:
        """What the reviewer keeps or leaves out, together with all that have the same name."""
        if self.author is None:
            return HIDDEN
        return f"{'replies by ' * self.is_reply}{self.author.strip() or _UNNAMED}"

    @property
    def label(self) -> str:
        return self.name if self.author is None or self.is_reply else f"comments by {self.name}"

    def goes_out(self, keep: Mapping[str, bool]) -> bool:
        return keep.get(self.name, self.is_reply)
