"""A row's requirements put together as one rule's clause type, side and positions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from firstread.authoring.meaning.amounts import interests
from firstread.authoring.meaning.positions import Positions
from firstread.authoring.meaning.requirement import Requirement, side_for
from firstread.playbook.limits import Bound, is_within, limits_of
from firstread.playbook.schema import NO_CLAUSE, Position

_OPPOSITE: dict[Bound, Bound] = {"at_least": "at_most", "at_most": "at_least"}
_SAID: dict[str | None, Bound] = dict.fromkeys(("at_least", "above", "or_more"), "at_least")
_SAID |= dict.fromkeys(("at_most", "below", "or_less"), "at_most")


def composed(found: Positions) -> dict[str, Any]:
    """The fields of a `Rule`."""
    if not found.standard:  # the row only says what we won't sign
        turned = [each if each.limit else _turned(each) for each in found.walk_aways]
        found = replace(found, standard=turned or [found.issue.in_words("")], walk_aways=())
    rule = _Composer(found)
    standard, fallbacks = rule.joined(found.standard), [rule.joined(each) for each in found.fallbacks]
    placed = [Requirement("", clause=each.clause, absent=True) for each in found.standard if each.is_a_place]
    if found.tiers.may_be_silent and len(placed) > 1:  # silence on the law must not excuse the wrong courts
        fallbacks.append(rule.joined(placed))
    spares_us = rule.lead and rule.lead.spares_us and not rule.lead.mutual and not rule.asks_for_it
    return {
        "clause": rule.clause,
        "standard": standard,
        "fallbacks": tuple(each for each in dict.fromkeys(fallbacks) if each != standard),
        "unacceptable": tuple(dict.fromkeys(map(rule.walk_away, found.walk_aways))),
        "optional": bool((found.tiers.may_be_silent and len(placed) < 2) or spares_us),
        **rule.side,
    }


def agreement(found: Positions) -> int:
    """For the side that was assumed: 1 if the fallback's figure is worse for it than the standard's, -1 if better."""
    for each in found.standard:
        interest = interests().get(each.clause or "") if each.limit else None
        is_fixed = interest and interest.binds in ("customer", "provider") and not interest.is_open
        if interest and is_fixed and (shown := _by_order(found, each)):
            return 1 if shown == interest.bound(binds_us=interest.binds == found.issue.we) else -1
    return 0


class _Composer:
    def __init__(self, found: Positions) -> None:
        self.found, self.lead = found, next((each for each in found.standard if each.limit), None)
        clauses = (each.clause for each in (self.lead, *found.standard, found.issue) if each and each.clause)
        self.clause = next(clauses, NO_CLAUSE)
        own = [each for each in (*found.accepted, *found.walk_aways) if each.clause == self.clause]
        self.asks_for_it = any(not (each.key or each.absent) for each in own if each in found.standard)
        # The rule as a whole can be about one side's clause only if all that it asks of that type is.
        is_sided = self.lead and all(each.binds == self.lead.binds and not each.mutual for each in own)
        self.side = side_for(self.clause, self.lead.binds) if self.lead and is_sided else {}

    def joined(self, requirements: Sequence[Requirement]) -> Position:
        unsaid = [each for each in requirements if each.says and each.absent]
        barred = tuple(Position(says=text) for each in unsaid for text in (each.says, *each.or_says))
        parts = list(dict.fromkeys(self._wanted(each) for each in requirements if each not in unsaid))
        is_the_rules_own = parts and (len(parts) == 1 or not (parts[0].clause or parts[0].says)) and not parts[0].any
        if is_the_rules_own:
            return parts[0].but(all=tuple(parts[1:]), none=barred)
        return Position(all=tuple(parts), none=barred)

    def walk_away(self, each: Requirement) -> Position:
        if not each.limit:
            return self.joined([each])
        said = each.comparison
        bad = _SAID[said] if said in ("above", "below", "or_more", "or_less") else _OPPOSITE[self._bound(each)]
        is_accepted = any((own.key, own.limit) == (each.key, each.limit) for own in self.found.accepted)
        figure: dict[str, Any] = {"claim": each.claim}
        if said in ("or_more", "or_less") or not (said or is_accepted):
            return Position(**self._about(each), **figure, **{bad: each.limit})
        return Position(**self._about(each), present=True, none=(Position(**figure, **{_OPPOSITE[bad]: each.limit}),))

    def _wanted(self, each: Requirement) -> Position:
        fields = self._about(each) | {"says": each.says, "one_of": each.one_of, "none_of": each.none_of}
        fields |= {"absent": each.absent or None, "mutual": each.mutual or None, "claim": each.claim}
        fields |= {self._bound(each): each.limit} if each.limit else {}
        position = Position(**fields) if any(fields.values()) else Position(present=True)
        is_asked = any(own.key == each.key or own.absent for own in self.found.standard)
        if each.clause != self.clause and each.spares_us and is_asked:
            return Position(any=(position, Position(**self._about(each), absent=True)))
        return position

    def _about(self, each: Requirement) -> dict[str, Any]:
        """Its clause type and side, where those are not the rule's."""
        is_own = each.clause == self.clause
        side = {} if is_own and self.side else side_for(each.clause, each.binds)
        return {"clause": None if is_own else each.clause, **side}

    def _bound(self, each: Requirement) -> Bound:
        if each.bound or "CPI" in (each.limit or ""):
            return each.bound or "at_most"
        first, interest = (
            next((own for own in self.found.standard if own.key == each.key), each),
            interests()[each.clause or ""],
        )
        if interest.is_open and (said := _SAID.get(first.comparison) or _by_order(self.found, first)):
            return said
        return interest.bound(binds_us=each.binds == "us")


def _turned(each: Requirement) -> Requirement:
    if each.is_a_place:
        return replace(each, one_of=each.none_of, none_of=each.one_of)
    return replace(each, absent=not each.absent)


def _by_order(found: Positions, first: Requirement) -> Bound | None:
    """A fallback is worse than the standard, which shows which way is better."""
    ours, *others = (
        limits_of([each.limit]) for each in (first, *found.accepted) if each.limit and each.key == first.key
    )
    ways = (bound for own in others for theirs in own for bound in _OPPOSITE if is_within(theirs, bound, ours) is False)
    return next(ways, None)
