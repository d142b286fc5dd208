"""The single edits of which a request is made: a rewording, a strike, an added sentence, a new clause, a comment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from firstread.contract.nearby import sentences_in
from firstread.domain.document import Document, Quote
from firstread.domain.reviews.edit import Edit, Splice
from firstread.domain.spans import spliced
from firstread.drafting.context import DraftingContext
from firstread.drafting.placement import good_place_for
from firstread.drafting.striking import Unit, leaning_on, whole_of
from firstread.playbook.schema import Rule
from firstread.playbook.topics import topic

LEFT_OUT = "[intentionally omitted]"
OPENING = 1500  # characters

_SMALL_WORDS = {"a", "an", "as", "for", "in", "of", "on", "or", "that", "the", "to"}
_TITLE = re.compile(r"(?im)^.{0,80}\b(?:agreement|terms|addendum|contract|lease)\b.{0,40}$")
_JOINS_ITEMS = re.compile(r"(?:[;,.](?: and/or| and| or)?)?$")


@dataclass(frozen=True)
class EditWriter:
    """Each method gives no edits where it can't be done cleanly."""

    ctx: DraftingContext
    rule: Rule

    def reworded(self, splices: Sequence[Splice], quotes: Sequence[Quote]) -> list[Edit]:
        by_passage: dict[Quote, list[Splice]] = {}
        for splice in sorted(set(splices)):
            passage = passage_at(self.ctx.document, splice.start, [*by_passage, *quotes])
            if splice.end > passage.end:
                return []
            by_passage.setdefault(passage, []).append(splice)
        return [self._edit("replace", each, spliced(each.text, own, each.start)) for each, own in by_passage.items()]

    def struck(self, units: Sequence[Unit] | None, wording: str | None = None) -> list[Edit]:
        """Our wording takes the place of the first sentence. An item leaves its letter, which others may cite."""
        first = next((unit for unit in units or () if not unit.is_item), None)
        edits = []
        for unit in units or ():
            if unit.is_item:
                joint = _JOINS_ITEMS.search(unit.quote.text)
                edits.append(self._edit("replace", unit.quote, LEFT_OUT + (joint[0] if joint else "")).but(whole=True))
            elif wording and unit is first:
                edits.append(self._edit("replace", unit.quote, wording).but(whole=True))
            else:
                edits.append(self._edit("delete", unit.quote))
        return edits

    def added(self, passage: Quote, wording: str) -> list[Edit]:
        """After the passage, the rest of its list, and any sentences that refer back to it."""
        document = self.ctx.document
        whole = whole_of(document, passage)
        end = whole.end
        while following := leaning_on(document, document.quote(end - 1, end)):
            end = following[0].end
        last = sentences_in(document, end - 1, end)
        is_listed = len(sentences_in(document, whole.start, whole.end)) > 1  # one sentence may just be wrapped
        if not last or last[-1].in_row or last[-1].is_heading or (is_listed and "\n" in whole.text):
            return []
        home = document.quote(last[-1].start, last[-1].end)
        edit = self._edit("replace", home, f"{home.text} {wording}")
        return [edit] if edit.is_by_the_sentence else []

    def inserted(self, wording: str) -> list[Edit]:
        at, about = good_place_for(self.ctx, self.rule.clause), topic(self.rule.clause)
        heading = self.rule.heading or about.heading
        if any((each.heading or "").strip(" .:").lower() == heading.lower() for each in self.ctx.document.sections):
            heading = " ".join(word if word in _SMALL_WORDS else word.capitalize() for word in about.noun.split())
        return [Edit(rule=self.rule.id, kind="insert", start=at, end=at, new=wording, heading=heading)] if at else []

    def commented(self, passage: Quote | None, words: str) -> list[Edit]:
        """One on what isn't there goes at the title, since any clause would seem to be its subject."""
        title = _TITLE.search(self.ctx.document.text, 0, OPENING)
        passage = passage or passage_at(self.ctx.document, title.start() if title else 0)
        return [self._edit("comment", passage).but(comment=words)]

    def _edit(self, kind: str, passage: Quote, new: str = "") -> Edit:
        fields = {"start": passage.start, "end": passage.end, "old": passage.text, "new": new}
        return Edit.model_validate({"rule": self.rule.id, "kind": kind, **fields})


def passage_at(document: Document, offset: int, quotes: Sequence[Quote] = ()) -> Quote:
    """The quote that holds this offset, or else its paragraph."""
    if quote := next((q for q in quotes if q.start <= offset < q.end and len(q.text.split()) > 6), None):
        return quote
    return document.quote(document.text.rfind("\n", 0, offset) + 1, _paragraph_end(document, offset))


def _paragraph_end(document: Document, offset: int) -> int:
    end = document.text.find("\n", offset)
    return len(document.text) if end < 0 else end
