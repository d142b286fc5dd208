"""The few points that a careful lawyer would raise beside the playbook's, each with its edit ready."""

from collections.abc import Sequence

from firstread.domain.ports import Reader
from firstread.domain.reviews.concern import MOST_CONCERNS, Concern
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.risk import AT_STAKE
from firstread.domain.spans import touches
from firstread.drafting.context import DraftingContext
from firstread.drafting.edits import with_edits
from firstread.drafting.vetting import vetted
from firstread.judging.assess import assess_rule
from firstread.judging.certainty import supposing
from firstread.judging.concerns import worth_checking

WORTH_SHOWING = 0.5
ALREADY_QUOTED = 0.3  # the reviewer will see that sentence anyway


def with_concerns(
    ctx: DraftingContext, findings: Sequence[Finding], noticed: Sequence[Concern], reader: Reader
) -> tuple[list[Finding], tuple[Concern, ...]]:
    """The edits of both are vetted in the same readings. `noticed` are those that a language model found freely."""
    rules = [rule for rule in worth_checking(ctx) if ctx.fact(rule.clause).chance >= WORTH_SHOWING]
    found = {rule.id: assess_rule(ctx, rule) for rule in rules}
    shown = _ranked([*noticed, *(concern for each in found.values() if (concern := _concern(ctx, each)))], findings)
    rules = [rule for rule in rules if any(rule.id == each.id for each in shown)]
    points = [with_edits(ctx.with_rules(rules), found[rule.id].but(verdict="violates")) for rule in rules]
    checked = vetted(ctx, [*findings, *points], reader, rules)
    edits = {each.rule: each.edits for each in checked[len(findings) :]}
    edits |= {each.id: _harmless(each.edits, findings) for each in noticed}
    return checked[: len(findings)], tuple(each.but(edits=edits.get(each.id, each.edits)) for each in shown)


def _concern(ctx: DraftingContext, finding: Finding) -> Concern | None:
    fact = ctx.fact(finding.clause)
    best = max((each.chance for each in fact.passages if each.quote in finding.quotes), default=0)
    if "violates" not in (finding.verdict, finding.leaning) or not best:
        return None
    sure = [each.quote for each in fact.passages if each.chance > best / 2]
    bound = {side for each in fact.passages if each.quote == finding.quotes[0] for side in each.binds}
    supposed = [supposing(ctx.name_of(*bound))] if not ctx.we and len(bound) == 1 else []
    return Concern(
        id=finding.rule,
        title=finding.title,
        reason=" ".join([finding.guidance or finding.reason, *supposed]),
        risk=finding.risk,
        quotes=tuple(quote for quote in finding.quotes if quote in sure)[:3],
        chance=min(fact.chance, (fact.chance + best) / 2),
    )


def _harmless(edits: Sequence[Edit], findings: Sequence[Finding]) -> tuple[Edit, ...]:
    """No rule can vouch for a free concern's edit, so it may not touch a sentence by which one is met."""
    relied_on = [quote for each in findings if not each.is_raised for quote in each.quotes[:1]]
    return tuple(edit.but(kind="comment", new="") if touches(edit, relied_on) else edit for edit in edits)


def _ranked(concerns: Sequence[Concern], findings: Sequence[Finding]) -> list[Concern]:
    """One at a time, since a concern counts for less once another has quoted its sentence."""
    seen = [quote for each in findings if each.leans_broken for quote in each.quotes[:1]]
    left, shown = list(concerns), list[Concern]()

    def weight(concern: Concern) -> float:
        return AT_STAKE[concern.risk] * concern.chance * (ALREADY_QUOTED if touches(concern.quotes[0], seen) else 1)

    while left and len(shown) < MOST_CONCERNS:
        shown.append(max(left, key=weight))
        seen += shown[-1].quotes[:1]
        left = [each for each in left if each is not shown[-1] and each.quotes[:1] != shown[-1].quotes[:1]]
    return sorted(shown, key=lambda concern: -AT_STAKE[concern.risk])
