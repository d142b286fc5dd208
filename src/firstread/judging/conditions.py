"""Whether a clause takes a position in one scenario: yes, no or not known, with the fact that says so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from firstread.domain.clause import Side, Value
from firstread.judging import figures
from firstread.judging.logic import all_of
from firstread.judging.scenarios import Scenario, Who, side_for
from firstread.playbook.limits import Bound, answering, bounds_of
from firstread.playbook.schema import Position, Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import side_of

Condition = Literal["presence", "at_least", "at_most", "place", "mutual", "binds", "favours", "says"]

_OTHER: dict[Who, Who] = {"us": "them", "them": "us"}


@dataclass(frozen=True)
class Outcome:
    condition: Condition
    holds: bool | None
    fact: str  # a sentence without its full stop
    values: tuple[Value, ...] = ()
    side: Side | None = None  # the one that it has to bind


def outcome(rule: Rule, position: Position, scenario: Scenario) -> Outcome:
    """The condition that decides the position: one that fails, else one in doubt, else the most telling."""
    found = outcomes(rule, position, scenario)
    holds = all_of([each.holds for each in found])
    return next(each for each in found if each.holds is holds)


def outcomes(rule: Rule, position: Position, scenario: Scenario) -> list[Outcome]:
    there, prose = scenario.is_there, [_by_prose(position.says, scenario)] if position.says else []
    if position.denied is not None and (position.denied or not there):
        fits = scenario.denied == position.denied and not (position.present and not there and not scenario.denied)
    else:
        fits = there != position.wants_none
    presence = Outcome("presence", fits, presence_fact(rule, scenario))
    if not there:
        # The words may stand in a clause of any type. But a figure or a side needs the rule's own.
        return prose if position.model_fields_set <= {"says", "wording"} else [presence]
    sides = list(_sides(rule, position, scenario))
    if position.wants_none or position.denied:
        # {absent: true, binds: us}: only a clause on that side offends.
        spared = [] if position.denied else [side for side in sides if not side.holds]
        return [Outcome(side.condition, True, side.fact) for side in spared] or [presence]
    return [*_by_figures(rule, position, scenario), *sides, *prose, presence]


def presence_fact(rule: Rule, scenario: Scenario) -> str:
    about = topic(rule.clause)
    if scenario.is_there:
        return f"The contract has {about.a_noun} {side_of(rule)}".strip()
    if scenario.anyone:
        return _whose(rule, scenario)
    return f"The contract rules out {about.a_noun}" if scenario.denied else f"The contract has no {about.noun}"


def _by_prose(statement: str, scenario: Scenario) -> Outcome:
    said = dict(scenario.prose)[statement]
    verb = {"says": "says", "opposite": "contradicts", "silent": "doesn't say"}[said]
    return Outcome("says", said == "says", f"The contract {verb}: “{statement.rstrip('.')}”")


def _by_figures(rule: Rule, position: Position, scenario: Scenario) -> Iterator[Outcome]:
    values = scenario.values_for(position.binds or (position.favours and _OTHER[position.favours]))
    for bound, limits in bounds_of(position):
        general = answering([value for value in values if value.scope is None], limits)
        if formulas := figures.formulas(general):
            yield _by_value(rule, bound, formulas, [figures.meets(limbs, bound, limits) for limbs in formulas])
        else:
            yield _without_a_figure(rule, bound, scenario, limits)
    if position.one_of or position.none_of:
        places = figures.narrowest([value for value in values if value.kind in ("place", "name")])
        answers = [_is_allowed(value, position) for value in places]
        if True in answers and False in answers:  # terms often name a law for each region
            fact = topic(rule.clause).figure.format(figures.stated(places))
            yield Outcome("place", None, f"{fact}, depending on which wording applies", tuple(places))
        elif places:
            yield _by_value(rule, "place", [[value] for value in places], answers)
        else:
            yield Outcome("place", None, _unread(rule, values, "place"))


def _by_value(
    rule: Rule, condition: Condition, formulas: Sequence[Sequence[Value]], answers: Sequence[bool | None]
) -> Outcome:
    """Where the contract gives several figures, the other side can hold us to the worst."""
    about, holds = topic(rule.clause), all_of(answers)
    values = [value for limbs, answer in zip(formulas, answers, strict=True) if answer is holds for value in limbs]
    fact = about.figure.format(figures.stated(values))
    if all(value.kind == "unlimited" for value in values):
        fact = "Liability is unlimited" if rule.clause == "liability_cap" else f"The {about.noun} has no limit"
    if holds is None:
        caveat = next((value.caveat for value in values if value.caveat), None)
        fact += f", but {caveat}" if caveat else ", which can't be compared with our position"
    return Outcome(condition, holds, fact, tuple(values))


def _without_a_figure(rule: Rule, bound: Bound, scenario: Scenario, limits: Sequence[Value]) -> Outcome:
    noun, unstated = topic(rule.clause).noun, None if scenario.values else scenario.fact.unstated
    if unstated == "unlimited":
        open_ended = bound == "at_least" or any(limit.kind == "unlimited" for limit in limits)
        return Outcome(bound, open_ended, f"The {noun} has no stated limit")
    if unstated == "zero":
        return Outcome(
            bound, bound == "at_most", f"The contract has {topic(rule.clause).a_noun}, with no stated period"
        )
    if unstated == "void" and rule.optional:
        return Outcome(bound, True, "The contract sets no period")
    return Outcome(bound, None, _unread(rule, scenario.values, "figure"))


def _unread(rule: Rule, values: Sequence[Value], lacking: str) -> str:
    about = topic(rule.clause)
    if any(value.kind == "blank" for value in values):
        return f"The {about.noun} is not filled in"
    if scoped := [value for value in values if value.scope]:
        return f"The {about.noun} is {figures.stated(scoped)} as a {scoped[0].scope}, which can't be compared"
    return f"The contract has {about.a_noun}, but no {lacking} that can be compared with our position"


def _is_allowed(value: Value, position: Position) -> bool | None:
    barred = figures.is_among(value, position.none_of)
    wanted = figures.is_among(value, position.one_of) if position.one_of else True
    return all_of([wanted, None if barred is None else not barred, None if value.caveat else True])


def _sides(rule: Rule, position: Position, scenario: Scenario) -> Iterator[Outcome]:
    whose = _whose(rule, scenario)
    if position.mutual is not None:
        ours, theirs = ({value.text for value in scenario.values_for(who)} for who in _OTHER)
        unequal = len(scenario.anyone) == 2 and ours and theirs and ours != theirs
        fact = f"The {topic(rule.clause).noun} has a different figure for each side" if unequal else whose
        yield Outcome("mutual", (len(scenario.anyone) == 2 and not unequal) == position.mutual, fact)
    if position.binds:
        yield Outcome("binds", scenario.binds(position.binds), whose, side=side_for(position.binds, scenario.we))
    if position.favours:
        bound = _OTHER[position.favours]
        yield Outcome("favours", scenario.binds(bound), whose, side=side_for(bound, scenario.we))


def _whose(rule: Rule, scenario: Scenario) -> str:
    noun, bound = topic(rule.clause).noun, "us" if scenario.binds("us") else "them"
    if len(scenario.anyone) == 2:
        return f"The {noun} applies to both sides"
    if noun.startswith(("right", "cap", "waiver", "audit", "disclaimer")):  # a lawyer says whose right it is
        return f"The {noun} favours only {'them' if bound == 'us' else 'us'}"
    return f"The {noun} binds only {bound}"
