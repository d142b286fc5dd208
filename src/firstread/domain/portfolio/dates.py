"""How long a contract runs and what falls due under it. It holds no contract text, and nothing that turns on today."""

from datetime import date
from typing import Literal
from zlib import crc32

from firstread.domain.document import Quote, Span
from firstread.domain.model import Model

DutyKind = Literal["report", "certificate", "price_review"]
DateKind = Literal["start", "expiry", "renewal", "notice", "their_notice"] | DutyKind
DUTY_KINDS: tuple[DutyKind, ...] = ("report", "certificate", "price_review")
Renews = Literal[
    "no",
    "unsure",
    "once",
    "once_or_more",  # "for a further year", which may or may not repeat
    "always",
    "open_ended",  # it has no end to renew at
]


class Source(Span):
    """Where the contract says it."""

    citation: str

    @classmethod
    def of(cls, quote: Quote) -> "Source":
        return cls(start=quote.start, end=quote.end, citation=quote.citation)


class Day(Model):
    on: date
    basis: str  # how it was worked out
    sources: tuple[Source, ...] = ()


class RenewalNotice(Model):
    """What stops a renewal: so long before the term ends, by a day of the year, or by a date."""

    period: str | None = None  # "P90D"
    clear: bool = False  # neither the first day nor the last counts
    yearly: tuple[int, int] | None = None  # month and day
    on: date | None = None
    party: str | None = None  # who may give it, if only one may
    theirs: bool = False
    sources: tuple[Source, ...] = ()


class Term(Model):
    """Several starts or ends are readings that conflict."""

    starts: tuple[Day, ...] = ()
    ends: tuple[Day, ...] = ()  # the last day of the first term
    why_no_end: str | None = None
    renews: Renews = "no"
    renewal: str | None = None  # its length
    sources: tuple[Source, ...] = ()  # of the renewal
    notices: tuple[RenewalNotice, ...] = ()
    entered_by: str | None = None


class Duty(Model):
    """It falls due on `first`, and then each `every`; or `lag` after each of those. With no `first` it has no date."""

    kind: DutyKind
    basis: str
    first: date | None = None
    every: str | None = None
    lag: str | None = None  # a period; before the day, if `ahead`
    ahead: bool = False
    day_of_month: int | None = None  # it falls on this day of the month so reached, or on a shorter month's last
    party: str | None = None  # who owes it
    theirs: bool = False
    owner: str | None = None  # the reviewer who sees to it
    sources: tuple[Source, ...] = ()

    @property
    def key(self) -> str:
        """Names it within its contract, whoever owns it."""
        return f"{crc32(self.but(owner=None).model_dump_json(exclude={'day_of_month'}).encode()):08x}"

    @property
    def described(self) -> str:
        return f"Owed by {self.party}{' (the other side)' * self.theirs}. {self.basis}" if self.party else self.basis


class Schedule(Model):
    term: Term = Term()
    duties: tuple[Duty, ...] = ()


class Entered(Model):
    """What a person has put in place of the schedule that was read."""

    term: Term | None = None
    duties: tuple[Duty, ...] | None = None

    def over(self, read: Schedule) -> Schedule:
        return Schedule(term=self.term or read.term, duties=read.duties if self.duties is None else self.duties)


class Due(Model):
    kind: DateKind
    on: date
    basis: str
    party: str | None = None  # whose notice or duty it is
    owner: str | None = None
    sources: tuple[Source, ...] = ()
