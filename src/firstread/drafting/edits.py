"""The ways to bring a clause to a position, best first: a few words if they will do, and last of all a comment."""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from firstread.contract.definitions.instruments import AMENDED
from firstread.domain.clause import Clause
from firstread.domain.document import Quote
from firstread.domain.facts import Passage
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Fallback, Finding
from firstread.domain.spans import touches
from firstread.drafting.comments import request
from firstread.drafting.context import DraftingContext
from firstread.drafting.forum import LAW, with_the_forum
from firstread.drafting.habits import habit
from firstread.drafting.mutual import for_them_alone, made_mutual
from firstread.drafting.placement import is_under
from firstread.drafting.striking import operative_first, struck
from firstread.drafting.swaps import non_exclusive, swaps
from firstread.drafting.targets import clause_in, scenario_for
from firstread.drafting.wording import in_their_terms, overriding
from firstread.drafting.writer import EditWriter
from firstread.judging.conditions import outcomes
from firstread.judging.outcome import Outcome
from firstread.judging.scenarios import Scenario
from firstread.playbook.schema import PLACEHOLDER, Position, Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import describe

Way = Literal["swap", "mutual", "mirror", "strike", "strike_more", "add", "insert", "comment"]

SURELY, LIKELY = 0.7, 0.4  # the chance that a sentence needs to be struck; and to go with those, if they aren't enough
PROBABLY, POSSIBLY = 0.5, 0.25


class Option(NamedTuple):
    way: Way
    edits: tuple[Edit, ...]


def with_edits(ctx: DraftingContext, finding: Finding, failed: Collection[Way] = ()) -> Finding:
    """By the best way that has not failed. Approving accepts edits, so a finding that is unsure proposes none."""
    rule = ctx.playbook.rule(finding.rule)
    proposed = finding.verdict in ("violates", "missing") and not ctx.deal.executed
    offered = proposed and ctx.deal.strictness != "strict"

    def best(position: Position) -> tuple[Edit, ...]:
        return next((each.edits for each in options(ctx, rule, position, finding) if each.way not in failed), ())

    return finding.but(
        edits=best(rule.standard) if proposed else (),
        fallbacks=tuple(Fallback(position=describe(each), edits=best(each)) for each in rule.fallbacks if offered),
    )


def options(ctx: DraftingContext, rule: Rule, position: Position, finding: Finding) -> Iterator[Option]:
    own = ctx.for_rule(rule)
    if not (scenario := scenario_for(own, rule, position, finding)):
        return
    # A comment that states the standard's figure would contradict a fallback's edit.
    reason = rule.comment if position is rule.standard else None
    for way, edits in _Drafter(own, rule, position, scenario, clause_in(ctx.document, scenario, finding)).ways():
        if edits:
            comment = " ".join(filter(None, [reason, edits[0].comment])) or None
            yield Option(way, (edits[0].but(comment=comment), *edits[1:]))


