"""A hyphen at a line's end: part of the word ("non-compete"), or put there by the typesetter ("termi-nation")?"""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise
from math import inf

_HEAD = re.compile(r"[^\W\d_]+(?=-$)")
_TAIL = re.compile(r"[^\W\d_]+")
_PUNCTUATION = ".,;:()[]“”\"'’"
_ALWAYS_HYPHENATED = frozenset(["non", "self", "third", "co", "cross", "ex", "know", "then", "royalty"])
_SUSPENDED = ("and ", "or ", "and/or ")  # "pre- and post-closing"


class Hyphens:
    """Decides by how the same contract spells the word elsewhere, and failing that by its habit."""

    def __init__(self, paragraphs: Sequence[Sequence[str]]) -> None:
        self._paragraphs = paragraphs

    def ending(self, line: str, following: str) -> str:
        """The line as it reads with the next joined straight on."""
        if not line.endswith("-") or not line[-2:-1].isalnum() or following.startswith(_SUSPENDED):
            return f"{line} "
        halves = _halves(line, following)
        if halves is None:
            return line
        is_split = self._evidence(*halves)
        if is_split is None:
            whole_words = sum(half in self._words for half in halves)
            is_split = halves[0] not in _ALWAYS_HYPHENATED and self._habit >= (-2, 1, inf)[whole_words]
        return line[:-1] if is_split else line

    def _evidence(self, head: str, tail: str) -> bool | None:
        if f"{head}-{tail}" in self._words:
            return False
        return True if head + tail in self._words else None

    @cached_property
    def _words(self) -> set[str]:
        """The contract's words, less those that a line's end has broken."""
        text = " ".join("\n".join(lines) for lines in self._paragraphs).replace("-\n", "\0")
        return {word.strip(_PUNCTUATION) for word in set(text.lower().split())}

    @cached_property
    def _habit(self) -> int:
        """Above zero if the contract is more often seen to split words than to break at their own hyphens."""
        broken = [_halves(*pair) for lines in self._paragraphs for pair in pairwise(lines) if pair[0].endswith("-")]
        evidence = [self._evidence(*halves) for halves in broken if halves]
        return evidence.count(True) - evidence.count(False)


def _halves(line: str, following: str) -> tuple[str, str] | None:
    head, tail = _HEAD.search(line[-30:]), _TAIL.match(following)
    if not head or not tail or (tail[0][0].isupper() and not head[0].isupper()):
        return None
    return head[0].lower(), tail[0].lower()
