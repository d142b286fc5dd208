"""All that judging knows: the playbook, the facts and our place in the deal. It does not have the contract's text."""

from dataclasses import dataclass, field, replace
from typing import Self

from firstread.contract.parties.roles import side_of
from firstread.domain.clause import ContractType, Party, Side
from firstread.domain.deal import DealContext
from firstread.domain.document import Span
from firstread.domain.facts import Brief, Fact, Facts
from firstread.judging.deals import Scopes, within
from firstread.playbook.aspects import clause_types, statements
from firstread.playbook.schema import NO_CLAUSE, Playbook, Rule

_BESIDE_THE_RULES = ("governing_law", "auto_renewal", "renewal_notice")  # for `when`, and for the dates
_IN_AN_NDA = {"customer": "recipient", "provider": "discloser"}
_DATED_DUTIES = ("periodic_report", "periodic_certificate", "price_review")


@dataclass(frozen=True, kw_only=True)
class JudgingContext:
    playbook: Playbook
    deal: DealContext
    facts: Facts
    parties: tuple[Party, ...] = ()
    us: Party | None = None
    side: str | None = None  # our role
    contract_type: ContractType = "unknown"
    partly_unread: bool = False
    warnings: tuple[str, ...] = ()  # what is provisional about the choice of side or playbook
    files: tuple[Span, ...] = ()  # the main agreement first
    scopes: Scopes = field(default_factory=dict)

    @property
    def we(self) -> Side | None:
        return self.us.side if self.us and self.us.side else side_of(self.side)

    @property
    def them(self) -> Party | None:
        others = [party for party in self.parties if party != self.us and (not self.we or party.side != self.we)]
        return others[0] if len(others) == 1 and (self.us or self.we) else None

    def name_of(self, side: Side) -> str:
        parties = [party for party in self.parties if party.side == side]
        if parties and (parties[0].defined_name or parties[0].name or parties[0].role):
            return parties[0].label
        return f"the {_IN_AN_NDA[side] if self.contract_type == 'nda' else side}"

    @property
    def brief(self) -> Brief:
        rules = self.playbook.rules
        said = (each for rule in rules for each in statements(rule).items())
        return Brief(
            parties=self.parties,
            we=self.we,
            types=tuple(dict.fromkeys([*(each for rule in rules for each in clause_types(rule)), *_BESIDE_THE_RULES])),
            also=_DATED_DUTIES,
            custom=self.playbook.clause_types,
            statements=tuple(dict(said).items()),
        )

    def for_rule(self, rule: Rule) -> Self:
        """With the facts of the files that the rule is about. What it requires and they lack, another file may give."""
        if rule.id not in self.scopes:
            return self
        files = [self.files[number] for number in self.scopes[rule.id]]
        requires = not (rule.optional or rule.standard.wants_none)
        own = [(fact, within(fact, files)) for fact in self.facts.entries]
        facts = (whole if requires and max(part.chance, part.denied) < 0.5 else part for whole, part in own)
        return replace(self, facts=Facts(entries=tuple(facts)), scopes={})

    def fact(self, subject: str) -> Fact:
        """What was never read for is as likely there as not."""
        if subject == NO_CLAUSE:  # an order or an amendment leaves it where it leaves the other general terms
            return Fact(subject=subject, left_to=self.fact("governing_law").left_to)
        return self.facts.about(subject) or Fact(subject=subject, chance=0.5)
