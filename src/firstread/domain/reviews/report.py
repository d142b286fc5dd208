"""All that a review found: what the page shows and the memo is written from."""

from collections.abc import Iterable
from typing import Literal, Self

from firstread.domain.clause import Clause, ContractType, Deadline, Party
from firstread.domain.facts import Facts
from firstread.domain.model import Model, Stored
from firstread.domain.portfolio.dates import Schedule
from firstread.domain.reviews.comparison import Comparison
from firstread.domain.reviews.concern import Concern
from firstread.domain.reviews.finding import Finding, Risk, worst_first
from firstread.domain.reviews.risk import overall_risk, score


class PlaybookStamp(Model):
    name: str
    version: str
    hash: str


class Usage(Model):
    """What a review's model calls used."""

    prompt_version: str | None = None
    requests: int = 0  # that were answered
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0.0  # dollars
    warnings: tuple[str, ...] = ()
    unanswered: str | None = None  # the warning that the model gave no reading, so that the review is the local one

    @property
    def all_warnings(self) -> tuple[str, ...]:
        return (self.unanswered, *self.warnings) if self.unanswered else self.warnings


class Report(Stored):
    format: Literal[1, 2] = 2  # type: ignore[assignment]
    contract_type: ContractType = "unknown"
    file_types: tuple[ContractType, ...] = ()  # of a deal's files, the main agreement first
    playbook: PlaybookStamp | None = None
    parties: tuple[Party, ...] = ()
    us: Party | None = None
    side: str | None = None
    findings: tuple[Finding, ...] = ()  # worst first, a row for every rule
    concerns: tuple[Concern, ...] = ()  # worst first
    value: float | None = None  # of the deal, as the team gave it
    clauses: tuple[Clause, ...] = ()
    facts: Facts | None = None  # format 1 kept none, and is read again where they are needed
    schedule: Schedule | None = None  # worked out when it is needed, for a report that was stored without one
    deadlines: tuple[Deadline, ...] = ()
    dates_unknown: str | None = None  # why an expiry or a notice date can't be given
    unexamined: tuple[str, ...] = ()  # the sections that no rule examined
    not_supplied: tuple[str, ...] = ()  # documents that the contract incorporates
    warnings: tuple[str, ...] = ()
    unheeded_notes: tuple[str, ...] = ()  # the reviewer's, which the engine could not act on
    comparison: Comparison | None = None  # with the last draft
    keep: dict[str, bool] = {}  # what the reviewer has said of the file's comments and hidden text
    usage: Usage | None = None

    @property
    def risk(self) -> Risk | None:
        """None when no rule was judged: that is not a low risk."""
        return overall_risk(self.findings) if self.findings else None

    @property
    def score(self) -> int | None:
        return score(self.findings, self.concerns, self.value) if self.findings else None

    @property
    def counterparties(self) -> tuple[str, ...]:
        return tuple(party.name for party in self.parties if party.name and party != self.us)

    @property
    def signature(self) -> str:
        """Whom the other side sees as the author of our changes: never a reviewer."""
        return f"{self.us.label} counsel" if self.us else "Counsel"

    @property
    def raised(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.is_raised)

    @property
    def open_concerns(self) -> tuple[Concern, ...]:
        """Those that nobody has taken up or dismissed."""
        return tuple(concern for concern in self.concerns if concern.response is None)

    @property
    def cautions(self) -> int:
        """How many things its risk doesn't take into account: warnings, missing documents, untracked changes."""
        untracked = bool(self.comparison and any(change.tracked is False for change in self.comparison.changes))
        return len(self.warnings) + bool(self.not_supplied) + untracked

    def with_findings(self, findings: Iterable[Finding]) -> Self:
        """Merged by rule, so that a repeated or revised step never doubles them."""
        return self.but(findings=worst_first({each.rule: each for each in (*self.findings, *findings)}.values()))

    def warned(self, *warnings: str) -> Self:
        return self.but(warnings=tuple(dict.fromkeys((*self.warnings, *warnings))))

    def costing(self, usage: Usage | None) -> Self:
        return self.but(usage=usage).warned(*usage.all_warnings) if usage else self
