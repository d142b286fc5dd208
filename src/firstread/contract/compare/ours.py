"""Telling our own edits, come back accepted or still open, from the other side's changes."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Indel

from firstread.contract.compare.paragraphs import plain
from firstread.domain.comparison import OpenChange
from firstread.domain.document import Document, Quote
from firstread.domain.edit import ADDITIONAL, OMITTED, Edit, Splice, merged_splices
from firstread.domain.spans import spliced, touches


class OurEdits:
    def __init__(self, before: Document, after: Document, asked: Sequence[Edit]) -> None:
        self._before, self._after, self._splices = before, after, merged_splices(asked)
        clauses = [
            (edit.heading or ADDITIONAL, edit.new.splitlines() or [""]) for edit in asked if edit.kind == "insert"
        ]
        self._new_paragraphs = {
            _words(text) for heading, lines in clauses for text in (heading, f"{heading} {lines[0]}", *lines)
        }
        if any(edit.kind == "delete" for edit in asked):
            self._new_paragraphs.add(_words(OMITTED))

    def rebased(self, old: Quote, new: Quote) -> str:
        """The old paragraph, with each of our changes that brings it nearer to the new one."""
        taken: list[Splice] = []
        for splice in self._within(old):
            without, with_it = (plain(spliced(old.text, each, old.start)) for each in (taken, [*taken, splice]))
            if _distance(with_it, plain(new.text)) < _distance(without, plain(new.text)):
                taken.append(splice)
        return spliced(old.text, taken, old.start)

    def explain(self, old: Quote | None, new: Quote | None, others: Sequence[Quote]) -> bool:
        """`others` are the paragraphs that have gone, of which a wholly reworded one may have become `new`."""
        if old is None:
            reworded = (plain(self._as_asked(each)) for each in others if self._within(each))
            return new is not None and (_words(new.text) in self._new_paragraphs or plain(new.text) in reworded)
        if not self._within(old):
            return False
        if new and plain(self.rebased(old, new)) == plain(new.text) != plain(old.text):
            return True
        left, section = self._as_asked(old), self._before.section_at(old.start)
        if _words(left) in ("", _words((section and section.heading) or "")):  # a deleted clause takes its heading
            return new is None or _words(new.text) in (_words(OMITTED), _words(f"{left} {OMITTED}"))
        return new is None and plain(left) in plain(self._after.text)

    def _as_asked(self, old: Quote) -> str:
        return spliced(old.text, self._within(old), old.start)

    def _within(self, old: Quote) -> list[Splice]:
        """A splice that runs over several paragraphs has its new words in the first."""
        return [
            Splice(max(start, old.start), min(end, old.end), text if start >= old.start else "")
            for start, end, text in self._splices
            if (start < old.end and old.start < end) or old.start <= start == end <= old.end
        ]


def is_open(edit: Edit, now: Quote | None, open_changes: Sequence[OpenChange]) -> bool:
    """A file is read with every tracked change accepted, so one of ours that nobody has answered reads as taken."""
    pieces = [f" {plain(piece.text)} " for piece in edit.diff if piece.kind != "same" and piece.text.strip()]
    near = [each for each in open_changes if not (now and each.paragraph) or touches(each.paragraph, [now])]
    return any(piece in f" {plain(' '.join(each.text for each in near))} " for piece in pieces)


def _words(text: str) -> str:
    """A new clause takes its capitals and stops from its neighbours."""
    return " ".join(re.findall(r"[^\s.:–—-]+", plain(text).casefold()))


def _distance(one: str, other: str) -> int:
    return Indel.distance(one.split(), other.split())
