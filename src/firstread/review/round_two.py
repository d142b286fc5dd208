"""A new draft set against the last one: what changed, and which decisions still stand."""

from collections.abc import Sequence

from firstread.domain.document import Document, Span
from firstread.domain.reviews.comparison import EditOutcome
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import ADDED, Finding
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Addition, Answer, Review
from firstread.drafting.context import DraftingContext
from firstread.judging.leanings import bare_reason, doubted
from firstread.outputs.words import series
from firstread.review import choices
from firstread.review.answers import chosen, same_rule
from firstread.review.context import RunContext
from firstread.review.files import ReviewFiles


def against_earlier_draft(run: RunContext, ctx: DraftingContext, report: Report, earlier: Review) -> Report:
    """The earlier review may also be of this very file, under other playbooks."""
    from firstread.contract.compare.changes import compare
    from firstread.outputs.redline.returned import open_changes

    files = ReviewFiles(run.home.blobs, earlier)
    last, action = files.report(earlier.report), earlier.decisions[-1].action if earlier.decisions else None
    before = {finding.rule: finding for finding in last.findings}
    comparison, outcomes = last.comparison, {}
    asked = requests(last.findings).edits if action == "approve" else ()
    is_sent_back = asked and earlier.identity != run.review.identity  # unchanged, if it refuses every edit
    if earlier.content_hash != run.review.content_hash or is_sent_back:
        still_open = list(open_changes(ctx.document, run.files.as_read(), last.signature)) if asked else []
        comparison = compare(files.document(), ctx.document, asked, ctx.document.tracked, still_open)
        comparison = comparison.but(edits=tuple(_heeded(each, asked, report) for each in comparison.edits))
        outcomes = {outcome.rule: outcome for outcome in comparison.edits}
    elif earlier.decisions:
        report = report.warned(f"A reviewer had already decided on this file, in review {earlier.id}.")
    if unanswered := [f"“{before[rule].title}”" for rule, each in outcomes.items() if each.outcome == "unanswered"]:
        report = report.warned(
            f"They have neither accepted nor rejected our tracked changes for {series(unanswered)}. "
            "The findings read the contract as if they had agreed."
        )
    passing = {finding.rule for finding in report.findings if not finding.is_raised}
    if altered := [
        f"“{before[r].title}”" for r, each in outcomes.items() if each.outcome == "altered" and r in passing
    ]:
        report = report.warned(f"They altered our wording for {series(altered)}. No rule is broken, but read it.")
    if last.playbook and last.playbook.name != ctx.playbook.name:
        report = report.warned(f"The last review was under another playbook: {last.playbook.name}.")
    ruled = [
        _carried(ctx, each, before[each.rule], outcomes.get(each.rule))
        for each in report.findings
        if each.rule in before
    ]
    added = [_raised_again(ctx.document, before[rule], outcomes.get(rule)) for rule in before if rule.startswith(ADDED)]
    report = report.but(comparison=comparison).with_findings([*added, *ruled])  # a rule's id may look like a point's
    said = {each.quotes[0].text: each.response for each in last.concerns}
    return chosen(ctx, report, Answer(concerns={each.id: said.get(each.quotes[0].text) for each in report.concerns}))


def beside_lookalike(run: RunContext, ctx: DraftingContext, report: Report, other: Review) -> Report:
    """It may be another order on the same form, so no change counts as untracked and no decision is carried."""
    from firstread.contract.compare.changes import compare

    comparison = compare(ReviewFiles(run.home.blobs, other).document(), ctx.document)
    return report.but(comparison=comparison.but(resembles=other.id))


def _heeded(outcome: EditOutcome, asked: Sequence[Edit], report: Report) -> EditOutcome:
    """A comment has no words to look for. It was taken if its rule is now met."""
    is_comment = all(edit.kind == "comment" for edit in asked if edit.rule == outcome.rule)
    is_met = any(each.rule == outcome.rule and each.verdict in ("meets", "not_applicable") for each in report.findings)
    return outcome.but(outcome="taken") if is_comment and is_met else outcome


def _carried(ctx: DraftingContext, finding: Finding, earlier: Finding, outcome: EditOutcome | None) -> Finding:
    """Wording that the other side has not yet answered is still ours to send."""
    choice = earlier.choice
    unchanged = [quote.text for quote in finding.quotes] == [quote.text for quote in earlier.quotes]
    if (
        choice
        and choice.action not in ("reject", "settle")
        and not outcome
        and unchanged
        and same_rule(earlier, finding)
    ):
        return choices.apply(ctx, finding, choice)
    return choices.carry_over(ctx, finding, earlier, outcome)


def _raised_again(document: Document, earlier: Finding, outcome: EditOutcome | None) -> Finding:
    """A point that a reviewer added has no rule to find it again, so it is followed by its words."""
    now = (outcome.now,) if outcome and outcome.now else ()
    afresh = earlier.but(
        leaning=None, reason=bare_reason(earlier), quotes=now, related=(), edits=(), choice=None, read_as=None
    )
    if outcome and outcome.outcome == "taken":
        return afresh.but(verdict="meets")
    words = earlier.quotes[0].text if earlier.quotes else ""
    if now or (words and document.text.count(words) != 1):
        return doubted(afresh, "violates", afresh.reason)
    start = document.text.find(words)
    point = Addition(
        title=earlier.title,
        reason=earlier.reason,
        risk=earlier.risk,
        clause=earlier.clause,
        passage=Span(start=start, end=start + len(words)) if words else None,
        wording=earlier.edits[0].new if earlier.edits else None,
        strike=bool(earlier.edits) and earlier.edits[0].kind == "delete",
    )
    again = choices.raised(document, point, earlier.rule)
    return again.but(verdict=earlier.verdict, leaning=earlier.leaning, choice=earlier.choice)
