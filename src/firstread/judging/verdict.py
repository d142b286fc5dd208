"""From a rule's positions to its verdict in one scenario."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from firstread.domain.reviews.finding import Verdict
from firstread.judging.conditions import outcome, presence_fact
from firstread.judging.context import JudgingContext
from firstread.judging.outcome import Outcome
from firstread.judging.scenarios import Scenario
from firstread.playbook.plain import FOR_A_REVIEWER
from firstread.playbook.schema import NO_CLAUSE, Position, Rule
from firstread.playbook.words import describe, side_of, standard_of

ACCEPTED: tuple[Verdict, ...] = ("meets", "fallback", "not_applicable")
BENEFIT_OF_THE_DOUBT = 0.45  # a figure that can't be compared leans against the contract


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict  # never "unsure"
    reason: str
    scenario: Scenario
    deciding: Outcome
    chance: float


def keyed(rule: Rule) -> dict[str, Position]:
    return {
        "standard": rule.standard,
        **{f"fallback-{number}": position for number, position in enumerate(rule.fallbacks, 1)},
        **{f"unacceptable-{number}": position for number, position in enumerate(rule.unacceptable, 1)},
    }


def positions(rule: Rule) -> dict[str, str]:
    """Each of the rule's positions in words, by a key that a model can answer with."""
    return {key: describe(position) for key, position in keyed(rule).items()}


def rulings(ctx: JudgingContext, rule: Rule, scenario: Scenario) -> Iterator[Ruling]:
    """One; or two, where a condition can't be told and so may go either way."""
    gate = outcome(rule, rule.when.condition, scenario) if rule.when and rule.when.condition else None
    if gate and gate.holds is False:
        yield Ruling("not_applicable", f"{gate.fact}, so the rule doesn't arise.", scenario, gate, scenario.chance)
        return
    barred = [outcome(rule, position, scenario) for position in rule.unacceptable]
    wanted = [(position, outcome(rule, position, scenario)) for position in (rule.standard, *rule.fallbacks)]
    doubt = next((each for each in (*barred, *(found for _, found in wanted)) if each.holds is None), None)
    if not doubt:
        yield _ruling(ctx, rule, scenario, barred, wanted)
        return
    kind, harsh = (
        _ruling(
            ctx,
            rule,
            scenario,
            [replace(each, holds=not lenient) if each.holds is None else each for each in barred],
            [(position, replace(each, holds=lenient) if each.holds is None else each) for position, each in wanted],
        )
        for lenient in (True, False)
    )
    if (kind.verdict in ACCEPTED) == (harsh.verdict in ACCEPTED):
        yield harsh
    else:
        yield replace(kind, reason=f"{doubt.fact}.", deciding=doubt, chance=scenario.chance * BENEFIT_OF_THE_DOUBT)
        yield replace(
            harsh, reason=f"{doubt.fact}.", deciding=doubt, chance=scenario.chance * (1 - BENEFIT_OF_THE_DOUBT)
        )


def if_lacking(rule: Rule, *, theirs_only: bool = False) -> Verdict:
    """The verdict where there is no clause and no position asks for that."""
    a_burden = rule.binds == "us" or rule.favours == "them"
    return "not_applicable" if rule.optional or (theirs_only and a_burden and not rule.standard.present) else "missing"


def conceded(ctx: JudgingContext) -> Verdict:
    return "violates" if ctx.deal.strictness == "strict" else "fallback"


def _ruling(
    ctx: JudgingContext, rule: Rule, scenario: Scenario, barred: list[Outcome], wanted: list[tuple[Position, Outcome]]
) -> Ruling:
    (standard, first), *fallbacks = wanted
    ours = describe(standard)
    verdict: Verdict
    if found := next((each for each in barred if each.holds), None):
        stated = scenario.is_there or scenario.denied or found.is_stated(scenario)
        verdict, reason = "violates" if stated else "missing", f"{found.fact}, which we never accept."
    elif first.holds:
        found, measured = first, first.condition in ("at_least", "at_most", "formula", "claim", "place")
        verdict, reason = "meets", f"{first.fact}, which meets our standard ({ours})." if measured else f"{first.fact}."
    elif found := next((each for _, each in fallbacks if each.holds), None):
        verdict = conceded(ctx)
        but = "but within a fallback" if verdict == "fallback" else "and this deal allows no fallback"
        # The fact may be about another clause than the standard is, and "no such clause" would then point to it.
        reason = f"{found.fact}: outside our standard ({standard_of(rule) if standard.wants_none else ours}), {but}."
    else:
        found, (verdict, reason) = first, _refused(rule, scenario, first)
        if verdict not in ACCEPTED and f"{FOR_A_REVIEWER}: " in (rule.guidance or ""):
            reason += " The playbook allows a concession on a condition that no contract shows, so a person decides."
    return Ruling(verdict, reason, scenario, found, scenario.chance)


def _refused(rule: Rule, scenario: Scenario, failed: Outcome) -> tuple[Verdict, str]:
    standard = rule.standard
    stated = scenario.is_there or failed.is_stated(scenario)
    if failed.condition in ("says", "parts") and (stated or not rule.optional):
        speaks = failed.condition == "says" or _is_prose(failed) or not stated
        ours = "" if speaks else f" Our standard is {standard_of(rule)}."
        return "violates" if stated else "missing", f"{failed.fact}.{ours}"
    if rule.clause == NO_CLAUSE:
        return "not_applicable", f"{failed.fact}, and the rule is optional."
    if (
        scenario.is_there
        or failed.condition == "claim"
        or (scenario.denied and (not rule.optional or standard.denied is False))
    ):
        return "violates", f"{failed.fact}; {_wanted(standard, failed, scenario)}."
    verdict = if_lacking(rule, theirs_only=bool(scenario.anyone))
    if verdict == "not_applicable":
        sequel = ", so the rule doesn't arise"
    elif standard.denied:
        sequel = ", but doesn't rule one out"
    else:
        sequel = f"; we require one {side_of(rule) or 'binding them'}" if scenario.anyone else "; we require one"
    return verdict, f"{presence_fact(rule, scenario)}{sequel}."


def _is_prose(found: Outcome) -> bool:
    """Then its fact quotes our own words already."""
    return all(_is_prose(part) for _, part in found.parts) if found.parts else found.condition == "says"


def _wanted(standard: Position, failed: Outcome, scenario: Scenario) -> str:
    if failed.condition == "presence":
        return "our standard is to have none" if scenario.is_there else "we require one"
    if failed.condition in ("binds", "favours"):
        return f"we require one {describe(standard)}"
    return f"our standard is {describe(standard)}"
