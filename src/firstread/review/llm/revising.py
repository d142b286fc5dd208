"""Follow a lawyer's notes. The call that reads them is shown no contract text, so the contract can't steer it."""

from collections.abc import Sequence

from firstread.domain.document import Document, Part
from firstread.domain.reviews.finding import Choice, Finding, Verdict
from firstread.domain.spans import touches
from firstread.drafting.context import DraftingContext
from firstread.drafting.llm import wording
from firstread.drafting.llm.precedents import Precedent, passages_on
from firstread.judging.verdict import conceded, positions
from firstread.llm.errors import Fault, Unusable
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import PlanReply, RevisionStep
from firstread.review import choices
from firstread.review.llm import drafting, judging


def plan(
    chat: Chat, ctx: DraftingContext, findings: Sequence[Finding], notes: str
) -> Sequence[tuple[Finding, RevisionStep]]:
    rules = {rule.id: rule for rule in ctx.playbook.rules}
    known = {finding.rule: finding for finding in findings if finding.rule in rules}

    def accept(reply: PlanReply) -> Sequence[tuple[Finding, RevisionStep]]:
        named = [step.rule for step in reply.steps]
        if len(set(named)) < len(named) or not known.keys() >= set(named):
            raise Unusable("it named a rule twice, or one that the review does not have")
        if any(step.action == "redraft" and not step.ask for step in reply.steps):
            raise Unusable("it asked for a new edit without saying what it should provide")
        return [(known[step.rule], step) for step in reply.steps]

    shown = [(finding, positions(rules[finding.rule])) for finding in known.values()]
    try:
        return chat.ask("judge", PlanReply, accept, rules=shown, notes=notes)
    except Fault as fault:
        chat.warn(f"The reviewer's notes were not acted on, as {fault}.")
        return ()


def follow(
    chat: Chat,
    ctx: DraftingContext,
    findings: Sequence[Finding],
    finding: Finding,
    step: RevisionStep,
    notes: str,
    precedents: Sequence[Precedent],
) -> Finding:
    if step.action == "drop_edit":
        return choices.apply(ctx, finding, Choice(rule=finding.rule, action="reject"))
    fresh = finding.but(choice=None, verdict_if_edited=None)
    others = [each for each in findings if each.rule != finding.rule]
    try:
        if step.action == "look_again":
            again = judging.judge(chat, ctx, fresh, note=step.ask)
            return drafting.drafted(chat, ctx, [again, *others], drafting.wanting_edits(ctx, [again]), *precedents)[0]
        # The playbook's comment argues for the standard, so it is not used here.
        borrowed = passages_on(precedents, ctx.playbook.rule(finding.rule))
        ask, ours = wording.as_asked(ctx, finding, step.ask).but(precedents=borrowed), drafting.relied_on(others)
        edits, fault = wording.draft(chat, ctx, [ask], relied_on=ours, precedents=precedents, notes=[notes])
        if not edits.get(ask.key):
            raise fault or Fault("no edit was drafted")
    except Fault as failure:
        chat.warn(f"The reviewer's note on “{finding.title}” was not acted on, as {failure}.")
        return finding
    redrafted = fresh.but(edits=edits[ask.key])
    return redrafted.but(verdict_if_edited=_scored_again(chat, ctx, redrafted))


def _scored_again(chat: Chat, ctx: DraftingContext, finding: Finding) -> Verdict:
    """The verdict once edited: by code where the rule allows, else by a model that reads the edited passages."""
    if not ctx.playbook.rule(finding.rule).is_prose:
        return choices.rescored(ctx, finding)
    standing = [
        quote.text
        for quote in (*finding.quotes, *(passage.quote for passage in finding.related))
        if not touches(quote, finding.edits)
    ]
    text = "\n".join([*(edit.new for edit in finding.edits if edit.new), *standing])
    whole = Part(start=0, end=len(text), file="edited", kind="text")
    excerpt = Excerpt(Document(text=text, parts=(whole,)))
    try:
        shown = excerpt.show(excerpt.ids([whole]))
        position = judging.rule_on(chat, ctx, finding.but(quotes=()), excerpt, shown, "judge").position
    except Fault as fault:
        chat.fell_back(fault)
        return "unsure"
    if position.startswith("fallback"):
        return conceded(ctx)
    return "meets" if position == "standard" else "unsure" if position in ("absent", "unsure") else "violates"
