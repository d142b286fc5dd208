"""A finding for every rule."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from firstread.domain.document import Quote
from firstread.domain.facts import Fact, Passage
from firstread.domain.reviews.finding import Finding, Verdict
from firstread.domain.spans import quote_holding, touches
from firstread.judging.certainty import to_check, weighed
from firstread.judging.context import JudgingContext
from firstread.judging.deals import said_once
from firstread.judging.leanings import doubted
from firstread.judging.outcome import Outcome
from firstread.judging.scenarios import Said, Scenario, scenarios
from firstread.judging.verdict import ACCEPTED, Ruling, rulings
from firstread.judging.when import applies
from firstread.playbook.aspects import clause_types
from firstread.playbook.schema import Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import standard_of
from firstread.readers.catalogue.clause_types import catalogue_with

MAX_QUOTES = 6
MOST_OF_THE_CHANCE = 0.997  # the rest is spread over most of the scenarios, and can't move a verdict


def assess(ctx: JudgingContext) -> tuple[Finding, ...]:
    return tuple(said_once([assess_rule(ctx, rule) for rule in ctx.playbook.rules], ctx.scopes))


def assess_rule(ctx: JudgingContext, rule: Rule) -> Finding:
    ctx = ctx.for_rule(rule)
    applicable, why = applies(ctx, rule.when)
    if applicable is False:
        return bare_finding(ctx, rule, "not_applicable", why)
    best, rival = ruled(ctx, rule)
    quotes = _quotes(ctx, best, rival)
    values = best.deciding.values or tuple(
        value for value in best.scenario.values if value.amount or value.kind == "place"
    )
    finding = bare_finding(ctx, rule, best.verdict, best.reason).but(
        quotes=quotes, value=values[0].text if values else None
    )
    check = why or gap(ctx, rule, best.verdict, there=best.scenario.is_there)
    if not check and rival:
        check = to_check(rule, best, rival, quotes)
    return unsure(finding, check) if check else finding


def ruled(ctx: JudgingContext, rule: Rule) -> tuple[Ruling, Ruling | None]:
    every = scenarios(ctx, rule)
    before = list(accumulate((each.chance for each in every), initial=0.0))
    telling = every[: bisect_left(before, before[-1] * MOST_OF_THE_CHANCE)]
    return weighed([ruling for scenario in telling for ruling in rulings(ctx, rule, scenario)])


def unsure(finding: Finding, check: str) -> Finding:
    return doubted(finding, finding.verdict, finding.reason if check in finding.reason else f"{finding.reason} {check}")


def gap(ctx: JudgingContext, rule: Rule, verdict: Verdict, *, there: bool) -> str | None:
    """Something that the files don't show, so that no reader could be sure."""
    fact = ctx.fact(rule.clause)
    if ctx.partly_unread and verdict != "violates":
        return f"Part of the file could not be read, and it may bear on the {topic(rule.clause).noun}."
    needs_a_figure = any(each.at_least or each.at_most or each.one_of for each in rule.positions)
    unvalued = needs_a_figure and not any(passage.values for passage in fact.passages)
    others = (ctx.fact(each) for each in clause_types(rule) if each != rule.clause and verdict != "violates")
    left_to = fact.left_to if (unvalued if there else verdict != "violates") else None
    if left_to := left_to or next((each.left_to for each in others if each.left_to and each.chance < 0.5), None):
        article = "" if left_to.split()[0] in ("Exhibit", "Schedule", "Annex", "Appendix", "Attachment") else "the "
        return f"The contract leaves this to {article}{left_to}, which was not supplied."
    if there and verdict in ACCEPTED and is_blank(fact):
        return f"The {topic(rule.clause).noun} is not filled in."
    return None


def is_blank(fact: Fact) -> bool:
    return {value.kind for each in fact.passages[:1] for value in each.values} == {"blank"}


def bare_finding(ctx: JudgingContext, rule: Rule, verdict: Verdict, reason: str) -> Finding:
    types = catalogue_with(ctx.playbook.clause_types)
    return Finding(
        rule=rule.id,
        title=rule.title or (types[rule.clause].title if rule.clause in types else rule.id),
        clause=rule.clause,
        verdict=verdict,
        risk=rule.risk,
        reason=reason,
        standard=standard_of(rule),
        guidance=rule.guidance,
        approver=rule.approver,
    )


def _quotes(ctx: JudgingContext, best: Ruling, rival: Ruling | None) -> tuple[Quote, ...]:
    """Those that decide it come first. In doubt, that is the ones on which the two rulings differ."""
    ours, theirs = grounds(ctx, best), grounds(ctx, rival) if rival else []
    in_doubt = [quote for quote in (*ours, *theirs) if (quote in ours) != (quote in theirs)] if rival else []
    kept: list[Quote] = []
    for quote in (*in_doubt, *ours, *theirs):
        kept += [] if touches(quote, kept) else [quote]
    kept = kept[:MAX_QUOTES]
    return (*kept, *(value.quote for value in best.deciding.values if not quote_holding(value.quote, kept)))


def grounds(ctx: JudgingContext, ruling: Ruling) -> list[Quote]:
    return _passages_behind(ctx, ruling.scenario, ruling.deciding)


def _passages_behind(ctx: JudgingContext, scenario: Scenario, deciding: Outcome) -> list[Quote]:
    if deciding.parts:  # the best of each part first
        each = [_passages_behind(ctx, *part) for part in deciding.parts]
        return [*(quotes[0] for quotes in each if quotes), *(quote for quotes in each for quote in quotes[1:])]
    prose = _bearing(ctx.fact(deciding.statement), scenario.said(deciding.statement)) if deciding.statement else []
    passages = scenario.passages or (_likely(scenario.fact.passages) if scenario.anyone else ())
    stating = [each for each in passages if not set(each.values).isdisjoint(deciding.values)]
    wanted = [each for each in scenario.fact.passages if deciding.holds and deciding.side in each.binds][:2]
    denials = _likely(scenario.fact.denials) if scenario.denied else ()
    return [each.quote for each in (*prose, *stating, *wanted, *denials, *passages)]


def _bearing(fact: Fact, said: Said) -> list[Passage]:
    if said == "silent":  # what comes nearest
        return [*fact.denials[:1], *fact.passages[:1]]
    return _likely(fact.passages if said == "says" else fact.denials)


def _likely(passages: Sequence[Passage]) -> list[Passage]:
    return [each for each in passages if each.chance >= passages[0].chance / 2]
