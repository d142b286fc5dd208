"""The public contracts that the shipped model's networks and linear model never saw."""

from pathlib import Path

from firstread.domain.clause import Clause
from firstread.domain.document import Document
from firstread.domain.facts import Brief
from firstread.readers.local.reader import LocalReader
from firstread.training.labelled import Labelled, load
from firstread.training.sources import Source


def held_out(path: Path) -> list[Labelled]:
    return [each for each in load(path) if Source(each.source, each.document, each).is_held_out(seed=0)]


def brief_for(document: Document) -> Brief:
    reader = LocalReader()
    return Brief(parties=reader.parties(document, reader.contract_type(document)))


def clauses_of(document: Document) -> tuple[Clause, ...]:
    return LocalReader().read(document, brief_for(document)).clauses
