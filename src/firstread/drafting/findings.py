"""Findings as a reviewer gets them: judged, with their edits and the passages that bear on them."""

from firstread.domain.reviews.finding import Finding, Related
from firstread.drafting.context import DraftingContext
from firstread.drafting.edits import with_edits
from firstread.judging.assess import assess

MAX_RELATED = 8


def findings(ctx: DraftingContext) -> tuple[Finding, ...]:
    return tuple(with_edits(ctx, finding.but(related=_carve_outs(ctx, finding))) for finding in assess(ctx))


def deepen(ctx: DraftingContext, finding: Finding) -> Finding:
    """Adds passages to read: other figures for the same thing, cited sections and definitions."""
    if not finding.quotes:
        return finding
    passages = (*_conflicts(ctx, finding), *finding.related, *ctx.related(finding.quotes))
    distinct = {(passage.quote.start, passage.quote.end): passage for passage in reversed(passages)}
    kept = [passage for passage in dict.fromkeys(passages) if passage in distinct.values()]
    return finding.but(related=tuple(kept[:MAX_RELATED]))


def _carve_outs(ctx: DraftingContext, finding: Finding) -> tuple[Related, ...]:
    return tuple(passage for passage in ctx.related(finding.quotes) if passage.kind == "carve_out")


def _conflicts(ctx: DraftingContext, finding: Finding) -> list[Related]:
    """Passages that give another figure for the same thing and the same side."""
    passages = [each for each in ctx.fact(finding.clause).passages if each.quote in finding.quotes]
    stated = [(each, value) for each in passages for value in each.values if not (value.scope or value.among)]
    return [
        Related(kind="conflict", quote=passage.quote)
        for first, main in stated[:1]
        for passage, value in stated
        if (value.kind, passage.binds) == (main.kind, first.binds)
        and value.text != finding.value
        and finding.value in {each.text for _, each in stated}
    ]
