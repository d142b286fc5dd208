"""Which findings a language model is asked about, and how far its answer stands."""

from collections.abc import Sequence

from firstread.domain.document import Quote
from firstread.domain.reviews.finding import Finding, Verdict
from firstread.drafting.context import DraftingContext
from firstread.drafting.edits import with_edits
from firstread.judging.assess import bare_finding, gap
from firstread.judging.conditions import outcome
from firstread.judging.leanings import doubted
from firstread.judging.scenarios import scenarios
from firstread.judging.verdict import conceded, if_lacking, keyed
from firstread.judging.when import applies
from firstread.playbook.schema import Rule
from firstread.playbook.topics import topic


def worth_asking(ctx: DraftingContext, finding: Finding) -> bool:
    """It is unsure, and not because a page, a document, a figure or our side is unknown."""
    if finding.verdict != "unsure" or finding.choice:
        return False
    rule = ctx.playbook.rule(finding.rule)
    if not applies(ctx, rule.when)[0] or _needs_our_side(ctx, rule):
        return False
    return not gap(ctx, rule, "meets", there=ctx.fact(rule.clause).chance >= 0.5)


def judged(ctx: DraftingContext, finding: Finding, met: str, reason: str, quotes: Sequence[Quote]) -> Finding:
    """The finding, given a model's word on which position is met: a key of `positions`, "none" or "absent"."""
    rule = ctx.playbook.rule(finding.rule)
    applicable, why = applies(ctx, rule.when)
    if applicable is False:
        return bare_finding(ctx, rule, "not_applicable", why)
    quotes = tuple(quote for quote in quotes if ctx.document.holds(quote))
    verdict, lacking = _verdict_for(ctx, rule, met)
    doubt = why or gap(ctx, rule, verdict, there=not lacking) or _objection(ctx, rule, met, bool(lacking or quotes))
    if doubt or verdict == "unsure":
        likelier = next(
            each for each in (verdict, finding.leaning, finding.verdict, "violates") if each not in (None, "unsure")
        )
        return with_edits(ctx, doubted(finding.but(quotes=quotes or finding.quotes), likelier, doubt or reason))
    return with_edits(ctx, finding.but(verdict=verdict, leaning=None, quotes=quotes, reason=reason))


def _verdict_for(ctx: DraftingContext, rule: Rule, met: str) -> tuple[Verdict, bool]:
    """The verdict, and whether it rests on there being no clause."""
    known = keyed(rule)
    if met == "absent":
        met = next((key for key, position in reversed(known.items()) if position.wants_none), met)
    if met not in known:
        others: dict[str, Verdict] = {"none": "violates", "absent": if_lacking(rule)}
        return others.get(met, "unsure"), met != "none"
    lacking = known[met].wants_none
    if met.startswith("unacceptable"):
        return "missing" if lacking else "violates", lacking
    return "meets" if met == "standard" else conceded(ctx), lacking


def _objection(ctx: DraftingContext, rule: Rule, met: str, borne_out: bool) -> str | None:
    """Why a model's word can't stand."""
    if not borne_out:
        return f"No passage of the contract bears out the model's reading of the {topic(rule.clause).noun}."
    if met != "unsure" and _needs_our_side(ctx, rule):
        return "The verdict turns on our side, and we don't know which party we are."
    position, likeliest = keyed(rule).get(met), scenarios(ctx, rule)[0]
    if position and not met.startswith("unacceptable"):
        found = outcome(rule, position, likeliest)
        if found.holds is False and found.values:
            return f"{found.fact}, but the model read it as acceptable."
    return None


def _needs_our_side(ctx: DraftingContext, rule: Rule) -> bool:
    sided = rule.binds or rule.favours or any(each.binds or each.favours for each in rule.positions)
    one_way = any(len(each.binds) == 1 for each in ctx.fact(rule.clause).passages if each.chance > 0.2)
    return bool(sided) and ctx.we is None and one_way
