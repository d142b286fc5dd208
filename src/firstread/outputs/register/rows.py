"""One file's line in the register: small enough to keep by the hundred thousand, and free of quoted text."""

from collections.abc import Iterable
from datetime import date, datetime

from firstread.contract.deadlines import due
from firstread.domain.clause import Clause, ContractType
from firstread.domain.model import Model, Stored
from firstread.domain.portfolio.dates import DUTY_KINDS, Schedule, Source
from firstread.domain.reviews.finding import Risk
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review, Status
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
    party: str | None = None  # whose notice or duty it is, unless both parties'
    owner: str | None = None

    @property
    def is_duty(self) -> bool:
        return self.kind in DUTY_KINDS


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
    score: int | None = None
    broken: dict[str, Risk] = {}  # noqa: RUF012  # the titles of the rules broken or missing, worst first
    unsure: tuple[str, ...] = ()
    terms: dict[str, str] = {}  # noqa: RUF012  # by clause type
    other_terms: tuple[str, ...] = ()
    dates: tuple[KeyDate, ...] = ()
    dates_unknown: str | None = None
    is_entered: bool = False  # its term, by a person
    undated_duties: int = 0
    schedule: Schedule | None = None  # None on a row that was stored before rows had one
    warnings: tuple[str, ...] = ()

    @property
    def is_live(self) -> bool:
        return self.status not in ("rejected", "superseded")

    @property
    def standing(self) -> tuple[bool, bool, bool]:
        return self.is_entered, self.is_signed, any(each.owner for each in self.dates)

    def as_of(self, today: date) -> "Row":
        if self.schedule is None:
            return self
        dates = tuple(
            KeyDate(**each.model_dump(exclude={"sources"}), citation=_cited(each.sources))
            for each in due.dates(self.schedule, today)
        )
        return self.but(
            dates=dates,
            dates_unknown=due.unknown(self.schedule.term, today),
            is_entered=bool(self.schedule.term.entered_by),
            undated_duties=sum(duty.first is None for duty in self.schedule.duties),
        )

    def coming(self, today: date) -> tuple[KeyDate, ...]:
        """A term that renews on the day it ends is one event."""
        renewals = {each.on for each in self.dates if each.kind == "renewal"}
        return tuple(d for d in self.dates if d.on >= today and not (d.kind == "expiry" and d.on in renewals))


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
        score=report.score,
        broken={f.title: f.risk for f in report.findings if f.verdict in ("violates", "missing")},
        unsure=tuple(finding.title for finding in report.findings if finding.verdict == "unsure"),
        terms={clause.type: _stated(clause, report) for clause in report.clauses if clause.type in KEY_CLAUSES},
        other_terms=tuple(f"{term.title}: {term.value}" for term in key_terms(others)),
        dates=tuple(
            KeyDate(kind=d.kind, on=d.on, basis=d.basis, citation=words.citations(d.quotes), party=d.party)
            for d in report.deadlines
        ),
        dates_unknown=report.dates_unknown,
        warnings=report.warnings + tuple(f"Not supplied: {name}." for name in report.not_supplied),
    )


def failed_row(file: str, reason: str) -> Row:
    """For a file that never became a review."""
    return Row(file=file, status="failed", reason=reason)


def one_of_each(rows: Iterable[Row]) -> list[Row]:
    """Of identical copies, the one whose dates a person has entered; failing that, a signed one."""
    best: dict[str | None, Row] = {}
    for each in rows:
        known = best.setdefault(each.content_hash or each.id, each)
        if each.standing > known.standing:
            best[each.content_hash or each.id] = each
    return list(best.values())


def _cited(sources: Iterable[Source]) -> str:
    return "; ".join(dict.fromkeys(source.citation for source in sources if source.citation))


def _stated(clause: Clause, report: Report) -> str:
    """In place of a bare "found", what the schedule knows."""
    term = report.schedule.term if report.schedule else None
    if term and clause.type == "renewal_term" and term.renews in ("no", "open_ended"):
        auto = report.facts and report.facts.about("auto_renewal")
        if clause.value:
            return f"{stated(clause)}, not by itself"
        if clause.status == "found" or (auto and auto.denied > 0.5):
            return "does not renew by itself"
    if term and clause.type == "renewal_notice" and term.notices and not clause.value:
        return "; ".join(dict.fromkeys(map(due.notice_in_words, term.notices)))
    return stated(clause)
