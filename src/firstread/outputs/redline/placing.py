"""Which clause a new one follows, and at what level."""

import re
from itertools import pairwise

from firstread.documents.structure.labels import interpolated_label_of
from firstread.documents.word.package import Element, W
from firstread.outputs.redline.layout import Layout, Provision
from firstread.outputs.redline.markup import CELL, ROW, P, enclosing, parent_of

_GENERAL = re.compile(r"\b(?:general|miscellaneous|other|additional)\b", re.IGNORECASE)


def predecessor(layout: Layout, offset: int, heading: str | None) -> Provision | None:
    """Where it would shift numbers that the text cites, it goes among the general clauses, or else last."""
    clause = _sibling_at(layout, offset, heading)
    while clause and clause.is_automatic and any(map(layout.is_cited, clause.later)):
        general = (each for each in clause.later if each.children and _GENERAL.search(each.section.heading or ""))
        clause = _sibling_at(layout, next(general, clause.later[-1]).end, heading)
    while clause and clause.later and interpolated_label_of(str(clause.later[0].section.number)):
        clause = clause.later[0]  # an earlier round took that letter
    return clause


def block_beside(paragraph: Element, model: Element) -> Element:
    """What holds a paragraph on a level with the model: itself, its row, its table, or a control that it ends."""
    cell, own_row = enclosing(model, CELL), enclosing(paragraph, ROW)
    if cell is not None and own_row is not None and next(cell.iter(P)) is model:
        table = parent_of(parent_of(cell))
        if parent_of(own_row) is table and len(table.findall(ROW)) > 1:  # this table gives each clause a row
            return own_row
    block = paragraph
    for ancestor in paragraph.iterancestors(W + "tbl", W + "sdt"):
        if ancestor.tag == W + "tbl":
            block = block if ancestor in model.iterancestors(ancestor.tag) else ancestor
        elif list(ancestor.iter(P))[-1] is paragraph and parent_of(block).getparent() is ancestor:
            block = ancestor
    return block


def _sibling_at(layout: Layout, offset: int, heading: str | None) -> Provision | None:
    """Never a lettered item, nor the last sub-clause of an article on another subject."""
    inner = layout.at(offset - 1)
    lineage = list(inner.lineage()) if inner else []
    numbered = [provision for provision in lineage if provision.section.number]
    clauses = [each for each in numbered if not str(each.section.number).endswith(")")] or numbered[-1:] or lineage[:1]
    for clause, parent in pairwise(clauses):
        if clause.later or parent is not clauses[-1] or _is_at_home(heading, parent.section.heading):
            return clause
    return clauses[-1] if clauses else None


def _is_at_home(heading: str | None, under: str | None) -> bool:
    if not heading or not under or _GENERAL.search(under):
        return True
    stems = [{word[:5] for word in re.findall(r"\w{4,}", words.lower())} for words in (heading, under)]
    return bool(stems[0] & stems[1])
