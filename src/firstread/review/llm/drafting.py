"""A model's edits, once every verdict is settled: where code could only comment, or work in whole sentences."""

from collections.abc import Mapping, Sequence
from itertools import chain

from firstread.domain.document import Quote
from firstread.domain.reviews.collisions import collisions
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Finding
from firstread.drafting.context import DraftingContext
from firstread.drafting.llm import wording
from firstread.drafting.llm.precedents import Precedent
from firstread.readers.llm.conversation import Chat
from firstread.review.llm.judging import remarked

ASKS_A_REQUEST = 20


def wanting_edits(ctx: DraftingContext, findings: Sequence[Finding]) -> list[Finding]:
    """Broken findings for which code drafted only a comment or whole sentences, or whose rule is in prose."""

    def wants(finding: Finding) -> bool:
        only_comments = bool(finding.edits) and all(edit.kind == "comment" for edit in finding.edits)
        in_prose = finding.verdict == "violates" and ctx.playbook.rule(finding.rule).is_prose
        return only_comments or in_prose or any(edit.is_by_the_sentence for edit in finding.edits)

    broken = (each for each in findings if each.verdict in ("violates", "missing") and not each.choice)
    return [] if ctx.deal.executed else list(filter(wants, broken))


def relied_on(findings: Sequence[Finding]) -> list[Quote]:
    """The sentences by which other rules are met."""
    return [quote for each in findings if each.verdict in ("meets", "fallback") for quote in each.quotes[:1]]


def drafted(
    chat: Chat, ctx: DraftingContext, findings: Sequence[Finding], wanting: Sequence[Finding], *precedents: Precedent
) -> list[Finding]:
    """All the findings, with the model's edits. Where it declines or fails, the playbook's edit or comment stays."""
    asks = [wording.to_the_standard(ctx, finding, precedents) for finding in wanting]
    edits = _edits(chat, ctx, asks, relied_on(findings), precedents)
    return [_with_drafted_edits(ctx, each, edits[each.rule]) if edits.get(each.rule) else each for each in findings]


def merged(chat: Chat, ctx: DraftingContext, findings: Sequence[Finding]) -> list[Finding]:
    """Two rewordings of the same words become one, which both findings then propose."""
    current, pairs = {finding.rule: finding for finding in findings}, dict[str, tuple[Edit, Edit]]()
    for first, second in collisions(edit for each in findings for edit in each.edits if edit.kind == "replace"):
        if first.rule != second.rule and {first, second}.isdisjoint(chain(*pairs.values())):
            pairs[f"merge-{len(pairs) + 1}"] = first, second
    asks = [wording.merging(key, pair) for key, pair in pairs.items()]
    for key, both in _edits(chat, ctx, asks, relied_on(findings), ()).items():
        for old, other in (pairs[key], pairs[key][::-1]) if both else ():
            current[old.rule] = _with_merged_edit(current[old.rule], old, both, current[other.rule])
    return list(current.values())


def _edits(
    chat: Chat,
    ctx: DraftingContext,
    asks: Sequence[wording.Ask],
    ours: Sequence[Quote],
    precedents: Sequence[Precedent],
) -> Mapping[str, tuple[Edit, ...]]:
    def draft(some: Sequence[wording.Ask]) -> Mapping[str, tuple[Edit, ...]]:
        edits, fault = wording.draft(chat, ctx, some, relied_on=ours, precedents=precedents)
        if fault:
            chat.fell_back(fault)
        return edits

    groups = [asks[at : at + ASKS_A_REQUEST] for at in range(0, len(asks), ASKS_A_REQUEST)]
    return {key: edits for group in chat.each(draft, groups) for key, edits in group.items()}


def _with_drafted_edits(ctx: DraftingContext, finding: Finding, edits: Sequence[Edit]) -> Finding:
    """Where the playbook has a comment, the drafter adds to it only to explain a measure that it chose."""
    comment = " ".join(filter(None, [ctx.playbook.rule(finding.rule).comment, edits[0].comment])) or None
    return finding.but(edits=(edits[0].but(comment=comment), *edits[1:]))


def _with_merged_edit(finding: Finding, old: Edit, both: Sequence[Edit], other: Finding) -> Finding:
    own = [edit.but(rule=finding.rule, comment=None if n else old.comment) for n, edit in enumerate(both)]
    edits = (*(edit for edit in finding.edits if edit != old), *own)
    return remarked(finding.but(edits=edits), f"Its edit also makes the change for “{other.title}”.")
