"""A row's requirements put together as one rule's clause type, side and positions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from firstread.authoring.meaning.amounts import interests
from firstread.authoring.meaning.concessions import made_whole
from firstread.authoring.meaning.measures import Limit, side_for
from firstread.authoring.meaning.positions import Positions, key_of, spares_us
from firstread.authoring.meaning.requirements import Requirement
from firstread.playbook.limits import Bound, is_within, limits_of
from firstread.playbook.plain import FOR_A_REVIEWER
from firstread.playbook.schema import NO_CLAUSE, Position

_OPPOSITE: dict[Bound, Bound] = {"at_least": "at_most", "at_most": "at_least"}
_SAID: dict[str | None, Bound] = dict.fromkeys(("at_least", "above", "or_more"), "at_least")
_SAID |= dict.fromkeys(("at_most", "below", "or_less"), "at_most")


def composed(found: Positions) -> dict[str, Any]:
    """The fields of a `Rule`."""
    if not found.standard and found.fallbacks:
        found = replace(found, standard=found.fallbacks[0], fallbacks=found.fallbacks[1:])
    standard = found.standard or _from_walk_aways(found)
    lead = next((each for each in standard if isinstance(each, Limit)), None)
    clause = lead.clause if lead else next((each.clause for each in standard if each.clause), found.subject.clause)
    rule = _Composer(found, standard, clause or NO_CLAUSE, lead)
    whole, untied = (found.fallbacks, []) if found.are_whole else made_whole(found.subject, standard, found.fallbacks)
    fallbacks = [rule.joined(each) for each in whole if each]
    placed = [each.clause for each in standard if isinstance(each, Position) and key_of(each)]
    if found.may_be_silent and len(placed) > 1:  # silence on the law must not excuse the wrong courts
        fallbacks.append(rule.joined([Position(clause=each, absent=True) for each in placed]))
        found = replace(found, may_be_silent=False)
    fields = {
        "clause": rule.clause,
        "standard": rule.joined(standard),
        "guidance": "\n".join([*found.advice, *(f"{FOR_A_REVIEWER}: {each}." for each in untied)]),
        "unacceptable": tuple(dict.fromkeys(map(rule.walk_away, found.walk_aways))) if found.standard else (),
        "optional": found.may_be_silent or bool(lead and spares_us(lead) and not lead.mutual),
    }
    fields["fallbacks"] = tuple(each for each in dict.fromkeys(fallbacks) if each != fields["standard"])
    return fields | (side_for(lead.clause, lead.binds) if lead and rule.is_sided else {})


def agreement(found: Positions) -> int:
    """For the side that was assumed: 1 if the fallback's figure is worse for it than the standard's, -1 if better."""
    for limit in (each for each in found.standard if isinstance(each, Limit)):
        interest = interests()[limit.clause]
        if interest.binds in ("customer", "provider") and not interest.is_open and (shown := _by_order(found, limit)):
            return (
                1 if shown == interest.bound(binds_us=interest.bound_side(found.subject.we) == found.subject.we) else -1
            )
    return 0


class _Composer:
    def __init__(self, found: Positions, standard: Sequence[Requirement], clause: str, lead: Limit | None) -> None:
        self.found, self.standard, self.clause, self.lead = found, standard, clause, lead
        own = [each for each in (*standard, *(e for each in found.fallbacks for e in each)) if each.clause == clause]
        # The rule as a whole can be about one side's clause only if all that it asks of that type is.
        self.is_sided = bool(lead) and all(
            isinstance(each, Limit) and lead and each.binds == lead.binds and not each.mutual for each in own
        )

    def joined(self, requirements: Sequence[Requirement]) -> Position:
        parts = list(dict.fromkeys(map(self._position, requirements)))
        barred = tuple(part for each in parts if each == Position(none=each.none or (each,)) for part in each.none)
        parts = [each for each in parts if not each.none]
        if (
            parts
            and (not parts[0].clause or len(parts) == 1)
            and not (parts[0].says and parts[1:])
            and not parts[0].any
        ):
            return parts[0].but(all=tuple(parts[1:]), none=barred)
        return Position(all=tuple(parts), none=barred)

    def walk_away(self, requirement: Requirement) -> Position:
        if not isinstance(requirement, Limit):
            return self._position(requirement)
        like = next((e for e in self.standard if isinstance(e, Limit) and e.clause == requirement.clause), requirement)
        said = requirement.comparison
        figure: dict[str, Any] = {"claim": requirement.claim}
        bad = _SAID[said] if said in ("above", "below", "or_more", "or_less") else _OPPOSITE[self._bound(like)]
        accepted = [each.limit for each in _like(self.found, like)]
        whose = side_for(requirement.clause, like.binds)
        side = {} if self.is_sided and requirement.clause == self.clause else whose
        if said in ("or_more", "or_less") or (not said and requirement.limit not in accepted):
            return Position(clause=self._other(requirement.clause), **figure, **{bad: requirement.limit}, **side)
        beyond = Position(**figure, **{_OPPOSITE[bad]: requirement.limit})
        return Position(clause=self._other(requirement.clause), present=True, none=(beyond,), **side)

    def _position(self, requirement: Requirement) -> Position:
        if not isinstance(requirement, Limit):
            own = requirement.but(clause=self._other(requirement.clause))
            return own if own.model_dump(exclude_defaults=True) else Position(present=True)
        clause = requirement.clause
        side = {} if self.is_sided and clause == self.clause else side_for(clause, requirement.binds)
        figure: dict[str, Any] = {self._bound(requirement): requirement.limit, "claim": requirement.claim}
        position = Position(clause=self._other(clause), mutual=requirement.mutual or None, **figure, **side)
        is_asked = requirement in self.standard or any(
            key_of(each) == key_of(requirement) or getattr(each, "absent", None) for each in self.standard
        )
        if clause != self.clause and spares_us(requirement) and is_asked:
            return Position(any=(position, Position(clause=clause, absent=True, **side)))
        return position

    def _bound(self, limit: Limit) -> Bound:
        first = next(
            (each for each in self.standard if isinstance(each, Limit) and key_of(each) == key_of(limit)), limit
        )
        if limit.bound or "CPI" in limit.limit:
            return limit.bound or "at_most"
        interest = interests()[limit.clause]
        if interest.is_open and (said := _SAID.get(first.comparison) or _by_order(self.found, first)):
            return said
        return interest.bound(binds_us=limit.binds == "us")

    def _other(self, clause: str | None) -> str | None:
        return None if clause == self.clause else clause


def _like(found: Positions, limit: Limit) -> Iterator[Limit]:
    every = (*found.standard, *(each for fallback in found.fallbacks for each in fallback))
    return (each for each in every if isinstance(each, Limit) and key_of(each) == key_of(limit))


def _by_order(found: Positions, limit: Limit) -> Bound | None:
    """A fallback is worse than the standard, which shows which way is better."""
    ours = limits_of([limit.limit])
    for theirs in (value for each in _like(found, limit) for value in limits_of([each.limit])):
        for bound in _OPPOSITE:
            if is_within(theirs, bound, ours) is False:
                return bound
    return None


def _from_walk_aways(found: Positions) -> list[Requirement]:
    """A row that only says what we won't sign."""
    return [
        each if isinstance(each, Limit) else Position(none=(each,)) if each.says or each.one_of or each.none_of
        else each.none[0] if each.none else each.but(absent=None if each.absent else True)
        for each in found.walk_aways
    ] or found.subject.wanted("")  # fmt: skip
