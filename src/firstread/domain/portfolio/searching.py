"""What a search across a team's reviews is narrowed by, and what it finds."""

import re
from datetime import date as Day
from typing import Annotated, Literal

from pydantic import AfterValidator

from firstread.domain.clause import ContractType
from firstread.domain.document import Quote, Span
from firstread.domain.model import Model
from firstread.domain.reviews.review import Status

Whose = Literal["ours", "theirs", "both"]
DateField = Literal["start", "end", "received"]


def _type_named(typed: str | None) -> str | None:
    return typed and "_".join(re.findall(r"\w+", typed.casefold()))


class Filters(Model):
    clause: Annotated[str | None, AfterValidator(_type_named)] = None
    value: str | None = None  # the clause's: "New York", "90 days", "over $1 million"
    whose: Whose | None = None  # whose right the clause is; one that both have is also ours, and theirs
    contract_type: ContractType | None = None
    counterparty: str | None = None  # any part of a name
    date: DateField = "start"  # the one that `since` and `until` are about
    since: Day | None = None
    until: Day | None = None

    @property
    def are_on_clauses(self) -> bool:
        return bool(self.clause or self.value or self.whose)


class Hit(Model):
    type: str | None
    value: str | None  # "P90D"
    value_in_words: str | None = None  # "90 days"
    quote: Quote
    id: str
    file: str
    status: Status
    counterparties: tuple[str, ...]
    whose: Whose | None = None
    denied: bool = False  # the passage says that there is no such right or duty
    marks: tuple[Span, ...] = ()  # what it was found by, in the contract's offsets


class HitPage(Model):
    hits: tuple[Hit, ...] = ()  # those of one contract stand together
    has_more: bool = False
    waiting: int = 0  # earlier reviews that are not indexed yet, and so were not searched
