"""The record of one review, and the decisions made on it."""

from collections import Counter
from datetime import datetime
from functools import reduce
from typing import Literal, Self

from firstread.domain.clause import ContractType
from firstread.domain.deal import DealContext, EngineName
from firstread.domain.document import Span
from firstread.domain.model import Model, Stored
from firstread.domain.portfolio.dates import Entered
from firstread.domain.reviews.concern import Response
from firstread.domain.reviews.finding import Choice, Risk, Verdict
from firstread.domain.reviews.report import Report

Status = Literal[
    "queued",
    "running",
    "awaiting_review",
    "approved",
    "rejected",
    "cleared",
    "recorded",
    "superseded",
    "manual",
    "failed",
]
Action = Literal["approve", "reject", "revise"]

Taken = Action | Literal["sign_off"]  # an approval that still waits for another approver's

MAX_REVISIONS = 3
NOBODY = ""  # in a list of readers, which would mean everyone if it were empty


class Addition(Model):
    """A point that the first read missed, raised by the reviewer."""

    title: str
    reason: str
    risk: Risk = "medium"
    clause: str = "other"
    passage: Span | None = None
    wording: str | None = None
    strike: bool = False  # the passage is to be deleted
    unplaced: str | None = None  # pasted words that are not in the contract; they can be saved, but not decided on


class Answer(Stored):
    """The reviewer's work at the gate. Saved as a draft until it is part of a decision."""

    notes: str = ""
    choices: tuple[Choice, ...] = ()
    additions: tuple[Addition, ...] = ()
    concerns: dict[str, Response | None] = {}  # by id. None takes an earlier response back
    context: DealContext = DealContext()  # the type, side or party that the reviewer set
    keep: dict[str, bool] = {}  # of the file's comments, by author, and its hidden text: what goes out


class Decision(Model):
    action: Taken
    round: int
    by: str
    at: datetime
    answer: Answer = Answer()
    signed: dict[str, str] = {}  # by approver that `by` acts as: a digest of their findings as approved


class Upload(Model):
    """One version of an object in the inbox."""

    key: str  # "<team>/<path>"
    version: str | None = None


class Step(Model):
    """One step of the graph, and what was known after it."""

    name: str
    at: datetime
    report: str | None


class Rerun(Model):
    """Where a review that reruns another starts from."""

    of: str
    report: str | None  # what was known at the chosen step
    answers: tuple[Answer, ...] = ()  # what the reviewer had said by then
    seen: tuple[str | None, ...] = ()  # the report that each answer was given on


