"""One contract, our place in it, and the playbook that it is judged by."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from firstread.contract.definitions.instruments import not_supplied
from firstread.contract.definitions.references import related
from firstread.contract.parties.identify import find_us, parties
from firstread.contract.parties.roles import same_side
from firstread.domain.clause import Clause, ContractType, Party
from firstread.domain.deal import DealContext
from firstread.domain.document import Document, Quote
from firstread.domain.finding import Related
from firstread.playbook.library import Library
from firstread.playbook.schema import Playbook
from firstread.playbook.words import listed

TITLE_WITHIN = 400  # characters

_AMENDMENT = re.compile(
    r"^(?:[A-Z\d][\w.-]* ){0,6}(?:Amendment|AMENDMENT)\b(?![ \w]{0,12}(?i:restate)|[.:] [A-Z][a-z]+ [a-z])", re.M
)


@dataclass(frozen=True)
class JudgingContext:
    playbook: Playbook
    document: Document
    clauses: tuple[Clause, ...]
    context: DealContext
    parties: tuple[Party, ...] = ()
    us: Party | None = None
    side: str | None = None
    contract_type: ContractType = "unknown"
    warnings: tuple[str, ...] = ()  # what is provisional about the choice of side or playbook

    def clause(self, clause_type: str) -> Clause:
        """A type that was never looked for is unread, not absent."""
        found = (clause for clause in self.clauses if clause.type == clause_type)
        return next(found, Clause(type=clause_type, status="unread", unsure=True))

    def is_us(self, party: Party) -> bool | None:
        if self.us and (party == self.us or len(self.parties) <= 2):
            return party == self.us
        # Among three or more, another party on our side may be one of our own companies.
        ours = same_side(party.role, self.side) if party.role and self.side else None
        if self.us:
            return None if ours or find_us([party], self.context.but(side=None)) else False
        return ours

    @property
    def knows_us(self) -> bool:
        return bool(self.us) or any(self.is_us(party) is not None for party in self.parties)

    @property
    def them(self) -> Party | None:
        others = [party for party in self.parties if self.is_us(party) is False]
        return others[0] if len(others) == 1 else None

    @cached_property
    def not_supplied(self) -> tuple[str, ...]:
        amends = len(self.document.parts) == 1 and _AMENDMENT.search(self.document.text[:TITLE_WITHIN])
        return (*not_supplied(self.document), *["agreement that this amends"] * bool(amends))

    def related(self, quotes: Sequence[Quote]) -> tuple[Related, ...]:
        """Several rules, and then deep review, ask about the same passages."""
        key = tuple((quote.start, quote.end) for quote in quotes)
        if key not in self._related:
            self._related[key] = related(self.document, quotes)
        return self._related[key]

    @cached_property
    def _related(self) -> dict[tuple[tuple[int, int], ...], tuple[Related, ...]]:
        return {}

    @property
    def may_clear(self) -> bool:
        """Whether a review with no concern may end without a person."""
        provisional = self.warnings or self.document.unread or self.not_supplied or self.context.instructions
        return self.playbook.may_clear and not provisional


def open_context(
    library: Library, document: Document, contract_type: ContractType, clauses: Sequence[Clause], context: DealContext
) -> JudgingContext:
    contract_type = context.contract_type or contract_type
    found = parties(document)
    us = find_us(found, context)
    side = context.side or (us.role if us else None)
    playbook = library.choose(contract_type, side, context.playbook)
    warnings = []
    if playbook.side and not side:
        side = playbook.side
        us = us or find_us(found, context.but(side=side))
        if not context.playbook and not any(source.side == side for source in library.own):
            warnings.append(f"Reviewed as the {side}, which is the playbook's side. Set our side if that is wrong.")
    elif playbook.side and side and not same_side(playbook.side, side):
        warnings.append(f"We are the {side} in this contract, but the playbook is written for the {playbook.side}.")
    elif not context.playbook and playbook.applies_to is None and (sides := library.sides_for(contract_type)):
        if not side:
            warnings.append(f"Our side is not known, so the general rules were used. Set it to {listed(sides, 'or')}.")
        elif not playbook.side:
            warnings.append(f"No {contract_type} playbook is written for the {side}, so the general rules were used.")
    if context.names and not find_us(found, context.but(side=None)):
        warnings.append("None of our names was found among the parties.")
    if contract_type == "unknown" and not context.playbook:
        warnings.append("The type of contract is not known, so the general rules were used.")
    return JudgingContext(playbook, document, tuple(clauses), context, found, us, side, contract_type, tuple(warnings))
