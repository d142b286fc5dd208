"""A Word file's clauses as a tree: where each one's number, heading and words lie, and which numbers are cited."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from firstread.documents.structure.labels import interpolated_label_of, label_of
from firstread.documents.word.reader import WordMap
from firstread.domain.document import Section
from firstread.drafting.placement import before_signatures
from firstread.outputs.redline.obstacles import is_in_reach

_NUMBER = r"(?:\d+(?:\.\d+)*|[IVXL]+\b)(?: ?\(\w{1,4}\))*"
_CITATION = re.compile(
    rf"(?i:\b(?:sub-?)?(?:sections?|clauses?|articles?|paragraphs?)|§+) ?{_NUMBER}"
    rf"(?:(?: \([^()\n]{{1,80}}\))?(?:,|,? (?:and|or|to|through)| ?[-–]) ?{_NUMBER})*"
)
_AFTER_LABEL = re.compile(r"[.:)]?[\s–—-]*")


@dataclass(eq=False)
class Provision:
    """A clause with all its sub-clauses."""

    section: Section
    is_automatic: bool  # Word numbers it
    number_end: int
    heading_start: int
    heading_end: int
    body_start: int
    end: int
    siblings: list["Provision"] = field(repr=False)
    parent: "Provision | None" = field(repr=False)
    children: list["Provision"] = field(default_factory=list, repr=False)

    @property
    def start(self) -> int:
        return self.section.start

    @property
    def has_heading(self) -> bool:
        return self.heading_start < self.heading_end

    @property
    def has_own_words(self) -> bool:
        """Rather than only a heading over sub-clauses."""
        return self.body_start < (self.children[0].start if self.children else self.end)

    @property
    def later(self) -> list["Provision"]:
        """Those whose numbers follow on from this one's."""
        rest = self.siblings[self.siblings.index(self) + 1 :]
        return [p for p in rest if p.section.number and p.section.instrument == self.section.instrument]

    def lineage(self) -> Iterator["Provision"]:
        yield self
        if self.parent:
            yield from self.parent.lineage()


class Layout:
    def __init__(self, word: WordMap, sections: Sequence[Section]) -> None:
        self._word = word
        self.provisions: list[Provision] = []
        top: list[Provision] = []
        for section in sections:
            pieces = word.pieces_in(section.start, section.end)
            if not pieces or not is_in_reach(pieces[0]) or pieces[0].part != word.main:
                continue
            open_ones = self.provisions[-1].lineage() if self.provisions else ()
            parent = next((each for each in open_ones if each.section.level < section.level), None)
            provision = self._measure(section, pieces[0].start, parent.children if parent else top, parent)
            provision.siblings.append(provision)
            self.provisions.append(provision)
            for each in provision.lineage():
                each.end = provision.end

    def at(self, offset: int) -> Provision | None:
        """The innermost one that begins at or before an offset."""
        index = bisect_right(self.provisions, offset, key=lambda provision: provision.start) - 1
        return self.provisions[index] if index >= 0 else None

    def within(self, start: int, end: int) -> list[Provision]:
        return [provision for provision in self.provisions if start <= provision.start < end]

    def is_cited(self, provision: Provision) -> bool:
        """Whether the text refers to it, or to a part of it, by number."""
        return provision.section.number in self._cited

    @cached_property
    def _cited(self) -> set[str]:
        labels = {provision.start for provision in self.provisions}
        citations = (found[0] for found in _CITATION.finditer(self._word.text) if found.start() not in labels)
        numbers = {number.replace(" ", "") for citation in citations for number in re.findall(_NUMBER, citation)}
        return {number[: cut.start()] for number in numbers for cut in re.finditer(r"[.(]|$", number)}

    def _measure(self, section: Section, typed: int, siblings: list[Provision], parent: Provision | None) -> Provision:
        text = self._word.text
        number_end = typed
        opening = text[typed : typed + 200]
        if section.number and typed == section.start and (label := label_of(opening) or interpolated_label_of(opening)):
            number_end += label.end
        heading_start = heading_end = body_start = _past_punctuation(text, number_end) if number_end > typed else typed
        if section.heading and text.startswith(section.heading, heading_start):
            heading_end += len(section.heading)
            body_start = _past_punctuation(text, heading_end)
        end = before_signatures(text, section.start, section.end)
        is_automatic = typed > section.start
        return Provision(
            section, is_automatic, number_end, heading_start, heading_end, body_start, end, siblings, parent
        )


def _past_punctuation(text: str, offset: int) -> int:
    found = _AFTER_LABEL.match(text, offset)
    return found.end() if found else offset
