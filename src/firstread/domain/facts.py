"""What a reader says of a contract. Judging compares these with the playbook, and never reads the text."""

from typing import Literal

from firstread.domain.clause import Clause, ClauseType, Party, Side, Value
from firstread.domain.document import Quote
from firstread.domain.model import Model
from firstread.domain.reviews.concern import Concern


class Passage(Model):
    """A passage that may state a fact, or its opposite."""

    quote: Quote
    chance: float
    binds: tuple[Side, ...] = ()  # whom it burdens or, for a denial, frees
    values: tuple[Value, ...] = ()


class Fact(Model):
    """That the contract provides something. Each number is a probability."""

    subject: str  # a clause type, or a statement in prose
    chance: float = 0.0
    denied: float = 0.0  # that it says the opposite
    binds: dict[Side, float] = {}  # that it burdens this side, and so favours the other
    passages: tuple[Passage, ...] = ()  # the likeliest first
    denials: tuple[Passage, ...] = ()
    unstated: Literal["unlimited", "zero", "void"] | None = None  # what it comes to where no passage has a figure
    left_to: str | None = None  # the document, not supplied, to which the contract hands it


class Facts(Model):
    """A subject that was read for has an entry, even if nothing was found."""

    entries: tuple[Fact, ...] = ()

    def about(self, subject: str) -> Fact | None:
        return next((fact for fact in self.entries if fact.subject == subject), None)


class Brief(Model):
    """What a reader is asked. It holds none of the playbook's limits or guidance."""

    parties: tuple[Party, ...] = ()
    we: Side | None = None
    names: tuple[str, ...] = ()  # ours, as the team gave them
    types: tuple[str, ...] = ()  # the clause types to state facts about
    also: tuple[str, ...] = ()  # further types, on which no verdict turns: a first reading of them will do
    custom: tuple[ClauseType, ...] = ()
    statements: tuple[tuple[str, str], ...] = ()  # each in prose, with the clause type where it is likeliest to stand


class Reading(Model):
    clauses: tuple[Clause, ...]  # every known type, for the register, search and `ask`
    facts: Facts
    parties: tuple[Party, ...] = ()  # the brief's, where the reader could complete them
    concerns: tuple[Concern, ...] = ()  # what the reader noticed, though it wasn't asked
