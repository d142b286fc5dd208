"""The ways in which a contract may stand on one rule's subject, each with its probability.

A fact is a probability, and a position holds or fails. So a rule is tried on every scenario that the facts allow.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeVar

from firstread.domain.clause import OTHER_SIDE, SIDES, Side, Value
from firstread.domain.facts import Fact, Passage
from firstread.judging.context import JudgingContext
from firstread.playbook.aspects import clause_types, on_clause, statements
from firstread.playbook.schema import Rule
from firstread.readers.catalogue.statements import reading_of

Who = Literal["us", "them"]
Said = Literal["says", "opposite", "silent"]
T = TypeVar("T")

NEGLIGIBLE = 0.004
MOST_WAYS = 250  # of a rule's scenarios. Each further condition multiplies them, so the likeliest are kept


@dataclass(frozen=True)
class Scenario:
    chance: float
    fact: Fact
    we: Side
    anyone: frozenset[Side]  # the sides that the clause binds; none if there is no such clause
    about: Side | None  # the side whose burden the rule is about, if it is about one
    passages: tuple[Passage, ...]  # those that state it for that side
    denied: bool
    names: tuple[str, str] | None = None  # of "us" and "them", where `we` is only supposed
    prose: tuple[tuple[str, Said], ...] = ()
    others: tuple["Scenario", ...] = ()  # of the other clause types that the rule looks at

    def on(self, clause_type: str) -> "Scenario":
        """The same scenario, seen from another of the rule's clause types."""
        if clause_type == self.fact.subject:
            return self
        own = next(each for each in self.others if each.fact.subject == clause_type)
        return replace(own, prose=self.prose, others=(*self.others, self))

    def said(self, statement: str) -> Said:
        return dict(self.prose)[statement]

    @property
    def is_there(self) -> bool:
        return bool(self.anyone if self.about is None else self.about in self.anyone)

    @property
    def values(self) -> list[Value]:
        return self.values_for(None)

    def values_for(self, bound: Who | None) -> list[Value]:
        own = (each for each in self.passages if not bound or side_for(bound, self.we) in each.binds)
        return list(dict.fromkeys(value for passage in own for value in passage.values))

    def name(self, who: Who) -> str:
        return self.names[who == "them"] if self.names else who

    def binds(self, who: Who) -> bool:
        return side_for(who, self.we) in self.anyone


def scenarios(ctx: JudgingContext, rule: Rule) -> list[Scenario]:
    """The likeliest first."""
    sides = [ctx.we] if ctx.we else SIDES
    found = []
    for we in sides:
        ways = [replace(each, chance=each.chance / len(sides)) for each in _of_its_clause(ctx, rule, we)]
        for clause in (each for each in clause_types(rule) if each != rule.clause):
            others = list(_of_its_clause(ctx, on_clause(rule, clause), we))
            ways = _likeliest(
                replace(way, chance=way.chance * other.chance, others=(*way.others, other))
                for way in ways
                for other in others
            )
        for statement in statements(rule):
            ways = _likeliest(
                replace(way, chance=way.chance * chance, prose=(*way.prose, (statement, said)))
                for way in ways
                for chance, said in _said(ctx.fact(statement))
            )
        found += ways
    return sorted(found, key=lambda scenario: -scenario.chance)


def _of_its_clause(ctx: JudgingContext, rule: Rule, we: Side) -> Iterator[Scenario]:
    fact = ctx.fact(rule.clause)
    about, names = _burdened(rule, we, fact), None if ctx.we else (ctx.name_of(we), ctx.name_of(OTHER_SIDE[we]))
    for chance, anyone in _likely(_bound(fact)):
        there = bool(anyone if about is None else about in anyone)
        for share, passages, denied in _stating(fact, about) if there else _lacking(fact, about):
            yield Scenario(chance * share, fact, we, anyone, about, passages, denied, names)


def _likeliest(ways: Iterator[Scenario]) -> list[Scenario]:
    return sorted(ways, key=lambda scenario: -scenario.chance)[:MOST_WAYS]


def _burdened(rule: Rule, we: Side, fact: Fact) -> Side | None:
    if rule.binds or rule.favours:
        return side_for(rule.binds or ("us" if rule.favours == "them" else "them"), we)
    sided = any(each.binds or each.favours or each.mutual is not None for each in rule.positions)
    duty_of = reading_of(rule.clause).duty_of
    if duty_of == "provider" and we == "customer" and not sided:  # what we promise of it is no comfort to us
        return "provider"
    return we if duty_of == "us" and fact.binds.get(we, 0) > 0.5 else None


def side_for(who: Who, we: Side) -> Side:
    return we if who == "us" else OTHER_SIDE[we]


def _bound(fact: Fact) -> Iterator[tuple[float, frozenset[Side]]]:
    yield 1 - fact.chance, frozenset()
    first, second = (min(fact.binds.get(side, 0) / fact.chance, 1) if fact.chance else 0 for side in SIDES)
    shares = [first * (1 - second), second * (1 - first), first * second]
    shares = shares if sum(shares) > NEGLIGIBLE else [1, 1, 1]
    for share, sides in zip(shares, (SIDES[:1], SIDES[1:], SIDES), strict=True):
        yield fact.chance * share / sum(shares), frozenset(sides)


def _stating(fact: Fact, about: Side | None) -> Iterator[tuple[float, tuple[Passage, ...], bool]]:
    """The best passage, the best two, and so on: a doubtful one counts as far as it is likely."""
    own = [each for each in fact.passages if about is None or about in each.binds] or list(fact.passages[:1])
    levels = [1.0, *(each.chance / own[0].chance for each in own[1:]), 0.0]
    for share, count in _likely((high - low, count) for count, (high, low) in enumerate(pairwise(levels), 1)):
        yield share, tuple(own[:count]), False


def _lacking(fact: Fact, about: Side | None) -> Iterator[tuple[float, tuple[Passage, ...], bool]]:
    denied = fact.denied if any(about is None or about in each.binds for each in fact.denials) else 0
    yield from ((share, (), way) for share, way in _likely([(denied, True), (1 - denied, False)]))


def _said(fact: Fact) -> list[tuple[float, Said]]:
    """One passage that says the opposite outweighs another that says so."""
    rest = 1 - fact.denied
    return _likely([(fact.denied, "opposite"), (rest * fact.chance, "says"), (rest * (1 - fact.chance), "silent")])


def _likely(ways: Iterator[tuple[float, T]] | Sequence[tuple[float, T]]) -> list[tuple[float, T]]:
    return [way for way in ways if way[0] > NEGLIGIBLE]
