"""Contracts as the shipped models read them."""

from firstread.domain.facts import Brief
from firstread.readers.local.reader import LocalReader
from tests.support.meaning import OPENING, contract

READER = LocalReader()


def parties_of(document):
    return READER.parties(document, READER.contract_type(document))


def reading(document, **brief):
    return READER.read(document, Brief(parties=parties_of(document), we="customer", **brief))


def clauses_of(document, custom=()):
    return {clause.type: clause for clause in reading(document, custom=tuple(custom)).clauses}


def fact_of(clause_type, text, opening=OPENING):
    return reading(contract(text, opening), types=(clause_type,)).facts.about(clause_type)


def stance(fact):
    """What a fact comes to, the likelier way."""
    return "denied" if fact.denied > max(fact.chance, 0.5) else "said" if fact.chance > 0.5 else "silent"


def bound(fact):
    return {side for side, chance in fact.binds.items() if chance > 0.5}


def figures(fact):
    return {value.text for passage in fact.passages if passage.chance > 0.5 for value in passage.values}
