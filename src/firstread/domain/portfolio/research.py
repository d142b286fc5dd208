"""One question across many contracts: its plan, the decisions made on it, and what was found in each contract."""

from datetime import datetime
from typing import Literal

from firstread.domain.deal import DealContext, EngineName
from firstread.domain.document import Quote
from firstread.domain.model import Model, Stored
from firstread.domain.portfolio.tables import Scope

MAX_CONTRACTS = 300  # a report that a person can read, and a page can send
MAX_REFERENCES = 5

Flag = Literal["yes", "no"]
Stance = Literal["act", "check", "clear", "noted"]  # noted: no question says which answer would matter
ResearchStatus = Literal["working", "awaiting_plan", "awaiting_report", "paused", "approved", "rejected"]
RulingAction = Literal["approve", "change", "reject"]


class PlanQuestion(Model):
    ask: str
    flag: Flag | None = None  # the answer that calls for action


class Plan(Model):
    scope: Scope = Scope()
    left_out: tuple[str, ...] = ()  # reviews in that scope that a person has taken out
    questions: tuple[PlanQuestion, ...] = ()
    references: tuple[str, ...] = ()
    cap: float


class Ruling(Model):
    """A person's decision at either gate."""

    action: RulingAction
    by: str | None  # whose rights it needs. None is the administrator
    name: str
    at: datetime
    plan: Plan | None = None  # as changed
    struck: tuple[str, ...] = ()  # claims taken out of the report, as "review/number"
    stances: dict[str, Stance] = {}  # by review, where the approver overrules the report
    unseen: tuple[str, ...] = ()  # reviews that were kept from the approver, and so are not in what they approved
    note: str = ""


class Research(Stored):
    id: str
    team: str
    question: str
    plan: Plan
    contracts: tuple[str, ...] = ()  # the reviews that the plan takes in
    too_many: int = 0  # how many it would take in, if that is more than a report can hold: then it takes none
    caveats: tuple[str, ...] = ()  # of the plan as it was drafted
    context: DealContext = DealContext()
    engine: EngineName
    owner: str | None
    runner: str | None  # whoever last moved it on: it works with their rights
    is_shared: bool = False
    created: datetime
    updated: datetime
    status: ResearchStatus = "working"
    reason: str | None = None  # why it paused, or why the last decision did not count
    rulings: tuple[Ruling, ...] = ()  # rulings[n] answers the gate that it reached for the (n + 1)th time
    plan_approval: int | None = None  # the ruling that approved the present plan
    deleted: bool = False

    @property
    def is_at_a_gate(self) -> bool:
        return self.status in ("awaiting_plan", "awaiting_report")

    @property
    def obstacle(self) -> str | None:
        """Why its plan can't be approved as it stands."""
        if self.too_many:
            return (
                f"{self.too_many:,} contracts are in scope, and research covers {MAX_CONTRACTS} at most. "
                "Narrow the plan, or make a table."
            )
        if not self.contracts:
            return "No contract is in the plan's scope. Widen it."
        return None if self.plan.questions else "The plan has no questions yet. Write those to ask of each contract."

    @property
    def has_report(self) -> bool:
        return self.status in ("awaiting_report", "approved")


class Authority(Model):
    """A passage of one of the team's reference documents."""

    reference: str
    quote: Quote


class Claim(Model):
    text: str
    quotes: tuple[Quote, ...]  # of the contract; never empty
    matters: bool = False  # it is a reason for action
    authorities: tuple[Authority, ...] = ()


class Gap(Model):
    """A question that no quote settles. It is reported as that, and is not a claim."""

    question: str
    kind: Literal["not_found", "unsure"]
    matters: bool  # its answer could call for action
    authorities: tuple[Authority, ...] = ()


class Assessment(Stored):
    """What the report says of one contract. It draws on no other, so it can be withheld or erased alone."""

    round: int
    stance: Stance
    parties: str = ""  # who "we" and "they" were taken to be: every answer turns on it
    claims: tuple[Claim, ...] = ()
    gaps: tuple[Gap, ...] = ()
    notes: tuple[str, ...] = ()


class Reference(Stored):
    """A policy, a statute or a standard that research may read beside the contracts."""

    name: str
    content_hash: str
    characters: int
    added: datetime
