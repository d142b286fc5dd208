"""The edits that would bring a clause to a position: a few words if they will do, and a comment if nothing is safe."""

import re
from collections.abc import Sequence

from firstread.contract.definitions.instruments import AMENDED
from firstread.contract.nearby import sentence_at
from firstread.domain.clause import Clause
from firstread.domain.document import Document, Quote
from firstread.domain.edit import Edit, Splice
from firstread.domain.finding import Fallback, Finding
from firstread.domain.spans import spliced
from firstread.drafting.context import DraftingContext
from firstread.drafting.placement import ends_a_sentence, has_room, place_for
from firstread.drafting.striking import may_strike
from firstread.drafting.swaps import swaps
from firstread.drafting.targets import clause_in, scenario_for
from firstread.drafting.wording import in_their_terms
from firstread.judging.conditions import Outcome, outcomes
from firstread.playbook.schema import PLACEHOLDER, Position, Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import describe, listed

_BOTH_SIDES = re.compile(r"\b(?:neither|either|each) party\b", re.IGNORECASE)
_EXCLUSIVE_RIGHT = re.compile(r"(?<!non-)(?<!non )\bexclusive\b,? (?:[\w-]+,? ){0,4}(?:right|licen|distribut)", re.I)

SURE = 0.9  # the confidence in a clause that striking it needs
BESIDE = 3000  # characters
TRACE = 0.1  # a passage this likely to be the missing clause could contradict a second one

# What a new clause takes for granted: the words that show it, and the condition to state where they are lacking.
_PREMISES = {
    "ip_assignment": (r"deliverable|work product|statements? of work|consult", "If work is to be created for us"),
    "payment_terms": (r"invoic", "If any sums are to be invoiced"),
    "liability_cap": (r"\b(?:pay|paid|fees?\b|price)", "If any sums are payable under this contract"),
}


def with_edits(ctx: DraftingContext, finding: Finding) -> Finding:
    """Approving accepts a finding's edits, so one that is unsure or acceptable proposes none."""
    rule = ctx.playbook.rule(finding.rule)
    proposed = finding.verdict in ("violates", "missing") and not ctx.deal.executed
    offered = proposed and ctx.deal.strictness != "strict"
    return finding.but(
        edits=draft(ctx, rule, rule.standard, finding) if proposed else (),
        fallbacks=tuple(
            Fallback(position=describe(position), edits=draft(ctx, rule, position, finding))
            for position in (rule.fallbacks if offered else ())
        ),
    )


def draft(ctx: DraftingContext, rule: Rule, position: Position, finding: Finding) -> tuple[Edit, ...]:
    if not (scenario := scenario_for(ctx, rule, position, finding)):
        return ()
    drafter = _Drafter(ctx, rule, position, clause_in(ctx.document, scenario, finding))
    failed = [found for found in outcomes(rule, position, scenario) if not found.holds]
    silent = (position.says, "silent") in scenario.prose
    edits = drafter.edits(failed, only_silent=silent and all(found.condition == "says" for found in failed))
    return tuple(edit.but(comment=None) if index else edit for index, edit in enumerate(edits))


def passage_at(document: Document, offset: int, quotes: Sequence[Quote] = ()) -> Quote:
    """The quote that holds this offset, or else its paragraph."""
    if quote := next((q for q in quotes if q.start <= offset < q.end and len(q.text.split()) > 6), None):
        return quote
    end = document.text.find("\n", offset)
    return document.quote(document.text.rfind("\n", 0, offset) + 1, len(document.text) if end < 0 else end)


