"""The single edits of which a request is made: a rewording, a strike, an added sentence, a new clause, a comment."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from firstread.domain.document import Document, Quote, Span
from firstread.domain.edit import Edit, Splice
from firstread.domain.spans import spliced
from firstread.drafting.context import DraftingContext
from firstread.drafting.placement import has_room, place_for
from firstread.drafting.striking import Unit, sentences_in
from firstread.playbook.schema import Rule
from firstread.playbook.topics import topic

FARTHEST = 1500  # characters from a passage to the end of its paragraph
LEFT_OUT = "[intentionally omitted]"

_JOINS_ITEMS = re.compile(r"(?:[;,.](?: and/or| and| or)?)?$")


@dataclass(frozen=True)
class Pen:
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
        """At the end of the passage's paragraph, where it comes between no sentence and what that refers to."""
        document = self.ctx.document
        end = _paragraph_end(document, passage.end)
        last = sentences_in(document, Span(start=end - 1, end=end))
        if (
            not last
            or end - passage.end > FARTHEST
            or last[-1].in_row
            or last[-1].is_heading
            or last[-1].lead_in is not None
        ):
            return []
        home = document.quote(last[-1].start, last[-1].end)
        edit = self._edit("replace", home, f"{home.text} {wording}")
        return [edit] if edit.is_by_the_sentence else []

    def inserted(self, wording: str) -> list[Edit]:
        at, heading = place_for(self.ctx, self.rule.clause), self.rule.heading or topic(self.rule.clause).heading
        edit = Edit(rule=self.rule.id, kind="insert", start=at, end=at, new=wording, heading=heading)
        return [edit] if has_room(self.ctx, at) else []

    def commented(self, passage: Quote | None, words: str) -> list[Edit]:
        """One on what isn't there goes at the title, since any clause would seem to be its subject."""
        passage = passage or passage_at(self.ctx.document, 0)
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
