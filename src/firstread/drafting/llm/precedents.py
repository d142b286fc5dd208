"""Contracts that the user attached, so that an edit can follow wording that the team has agreed before."""

from collections.abc import Sequence
from typing import NamedTuple

from firstread.contract.parties.names import plain_name
from firstread.contract.parties.roles import is_usual
from firstread.domain.document import Document
from firstread.domain.facts import Brief, Facts
from firstread.playbook.schema import Rule
from firstread.readers.local.reader import LocalReader

PASSAGES = 2  # from each precedent, for one rule
LIKELY = 0.3


class Precedent(NamedTuple):
    facts: Facts
    names: tuple[str, ...]  # of its parties, which another counterparty must not learn

    @classmethod
    def of(cls, document: Document, brief: Brief) -> "Precedent":
        reader = LocalReader()
        parties = reader.parties(document, reader.contract_type(document))
        names = (name for party in parties for name in (party.name, party.defined_name) if name and not is_usual(name))
        plain = filter(None, (" ".join(plain_name(name)) for name in names))
        return cls(reader.read(document, brief.but(parties=parties)).facts, tuple(plain))


def passages_on(precedents: Sequence[Precedent], rule: Rule) -> tuple[str, ...]:
    found: list[str] = []
    for precedent in precedents:
        facts = filter(None, map(precedent.facts.about, filter(None, [rule.standard.says, rule.clause])))
        quotes = [
            each.quote
            for fact in facts
            for each in (fact.denials if rule.standard.wants_none or rule.standard.denied else fact.passages)
            if each.chance > LIKELY
        ]
        found += [" ".join(quote.text.split()) for quote in list(dict.fromkeys(quotes))[:PASSAGES]]
    return tuple(found)
