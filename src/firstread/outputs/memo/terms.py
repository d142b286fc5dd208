"""The key terms of a contract: the clauses from which a figure, date or place was read."""

from itertools import groupby
from typing import NamedTuple

from firstread.domain.clause import Clause, Value
from firstread.outputs import words
from firstread.readers.catalogue.clause_types import built_in

MAX_VALUES = 3


class Term(NamedTuple):
    title: str
    value: str
    citation: str


def title(clause_type: str) -> str:
    known = built_in().get(clause_type)
    return known.title if known else clause_type.replace("_", " ").capitalize()


def stated(clause: Clause) -> str:
    """Doubt is carried into the words, since a table has no other place for it."""
    if clause.status == "unread":
        return "not found, but part of the file was not read"
    values = _in_words(clause.values)
    said = {"found": values or "found", "absent": "not found", "denied": "excluded"}[clause.status]
    return f"{said} (unsure)" if clause.unsure else said


def _in_words(values: tuple[Value, ...]) -> str:
    said = []
    for (among, scope, protects), group in groupby(values, lambda value: (value.among, value.scope, value.protects)):
        limbs = list(dict.fromkeys(words.value(value.but(scope=None)) for value in group))
        whom = f"for {words.series(protects)}" if len(protects) == 1 else None
        case = ", ".join(filter(None, [scope, whom]))
        figures = [f"the {among} of {words.series(limbs)}"] if among and len(limbs) > 1 else limbs
        said += [f"{figure} ({case})" if case else figure for figure in figures]
    said = list(dict.fromkeys(said))
    return "; ".join(said[:MAX_VALUES]) + ("; and others" if len(said) > MAX_VALUES else "")


def key_terms(clauses: tuple[Clause, ...]) -> list[Term]:
    return [
        Term(title(clause.type), stated(clause), words.citations(value.quote for value in clause.values[:MAX_VALUES]))
        for clause in clauses
        if clause.status == "found" and clause.values and clause.values[0].kind != "name"
    ]
