"""The team's own questions, put to many contracts: a row a contract, a column a question."""

import hashlib
from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from firstread.domain.clause import ContractType
from firstread.domain.deal import DealContext, EngineName
from firstread.domain.document import Quote
from firstread.domain.errors import Refused
from firstread.domain.model import Model, Stored
from firstread.domain.portfolio.question import QuestionKind
from firstread.domain.reviews.review import Review

MAX_QUESTIONS, MAX_QUESTION = 25, 500
MAX_CONTRACTS = 10_000
TOO_LARGE = f"A table holds {MAX_CONTRACTS:,} contracts at most. Make one over fewer."
DEFAULT_CAP = 5.0  # dollars


class Scope(Model):
    """Which of the team's reviews. A superseded one is never among them."""

    backlog: str | None = None
    types: tuple[ContractType, ...] = ()
    signed: bool = False
    counterparty: str = ""
    only: tuple[str, ...] | None = None  # these very reviews, whatever has become of them

    def takes(self, review: Review) -> bool:
        """What could not be told of a contract doesn't keep it out: a missing row would read as an all-clear."""
        if self.only is not None:
            return review.id in self.only
        named = " | ".join([*review.counterparties, review.file]).casefold()
        return (
            review.status != "superseded"
            and (not self.backlog or self.backlog in review.registers)
            and (not self.types or review.contract_type in (*self.types, "unknown"))
            and (not self.signed or review.context.executed)
            and (self.counterparty.casefold() in named or not review.counterparties)
        )


class QuestionTable(Stored):
    id: str
    team: str
    name: str
    questions: tuple[str, ...]
    scope: Scope | None  # None: only the files that were given to it
    context: DealContext = DealContext()  # as given with it, and laid over the team's or a review's own
    engine: EngineName
    cap: float = DEFAULT_CAP  # over all its runs
    owner: str | None  # None is the administrator
    runner: str | None  # whoever last set it going: contracts are read with their rights
    is_shared: bool = False
    created: datetime
    updated: datetime  # when it last moved
    state: Literal["taking_in", "listing", "running", "paused", "finished"] = "listing"
    reason: str | None = None  # why it paused itself
    run: int = 0  # raised each time that it is set going
    left: int = 0  # rows still to do, when the sweeper last looked
    deleted: bool = False  # and its erasure is not yet finished

    @property
    def is_active(self) -> bool:
        return self.state in ("listing", "running") and not self.deleted

    @property
    def is_for_research(self) -> bool:
        """Then it has that research's id, and is seen only through it."""
        return self.id.startswith("research-")


class Cell(Model):
    kind: QuestionKind
    answer: str | None  # "yes", "no" or "unsure"; for any other question the value, or None
    is_stated: bool  # the contract deals with it. If not, the quotes are only the nearest passages
    unsure: bool = False
    citation: str = ""
    fault: str | None = None  # why the language model gave no answer, so that this is the local engine's


class Correction(Model):
    answer: str | None
    note: str = ""
    by: str
    at: datetime


class TableRow(Stored):
    """Small enough to list by the thousand; its quotes are in its `Evidence`."""

    key: str  # its review's id, or a hash of a file's name and content
    file: str
    source: Literal["review", "file", "reference"]
    content_hash: str = ""
    cells: dict[str, Cell] = {}  # by `column`
    corrections: dict[str, Correction] = {}
    warnings: tuple[str, ...] = ()
    error: str | None = None  # why it has no answers

    def unanswered(self, table: QuestionTable) -> list[str]:
        return [] if self.error else [each for each in table.questions if column(each) not in self.cells]


class Grounds(Model):
    reason: str  # the answer, in a sentence or two
    quotes: tuple[Quote, ...] = ()


class Evidence(Stored):
    grounds: dict[str, Grounds] = {}  # by `column`


class SavedQuestions(Stored):
    name: str
    questions: tuple[str, ...]


def column(question: str) -> str:
    """Answers are kept by their question's words, so adding or removing a column never shifts them."""
    return hashlib.sha256(question.encode()).hexdigest()[:10]


def checked_questions(typed: Iterable[str]) -> tuple[str, ...]:
    questions = tuple(dict.fromkeys(filter(None, (" ".join(each.split()) for each in typed))))
    if not 0 < len(questions) <= MAX_QUESTIONS:
        raise Refused(f"Ask between 1 and {MAX_QUESTIONS} questions.")
    if any(len(each) > MAX_QUESTION for each in questions):
        raise Refused(f"A question may have {MAX_QUESTION} characters at most.")
    return questions


def checked_cap(dollars: float) -> float:
    if not 0 <= dollars <= 100_000:
        raise Refused("A cap is a number of dollars between 0 and 100,000.")
    return dollars


def checked_size(contracts: int) -> None:
    if contracts > MAX_CONTRACTS:
        raise Refused(TOO_LARGE)
