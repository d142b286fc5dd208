"""A review as programs read it: the line that `--json` prints and the JSON routes return."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime

from firstread.domain.clause import ContractType
from firstread.domain.model import Stored
from firstread.domain.reviews.comparison import Comparison
from firstread.domain.reviews.concern import Concern
from firstread.domain.reviews.finding import Finding, Risk, Verdict
from firstread.domain.reviews.report import PlaybookStamp, Report
from firstread.domain.reviews.review import Review, Status


class Outcome(Stored):
    """What the line and the published JSON have in common."""

    id: str
    file: str
    status: Status
    reason: str | None
    contract_type: ContractType
    risk: Risk | None
    score: int | None
    counts: dict[Verdict, int]
    round: int
    updated: datetime
    counterparties: tuple[str, ...]
    side: str | None
    playbook: PlaybookStamp | None
    supersedes: str | None
    superseded_by: str | None
    warnings: tuple[str, ...]
    not_supplied: tuple[str, ...]
    unheeded_notes: tuple[str, ...]
    outputs: dict[str, str]
    findings: tuple[Finding, ...]
    concerns: tuple[Concern, ...]
    comparison: Comparison | None  # with the last draft


class Summary(Outcome):
    link: str | None


def summary(
    review: Review, report: Report | None, link: str | None = None, outputs: Mapping[str, str] | None = None
) -> Summary:
    """Without a report, as in a listing, the risk and counts are those on the review's record."""
    found = report or Report(contract_type=review.contract_type)
    return Summary(
        id=review.id,
        file=review.file,
        status=review.status,
        reason=review.reason,
        contract_type=found.contract_type,
        risk=report.risk if report else review.risk,
        score=report.score if report else review.score,
        counts=Counter(finding.verdict for finding in report.findings) if report else review.counts,
        round=review.round,
        updated=review.updated,
        counterparties=report.counterparties if report else review.counterparties,
        side=found.side,
        playbook=found.playbook,
        supersedes=review.supersedes,
        superseded_by=review.superseded_by,
        warnings=found.warnings,
        not_supplied=found.not_supplied,
        unheeded_notes=found.unheeded_notes,
        outputs=dict(outputs or {}),
        findings=found.findings,
        concerns=found.concerns,
        comparison=found.comparison,
        link=link,
    )
