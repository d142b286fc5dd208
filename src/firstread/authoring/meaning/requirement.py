"""One thing that a row asks of a contract, or won't have in it."""

from dataclasses import dataclass, field
from typing import Literal

from firstread.contract.figures.comparisons import Comparison
from firstread.playbook.limits import Bound
from firstread.playbook.schema import Claim
from firstread.readers.catalogue.statements import statements

Who = Literal["us", "them"]

# A limit on one of these also asks for the clause.
_NEEDED = ("confidentiality_term", "expiration_date", "nda_return_or_destroy")


@dataclass(frozen=True)
class Requirement:
    """Coded as a clause type where that surely means the same. Otherwise it `says` the row's own words."""

    words: str = field(compare=False)  # as the row has them
    says: str | None = None
    or_says: tuple[str, ...] = ()  # beside `absent`: nothing says any of these either
    clause: str | None = None
    absent: bool = False  # no such clause, or nothing that says this
    binds: Who | None = None
    mutual: bool = False
    limit: str | None = None
    comparison: Comparison | None = None  # whether it is a floor or a ceiling is settled once the row is read
    bound: Bound | None = None  # where a language model has said which
    claim: Claim | None = None
    one_of: tuple[str, ...] = ()
    none_of: tuple[str, ...] = ()

    @property
    def is_a_place(self) -> bool:
        return bool(self.one_of or self.none_of)

    @property
    def key(self) -> tuple[str | None, ...] | None:
        """Two figures, or two lists of places, with the same key are alternatives."""
        return (self.clause, self.claim, self.binds) if self.limit or self.is_a_place else None

    @property
    def spares_us(self) -> bool:
        """A limit on something that we would be glad to have none of, such as a late fee."""
        return bool(self.limit) and self.binds == "us" and self.clause not in _NEEDED and not self.claim


def side_for(clause: str | None, bound: Who | None) -> dict[str, Who]:
    """As a lawyer would put it: whom a duty binds, and whose a right is."""
    if not (clause and bound and is_sided(clause)):
        return {}
    return {"favours": "them" if bound == "us" else "us"} if statements()[clause].x == "favoured" else {"binds": bound}


def is_sided(clause: str) -> bool:
    return clause in statements() and bool(statements()[clause].x)