class _Drafter:
    def __init__(self, ctx: DraftingContext, rule: Rule, position: Position, clause: Clause) -> None:
        self.ctx, self.rule, self.position, self.clause = ctx, rule, position, clause
        self.is_standard = position is rule.standard
        # A comment that states the standard's figure would contradict a fallback's edit.
        self.comment = rule.comment if self.is_standard else None

    def edits(self, failed: Sequence[Outcome], *, only_silent: bool) -> list[Edit]:
        quotes, wording = self.clause.quotes, self._wording()
        if self.clause.status == "absent":
            if self.rule.clause == "uncapped_liability" and self.ctx.clause("liability_cap").status == "absent":
                return []  # there is no limit yet to make an exception to
            return [] if self.position.wants_none else [self._inserted(wording) if wording else self._asked(None)]
        if self.position.wants_none or self.position.denied:
            return self._struck(wording)
        if self.clause.type.startswith("renewal") and self.ctx.fact("auto_renewal").chance < TRACE:
            return []  # a renewal that someone has to ask for locks nobody in, and shortening it may cut our own right
        if self.clause.status == "denied":
            return [self._asked(wording)]
        if failed and (swapped := self._swapped(failed)):
            return [self._with_the_rest(edit, failed) for edit in swapped]
        if wording and failed and all(found.condition in ("binds", "favours") for found in failed):
            return [self._matched(wording)]
        if wording and only_silent:  # what the clause does say is no fault, and replacing it would give that up
            return [self._comment(f"Please add this: “{wording}”")]
        if wording and len(quotes) == 1 and self._may_strike():
            return [self._edit("replace", quotes[0], wording)]
        return [self._asked(wording)]

    def _wording(self) -> str | None:
        wording = self.position.wording or self.rule.wording
        if wording and not (self.position.wording or self.is_standard):
            # The rule's wording states the standard, unless the figure is left to the position.
            same = self.position.model_fields_set == self.rule.standard.model_fields_set
            wording = wording if same and {"limit", "place"} & set(PLACEHOLDER.findall(wording)) else None
        return wording and in_their_terms(self.ctx, wording, self.position)

    def _swapped(self, failed: Sequence[Outcome]) -> list[Edit]:
        found = [swaps(self.ctx, self.clause, self.position, each) for each in failed]
        if None in found:
            return []
        by_passage: dict[Quote, list[Splice]] = {}
        for splice in sorted({splice for splices in found for splice in splices or ()}):
            passage = passage_at(self.ctx.document, splice.start, [*by_passage, *self.clause.quotes])
            if splice.end > passage.end:
                return []
            by_passage.setdefault(passage, []).append(splice)
        return [
            self._edit("replace", passage, spliced(passage.text, splices, passage.start))
            for passage, splices in by_passage.items()
        ]

    def _with_the_rest(self, edit: Edit, failed: Sequence[Outcome]) -> Edit:
        """Asks for what a swap leaves undone. A new law beside the old courts would look like a slip."""
        qualified = any(value.caveat for found in failed for value in found.values)
        courts = self.clause.type == "governing_law" and re.search(r"\bcourts?\b", edit.new, re.IGNORECASE)
        requests = [
            edit.comment,
            "Please also remove what qualifies this." if qualified else None,
            "Please bring the choice of courts into line." if courts else None,
        ]
        return edit.but(comment=" ".join(filter(None, requests)) or None)

    def _may_strike(self) -> bool:
        return self.clause.confidence >= SURE and may_strike(self.ctx, self.clause, self.clause.quotes)

    def _struck(self, wording: str | None) -> list[Edit]:
        quotes = self.clause.quotes
        if not self._may_strike():
            return [self._asked(wording)]
        edits = [self._edit("delete", quote) for quote in quotes]
        return [self._edit("replace", quotes[0], wording), *edits[1:]] if wording else edits

    def _matched(self, wording: str) -> Edit:
        """For a one-sided clause. Our half can go beside theirs, but a mutual clause would say theirs again."""
        quotes, at = self.clause.quotes, place_for(self.ctx, self.rule.clause)
        if any(_BOTH_SIDES.search(quote.text) for quote in quotes):
            return self._comment(f"Unless the contract already covers it, please add this: “{wording}”")
        if _BOTH_SIDES.search(wording):
            return self._comment(f"Please make this apply to both sides. We propose: “{wording}”")
        beside = any(0 <= at - quote.end <= BESIDE for quote in quotes)
        return self._inserted(wording) if beside else self._asked(wording)

    def _inserted(self, wording: str) -> Edit:
        document, kind = self.ctx.document, self.rule.clause
        traces = (each.quote for each in self.ctx.fact(kind).passages if each.chance > TRACE)
        passage = next(traces, None) if self.clause.status == "absent" and not self.rule.is_prose else None
        if kind in _PREMISES and not re.search(_PREMISES[kind][0], document.text, re.IGNORECASE):
            return self._comment(f"{_PREMISES[kind][1]}, please add this clause: “{wording}”", passage)
        if passage or AMENDED in self.ctx.not_supplied:
            return self._comment(f"Unless the contract already covers it, please add this clause: “{wording}”", passage)
        at = place_for(self.ctx, kind)
        if not has_room(document, at):
            return self._asked(wording)
        heading = self.rule.heading or topic(kind).heading
        return Edit(
            rule=self.rule.id, kind="insert", start=at, end=at, new=wording, heading=heading, comment=self.comment
        )

    def _asked(self, wording: str | None) -> Edit:
        about, position = topic(self.rule.clause), self.position
        if position.wants_none:
            return self._objection()
        if wording and self.clause.status == "absent":
            return self._comment(f"Please add this clause: “{wording}”")
        if wording:
            instead = " instead" if self.clause.status == "denied" else ""
            return self._comment(f"We propose this wording{instead}: “{wording}”")
        terms = _terms(position)
        verb = (
            f"revise the {about.noun}" if self.clause.status == "found" else f"add a clause on {about.heading.lower()}"
        )
        return self._comment(f"Please {verb}{f': we ask for {terms}' if terms else ''}.")

    def _objection(self) -> Edit:
        about, passage = topic(self.rule.clause), self.clause.quotes[0]
        if self.clause.type == "exclusivity" and _EXCLUSIVE_RIGHT.search(passage.text):
            return self._comment("Please make this non-exclusive.", passage)
        us = self.ctx.us
        unnamed = self.rule.binds == "us" and us and us.label.casefold() not in passage.text.casefold()
        return self._comment(
            f"Please remove the {about.noun}{' so far as it applies to us' if unnamed else ''}.", passage
        )

    def _comment(self, request: str, passage: Quote | None = None) -> Edit:
        passage = passage or (self.clause.quotes[0] if self.clause.quotes else self._anchor())
        return self._edit("comment", passage).but(comment=" ".join(filter(None, [self.comment, request])))

    def _anchor(self) -> Quote:
        """For a comment on what isn't there: the last sentence before its place, or else the contract's first."""
        document, at = self.ctx.document, place_for(self.ctx, self.rule.clause)
        start, end = sentence_at(document, max(at - 2, 0) if ends_a_sentence(document.text, at) else 0)
        return document.quote(start, end)

    def _edit(self, kind: str, passage: Quote, new: str = "") -> Edit:
        fields = {"start": passage.start, "end": passage.end, "old": passage.text, "new": new, "comment": self.comment}
        return Edit.model_validate({"rule": self.rule.id, "kind": kind, **fields})


def _terms(position: Position) -> str:
    """What we ask for, less the alternatives that we would also take."""
    terms = [
        position.at_least and f"no less than {position.at_least[0]}",
        position.at_most and f"no more than {position.at_most[0]}",
        position.one_of and position.one_of[0],
        position.mutual and "the same terms for both sides",
    ]
    return listed([term for term in terms if isinstance(term, str)])
