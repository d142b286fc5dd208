"""Whether a clause takes a position in one scenario: yes, no or not known, with the fact that says so."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from firstread.domain.clause import Value
from firstread.judging import figures
from firstread.judging.logic import all_of, any_of
from firstread.judging.outcome import Condition, Outcome
from firstread.judging.scenarios import Scenario, Who, side_for
from firstread.playbook.aspects import CLAIMS, HIGHER_CAP, INDEXED, on_clause
from firstread.playbook.formulas import formula_of, names_an_index
from firstread.playbook.limits import BOUNDS, Bound, answering, limits_of
from firstread.playbook.phrases import GROUPS
from firstread.playbook.schema import Position, Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import side_of

_OTHER: dict[Who, Who] = {"us": "them", "them": "us"}
_LIABILITY_OF: dict[Who, str] = {"us": "Our liability", "them": "Their liability"}
_RIGHTS = ("right", "cap", "waiver", "audit", "disclaimer")  # of these a lawyer says whose they are
_USUAL_PAYER: dict[Bound, Who] = {"at_least": "them", "at_most": "us"}


def outcome(rule: Rule, position: Position, scenario: Scenario) -> Outcome:
    """The condition that decides the position: one that fails, else one in doubt, else the most telling."""
    found = outcomes(rule, position, scenario)
    holds = all_of([each.holds for each in found])
    return next(each for each in found if each.holds is holds)


def outcomes(rule: Rule, position: Position, scenario: Scenario) -> list[Outcome]:
    if position.clause and position.clause != rule.clause:
        return [_together([_part(rule, position, scenario)], "all")]
    groups = [
        _together([_part(rule, part, scenario) for part in getattr(position, name)], name)
        for name in GROUPS
        if getattr(position, name)
    ]
    if position.needs_the_clause or not (groups or position.says):
        return [*groups, *_of_the_clause(rule, position, scenario)]
    return [*([_by_prose(position.says, scenario)] if position.says else []), *groups]


def _part(rule: Rule, position: Position, scenario: Scenario) -> tuple[Scenario, Outcome]:
    clause = position.clause or rule.clause
    own = scenario.on(clause)
    return own, outcome(on_clause(rule, clause), position, own)


def _together(parts: Sequence[tuple[Scenario, Outcome]], group: str) -> Outcome:
    """Its fact is that of each part that decides it."""
    answer = (all_of if group == "all" else any_of)([each.holds for _, each in parts])
    deciding = tuple(part for part in parts if part[1].holds is answer)
    holds = not answer if group == "none" and answer is not None else answer
    values = tuple(value for _, each in deciding for value in each.values)
    return Outcome("parts", holds, ". ".join(dict.fromkeys(each.fact for _, each in deciding)), values, parts=deciding)


def _of_the_clause(rule: Rule, position: Position, scenario: Scenario) -> list[Outcome]:
    if position.claim:
        return [
            *(_for_a_claim(rule, position, bound, scenario) for bound in BOUNDS if getattr(position, bound)),
            *([_by_prose(position.says, scenario)] if position.says else []),
        ]
    there, prose = scenario.is_there, [_by_prose(position.says, scenario)] if position.says else []
    if position.denied is not None and (position.denied or not there):
        fits = scenario.denied == position.denied and not (position.present and not there and not scenario.denied)
    else:
        fits = there != position.wants_none
    presence = Outcome("presence", fits, presence_fact(rule, scenario))
    if not there:
        return [presence]
    sides = list(_sides(rule, position, scenario))
    if position.wants_none or position.denied:
        # {absent: true, binds: us}: only a clause on that side offends.
        spared = [] if position.denied else [side for side in sides if not side.holds]
        return [Outcome(side.condition, True, side.fact) for side in spared] or [presence]
    return [*_by_figures(rule, position, scenario), *sides, *prose, presence]


def presence_fact(rule: Rule, scenario: Scenario) -> str:
    about = topic(rule.clause)
    if scenario.is_there and scenario.names and side_of(rule):
        return f"The contract has {about.a_noun} that {_reach(rule, scenario)}"
    if scenario.is_there and rule.binds and about.noun.startswith(("right to", "licence to")):
        return f"The contract gives {_OTHER[rule.binds]} {about.a_noun}"
    if scenario.is_there:
        return f"The contract has {about.a_noun} {side_of(rule)}".strip()
    if scenario.anyone:
        return _whose(rule, scenario)
    return f"The contract rules out {about.a_noun}" if scenario.denied else f"The contract has no {about.noun}"


def _by_prose(statement: str, scenario: Scenario) -> Outcome:
    said = scenario.said(statement)
    verb = {"says": "says", "opposite": "contradicts", "silent": "doesn't say"}[said]
    return Outcome("says", said == "says", f"The contract {verb}: “{statement.rstrip('.')}”", statement=statement)


def _by_figures(rule: Rule, position: Position, scenario: Scenario) -> Iterator[Outcome]:
    values = scenario.values_for(position.binds or (position.favours and _OTHER[position.favours]))
    for bound in BOUNDS:
        if texts := getattr(position, bound):
            yield _by_limits(rule, bound, texts, values, scenario)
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


def _by_limits(rule: Rule, bound: Bound, texts: Sequence[str], values: Sequence[Value], scenario: Scenario) -> Outcome:
    limits, formula = limits_of(texts), formula_of(texts[0])
    # At least the greater of two figures is at least each of them. At most the greater is at most either.
    every = bool(formula and (formula.among == "greater") == (bound == "at_least"))
    general = answering([value for value in values if value.scope is None], limits)
    if formulas := figures.formulas(general):
        test = figures.meets_each if every else figures.meets
        answers = [test(limbs, bound, limits) for limbs in formulas]
        found = _by_value(rule, "formula" if every else bound, formulas, answers)
    else:
        found = _without_a_figure(rule, bound, scenario, limits)
    if not names_an_index(texts):
        return found
    return _with_an_index(found, values, scenario, every=every)


def _with_an_index(found: Outcome, values: Sequence[Value], scenario: Scenario, *, every: bool) -> Outcome:
    """Where one of the limits is an index of prices. `found` is what the others came to."""
    if found.holds is (not every):
        return found
    indexed, qualified = scenario.said(INDEXED) == "says", any(value.scope or value.caveat for value in values)
    if not indexed:
        fact = f"{found.fact}, and is not limited to an index of prices" if values else found.fact
        return replace(found, condition="formula", holds=False if every else found.holds, fact=fact)
    if qualified or (every and found.holds is None):
        return replace(found, condition="formula", holds=None)
    fact = f"{found.fact}, and by no more than an index" if found.values else "Any rise is limited to an index"
    return Outcome("formula", True, f"{fact} of prices", found.values, statement=INDEXED)


def _for_a_claim(rule: Rule, position: Position, bound: Bound, scenario: Scenario) -> Outcome:
    """Such a claim is outside the limits; or else under a higher cap that names it; or else under the general one."""
    assert position.claim
    kind, texts = CLAIMS[position.claim], getattr(position, bound)
    bearer = position.binds or rule.binds
    payer: Who = position.favours or rule.favours or (bearer and _OTHER[bearer]) or _USUAL_PAYER[bound]
    outside, higher = scenario.on(kind.uncapped), scenario.on(HIGHER_CAP)
    owner = f"The liability of {scenario.name(payer)}" if scenario.names else _LIABILITY_OF[payer]
    whose = f"{owner} for {kind.words}"
    # A higher cap is usually written as an exception to the general one, so it comes first.
    if higher.binds(_OTHER[payer]) and scenario.said(kind.covered) == "says":
        own, opening = higher, f"{whose} has a cap of its own"
    elif outside.binds(payer) or not scenario.binds(_OTHER[payer]):
        open_ended = bound == "at_least" or any(limit.kind == "unlimited" for limit in limits_of(texts))
        found = Outcome("presence", open_ended, f"{whose} has no cap")
        return Outcome("claim", open_ended, found.fact, parts=((outside if outside.binds(payer) else scenario, found),))
    else:
        own, opening = scenario, f"{whose} falls under the general cap"
    found = _by_limits(rule, bound, texts, own.values_for(_OTHER[payer]), own)
    return Outcome("claim", found.holds, f"{opening}. {found.fact}", found.values, parts=((own, found),))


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
    return f"The {topic(rule.clause).noun} {_reach(rule, scenario)}"


def _reach(rule: Rule, scenario: Scenario) -> str:
    bound: Who = "us" if scenario.binds("us") else "them"
    if len(scenario.anyone) == 2:
        return "applies to both sides"
    if topic(rule.clause).noun.startswith(_RIGHTS):
        return f"favours only {scenario.name(_OTHER[bound])}"
    return f"binds only {scenario.name(bound)}"
