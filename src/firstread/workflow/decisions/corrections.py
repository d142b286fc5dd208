"""Reviewers' corrections as a labelled set, in CUAD's layout, for `eval`, `train` and `playbook test`."""

from collections.abc import Iterator, Mapping
from typing import Literal

from firstread.contract.parties.roles import side_of
from firstread.domain.labelled import (
    LabelledClause,
    LabelledContract,
    LabelledSet,
    LabelledSpan,
    LabelledText,
    NotBound,
)
from firstread.domain.ports import Home
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.judging.scenarios import side_for
from firstread.playbook.schema import Rule
from firstread.review.files import ReviewFiles
from firstread.workflow import libraries
from firstread.workflow.viewers import Viewer


def labelled_set(viewer: Viewer) -> LabelledSet:
    corrected = (
        review
        for review in viewer.all()
        if any(decision.answer.choices or decision.answer.additions for decision in review.decisions)
    )
    return LabelledSet(data=tuple(filter(None, (_contract(viewer.home, review) for review in corrected))))


def _contract(home: Home, review: Review) -> LabelledContract | None:
    files = ReviewFiles(home.blobs, review)
    report, text = files.report(review.report), files.document().text
    deal = review.context_after(len(review.decisions))
    playbook = libraries.kept(home, review.team, review.playbooks).choose(
        report.contract_type, report.side, deal.playbook
    )
    rules = {rule.id: rule for rule in playbook.rules}
    labels = {label.id: label for label in _labels(review, report, text, rules)}
    verdicts = {
        f.rule: f.choice.verdict
        for f in report.findings
        if f.choice and f.choice.action == "settle" and f.choice.verdict
    }
    if not (labels or verdicts):
        return None
    return LabelledContract(
        title=review.id,
        paragraphs=(LabelledText(context=text, qas=tuple(labels.values())),),
        contract_type=report.contract_type,
        deal=deal,
        verdicts=verdicts,
        not_bound=tuple(_not_bound(report, rules)),
    )


def _not_bound(report: Report, rules: Mapping[str, Rule]) -> Iterator[NotBound]:
    we = (report.us.side if report.us else None) or side_of(report.side)
    for finding in report.findings:
        if we and (rule := rules.get(finding.rule)) and _is_lacking(finding, rule) and (who := _wanted_of(rule)):
            yield NotBound(clause=rule.clause, side=side_for(who, we))


def _is_lacking(finding: Finding, rule: Rule) -> bool:
    """A rule that wants something ruled out, or said in so many words, can be missing beside the clause itself."""
    settled = finding.choice is not None and finding.choice.verdict == "missing"
    return settled and not (rule.standard.says or rule.standard.denied)


def _wanted_of(rule: Rule) -> Literal["us", "them"] | None:
    """The side that the clause has to bind."""
    if favoured := rule.favours or rule.standard.favours:
        return "them" if favoured == "us" else "us"
    return rule.binds or rule.standard.binds


def _labels(review: Review, report: Report, text: str, rules: Mapping[str, Rule]) -> Iterator[LabelledClause]:
    """Only what a choice proves. "It meets the rule" could mean that the clause is there or that it isn't."""
    denied = {clause.type for clause in report.clauses if clause.status == "denied"}
    for finding in report.findings:
        choice, name = finding.choice, f"{review.id}__{finding.clause}"
        if (rule := rules.get(finding.rule)) and rule.standard.says:
            continue  # a verdict on a position in prose says nothing of the clause's type
        if choice and choice.verdict == "missing":
            yield from [LabelledClause(id=name, answers=())] * bool(
                rule and _is_lacking(finding, rule) and not _wanted_of(rule)
            )
        elif (
            choice
            and finding.quotes
            and (choice.verdict in ("violates", "fallback") or choice.action in ("reword", "fallback"))
        ):
            answers = tuple(LabelledSpan(text=quote.text, answer_start=quote.start) for quote in finding.quotes)
            yield LabelledClause(id=name, answers=answers, denied=finding.clause in denied)
    for addition in (each for decision in review.decisions for each in decision.answer.additions):
        if (span := addition.passage) and addition.clause != "other":
            answer = LabelledSpan(text=text[span.start : span.end], answer_start=span.start)
            yield LabelledClause(id=f"{review.id}__{addition.clause}", answers=(answer,))
