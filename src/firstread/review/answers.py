"""A reviewer's choices and additions, applied to a report."""

import hashlib

from firstread.domain.finding import Choice, Finding
from firstread.domain.report import Report
from firstread.domain.review import Addition, Answer
from firstread.drafting.context import DraftingContext
from firstread.review import choices

ADDED = "added-"  # begins the rule id of a point that a reviewer raised


def answered(ctx: DraftingContext, report: Report, answer: Answer) -> Report:
    """Applying the same answer again changes nothing."""
    known = {finding.rule for finding in report.findings}
    added = {_rule_id(addition): addition for addition in answer.additions}
    report = report.with_findings(
        choices.raised(ctx.document, added[rule], rule) for rule in added if rule not in known
    )
    chosen = {choice.rule: choice for choice in answer.choices}
    return report.with_findings(
        choices.apply(ctx, finding, chosen[finding.rule])
        for finding in report.findings
        if chosen.get(finding.rule, finding.choice) != finding.choice
    )


def answered_again(ctx: DraftingContext, report: Report, answer: Answer, seen: Report) -> Report:
    """For fresh findings. What the reviewer made of other rules is neither applied to these nor dropped in silence."""
    report = answered(ctx, report, answer.but(choices=()))
    then, now = ({finding.rule: finding for finding in each.findings} for each in (seen, report))
    standing = tuple(each for each in answer.choices if _stands(each, then.get(each.rule), now.get(each.rule)))
    lapsed = (
        then[each.rule].title if each.rule in then else each.rule for each in answer.choices if each not in standing
    )
    notes = dict.fromkeys(filter(None, [*report.unheeded_notes, answer.notes.strip()]))
    return (
        answered(ctx, report, Answer(choices=standing))
        .warned(
            *(f"The choice on “{title}” no longer applies: the rule or its verdict has changed." for title in lapsed)
        )
        .but(unheeded_notes=tuple(notes))
    )


def same_rule(then: Finding, now: Finding) -> bool:
    positions = [[fallback.position for fallback in finding.fallbacks] for finding in (then, now)]
    return then.standard == now.standard and (positions[0] == positions[1] or not all(positions))


def _stands(choice: Choice, then: Finding | None, now: Finding | None) -> bool:
    if then is None or now is None or not same_rule(then, now):
        return False
    if choice.action == "fallback":
        return bool(now.fallbacks)
    return choice.action not in ("settle", "reject") or now.verdict in (then.verdict, choice.verdict)


def _rule_id(addition: Addition) -> str:
    return f"{ADDED}{hashlib.sha256(addition.model_dump_json().encode()).hexdigest()[:6]}"
