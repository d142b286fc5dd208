"""A new clause, set out on the pattern of the one that it follows."""

import re
import sys
from collections import Counter
from typing import NamedTuple

from firstread.documents.word.package import Element, W
from firstread.documents.word.reader import WordMap
from firstread.domain.reviews.edit import ADDITIONAL, Edit
from firstread.outputs.redline.layout import Layout, Provision
from firstread.outputs.redline.markup import PPR, ROW, NoSafeEdit, P, enclosing, parent_of
from firstread.outputs.redline.numbers import first_under, number_after
from firstread.outputs.redline.obstacles import is_in_reach
from firstread.outputs.redline.placing import block_beside, predecessor
from firstread.outputs.redline.runs import Runs

_GAPS = {W + "tab": "\t", W + "br": "\n"}
_SPACES = re.compile(r"\s+")
_SMALL_WORDS = {"a", "an", "and", "by", "for", "in", "of", "on", "or", "the", "to", "with"}


class Stretch(NamedTuple):
    text: str
    run: Element  # whose look it takes
    paragraph: Element  # likewise


class NewClause(NamedTuple):
    after: int
    block: Element | None  # the paragraph, row or table that it follows; None to go within a paragraph, on a new line
    stretches: list[Stretch]
    level: int

    @property
    def order(self) -> tuple[int, int, int]:
        """Of clauses added in one place, 12.6 comes before 13, and one inside a table before one after it."""
        depth = sys.maxsize if self.block is None else len(list(self.block.iterancestors()))
        return self.after, -depth, -self.level


