"""One file's line in the register: small enough to keep by the hundred thousand, and free of quoted text."""

from datetime import date, datetime

from firstread.domain.clause import ContractType
from firstread.domain.finding import Risk
from firstread.domain.model import Model, Stored
from firstread.domain.report import Report
from firstread.domain.review import Review, Status
from firstread.outputs import words
from firstread.outputs.memo.terms import key_terms, stated

KEY_CLAUSES = (
    "governing_law",
    "renewal_term",
    "renewal_notice",
    "termination_for_convenience",
    "payment_terms",
    "liability_cap",
    "uncapped_liability",
    "anti_assignment",
    "change_of_control",
    "exclusivity",
    "non_compete",
)


class KeyDate(Model):
    kind: str
    on: date
    basis: str
    citation: str


class Row(Stored):
    file: str
    status: Status
    reason: str | None = None
    id: str | None = None
    content_hash: str | None = None
    updated: datetime | None = None
    contract_type: ContractType | None = None
    parties: tuple[str, ...] = ()
    counterparties: tuple[str, ...] = ()
    is_signed: bool = False
    read_by: str | None = None
    playbook: str | None = None
    risk: Risk | None = None
    broken: dict[str, Risk] = {}  # noqa: RUF012  # the titles of the rules broken or missing, worst first
    unsure: tuple[str, ...] = ()
    terms: dict[str, str] = {}  # noqa: RUF012  # by clause type
    other_terms: tuple[str, ...] = ()
    dates: tuple[KeyDate, ...] = ()
    warnings: tuple[str, ...] = ()


def row(review: Review, report: Report | None) -> Row:
    known = Row(
        file=review.file,
        status=review.status,
        reason=review.reason,
        id=review.id,
        content_hash=review.content_hash,
        updated=review.updated,
        is_signed=review.context.executed,
        read_by=review.decisions[-1].by if review.decisions else None,
    )
    if not report:
        return known
    others = tuple(clause for clause in report.clauses if clause.type not in KEY_CLAUSES)
    return known.but(
        contract_type=report.contract_type if report.clauses or report.findings else None,
        parties=tuple(party.name or party.label for party in report.parties),
        counterparties=report.counterparties,
        playbook=report.playbook and f"{report.playbook.name}, version {report.playbook.version}",
        risk=report.risk,
        broken={f.title: f.risk for f in report.findings if f.verdict in ("violates", "missing")},
        unsure=tuple(finding.title for finding in report.findings if finding.verdict == "unsure"),
        terms={clause.type: stated(clause) for clause in report.clauses if clause.type in KEY_CLAUSES},
        other_terms=tuple(f"{term.title}: {term.value}" for term in key_terms(others)),
        dates=tuple(
            KeyDate(kind=d.kind, on=d.on, basis=d.basis, citation=words.citations(d.quotes)) for d in report.deadlines
        ),
        warnings=report.warnings + tuple(f"Not supplied: {name}." for name in report.not_supplied),
    )


def failed_row(file: str, reason: str) -> Row:
    """For a file that never became a review."""
    return Row(file=file, status="failed", reason=reason)
