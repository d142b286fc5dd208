"""A worker for one rule. The model says which position the contract takes; the playbook says what follows from that."""

from collections.abc import Sequence
from typing import NamedTuple

from firstread.domain.document import Quote, Span
from firstread.domain.reviews.finding import Finding, Related
from firstread.domain.spans import touches
from firstread.drafting.context import DraftingContext
from firstread.judging.verdict import keyed, positions
from firstread.llm.errors import Unusable
from firstread.llm.settings import Phase
from firstread.playbook.aspects import clause_types
from firstread.playbook.schema import Rule
from firstread.playbook.words import describe, subject
from firstread.readers.llm import subjects
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import JudgementReply
from firstread.readers.local.reader import likely
from firstread.readers.local.search import search
from firstread.review.llm.verdicts import judged

# Characters of the contract shown at first. The stronger model costs twenty times more, and can look up the rest.
ROOM = {"judge": 8_000, "deep": 2_000}
MOST_DISPUTED = 3


class PositionTaken(NamedTuple):
    position: str
    reason: str
    quotes: tuple[Quote, ...]


def judge(
    chat: Chat,
    ctx: DraftingContext,
    finding: Finding,
    phase: Phase = "judge",
    *,
    disputed: Sequence[Quote] = (),
    note: str | None = None,
) -> Finding:
    """Raises Fault. The answer has to cite one of the `disputed` passages, unless it is unsure or a breach."""
    excerpt, disputed = Excerpt(ctx.document), disputed[:MOST_DISPUTED]
    own = [quote for quote in finding.quotes if quote not in disputed]
    first = [*disputed, *own[:1]]
    text = excerpt.show_in_context(first, [*own, *_likely_passages(ctx, finding)], ROOM[phase])
    ruling = rule_on(chat, ctx, finding, excerpt, text, phase, disputed=disputed, note=note)
    result = judged(ctx, finding, ruling.position, ruling.reason, ruling.quotes)
    found = [each.quote for each in ctx.fact(finding.clause).passages if each.quote in finding.quotes]
    return with_related(result, *(quote for quote in (*disputed, *found) if not touches(quote, result.quotes)))


def rule_on(
    chat: Chat,
    ctx: DraftingContext,
    finding: Finding,
    excerpt: Excerpt,
    text: str,
    phase: Phase,
    *,
    disputed: Sequence[Quote] = (),
    note: str | None = None,
) -> PositionTaken:
    """Asks which position `text` takes. The rule's guidance is on how to negotiate, and is never sent."""
    rule = ctx.playbook.rule(finding.rule)
    known, to_answer = positions(rule), disputed or finding.quotes

    def accept(reply: JudgementReply) -> PositionTaken:
        if reply.position not in (*known, "none", "absent", "unsure"):
            raise Unusable("it named a position that the rule does not have")
        quotes, lacking = excerpt.cited(reply.citations), _means_no_clause(rule, reply.position)
        if not quotes and reply.position != "unsure" and not lacking:
            raise Unusable("it cited nothing")
        accepts = reply.position == "standard" or reply.position.startswith("fallback")
        if to_answer and (lacking or (accepts and disputed)) and not any(touches(q, to_answer) for q in quotes):
            ids = ", ".join(map(str, excerpt.ids(to_answer[:MOST_DISPUTED])))
            raise Unusable("it passed over the passage in doubt", f"cite the one of sentences {ids} that matters most")
        excerpt.check_quotations(reply.reason, *known.values())
        return PositionTaken(reply.position, reply.reason, quotes)

    types = (subjects.of_type(each, ctx.playbook.clause_types) for each in clause_types(rule))
    about = {"case": ctx, "subject": subject(rule), "meaning": {name: each[name] for each in types for name in each}}
    shown = {"positions": known, "disputed": excerpt.ids(disputed), "note": note, "passages": text}
    return chat.ask(phase, JudgementReply, accept, excerpt.run_tool, **about, **shown)


def with_related(finding: Finding, *quotes: Quote) -> Finding:
    shown = {*finding.quotes, *(passage.quote for passage in finding.related)}
    added = (Related(kind="reference", quote=quote) for quote in dict.fromkeys(quotes) if quote not in shown)
    return finding.but(related=(*finding.related, *added))


def remarked(finding: Finding, remark: str) -> Finding:
    return finding if remark in finding.reason else finding.but(reason=f"{finding.reason} {remark}")


def _likely_passages(ctx: DraftingContext, finding: Finding) -> Sequence[Span]:
    rule = ctx.playbook.rule(finding.rule)
    stated = (passage.quote for passage in ctx.fact(rule.clause).passages)
    nearest = likely(ctx.document, ctx.brief, [rule.clause])[rule.clause]
    worded = search(ctx.document, f"{finding.title} {describe(rule.standard)}", 4)
    return [*stated, *(passage.quote for passage in finding.related), *nearest[:4], *worded, *nearest[4:]]


def _means_no_clause(rule: Rule, key: str) -> bool:
    position = keyed(rule).get(key)
    return position.wants_none if position else key == "absent"
