"""Reviewers' corrections as a labelled set, in CUAD's layout, for `eval`, `train` and `playbook test`."""

from collections.abc import Iterator

from firstread.domain.labelled import Label, LabelledContract, LabelledSet, LabelledText, Passage
from firstread.domain.ports import Home
from firstread.domain.report import Report
from firstread.domain.review import Review
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews


def labelled_set(home: Home, team: str) -> LabelledSet:
    corrected = (
        review
        for review in reviews.all_of(home, team)
        if any(decision.answer.choices or decision.answer.additions for decision in review.decisions)
    )
    return LabelledSet(data=tuple(filter(None, (_contract(home, review) for review in corrected))))


def _contract(home: Home, review: Review) -> LabelledContract | None:
    files = ReviewFiles(home.blobs, review)
    report, text = files.report(review.report), files.document().text
    labels = {label.id: label for label in _labels(review, report, text)}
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
        deal=review.context_after(len(review.decisions)),
        verdicts=verdicts,
    )


def _labels(review: Review, report: Report, text: str) -> Iterator[Label]:
    """Only what a choice proves. "It meets the rule" could mean that the clause is there or that it isn't."""
    denied = {clause.type for clause in report.clauses if clause.status == "denied"}
    for finding in report.findings:
        choice, name = finding.choice, f"{review.id}__{finding.clause}"
        if choice and choice.verdict == "missing":
            yield Label(id=name, answers=())
        elif (
            choice
            and finding.quotes
            and (choice.verdict in ("violates", "fallback") or choice.action in ("reword", "fallback"))
        ):
            answers = tuple(Passage(text=quote.text, answer_start=quote.start) for quote in finding.quotes)
            yield Label(id=name, answers=answers, denied=finding.clause in denied)
    for addition in (each for decision in review.decisions for each in decision.answer.additions):
        if (span := addition.passage) and addition.clause != "other":
            answer = Passage(text=text[span.start : span.end], answer_start=span.start)
            yield Label(id=f"{review.id}__{addition.clause}", answers=(answer,))