class Drafter:
    def __init__(self, word: WordMap, layout: Layout, runs: Runs) -> None:
        self._word, self._layout, self._runs = word, layout, runs
        self._added: Counter[Provision] = Counter()

    def draft(self, edit: Edit) -> NewClause:
        """Raises NoSafeEdit."""
        before = self._word.pieces_in(max(edit.start - 200, 0), edit.start)
        if not before or not is_in_reach(before[-1]) or before[-1].part != self._word.main:
            raise NoSafeEdit("its place is outside the body of the contract")
        model = predecessor(self._layout, edit.start, edit.heading)
        stretches = self._like(model, edit) if model else []
        if not model or len({enclosing(stretch.paragraph, ROW) for stretch in stretches}) > 1:
            heading = f"{edit.heading.rstrip('. ')}. " if edit.heading else ""
            return self._placed(before[-1].end, [self._plain_body(heading + edit.new, edit.start)], 0)
        return self._placed(model.end, stretches, model.section.level)

    def _placed(self, offset: int, stretches: list[Stretch], level: int) -> NewClause:
        anchor = self._word.pieces_in(offset - 200, offset)[-1]
        block = block_beside(anchor.paragraph, stretches[0].paragraph)
        inside = set(block.iter(P))
        end = max(paragraph.end for paragraph in self._word.paragraphs if paragraph.element in inside)
        if block is anchor.paragraph and self._word.pieces_in(anchor.end, end):
            return NewClause(anchor.end, None, stretches, level)  # this file parts its clauses with line breaks
        return NewClause(end, block, stretches, level)

    def _like(self, previous: Provision, edit: Edit) -> list[Stretch]:
        self._added[previous] += 1
        text, stretches, number = self._word.text, [], previous.section.number or ""
        model = self._headed(previous) if edit.heading else previous
        if model.is_automatic:
            stretches.append(self._stretch("", model.number_end))
        elif model.number_end > model.start:
            typed = text[previous.start : previous.number_end]
            number = number_after(typed, self._added[previous], is_last=not previous.later)
            stretches += [self._stretch(number, model.start), *self._copied(model.number_end, model.heading_start)]
        if model.has_heading:
            heading = _in_case_of(text[model.heading_start : model.heading_end], edit.heading or ADDITIONAL)
            stretches.append(self._stretch(heading, model.heading_start))
            stretches += self._copied(model.heading_end, model.body_start)
        return stretches + self._body(model, number, edit.new)

    def _headed(self, clause: Provision) -> Provision:
        """The nearest clause of the same list that shows how a heading is set."""

        def list_of(each: Provision) -> tuple[object, ...]:
            settings = self._stretch("", each.number_end).paragraph.iterfind(f"{PPR}/{W}numPr/*")
            return each.is_automatic, bool(each.section.number), [setting.get(W + "val") for setting in settings]

        headed = (each for each in _nearest_first(clause) if each.has_heading and list_of(each) == list_of(clause))
        return next(headed, clause)

    def _body(self, model: Provision, number: str, wording: str) -> list[Stretch]:
        if model.body_start >= model.end:
            return [self._plain_body(wording, model.start)]
        if model.has_own_words:
            return [self._prose(wording, model.body_start)]
        # The model is only a heading over sub-clauses. Take the look of a neighbour's prose, or else of the first.
        for sibling in _nearest_first(model):
            if sibling.section.number and sibling.has_own_words and self._begins_line(sibling.body_start):
                return [self._prose(wording, sibling.body_start)]
        first = next((each for each in model.children if each.has_own_words), model.children[0])
        label = []
        if not first.is_automatic and first.number_end > first.start:
            typed = first_under(number, self._word.text[model.children[0].start : model.children[0].number_end])
            label = [self._stretch(typed, first.start), *self._copied(first.number_end, first.heading_start)]
        return [*label, self._prose(wording, min(first.body_start, first.end - 1))]

    def _begins_line(self, offset: int) -> bool:
        return self._word.text[offset - 1] == "\n"

    def _plain_body(self, wording: str, near: int) -> Stretch:
        """On the pattern of the nearest paragraph of prose that has no number and is in no table."""
        paragraphs = [p for p in self._word.paragraphs if parent_of(p.element).tag in (W + "body", W + "sdtContent")]
        plain = [p for p in paragraphs if p.part == self._word.main and self._word.pieces_in(p.start, p.start + 1)]
        if not plain:
            return self._prose(wording, self._word.pieces_in(0, near)[-1].start)
        return self._prose(wording, min(plain, key=lambda p: (p.end - p.start < 80, abs(p.start - near))).start)

    def _prose(self, wording: str, at: int) -> Stretch:
        paragraph = self._word.pieces_in(at, at + 200)[0].paragraph
        return Stretch(wording, self._runs.usual(at, at + 2000), paragraph)

    def _stretch(self, text: str, at: int) -> Stretch:
        piece = self._word.pieces_in(at, at + 200)[0]
        return Stretch(text, parent_of(piece.node), piece.paragraph)

    def _copied(self, start: int, end: int) -> list[Stretch]:
        """The model's own punctuation and spacing, tabs and all."""
        stretches = []
        for piece in self._word.pieces_in(start, end) if start < end else ():
            last = min(end, piece.end)
            text = _GAPS.get(str(piece.node.tag)) or self._word.text[max(start, piece.start) : last]
            if spaces := _SPACES.match(piece.node.text or "", piece.offset + last - piece.start - 1):
                text = text[:-1] + spaces[0]
            stretches.append(Stretch(text, parent_of(piece.node), piece.paragraph))
        if start < end and self._word.text[end - 1] == "\n" and not self._word.pieces_in(end - 1, end):
            before, after = self._stretch("\n", start - 1), self._stretch("", end)
            stretches += [before] if before.paragraph is after.paragraph else []
        return stretches


def _nearest_first(clause: Provision) -> list[Provision]:
    return sorted(clause.siblings, key=lambda each: abs(each.start - clause.start))


def _in_case_of(model: str, heading: str) -> str:
    heading = heading.rstrip(". ")
    if model.isupper():
        return heading.upper()
    if any(word.islower() and word not in _SMALL_WORDS for word in model.split()):
        return heading
    return " ".join(w if n and w in _SMALL_WORDS else w[:1].upper() + w[1:] for n, w in enumerate(heading.split()))