class _Drafter:
    def __init__(self, ctx: DraftingContext, rule: Rule, position: Position, scenario: Scenario, clause: Clause):
        self.ctx, self.rule, self.position, self.scenario, self.clause = ctx, rule, position, scenario, clause
        self.writer, self.habit, self.wording = EditWriter(ctx, rule), habit(rule.clause), self._approved()
        self.failed = [found for found in outcomes(rule, position, scenario) if not found.holds]

    def ways(self) -> Iterator[tuple[Way, list[Edit]]]:
        position, clause, is_lacking = self.position, self.clause, all(map(self._is_lacking, self.failed))
        if (clause.status == "absent" and position.wants_none) or self._is_against_us():
            return
        is_renewal = clause.type.startswith("renewal") and clause.status == "found" and not position.wants_none
        if is_renewal and self.ctx.fact("auto_renewal").chance < PROBABLY:
            return  # a renewal that someone has to ask for locks nobody in, and to shorten it may cut our own right
        if clause.status == "found" and (position.wants_none or position.denied):
            yield from self._removals()
        elif clause.status != "found" or (self.failed and is_lacking):
            yield from self._additions()
        else:
            yield from self._corrections()
        is_new = clause.status == "absent" or (bool(self.failed) and is_lacking and not position.wants_none)
        is_new = is_new and bool(self.wording or not clause.quotes)
        hosts = [host.quote for host in self._hosts(*self.habit.joins, *self.habit.beside)] if is_new else []
        anchor = next(iter([*hosts, *(operative_first(clause.quotes) if position.wants_none else clause.quotes)]), None)
        wording = self._as_an_addition() if is_new else self.wording
        words = request(self.ctx, self.rule, position, wording, () if is_new else clause.quotes)
        yield "comment", self.writer.commented(anchor, words)

    def _is_against_us(self) -> bool:
        """A rule for the usual contract may ask for what, in this one, only the other side would gain by."""
        ctx, position = self.ctx, self.position
        if self.clause.status != "found" and any(map(ctx.stating, self.habit.barred_by)):
            return True
        if not (self.habit.helps and ctx.we and ctx.sole_recipient) or position.at_most or position.at_least:
            return False
        helps_us = (self.habit.helps == "recipient") == (ctx.sole_recipient == ctx.we)
        return helps_us == bool(position.wants_none or position.denied)

    def _hosts(self, *types: str) -> list[Passage]:
        """The passages that new wording would qualify. None is one that protects only us."""
        passages = (passage for each in types for passage in self._stating(each))
        return [each for each in passages if self.scenario.we in each.binds or self.rule.clause == "whistleblowing"]

    def _stating(self, clause_type: str) -> list[Passage]:
        """Those under their own heading first: a cap among the terms of a trial is not the contract's cap."""
        document, headings = self.ctx.document, topic(clause_type).headings
        return sorted(self.ctx.stating(clause_type), key=lambda each: not is_under(document, each.quote, headings))

    def _could_lower_their_cap(self) -> bool:
        """Our wording states a cap. Theirs may come to more for us, if any limb of it can't be measured."""
        limbs = (value for each in self.ctx.stating("liability_cap") for value in each.values)
        is_floor = self.rule.clause == "liability_cap" and bool(self.position.at_least)
        return is_floor and any(each.amount is None for each in limbs)

    def _is_lacking(self, failed: Outcome) -> bool:
        """Something has to be added. What the contract does say is no fault, and replacing it would give that up."""
        if failed.parts:
            return all(not part.is_stated(own) or own.denied or part.side is not None for own, part in failed.parts)
        return failed.condition in ("binds", "favours", "mutual") or not failed.is_stated(self.scenario)

    def _removals(self) -> Iterator[tuple[Way, list[Edit]]]:
        """Every sentence that gives the right, and not only those that were quoted."""
        side = self.scenario.about
        own = [each for each in self.scenario.fact.passages if side is None or side in each.binds]
        own = [each for each in own if side or any(each.quote.end == quote.end for quote in self.clause.quotes)]
        sure, likely = ([each.quote for each in own if each.chance >= bar] for bar in (SURELY, LIKELY))
        if self.habit.grant and (splices := non_exclusive(sure)):
            yield "swap", self.writer.reworded(splices, sure)
            return
        # What binds them too is ours to keep. The reader also says "both" where it can't tell whom.
        if side and any(len(each.binds) > 1 for each in own if each.chance >= SURELY):
            return
        likely = [quote for quote in likely if not side or any(p.quote == quote and len(p.binds) == 1 for p in own)]
        yield "strike", self._struck(sure, self.wording)
        yield "strike_more", self._struck(likely, self.wording) if sure and likely != sure else []

    def _additions(self) -> Iterator[tuple[Way, list[Edit]]]:
        ctx, kind = self.ctx, self.rule.clause
        wants_ours = any(each.condition in ("binds", "favours", "mutual", "presence") for each in self.failed)
        theirs = [each for each in self._stating(kind) if len(each.binds) == 1] if wants_ours else []
        figures = [
            value.quote for each in theirs[:1] for value in each.values if value.amount and kind == "liability_cap"
        ]
        is_limited = kind != "liability_cap" or bool(figures)  # to exclude all liability is not a thing to share
        denials = [each.quote for each in ctx.fact(kind).denials if each.chance > PROBABLY]
        is_shared = theirs and self.habit.mutual and is_limited and not denials
        is_shared = is_shared and not any(r.clause == kind and r.standard.wants_none for r in ctx.playbook.rules)
        if is_shared and (splices := made_mutual(ctx, theirs[0].quote, figures)):
            yield "mutual", self.writer.reworded(splices, [theirs[0].quote])
        if theirs and self.habit.mirror and is_limited and (mirror := in_their_terms(ctx, self.habit.mirror)):
            yield "mirror", self.writer.added(theirs[0].quote, mirror)
        wording = self._as_an_addition()
        if not wording or AMENDED in ctx.not_supplied:  # what it amends may have the clause already
            return
        if self.habit.reverses and denials:
            if not any(touches(each.quote, denials) for each in ctx.stating(kind)):
                yield "strike", self._struck(denials, self.wording)
            return
        hosts = self._hosts(*self.habit.joins)
        yield "add", next(filter(None, (self.writer.added(host.quote, wording) for host in hosts[:2])), [])
        yield "insert", self.writer.inserted(wording)

    def _as_an_addition(self) -> str | None:
        ctx = self.ctx
        is_denied = any(each.chance > PROBABLY for each in ctx.fact(self.rule.clause).denials)
        is_opposed = is_denied or self.clause.status == "denied" or any(map(ctx.stating, self.habit.despite))
        return overriding(ctx, self.wording) if self.wording and is_opposed else self.wording

    def _corrections(self) -> Iterator[tuple[Way, list[Edit]]]:
        clause, wording = self.clause, self.wording
        found = [swaps(self.ctx, clause, self.position, each) for each in self.failed]
        splices = [] if None in found else [splice for own in found for splice in own or ()]
        if clause.type == "liability_cap" and self.position.at_least:
            splices = for_them_alone(self.ctx, splices, [p.quote for p in self.scenario.passages if len(p.binds) > 1])
        swapped = self.writer.reworded(splices, clause.quotes)
        if swapped and any(value.caveat for each in self.failed for value in each.values):
            swapped[0] = swapped[0].but(comment="Please also remove what qualifies this.")
        is_law = clause.type == "governing_law" and bool(self.position.one_of)
        if is_law:
            wording = wording or in_their_terms(self.ctx, LAW, self.position)
            swapped = swapped and with_the_forum(self.writer, self.position, swapped, wording)
        yield "swap", swapped
        if not wording or clause.confidence < LIKELY:
            return
        is_replaced = clause.confidence >= SURELY and not self.habit.limited
        replaced = self._struck(clause.quotes, wording) if is_replaced else []
        if is_law and replaced:
            replaced = with_the_forum(self.writer, self.position, replaced, wording)
        yield "strike", replaced
        if not is_law:
            yield "add", self.writer.added(clause.quotes[0], overriding(self.ctx, wording))
        if self.habit.limited:  # an item of a list takes no further sentence
            yield "insert", self.writer.inserted(overriding(self.ctx, wording))

    def _struck(self, quotes: Sequence[Quote], wording: str | None) -> list[Edit]:
        units = struck(self.ctx, self.rule.clause, quotes, reworded=bool(wording))
        if units and wording and self._is_contradicted([unit.quote for unit in units]):
            wording = overriding(self.ctx, wording)
        edits = self.writer.struck(units, wording)
        if units and wording and all(unit.is_item for unit in units):
            edits += self.writer.inserted(wording)
        return edits

    def _is_contradicted(self, gone: Sequence[Quote]) -> bool:
        """Whether a sentence that stays may still give what we strike, or its like."""
        side, own = self.scenario.about, self.scenario.fact.passages if self.position.wants_none else ()
        rivals = [
            *(each for each in own if each.chance >= POSSIBLY),
            *chain(*map(self.ctx.stating, self.habit.despite)),
        ]
        return any((side is None or side in each.binds) and not touches(each.quote, gone) for each in rivals)

    def _approved(self) -> str | None:
        position, rule = self.position, self.rule
        wording = None if self._could_lower_their_cap() else position.wording or rule.wording
        if wording and not (position.wording or position is rule.standard):
            # The rule's wording states the standard, unless the figure is left to the position.
            same = position.model_fields_set == rule.standard.model_fields_set
            wording = wording if same and {"limit", "place"} & set(PLACEHOLDER.findall(wording)) else None
        return wording and in_their_terms(self.ctx, wording, position)
