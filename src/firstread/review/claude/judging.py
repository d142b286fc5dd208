"""A worker for one rule. Claude says which position the contract takes; the playbook says what follows from that."""

from collections.abc import Sequence
from typing import NamedTuple

from firstread.domain.document import Quote, Span
from firstread.domain.finding import Finding, Related
from firstread.domain.spans import touches
from firstread.drafting.context import DraftingContext
from firstread.drafting.llm import wording as drafting
from firstread.judging.assess import assess_rule
from firstread.judging.verdict import keyed, positions
from firstread.llm.errors import Fault, Unusable
from firstread.llm.settings import Phase
from firstread.playbook.schema import Rule
from firstread.playbook.words import describe, subject
from firstread.readers.catalogue.clause_types import catalogue_with
from firstread.readers.llm.conversation import Claude
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import Judgement
from firstread.readers.local.reader import LocalReader, likely
from firstread.readers.local.search import search
from firstread.review.claude.verdicts import judged, worth_asking
from firstread.review.leanings import doubted


class Reading(NamedTuple):
    position: str
    reason: str
    quotes: tuple[Quote, ...]


def needs_a_worker(ctx: DraftingContext, finding: Finding) -> bool:
    return worth_asking(ctx, finding) or _lacks_an_edit(ctx, finding) or bool(_overruled(ctx, finding))


def work(claude: Claude, ctx: DraftingContext, finding: Finding) -> Finding:
    """A rule that the local engine was sure is broken can end unsure, but only a person can pass it."""
    result = _worked(claude, ctx, finding)
    if local := _overruled(ctx, result):
        reason = f"Claude and the local engine disagree. Claude: {result.reason} Local engine: {local.reason}"
        return with_related(doubted(result, local.verdict, reason), *local.quotes)
    return result


def _overruled(ctx: DraftingContext, finding: Finding) -> Finding | None:
    if finding.is_concern:
        return None
    alone = ctx.read_by(LocalReader())
    local = assess_rule(alone, ctx.playbook.rule(finding.rule))
    return local if local.verdict in ("violates", "missing") else None


def _worked(claude: Claude, ctx: DraftingContext, finding: Finding) -> Finding:
    """On a fault the finding stays as the rules left it, with a warning."""
    if not worth_asking(ctx, finding):
        return with_edit(claude, ctx, finding) if _lacks_an_edit(ctx, finding) else finding
    try:
        return with_edit(claude, ctx, judge(claude, ctx, finding))
    except Fault as fault:
        claude.fell_back(fault)
        return remarked(finding, f"Claude could not judge this, as {fault}.")


def judge(
    claude: Claude, ctx: DraftingContext, finding: Finding, phase: Phase = "judge", note: str | None = None
) -> Finding:
    excerpt = Excerpt(ctx.document)
    text = excerpt.show_in_context(finding.quotes, likely_passages(ctx, finding))
    reading = read(claude, ctx, finding, excerpt, text, phase, note)
    found = tuple(dict.fromkeys(each.quote for each in ctx.fact(finding.clause).passages if each.chance > 0.5))
    result = judged(ctx, finding, reading.position, reading.reason, reading.quotes)
    if found and result.verdict != "unsure" and _passes_over(ctx, finding, reading, found):
        # Only a person may say that a clause which the local model found is not there.
        doubt = f"Claude saw no such clause, but the local model found one. Claude: {reading.reason}"
        return judged(ctx, finding, "unsure", doubt, found)
    passed_over = (quote for quote in found if not touches(quote, result.quotes))
    return with_related(result, *passed_over)


def read(
    claude: Claude,
    ctx: DraftingContext,
    finding: Finding,
    excerpt: Excerpt,
    text: str,
    phase: Phase,
    note: str | None = None,
) -> Reading:
    rule = ctx.playbook.rule(finding.rule)
    known = positions(rule)

    def accept(reply: Judgement) -> Reading:
        if reply.position not in (*known, "none", "absent", "unsure"):
            raise Unusable("it named a position that the rule does not have")
        quotes = excerpt.cited(reply.citations)
        if not quotes and reply.position != "unsure" and not _means_no_clause(rule, reply.position):
            raise Unusable("it cited nothing")
        excerpt.check_quotations(reply.reason, *known.values())
        return Reading(reply.position, reply.reason, quotes)

    return claude.ask(phase, Judgement, accept, excerpt.run_tool, **about(ctx, finding), note=note, passages=text)


def about(ctx: DraftingContext, finding: Finding) -> dict[str, object]:
    """The rule as a prompt shows it. Guidance is on how to negotiate, so no model is ever sent it."""
    rule = ctx.playbook.rule(finding.rule)
    kind = catalogue_with(ctx.playbook.clause_types).get(rule.clause)
    return {"case": ctx, "subject": subject(rule), "kind": kind, "positions": positions(rule)}


def likely_passages(ctx: DraftingContext, finding: Finding) -> Sequence[Span]:
    rule = ctx.playbook.rule(finding.rule)
    nearest = likely(ctx.document, ctx.brief, [rule.clause])[rule.clause]
    worded = search(ctx.document, f"{finding.title} {describe(rule.standard)}", 4)
    return [*ctx.clause(rule.clause).quotes, *(passage.quote for passage in finding.related), *worded, *nearest]


def with_edit(claude: Claude, ctx: DraftingContext, finding: Finding) -> Finding:
    """A clause that is there gets the smallest edit. One that is missing gets the approved wording, if there is any."""
    rewritable = finding.verdict == "violates" and ctx.playbook.rule(finding.rule).is_prose
    if ctx.deal.executed or not (rewritable or _lacks_an_edit(ctx, finding)):
        return finding
    try:
        return finding.but(edits=drafting.to_the_standard(claude, ctx, finding))
    except Fault as fault:
        claude.fell_back(fault)
        return finding


def with_related(finding: Finding, *quotes: Quote) -> Finding:
    shown = {*finding.quotes, *(passage.quote for passage in finding.related)}
    added = (Related(kind="reference", quote=quote) for quote in quotes if quote not in shown)
    return finding.but(related=(*finding.related, *added))


def remarked(finding: Finding, remark: str) -> Finding:
    return finding if remark in finding.reason else finding.but(reason=f"{finding.reason} {remark}")


def _passes_over(ctx: DraftingContext, finding: Finding, reading: Reading, found: Sequence[Quote]) -> bool:
    """Claude says that there is no clause. It may instead cite the clause, and say that it is the other side's."""
    rule = ctx.playbook.rule(finding.rule)
    if not _means_no_clause(rule, reading.position):
        return False
    cites_it = any(touches(quote, reading.quotes) for quote in found)
    return not (cites_it and (rule.binds or rule.favours))


def _means_no_clause(rule: Rule, key: str) -> bool:
    position = keyed(rule).get(key)
    return position.wants_none if position else key == "absent"


def _lacks_an_edit(ctx: DraftingContext, finding: Finding) -> bool:
    broken = finding.verdict in ("violates", "missing") and not ctx.deal.executed
    return broken and all(edit.kind == "comment" for edit in finding.edits)
