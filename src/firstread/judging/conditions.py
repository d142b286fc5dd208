"""Whether a clause takes a position: yes, no or not known, with the fact that says so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from firstread.contract.figures.limits import in_words
from firstread.contract.parties.sides import mutual
from firstread.domain.clause import Clause, Value
from firstread.judging import figures
from firstread.judging.context import JudgingContext
from firstread.judging.evidence import Evidence, Relation, all_of, any_of, falls_on, parties_of
from firstread.playbook.schema import Position, Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import listed, side_of

Condition = Literal["presence", "at_least", "at_most", "place", "mutual", "binds", "favours", "says"]


@dataclass(frozen=True)
class Outcome:
    condition: Condition
    holds: bool | None
    fact: str  # a sentence without its full stop
    values: tuple[Value, ...] = ()


def outcome(ctx: JudgingContext, rule: Rule, position: Position, evidence: Evidence) -> Outcome:
    """The condition that decides the position: one that fails, else one in doubt, else the most telling."""
    found = outcomes(ctx, rule, position, evidence)
    holds = all_of([each.holds for each in found])
    return next(each for each in found if each.holds is holds)


def outcomes(ctx: JudgingContext, rule: Rule, position: Position, evidence: Evidence) -> list[Outcome]:
    status = evidence.clause.status
    if position.denied is not None and (position.denied or status != "found"):
        there = (status == "denied") == position.denied and not (position.present and status == "absent")
    else:
        there = (status == "found") != position.wants_none
    presence = Outcome("presence", there, presence_fact(ctx, rule, evidence))
    if position.says and status == "denied":
        return [Outcome("says", None, _PROSE)]
    if status != "found":
        return [presence]
    if position.wants_none or position.denied:
        # {absent: true, binds: us}: only a clause on that side offends.
        sides = list(_sides(ctx, rule, position, evidence.clause))
        offends = all_of([side.holds for side in sides])
        if offends or position.denied:
            return [presence]
        return [Outcome(side.condition, offends is False or None, side.fact) for side in sides if side.holds is offends]
    return [*_conditions(ctx, rule, position, evidence.clause), presence]


def presence_fact(ctx: JudgingContext, rule: Rule, evidence: Evidence) -> str:
    about = topic(rule.clause)
    if evidence.clause.status == "denied":
        return f"The contract rules out {about.a_noun}"
    if evidence.clause.status == "found":
        return f"The contract has {about.a_noun} {side_of(rule)}".strip()
    if evidence.others:
        relation: Relation = "binds" if rule.binds else "favours"
        return _side_fact(ctx, rule, evidence.clause.but(quotes=evidence.others), relation)
    if rule.clause == "liability_cap" and evidence.clause.quotes and not evidence.clause.unsure:
        return "The contract excludes some kinds of loss, but has no cap on liability"
    if rule.clause == "non_compete" and evidence.clause.quotes and not evidence.clause.unsure:
        return "The contract bars using the product to build a rival, but has no non-compete"
    return f"The contract has no {about.noun}"


def stated(values: Sequence[Value]) -> str:
    words = [in_words(value) for value in values]
    among = values[0].among
    if among and len(values) > 1 and all(value.among == among for value in values):
        return f"the {among} of {listed(words)}"
    return listed(words, "or")


_PROSE = "The position is in prose, so a person has to judge it"


def _conditions(ctx: JudgingContext, rule: Rule, position: Position, clause: Clause) -> Iterator[Outcome]:
    general = [value for value in clause.values if value.scope is None]
    for bound, limits in figures.bounds_of(position):
        values = figures.answering(general, limits)
        yield _by_value(rule, bound, values, figures.answers(values, bound, limits))
    if position.one_of or position.none_of:
        values = [value for value in general if value.kind in ("place", "name")]
        yield _by_value(rule, "place", values, [_is_allowed(value, position) for value in values])
    if position.mutual is not None:
        both = mutual(ctx.document, clause.quotes, rule.clause, ctx.parties)
        noun = topic(rule.clause).noun
        if both is None:
            yield Outcome("mutual", None, f"It is not clear whether the {noun} is mutual")
        else:
            fact = f"The {noun} is mutual" if both else _side_fact(ctx, rule, clause, "binds")
            yield Outcome("mutual", both == position.mutual, fact)
    yield from _sides(ctx, rule, position, clause)
    if position.says:
        yield Outcome("says", None, _PROSE)


def _is_allowed(value: Value, position: Position) -> bool | None:
    barred = figures.is_among(value, position.none_of)
    wanted = figures.is_among(value, position.one_of) if position.one_of else True
    return all_of([wanted, None if barred is None else not barred])


def _by_value(rule: Rule, condition: Condition, values: Sequence[Value], answers: Sequence[bool | None]) -> Outcome:
    about = topic(rule.clause)
    if not values:
        lacking = "place" if condition == "place" else "figure"
        return Outcome(condition, None, f"The contract has {about.a_noun}, but no {lacking} could be read from it")
    fact = about.figure.format(stated(values))
    if all(value.kind == "unlimited" for value in values):
        fact = "Liability is unlimited" if rule.clause == "liability_cap" else f"The {about.noun} has no limit"
    if None in answers:
        fact += ", which can't be compared with our position"
    elif len(set(answers)) > 1:
        fact += ", depending on which wording applies"
    return Outcome(condition, answers[0] if len(set(answers)) == 1 else None, fact, tuple(values))


def _sides(ctx: JudgingContext, rule: Rule, position: Position, clause: Clause) -> Iterator[Outcome]:
    relations: tuple[Relation, ...] = ("binds", "favours")
    for relation in relations:
        if who := getattr(position, relation):
            holds = any_of([falls_on(ctx, rule.clause, quote, relation, who) for quote in clause.quotes])
            if holds is None:
                yield Outcome(relation, None, side_doubt(ctx, rule, clause, relation))
            elif holds:
                both = mutual(ctx.document, clause.quotes, rule.clause, ctx.parties)
                whose = "applies to both sides" if both else f"{relation} {who}"
                yield Outcome(relation, True, f"The {topic(rule.clause).noun} {whose}")
            else:
                yield Outcome(relation, False, _side_fact(ctx, rule, clause, relation))


def side_doubt(ctx: JudgingContext, rule: Rule, clause: Clause, relation: Relation) -> str:
    names = _labels(ctx, rule, clause, relation)
    if names and not ctx.knows_us:
        return f"The {topic(rule.clause).noun} {relation} {listed(names)}, and we don't know which party we are"
    return f"It is not clear whom the {topic(rule.clause).noun} {relation}"


def _side_fact(ctx: JudgingContext, rule: Rule, clause: Clause, relation: Relation) -> str:
    noun = topic(rule.clause).noun
    if noun.startswith(("right", "cap", "waiver", "audit")):
        relation = "favours"  # a lawyer says who has a right, not whom it binds
    names = _labels(ctx, rule, clause, relation)
    return f"The {noun} {relation} only {listed(names)}" if len(names) == 1 else f"The {noun} is one-way"


def _labels(ctx: JudgingContext, rule: Rule, clause: Clause, relation: Relation) -> list[str]:
    parties = (party for quote in clause.quotes for party in parties_of(ctx, rule.clause, quote, relation) or ())
    return list(dict.fromkeys(f"us ({party.label})" if ctx.is_us(party) else party.label for party in parties))
