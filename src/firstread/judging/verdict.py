"""From a rule's positions to its verdict."""

from dataclasses import dataclass

from firstread.domain.finding import Verdict
from firstread.judging.conditions import Outcome, outcome, presence_fact, side_doubt
from firstread.judging.context import JudgingContext
from firstread.judging.evidence import Evidence, readings
from firstread.playbook.schema import Position, Rule
from firstread.playbook.words import describe, side_of

ACCEPTED: tuple[Verdict, ...] = ("meets", "fallback", "not_applicable")


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    reason: str
    evidence: Evidence
    position: Position | None = None  # the one that the clause takes
    deciding: Outcome | None = None


def keyed(rule: Rule) -> dict[str, Position]:
    return {
        "standard": rule.standard,
        **{f"fallback-{number}": position for number, position in enumerate(rule.fallbacks, 1)},
        **{f"unacceptable-{number}": position for number, position in enumerate(rule.unacceptable, 1)},
    }


def positions(rule: Rule) -> dict[str, str]:
    """Each of the rule's positions in words, by a key that a model can answer with."""
    return {key: describe(position) for key, position in keyed(rule).items()}


def rule_on(ctx: JudgingContext, rule: Rule) -> Ruling:
    """Sure only if every reading of whose clause it is gives the same verdict."""
    wide, *narrower = (_rule_on(ctx, rule, evidence) for evidence in readings(ctx, rule))
    if not narrower or narrower[0].verdict == wide.verdict:
        return narrower[0] if narrower and narrower[0].evidence.clause.quotes else wide
    doubt = side_doubt(ctx, rule, wide.evidence.clause, "binds" if rule.binds else "favours")
    return Ruling("unsure", f"{doubt}.", wide.evidence)


def if_lacking(rule: Rule, *, theirs_only: bool = False) -> Verdict:
    """The verdict where there is no clause and no position asks for that."""
    a_burden = rule.binds == "us" or rule.favours == "them"
    return "not_applicable" if rule.optional or (theirs_only and a_burden and not rule.standard.present) else "missing"


def conceded(ctx: JudgingContext) -> Verdict:
    return "violates" if ctx.context.strictness == "strict" else "fallback"


def _rule_on(ctx: JudgingContext, rule: Rule, evidence: Evidence) -> Ruling:
    def test(position: Position) -> tuple[Position, Outcome]:
        return position, outcome(ctx, rule, position, evidence)

    barred = [test(position) for position in rule.unacceptable]
    for position, found in barred:
        if found.holds:
            verdict: Verdict = "missing" if evidence.clause.status == "absent" else "violates"
            return Ruling(verdict, f"{found.fact}, which we never accept.", evidence, position, found)
    ruling = _accepted(ctx, rule, evidence, [test(position) for position in (rule.standard, *rule.fallbacks)])
    doubt = next((found for _, found in barred if found.holds is None), None)
    if doubt and ruling.verdict in ACCEPTED:
        return Ruling("unsure", f"{doubt.fact}.", evidence, deciding=doubt)
    return ruling


def _accepted(ctx: JudgingContext, rule: Rule, evidence: Evidence, tested: list[tuple[Position, Outcome]]) -> Ruling:
    (standard, first), *fallbacks = tested
    ours = describe(standard)
    if first.holds:
        measured = first.condition in ("at_least", "at_most", "place")
        reason = f"{first.fact}, which meets our standard ({ours})." if measured else f"{first.fact}."
        return Ruling("meets", reason, evidence, standard, first)
    if first.holds is None:
        return Ruling("unsure", f"{first.fact}.", evidence, deciding=first)
    for position, found in fallbacks:
        if found.holds:
            verdict = conceded(ctx)
            but = "but within a fallback" if verdict == "fallback" else "and this deal allows no fallback"
            return Ruling(verdict, f"{found.fact}: short of our standard ({ours}), {but}.", evidence, position, found)
    if doubt := next((found for _, found in fallbacks if found.holds is None), None):
        if doubt.condition == "says":
            reason = f"{first.fact}; our fallback is in prose, so a person has to judge whether it is met."
            return Ruling("unsure", reason, evidence, deciding=doubt)
        return Ruling("unsure", f"{doubt.fact}; it falls short of our standard ({ours}).", evidence, deciding=doubt)
    return _refused(ctx, rule, evidence, first)


def _refused(ctx: JudgingContext, rule: Rule, evidence: Evidence, failed: Outcome) -> Ruling:
    status, standard = evidence.clause.status, rule.standard
    if status == "found" or (status == "denied" and (not rule.optional or standard.denied is False)):
        return Ruling("violates", f"{failed.fact}; {_wanted(standard, failed, status)}.", evidence, deciding=failed)
    verdict = if_lacking(rule, theirs_only=bool(evidence.others))
    if verdict == "not_applicable":
        sequel = ", so the rule doesn't arise"
    elif standard.denied:
        sequel = ", but doesn't rule one out"
    else:
        sequel = f"; we require one {side_of(rule)}" if evidence.others else "; we require one"
    return Ruling(verdict, f"{presence_fact(ctx, rule, evidence)}{sequel}.", evidence, deciding=failed)


def _wanted(standard: Position, failed: Outcome, status: str) -> str:
    if failed.condition == "presence":
        return "we require one" if status == "denied" else "our standard is to have none"
    if failed.condition in ("binds", "favours"):
        return f"we require one {describe(standard)}"
    return f"our standard is {describe(standard)}"
