"""Telling our own edits, come back accepted or still open, from the other side's changes."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import Indel

from firstread.contract.compare.paragraphs import normalised
from firstread.domain.document import Document, Quote
from firstread.domain.reviews.collisions import merged_splices
from firstread.domain.reviews.edit import ADDITIONAL, OMITTED, Edit, Splice
from firstread.domain.spans import spliced

# The number that a new clause is given, which its reader may not know for one: "6A.", "§ 13", "5.1B", "(c-A)".
_NUMBER = re.compile(
    r"^(?:(?:§|(?i:section|article|clause)) ?)?"
    r"(?:\(?\d[\d.]{0,6}[A-Z]?(?:\.\d{1,2})?[.)]?|\(?(?:[A-Za-z]|[ivxIVX]{2,5})(?:-[A-Z])?[.)])\s+"
)


class OurEdits:
    def __init__(self, before: Document, after: Document, asked: Sequence[Edit]) -> None:
        self._before, self._after, self._splices = before, after, merged_splices(asked)
        clauses = [
            (edit.heading or ADDITIONAL, edit.new.splitlines() or [""]) for edit in asked if edit.kind == "insert"
        ]
        self._new_paragraphs = {
            _words(text) for heading, lines in clauses for text in (heading, f"{heading} {lines[0]}", *lines)
        }
        if clauses:
            self._new_paragraphs.add("")  # a line that underscores a heading
        if any(edit.kind == "delete" for edit in asked):
            self._new_paragraphs.add(_words(OMITTED))

    def rebased(self, old: Quote, new: Quote) -> str:
        """The old paragraph, with each of our changes that brings it nearer to the new one."""
        taken: list[Splice] = []
        for splice in self._within(old):
            without, with_it = (normalised(spliced(old.text, each, old.start)) for each in (taken, [*taken, splice]))
            if _distance(with_it, normalised(new.text)) < _distance(without, normalised(new.text)):
                taken.append(splice)
        return spliced(old.text, taken, old.start)

    def explain(self, old: Quote | None, new: Quote | None, others: Sequence[Quote]) -> bool:
        """Whether our edits account for this change. `others` have gone, and one may have been reworded as `new`."""
        if old is None:
            reworded = (normalised(self._as_asked(each)) for each in others if self._within(each))
            return new is not None and (self._is_new_clause(new.text) or normalised(new.text) in reworded)
        if not self._within(old):
            return self._heads_a_deleted_clause(old) and (new is None or _words(new.text) == _words(OMITTED))
        if new and normalised(self.rebased(old, new)) == normalised(new.text) != normalised(old.text):
            return True
        left, section = self._as_asked(old), self._before.section_at(old.start)
        if _words(left) in ("", _words((section and section.heading) or "")):  # a deleted clause takes its heading
            return new is None or _words(new.text) in (_words(OMITTED), _words(f"{left} {OMITTED}"))
        return new is None and normalised(left) in normalised(self._after.text)

    def _is_new_clause(self, paragraph: str) -> bool:
        return not self._new_paragraphs.isdisjoint({_words(paragraph), _words(_NUMBER.sub("", paragraph))})

    def _heads_a_deleted_clause(self, old: Quote) -> bool:
        section = self._before.section_at(old.start)
        if not section or _words(old.text) != _words(section.heading or ""):
            return False
        later = (each for each in self._before.sections if each.start > old.start and each.level <= section.level)
        body = self._before.quote(old.end, next((each.start for each in later), len(self._before.text)))
        return bool(self._within(body)) and not _words(self._as_asked(body))

    def _as_asked(self, old: Quote) -> str:
        return spliced(old.text, self._within(old), old.start)

    def _within(self, old: Quote) -> list[Splice]:
        """A splice that runs over several paragraphs has its new words in the first."""
        return [
            Splice(max(start, old.start), min(end, old.end), text if start >= old.start else "")
            for start, end, text in self._splices
            if (start < old.end and old.start < end) or old.start <= start == end <= old.end
        ]


def _words(text: str) -> str:
    """A new clause takes its capitals and stops from its neighbours."""
    return " ".join(re.findall(r"[^\s.:–—-]+", normalised(text).casefold()))


def _distance(one: str, other: str) -> int:
    return Indel.distance(one.split(), other.split())
