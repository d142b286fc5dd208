"""Figures that stand outside their clause: behind a defined term, or in a cover page's row."""

import re
from collections.abc import Sequence

from firstread.contract.definitions.glossary import Definition, definitions
from firstread.contract.figures import fees
from firstread.contract.figures.blanks import blank, chosen, placeholders
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.listing import figures_in
from firstread.contract.nearby import line_at
from firstread.domain.clause import ValueKind
from firstread.domain.document import Document

LONGEST_ROW = 400  # characters


def is_named(name: str, label: str) -> bool:
    return bool(label and re.fullmatch(rf"(?i)(?:the )?(?:{label})", name))


def rows(document: Document, label: str) -> list[Definition]:
    entries = (entry for group in definitions(document).values() if is_named(group[0].name, label) for entry in group)
    return [e for e in entries if e.style == "row" and line_at(document.text, e.after)[1] - e.after < LONGEST_ROW]


def defined(document: Document, definition: Definition, kinds: Sequence[ValueKind], clause_type: str) -> list[Figure]:
    """What the term stands for; a blank if the form leaves it open."""
    text = document.text
    start, end = definition.meaning(document)
    figures = fees.formula(text, start, end, figures_in(text, start, end, kinds, clause_type))
    if definition.style == "bracket":
        return [figure for figure in figures if figure.start == figures[-1].start or figure.among]
    figures = chosen(text, start, end, figures)
    first = [figure for figure in figures if figure.start == figures[0].start or figure.among]
    return first or placeholders(text, start, end)[:1] or [blank(*definition.whole(document))] * (start == end)
