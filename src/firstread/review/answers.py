"""A reviewer's choices and additions, applied to a report."""

import hashlib

from firstread.domain.reviews.finding import ADDED, Choice, Finding, worst_first
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Addition, Answer
from firstread.drafting.context import DraftingContext
from firstread.review import choices


def chosen(ctx: DraftingContext, report: Report, answer: Answer) -> Report:
    """Needs no reader, so a page can show it as the reviewer works. Applying the same answer again changes nothing."""
    report = _responded(report, answer)
    known = {finding.rule for finding in report.findings}
    added = {_rule_id(addition): addition for addition in answer.additions}
    report = report.with_findings(
        choices.raised(ctx.document, added[rule], rule) for rule in added if rule not in known
    )
    by_rule = {choice.rule: choice for choice in answer.choices}
    removed = {choice.rule for choice in answer.choices if choice.action == "remove"}
    findings = (
        finding
        if by_rule.get(finding.rule, finding.choice) == finding.choice
        else choices.choose(ctx, finding, by_rule[finding.rule])
        for finding in report.findings
        if not (finding.is_added and finding.rule in removed)
    )
    return report.but(findings=worst_first(findings), keep=report.keep | answer.keep)


def answered(ctx: DraftingContext, report: Report, answer: Answer) -> Report:
    """With the reviewer's own wording scored against the playbook."""
    report = chosen(ctx, report, answer)
    return report.with_findings(choices.scored(ctx, finding) for finding in report.findings)


def answered_again(ctx: DraftingContext, report: Report, answer: Answer, seen: Report) -> Report:
    """For fresh findings. What the reviewer made of other rules is neither applied to these nor dropped in silence."""
    report = chosen(ctx, report, answer.but(choices=()))
    then, now = ({f.rule: f for f in each.findings} for each in (_responded(seen, answer), report))
    standing, warnings, notes = [], [], [*report.unheeded_notes, answer.notes.strip()]
    for choice in answer.choices:
        title = then[choice.rule].title if choice.rule in then else choice.rule
        if _stands(choice, then.get(choice.rule), now.get(choice.rule)):
            standing.append(choice)
            continue
        if choice.action != "clear":
            warnings.append(f"The choice on “{title}” no longer applies: the rule or its verdict has changed.")
        if choice.note and choice.rule in now:
            standing.append(Choice(rule=choice.rule, action="clear", note=choice.note))
        elif choice.note:
            notes.append(f"On “{title}”: {choice.note}")
    report = answered(ctx, report, Answer(choices=tuple(standing))).warned(*warnings)
    return report.but(unheeded_notes=tuple(dict.fromkeys(filter(None, notes))))


def same_rule(then: Finding, now: Finding) -> bool:
    positions = [[fallback.position for fallback in finding.fallbacks] for finding in (then, now)]
    return then.standard == now.standard and (positions[0] == positions[1] or not all(positions))


def _responded(report: Report, answer: Answer) -> Report:
    """A concern is a finding for as long as it is taken up."""
    concerns = tuple(each.but(response=answer.concerns.get(each.id, each.response)) for each in report.concerns)
    left = {each.id for each in concerns if each.response != "taken_up"}
    taken = {each.id: each.as_finding() for each in concerns if each.id not in left}
    findings = taken | {each.rule: each for each in report.findings if each.rule not in left}
    return report.but(concerns=concerns, findings=worst_first(findings.values()))


def _stands(choice: Choice, then: Finding | None, now: Finding | None) -> bool:
    if then is None or now is None or not same_rule(then, now):
        return False
    if choice.action == "fallback":
        return bool(now.fallbacks)
    return choice.action not in ("settle", "reject") or now.verdict in (then.verdict, choice.verdict)


def _rule_id(addition: Addition) -> str:
    """Stored choices name it, so it must stay what it was before `strike` and `unplaced` were known."""
    data = addition.model_dump_json(exclude={"unplaced"} if addition.strike else {"strike", "unplaced"})
    return f"{ADDED}{hashlib.sha256(data.encode()).hexdigest()[:6]}"
