"""Follow a lawyer's notes. The call that reads them is shown no contract text, so the contract can't steer it."""

from collections.abc import Sequence

from firstread.domain.document import Document, Part
from firstread.domain.finding import Choice, Finding, Verdict
from firstread.domain.spans import touches
from firstread.drafting.context import DraftingContext
from firstread.drafting.llm import wording as drafting
from firstread.judging.verdict import conceded, positions
from firstread.llm.errors import Fault, Unusable
from firstread.readers.llm.conversation import Claude
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import Plan, Step
from firstread.review import choices
from firstread.review.claude import judging


def plan(
    claude: Claude, ctx: DraftingContext, findings: Sequence[Finding], notes: str
) -> Sequence[tuple[Finding, Step]]:
    rules = {rule.id: rule for rule in ctx.playbook.rules}
    known = {finding.rule: finding for finding in findings if finding.rule in rules}

    def accept(reply: Plan) -> Sequence[tuple[Finding, Step]]:
        named = [step.rule for step in reply.steps]
        if len(set(named)) < len(named) or not known.keys() >= set(named):
            raise Unusable("it named a rule twice, or one that the review does not have")
        if any(step.action == "redraft" and not step.ask for step in reply.steps):
            raise Unusable("it asked for a new edit without saying what it should provide")
        return [(known[step.rule], step) for step in reply.steps]

    shown = [(finding, positions(rules[finding.rule])) for finding in known.values()]
    try:
        return claude.ask("judge", Plan, accept, rules=shown, notes=notes)
    except Fault as fault:
        claude.warn(f"The reviewer's notes were not acted on, as {fault}.")
        return ()


def follow(claude: Claude, ctx: DraftingContext, finding: Finding, step: Step, notes: str) -> Finding:
    if step.action == "drop_edit":
        return choices.apply(ctx, finding, Choice(rule=finding.rule, action="reject"))
    fresh = finding.but(choice=None, verdict_if_edited=None)
    try:
        if step.action == "look_again":
            return judging.with_edit(claude, ctx, judging.judge(claude, ctx, fresh, note=step.ask))
        redrafted = fresh.but(edits=drafting.as_asked(claude, ctx, finding, step.ask, notes))
    except Fault as fault:
        claude.warn(f"The reviewer's note on “{finding.title}” was not acted on, as {fault}.")
        return finding
    return redrafted.but(verdict_if_edited=_scored_again(claude, ctx, redrafted))


def _scored_again(claude: Claude, ctx: DraftingContext, finding: Finding) -> Verdict:
    """By code where the rule allows, else by a worker that reads the passages as they would stand."""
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
        position = judging.read(claude, ctx, finding, excerpt, excerpt.show(excerpt.ids([whole])), "judge").position
    except Fault as fault:
        claude.fell_back(fault)
        return "unsure"
    if position.startswith("fallback"):
        return conceded(ctx)
    return "meets" if position == "standard" else "unsure" if position in ("absent", "unsure") else "violates"
