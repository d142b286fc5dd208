"""A review replayed: what was known at each step, what the reviewer saw and decided, and under which playbook."""

from datetime import datetime

from firstread.domain.clause import ContractType
from firstread.domain.errors import Refused
from firstread.domain.model import Model
from firstread.domain.ports import Home
from firstread.domain.reviews.finding import Finding, Risk
from firstread.domain.reviews.report import PlaybookStamp
from firstread.domain.reviews.review import Decision, Rerun, Review
from firstread.review.files import ReviewFiles
from firstread.workflow.intake.submit import Order, submit
from firstread.workflow.rounds import drafts


class Moment(Model):
    number: int
    step: str
    at: datetime
    contract_type: ContractType
    clauses_found: int
    playbook: PlaybookStamp | None
    risk: Risk | None
    score: int | None
    warnings: tuple[str, ...]
    findings: tuple[Finding, ...]  # at the gate: what the reviewer saw
    decision: Decision | None


def history(home: Home, review: Review) -> list[Moment]:
    files, decisions = ReviewFiles(home.blobs, review), iter(review.decisions)
    steps = [(step.name, step.at, step.report) for step in review.steps]
    if sum(name == "gate" for name, _, _ in steps) < review.round:  # it stands at the gate
        steps.append(("gate", steps[-1][1], steps[-1][2]))
    moments = []
    for number, (name, at, report_name) in enumerate(steps, 1):
        report, decision = files.report(report_name), next(decisions, None) if name == "gate" else None
        moments.append(
            Moment(
                number=number,
                step=name,
                at=decision.at if decision else at,
                contract_type=report.contract_type,
                clauses_found=sum(clause.status == "found" for clause in report.clauses),
                playbook=report.playbook,
                risk=report.risk,
                score=report.score,
                warnings=report.warnings,
                findings=report.findings,
                decision=decision,
            )
        )
    return moments


def rerun(home: Home, review: Review, number: int) -> Review:
    """A new review that keeps what was known before this step, and judges it under today's playbook.

    It takes this review's place, after the same last draft.
    """
    moments = history(home, review)
    if not 1 <= number <= len(moments):
        raise Refused(f"Review {review.id} has no step {number}: `history` lists {len(moments)}.")
    files = ReviewFiles(home.blobs, review)
    answers = tuple(moment.decision.answer for moment in moments[: number - 1] if moment.decision)
    context = review.context_after(len(answers))
    before = review.steps[: number - 1]
    seen = tuple(step.report for step in before if step.name == "gate")
    start = Rerun(of=review.id, report=before[-1].report if before else None, answers=answers, seen=seen)
    follows = drafts.last_draft(home, review)
    originals = files.originals()
    originals[0] = originals[0].but(name=review.file)
    order = Order(context.but(follows=follows), review.engine, rerun=start, precedents=tuple(files.precedents()))
    return submit(home, review.team, originals, order)
