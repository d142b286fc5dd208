"""The stronger model looks again, at each risky finding and at the whole. It can raise a doubt, never lift one."""

from collections.abc import Sequence

from firstread.domain.edit import Edit, collisions
from firstread.domain.finding import Finding
from firstread.drafting.context import DraftingContext
from firstread.drafting.llm import wording as drafting
from firstread.llm.errors import Fault, Unusable
from firstread.readers.llm.conversation import Claude
from firstread.readers.llm.excerpt import Excerpt
from firstread.readers.llm.replies import Check, Overview
from firstread.review.claude import judging
from firstread.review.claude.verdicts import worth_asking
from firstread.review.leanings import doubted, grounds


def is_risky(ctx: DraftingContext, finding: Finding) -> bool:
    if finding.choice or finding.risk != "high" or finding.rule not in {rule.id for rule in ctx.playbook.rules}:
        return False
    return worth_asking(ctx, finding) if finding.verdict == "unsure" else finding.is_concern


def second_look(claude: Claude, ctx: DraftingContext, finding: Finding) -> Finding:
    try:
        return _judged_again(claude, ctx, finding) if finding.verdict == "unsure" else _checked(claude, ctx, finding)
    except Fault as fault:
        claude.fell_back(fault)
        return finding if finding.is_concern else _doubted(finding, f"It could not be checked, as {fault}.")


def _judged_again(claude: Claude, ctx: DraftingContext, finding: Finding) -> Finding:
    again = judging.judge(claude, ctx, finding, "deep")
    if again.verdict in ("violates", "missing"):
        return judging.with_edit(claude, ctx, again)
    return judging.remarked(judging.with_related(finding, *again.quotes), f"Second reading: {grounds(again)}")


def _checked(claude: Claude, ctx: DraftingContext, finding: Finding) -> Finding:
    excerpt, about = Excerpt(ctx.document), judging.about(ctx, finding)
    text = excerpt.show_in_context(finding.quotes, judging.likely_passages(ctx, finding))

    def accept(check: Check) -> Finding:
        excerpt.check_quotations(check.reason, finding.reason, finding.standard)
        seen = judging.with_related(finding, *excerpt.cited(check.citations))
        return seen if check.supported else _doubted(seen, f"A second reading disagrees: {check.reason}")

    quoted = excerpt.ids(finding.quotes)
    return claude.ask("deep", Check, accept, excerpt.run_tool, **about, finding=finding, quoted=quoted, passages=text)


def merge_edits(claude: Claude, ctx: DraftingContext, findings: Sequence[Finding]) -> list[Finding]:
    """Two rewordings of the same words become one, which both findings then propose."""
    current = {finding.rule: finding for finding in findings}
    ours = {rule.id for rule in ctx.playbook.rules}
    rewordings = [e for f in findings if not f.choice and f.rule in ours for e in f.edits if e.kind == "replace"]
    for pair in collisions(rewordings):
        first, second = (current[edit.rule] for edit in pair)
        if first is second or pair[0] not in first.edits or pair[1] not in second.edits:
            continue
        try:
            both = drafting.merged(claude, ctx, first, pair)
        except Fault as fault:
            claude.fell_back(fault)
            continue
        current[first.rule] = _sharing(first, pair[0], both, second)
        current[second.rule] = _sharing(second, pair[1], both, first)
    return list(current.values())


def _sharing(finding: Finding, old: Edit, both: Sequence[Edit], other: Finding) -> Finding:
    own = [edit.but(rule=finding.rule, comment=None if n else old.comment) for n, edit in enumerate(both)]
    edits = (*(edit for edit in finding.edits if edit != old), *own)
    return judging.remarked(finding.but(edits=edits), f"Its edit also makes the change for “{other.title}”.")


def check_the_whole(claude: Claude, findings: Sequence[Finding]) -> list[Finding]:
    current = {finding.rule: finding for finding in findings}
    shown = [finding for finding in findings if finding.verdict != "not_applicable"]

    def accept(overview: Overview) -> Overview:
        if any(problem.rule not in current for problem in overview.problems):
            raise Unusable("it named a rule that the review does not have")
        return overview

    try:
        problems = claude.ask("deep", Overview, accept, findings=shown).problems if len(shown) > 1 else ()
    except Fault as fault:
        claude.fell_back(fault)
        problems = ()
    for problem in problems:
        finding, remark = current[problem.rule], f"Beside the other findings: {problem.problem}"
        if not finding.choice:
            current[finding.rule] = (judging.remarked if finding.is_concern else _doubted)(finding, remark)
    return list(current.values())


def _doubted(finding: Finding, remark: str) -> Finding:
    return doubted(finding, finding.leaning or finding.verdict, grounds(judging.remarked(finding, remark)))
