"""Putting a drafted clause into the file, as tracked paragraphs or as a tracked row of a table."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import groupby, takewhile

from lxml import etree

from firstread.documents.word.package import Element, W
from firstread.outputs.redline import markup
from firstread.outputs.redline.drafting import NewClause, Stretch
from firstread.outputs.redline.markup import CELL, PPR, ROW, RPR, P, Pen, element, enclosing, mark_of, parent_of
from firstread.outputs.redline.runs import Runs

_TEXT = (W + "t", W + "delText")
_SPACING = f"{PPR}/{W}spacing"
_AFTER_SPACING = [  # Word wants a paragraph's settings in order
    W + name
    for name in (
        "ind", "contextualSpacing", "mirrorIndents", "suppressOverlap", "jc", "textDirection", "textAlignment",
        "textboxTightWrap", "outlineLvl", "divId", "cnfStyle", "rPr",
    )
]  # fmt: skip


class Inserter:
    def __init__(self, runs: Runs, pen: Pen) -> None:
        self._runs, self._pen = runs, pen
        self._latest: dict[Element, Element] = {}  # so that clauses added in one place keep their order

    def insert(self, clause: NewClause) -> Element:
        """Returns the run of its wording."""
        runs = [markup.run_of(stretch.text, stretch.run) for stretch in clause.stretches]
        if clause.block is None:
            self._runs.add_line(clause.after, runs)
            return runs[-1]
        model, paragraphs = clause.stretches[0].paragraph, self._paragraphs(clause.stretches, runs)
        new, last = list(paragraphs.values()), self._latest.get(clause.block, clause.block)
        if clause.block.tag == ROW:
            new = [self._row(next(model.iterancestors(ROW)), paragraphs)]
        elif spacers := [each for each in (model.getprevious(), last.getnext()) if markup.is_blank(each)]:
            new.insert(0, self._paragraph(spacers[0], []))
        else:
            _space_like(new[0], model.getprevious(), clause.block.getnext())
        for each in reversed(new):
            last.addnext(each)
        self._latest[clause.block] = new[-1]
        return runs[-1]

    def finish(self) -> None:
        """The mark that ends a document, cell or section can't be an insertion. As in Word, the new text takes it."""
        for old, new in self._latest.items():
            if old.tag == P and (markup.next_block(new) is None or old.find(f"{PPR}/{W}sectPr") is not None):
                self._pass_mark(old, new)

    def _paragraphs(self, stretches: Sequence[Stretch], runs: Sequence[Element]) -> dict[Element, Element]:
        """A new paragraph for each of the model's."""
        grouped = groupby(zip(stretches, runs, strict=True), lambda pair: pair[0].paragraph)
        return {
            like: self._paragraph(like, [*_indent(like), *(run for stretch, run in pairs if stretch.text)])
            for like, pairs in grouped
        }

    def _paragraph(self, like: Element, runs: Sequence[Element]) -> Element:
        paragraph = element("p", markup.inherited(like, PPR), self._pen.signed("ins", *runs) if runs else None)
        mark_of(paragraph).insert(0, self._pen.signed("ins"))
        return paragraph

    def _row(self, like: Element, paragraphs: dict[Element, Element]) -> Element:
        properties = markup.inherited(like, W + "trPr")
        row = element("tr", properties := element("trPr") if properties is None else properties)
        properties.append(self._pen.signed("ins"))
        for cell in like.iterchildren(CELL):
            own = [new for model, new in paragraphs.items() if enclosing(model, CELL) is cell]
            own = own or [self._paragraph(next(cell.iter(P)), [])]
            row.append(element("tc", markup.inherited(cell, W + "tcPr"), *own))
        return row

    def _pass_mark(self, old: Element, new: Element) -> None:
        old_mark, new_mark = mark_of(old), mark_of(new)
        old_settings, new_settings = parent_of(old_mark), parent_of(new_mark)
        if next(old_settings.iter(*markup.REVISIONS), None) is not None:
            return  # the mark is itself under revision, and moving it would rewrite the other side's history
        before = deepcopy(old_settings)
        etree.strip_elements(before, RPR, W + "sectPr")
        is_restyled = markup.settings_of(before) != markup.settings_of(new_settings)
        new_settings.replace(new_mark, deepcopy(old_mark))
        new_settings.extend(list(old_settings.iterchildren(W + "sectPr")))
        if is_restyled:
            new_settings.append(self._pen.signed("pPrChange", before))
        old_mark.insert(0, new_mark[0])


def _space_like(paragraph: Element, above: Element | None, below: Element | None) -> None:
    """The model may be the one clause that was pasted in without the spacing of those around it."""
    own, upper, lower = (None if each is None else each.find(_SPACING) for each in (paragraph, above, below))
    if own is None and upper is not None and lower is not None and upper.items() == lower.items():
        settings = parent_of(mark_of(paragraph))
        next(settings.iterchildren(*_AFTER_SPACING)).addprevious(deepcopy(upper))


def _indent(paragraph: Element) -> list[Element]:
    """The tabs or spaces with which a typist began it."""
    nodes = (node for run in paragraph.iter(markup.R) for node in run.iterchildren(W + "tab", *_TEXT))
    blanks = takewhile(str.isspace, "".join(node.text or "\t" * (node.tag not in _TEXT) for node in nodes))
    return [markup.run_of(indent, None)] if (indent := "".join(blanks)) else []
