"""What drafting has that judging does not: the contract's own words."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from firstread.contract.definitions.instruments import not_supplied
from firstread.contract.definitions.references import related
from firstread.domain.clause import Clause, Side
from firstread.domain.document import Document, Quote
from firstread.domain.facts import Brief, Passage, Reading
from firstread.domain.ports import Reader
from firstread.domain.reviews.finding import Related
from firstread.drafting.habits import bearing_on, habits
from firstread.judging.concerns import worth_checking
from firstread.judging.context import JudgingContext
from firstread.playbook.schema import Rule

NEARLY = 0.8  # as a share of the chance of the surest passage


@dataclass(frozen=True, kw_only=True)
class DraftingContext(JudgingContext):
    document: Document
    clauses: tuple[Clause, ...] = ()
    _related: dict[tuple[Quote, ...], tuple[Related, ...]] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def of(cls, ctx: JudgingContext, document: Document) -> Self:
        return cls(**vars(replace(ctx, partly_unread=bool(document.unread), files=document.parts)), document=document)

    @property
    def brief(self) -> Brief:
        asked = super().brief
        types = [*asked.types, *(rule.clause for rule in worth_checking(self))]
        also = [
            *asked.also,
            *types,
            *(other for each in types for other in bearing_on(each)),
            *sorted(habits().essential),
        ]
        return asked.but(also=tuple(each for each in dict.fromkeys(also) if each not in asked.types))

    def on(self, document: Document) -> Self:
        """For another text of the same files, which has yet to be read."""
        return replace(self, document=document, files=document.parts)

    def with_rules(self, rules: Sequence[Rule]) -> Self:
        return replace(self, playbook=self.playbook.but(rules=(*self.playbook.rules, *rules)))

    def with_facts_from(self, reader: Reader) -> Self:
        return replace(self, facts=reader.facts(self.document, self.brief))

    def stating(self, clause_type: str) -> list[Passage]:
        """The passages that probably have this type of clause, the likeliest first."""
        fact = self.fact(clause_type)
        return [each for each in fact.passages if min(each.chance, fact.chance) > 0.5]

    @property
    def sole_recipient(self) -> Side | None:
        """The side that alone has to keep secrets. A lesser duty, such as to keep the talks quiet, doesn't count."""
        duties = self.stating("confidentiality")
        bound = {side for each in duties if each.chance >= NEARLY * duties[0].chance for side in each.binds}
        return bound.pop() if len(bound) == 1 else None

    def having(self, reading: Reading) -> Self:
        return replace(self, facts=reading.facts, clauses=reading.clauses)

    def read_by(self, reader: Reader) -> Self:
        return self.having(reader.read(self.document, self.brief))

    def clause(self, clause_type: str) -> Clause:
        """A type that was never looked for is unread, not absent."""
        found = (clause for clause in self.clauses if clause.type == clause_type)
        return next(found, Clause(type=clause_type, status="unread", unsure=True))

    @cached_property
    def not_supplied(self) -> tuple[str, ...]:
        left_to = (fact.left_to for fact in self.facts.entries if fact.left_to)
        return tuple(dict.fromkeys((*not_supplied(self.document), *left_to)))

    def related(self, quotes: Sequence[Quote]) -> tuple[Related, ...]:
        """Several rules, and then deep review, ask about the same passages."""
        if (key := tuple(quotes)) not in self._related:
            self._related[key] = related(self.document, quotes)
        return self._related[key]

    @property
    def may_clear(self) -> bool:
        """Whether a review with no concern may end without a person."""
        provisional = self.warnings or self.document.unread or self.not_supplied or self.deal.instructions
        return self.playbook.may_clear and not provisional
