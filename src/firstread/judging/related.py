"""What else in the contract bears on a finding: carve-outs, cross-references, definitions and conflicts."""

from firstread.domain.finding import Finding, Related
from firstread.domain.spans import home_of
from firstread.judging.context import JudgingContext
from firstread.judging.evidence import readings

MAX_RELATED = 8


def deepen(ctx: JudgingContext, finding: Finding) -> Finding:
    """Adds passages to read. A verdict that one of them may undo was already made unsure by `assess`."""
    if not finding.quotes:
        return finding
    passages = (*_conflicts(ctx, finding), *finding.related, *ctx.related(finding.quotes))
    distinct = {(passage.quote.start, passage.quote.end): passage for passage in reversed(passages)}
    kept = [passage for passage in dict.fromkeys(passages) if passage in distinct.values()]
    return finding.but(related=tuple(kept[:MAX_RELATED]))


def _conflicts(ctx: JudgingContext, finding: Finding) -> list[Related]:
    """Passages that give another figure for the same thing and the same side."""
    rule = next((rule for rule in ctx.playbook.rules if rule.id == finding.rule), None)
    values = [v for v in readings(ctx, rule)[0].clause.values if not (v.scope or v.among)] if rule else []
    rivals = [
        value
        for value in values[1:]
        if (value.kind, value.protects) == (values[0].kind, values[0].protects)
        and (value.amount != values[0].amount if value.amount else value.text != values[0].text)
        and value.quote.section != values[0].quote.section
    ]
    return [Related(kind="conflict", quote=home_of(v.quote, finding.quotes) or v.quote) for v in rivals]
