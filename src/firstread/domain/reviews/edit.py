"""A change that we ask of the other side, and the words that it really touches."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal, NamedTuple

from firstread.domain.document import Span

OMITTED = "[Intentionally omitted.]"  # stands for a deleted clause whose number must stay
ADDITIONAL = "Additional terms"  # heads a new clause that has no heading, among clauses that have

# "(90)", "$1,000.50", "non-renewal" and "Customer's" are each struck out whole, as a lawyer would strike them.
_TOKEN = re.compile(r"\(\w{1,4}%?\)|[$€£]?\w+(?:[-'’.,/]\w+)*%?|\S")


class Splice(NamedTuple):
    """One tracked change: the document's text from `start` to `end` becomes `text`."""

    start: int
    end: int
    text: str


class DiffPiece(NamedTuple):
    kind: Literal["same", "removed", "added"]
    text: str


class Edit(Span):
    """Stated on a whole passage, as a lawyer reads it; the redline marks only the words that differ.

    replace: `old` becomes `new`. delete: `old` goes. comment: `old` stays and is only commented on.
    insert: `new` becomes a clause of its own after the paragraph that ends at `start`, which equals `end`.
    """

    rule: str
    kind: Literal["replace", "delete", "insert", "comment"]
    old: str = ""  # the document's text from start to end
    new: str = ""
    heading: str | None = None  # of an inserted clause
    whole: bool = False  # replace: all of `old` is struck, and `new` is other sentences
    comment: str | None = None  # the other side reads this: never guidance or a fallback

    @property
    def splices(self) -> tuple[Splice, ...]:
        """Its changes to the text that is there, in order. A comment or a new clause makes none."""
        if self.kind == "delete":
            return (Splice(self.start, self.end, ""),)
        if self.kind == "replace" and self.whole:
            return (Splice(self.start, self.end, self.new),)
        if self.is_by_the_sentence:
            return (Splice(self.end, self.end, self.new.removeprefix(self.old)),)
        if self.kind == "replace":
            return tuple(Splice(self.start + s.start, self.start + s.end, s.text) for s in _changes(self.old, self.new))
        return ()

    @property
    def is_by_the_sentence(self) -> bool:
        """It strikes whole sentences or adds them, so it reads as well beside any other such edit."""
        adds = self.old.endswith((".", "”", '"', ")")) and self.new.startswith(f"{self.old} ")
        return self.kind == "delete" or (self.kind == "replace" and (self.whole or adds))

    @property
    def asks_nothing(self) -> bool:
        return self.kind == "replace" and not self.splices and not self.comment

    @property
    def diff(self) -> tuple[DiffPiece, ...]:
        """The passage as the redline shows it."""
        if self.kind == "insert":
            return (DiffPiece("added", self.new),)
        if self.kind == "replace" and self.whole:
            return DiffPiece("removed", self.old), DiffPiece("added", self.new)
        return diff(self.old, {"replace": self.new, "delete": "", "comment": self.old}[self.kind])

    @property
    def words_changed(self) -> int:
        """Words struck out or words put in, whichever are more."""
        pieces = self.diff
        return max(sum(len(p.text.split()) for p in pieces if p.kind == kind) for kind in ("removed", "added"))


def diff(old: str, new: str) -> tuple[DiffPiece, ...]:
    """Word by word. "same" and "removed" pieces make up `old`; "same" and "added" make up `new`."""
    pieces, done = [], 0
    for start, end, text in _changes(old, new):
        pieces += [DiffPiece("same", old[done:start]), DiffPiece("removed", old[start:end]), DiffPiece("added", text)]
        done = end
    return tuple(piece for piece in [*pieces, DiffPiece("same", old[done:])] if piece.text)


@lru_cache(maxsize=256)
def _changes(old: str, new: str) -> tuple[Splice, ...]:
    """Changes that only a stray word keeps apart are joined, so that the result reads as prose and not as confetti."""
    joined: list[Splice] = []
    for change in _differences(old, new):
        while joined and _is_stray(between := old[joined[-1].end : change.start], joined[-1], change):
            last = joined.pop()
            change = Splice(last.start, change.end, last.text + between + change.text)
        joined.append(change)
    return tuple(joined)


def _is_stray(between: str, before: Splice, after: Splice) -> bool:
    if "\n" in between or "\t" in between:  # paragraphs and cells stay where they are
        return False
    sizes = [max(change.end - change.start, len(change.text)) for change in (before, after)]
    return not between.strip(" ,()") or (len(between) < 25 and 2 * len(between) <= min(sizes))


def _differences(old: str, new: str) -> Iterator[Splice]:
    """Whatever lies between the words that both texts share, less the spaces that they share too."""
    before, after = list(_TOKEN.finditer(old)), list(_TOKEN.finditer(new))
    matcher = SequenceMatcher(None, [t[0] for t in before], [t[0] for t in after], autojunk=len(after) > 2000)
    shared = [
        (before[block.a + n].span(), after[block.b + n].span())
        for block in matcher.get_matching_blocks()
        for n in range(block.size)
    ]
    start = new_start = 0
    for (end, resume), (new_end, new_resume) in [*shared, ((len(old),) * 2, (len(new),) * 2)]:
        while start < end and new_start < new_end and old[start] == new[new_start] and old[start].isspace():
            start, new_start = start + 1, new_start + 1
        while start < end and new_start < new_end and old[end - 1] == new[new_end - 1] and old[end - 1].isspace():
            end, new_end = end - 1, new_end - 1
        if start < end or new_start < new_end:
            yield Splice(start, end, new[new_start:new_end])
        start, new_start = resume, new_resume
