"""Plain text. Only white space changes: no letter or digit is dropped or moved."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from firstread.documents.structure.flow import Line
from firstread.documents.structure.furniture import is_page_mark, may_be_a_term, running_key
from firstread.documents.structure.labels import is_only_a_label, label_of
from firstread.documents.structure.run_together import ClauseSplitter
from firstread.documents.text.characters import cells_of, plain

_WIDEST_WRAP = 170  # in characters; longer lines are whole paragraphs
_PAGE_GAP = 4  # blank lines


def lines_of(text: str, page: int | None = None) -> Iterator[Line]:
    rows = [_tidy(plain(row)) for row in text.splitlines()]
    width = _wrap_width(rows)
    furniture = _furniture(rows)
    splitter = ClauseSplitter()
    for index, row in enumerate(rows):
        if not row:
            continue
        next_word = rows[index + 1].partition(" ")[0] if index + 1 < len(rows) else ""
        is_full = width * 0.8 < len(row) + 1 + len(next_word) and len(row) < width * 1.3
        after_gap = index > 0 and not rows[index - 1]
        if index in furniture:
            yield Line(row, is_furniture=True, page=page)
            continue
        *whole, last = splitter.split(row)
        for clause in whole:
            yield Line(clause, after_gap=after_gap, page=page)
            after_gap = True
        yield Line(last, is_full, after_gap, page=page)


def _tidy(row: str) -> str:
    """A tab after a bullet or a clause's number parts no cells."""
    cells = cells_of(row)
    if len(cells) > 1 and (len(cells[0]) == 1 or is_only_a_label(cells[0])):
        cells[:2] = [" ".join(cells[:2])]
    return "\t".join(cells)


def _wrap_width(rows: list[str]) -> int:
    """The usual length of a line that was broken in the middle of a sentence; 0 if lines are not wrapped."""
    broken = sorted(
        len(row)
        for row, following in pairwise(rows)
        if len(row) > 30 and following[:1].islower() and row[-1] not in ".:;" and not label_of(following)
    )
    width = broken[len(broken) * 3 // 4] if broken else 0
    return width if width <= _WIDEST_WRAP else 0


def _furniture(rows: list[str]) -> set[int]:
    """Page numbers, and the lines that repeat beside them."""
    filled = [index for index, row in enumerate(rows) if row]
    marks = {index for index in filled if is_page_mark(rows[index])}
    figures = {index: int(rows[index]) for index in marks if rows[index].isdigit()}
    counted = set(figures.values())
    for index, figure in figures.items():  # a lone figure that neither counts nor ends a page is a value
        ends_page = index + 2 in marks or not any(rows[index + 1 : index + _PAGE_GAP])
        if rows[index - 1] or not (ends_page or figure - 1 in counted or figure + 1 in counted):
            marks.remove(index)
    beside = set[int]()
    for pair in pairwise(filled):
        if not marks.isdisjoint(pair) or pair[1] - pair[0] > _PAGE_GAP:
            beside.update(index for index in pair if index not in marks)
    keys = {index: running_key(rows[index]) for index in beside if len(rows[index]) < 200 and not label_of(rows[index])}
    counts = Counter(keys.values())
    return marks | {index for index, key in keys.items() if counts[key] >= 3 and not may_be_a_term(rows[index])}
