"""What a model is asked about: the catalogue's own statements, so that both readers mean the same by a clause type."""

from collections.abc import Sequence
from typing import NamedTuple

from firstread.domain.clause import ClauseType
from firstread.domain.facts import Brief
from firstread.readers.catalogue.clause_types import catalogue_with
from firstread.readers.catalogue.statements import reading_of, statements

EXAMPLES = 2


class AskedSubject(NamedTuple):
    says: str
    favours: bool = False  # its X is the side that gains by it, and not the one that it binds
    note: str = ""
    opposite: str = ""
    figure: str = ""
    is_custom: bool = False


def of_type(clause_type: str, custom: Sequence[ClauseType]) -> dict[str, AskedSubject]:
    """A clause type's statements, by name. Most types have one."""
    reading, own = reading_of(clause_type), {kind.name for kind in custom}
    if not reading.by or clause_type in own:
        kind = catalogue_with(custom)[clause_type]
        examples = (f"Example: {example}" for example in kind.examples[:EXAMPLES])
        has_figure = reading.kinds or clause_type in own
        note = " ".join(filter(None, [kind.look_alikes, *examples]))
        figure = "the main figure" if has_figure else ""
        return {clause_type: AskedSubject(kind.description, note=note, figure=figure, is_custom=clause_type in own)}
    subjects = {}
    for name in reading.by:
        each = statements()[name]
        figure = statements()[reading.figure or name].figure if reading.kinds else ""
        subjects[name] = AskedSubject(each.says, each.x == "favoured", each.note, each.denied, figure)
    return subjects


def in_prose(brief: Brief) -> dict[str, str]:
    """Each statement in prose, by a short name."""
    return {f"statement-{number}": statement for number, (statement, _) in enumerate(brief.statements, 1)}


def of_brief(brief: Brief) -> dict[str, AskedSubject]:
    typed = {name: subject for kind in brief.types for name, subject in of_type(kind, brief.custom).items()}
    return typed | {name: AskedSubject(statement) for name, statement in in_prose(brief).items()}