class Review(Stored):
    """Small enough to list by the thousand; what was found is in its `Report`."""

    id: str
    team: str
    file: str  # relative path; a deal's first file
    files: tuple[str, ...]  # base names of the files reviewed together
    content_hash: str
    playbooks: str  # the hash of the team's playbooks when it began
    context: DealContext
    engine: EngineName
    created: datetime
    updated: datetime  # when its status last changed
    identity: str = ""  # the submission that maps to it
    uploads: tuple[Upload, ...] = ()
    backlog: str | None = None  # the one that brought it, whose digest stands in for its notice
    registers: tuple[str, ...] = ()  # every backlog that lists it
    batch: bool = False  # its model calls go by Message Batches
    rerun: Rerun | None = None
    precedents: tuple[str, ...] = ()  # base names of the contracts whose wording its edits may borrow
    restricted_to: tuple[str, ...] = ()  # the only reviewers who may see it; none: the whole team. See `Viewer`
    until_read: tuple[str, ...] = ()  # its senders, who alone see it while it may yet prove a restricted one's draft
    requester: str | None = None  # whoever in the business sent it, and is told the outcome
    in_reply_to: tuple[str, ...] = ()  # the reviews of the thread that it came in, one of which may be its last draft

    status: Status = "queued"
    reason: str | None = None  # why it failed or was handed off
    round: int = 0  # how many times it has reached the gate
    decisions: tuple[Decision, ...] = ()  # decisions[n] answers round n + 1
    revisions: int = 0  # the rounds of revision spent
    assignee: str | None = None
    approvers: tuple[str, ...] = ()  # those to whom a finding escalates
    dates: Entered = Entered()
    supersedes: str | None = None
    superseded_by: str | None = None

    report: str | None = None  # the blob that holds the current Report
    contract_type: ContractType = "unknown"
    counterparties: tuple[str, ...] = ()
    risk: Risk | None = None
    score: int | None = None
    broken: tuple[str, ...] = ()  # the rules that it breaks or lacks a clause for
    counts: dict[Verdict, int] = {}
    concerns: int = 0  # those that nobody has taken up or dismissed
    cautions: int = 0  # so that a listing or a notice never shows a low risk without them
    outputs: dict[str, str] = {}  # "memo", "redline", "json"… to keys in the results store
    steps: tuple[Step, ...] = ()
    stalls: tuple[str, ...] = ()  # the checkpoint at which each unfinished attempt stopped
    told: tuple[str, ...] = ()  # the notices already sent
    unanswered: bool = False  # its language model gave no reading, so the findings are the local engine's
    dismissed: bool = False  # it failed or was handed off, and a person has dealt with it
    deleted: bool = False  # and its erasure is not yet finished

    @property
    def is_open_for_decision(self) -> bool:
        return self.status == "awaiting_review" and len(self.decisions) < self.round

    @property
    def is_working(self) -> bool:
        return self.status in ("queued", "running")

    @property
    def awaits_its_model(self) -> bool:
        """Worth running again, as nobody has yet acted on what the local engine found."""
        return self.unanswered and not self.decisions and self.status in ("awaiting_review", "recorded")

    @property
    def is_finishing(self) -> bool:
        """A decision is recorded, and what follows from it is not yet done."""
        return self.is_working and bool(self.decisions)

    @property
    def readers(self) -> tuple[str, ...]:
        """The only reviewers who may see it now; none: the whole team."""
        senders = tuple(each for each in self.until_read if not self.restricted_to or each in self.restricted_to)
        return (senders or (NOBODY,)) if self.until_read else self.restricted_to

    @property
    def invitation(self) -> str:
        """The name, in `told`, of the notice that asks for this round's decision."""
        return f"round {self.round} for {self.assignee or 'all'}"

    @property
    def was_approved(self) -> bool:
        """True even if it has since been superseded."""
        return bool(self.outputs and self.decisions) and self.decisions[-1].action == "approve"

    def is_open_to_all_of(self, readers: tuple[str, ...]) -> bool:
        """Whether it may be quoted in something that is restricted to these people; none: the whole team."""
        return not self.restricted_to or (bool(readers) and set(readers) <= set(self.restricted_to))

    def context_after(self, decisions_heard: int) -> DealContext:
        """The deal context, with what the reviewer had set at the gate by then."""
        settings = (decision.answer.context for decision in self.decisions[:decisions_heard])
        return reduce(DealContext.overridden_by, settings, self.context)

    def summarising(self, report: Report) -> Self:
        # Any reviewer may revise, so nothing that a revision does can lift an escalation.
        raised = (f for f in report.findings if f.is_raised or f.read_as or (f.choice and f.choice.action == "settle"))
        approvers = (*self.approvers, *(finding.approver for finding in raised if finding.approver))
        return self.but(
            contract_type=report.contract_type,
            counterparties=report.counterparties,
            risk=report.risk,
            score=report.score,
            broken=tuple(each.rule for each in report.findings if each.verdict in ("violates", "missing")),
            concerns=len(report.open_concerns),
            cautions=report.cautions,
            unanswered=bool(report.usage and report.usage.unanswered),
            counts=dict(Counter(finding.verdict for finding in report.findings)),
            approvers=tuple(dict.fromkeys(approvers)),
        )
