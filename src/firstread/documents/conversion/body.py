"""Paragraphs and tables, written as Word's XML: a document's own, or those of a note, a header or a text box."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from firstread.documents.conversion.styling import (
    CellStyle,
    ParagraphStyle,
    Revision,
    TextStyle,
    cell_properties,
    escaped,
    paragraph_properties,
    text_properties,
)
from firstread.documents.limits import check_characters
from firstread.documents.structure.labels import is_clause_number
from firstread.documents.text.symbols import bullet_in

_GAPS = {"\t": "<w:tab/>", "\n": "<w:br/>", "\f": '<w:br w:type="page"/>'}
_GAP = re.compile(r"([\t\n\f])")
_DEEPEST_TABLE = 20
_PAGE_WIDTH = 9_000


@dataclass(slots=True)
class _Table:
    cell: list[str] = field(default_factory=list)
    row: list[str] = field(default_factory=list)
    rows: list[list[tuple[str, CellStyle]]] = field(default_factory=list)


class Body:
    """`depth` is the number of tables around something. `spend` counts what is written, and gives a fresh id."""

    def __init__(self, spend: Callable[[str], int]) -> None:
        self.has_words = False
        self._spend = spend
        self._blocks: list[str] = []
        self._tables: list[_Table] = []
        self._runs: list[str] = []
        self._text: list[str] = []
        self._style = TextStyle()
        self._boxes: list[str] = []
        self.length = 0

    @property
    def is_in_paragraph(self) -> bool:
        return bool(self._runs or self._text or self._boxes)

    def write(self, text: str, style: TextStyle) -> None:
        self.length += len(text)
        check_characters(self.length // 2)  # some of it may be deleted or hidden
        if style != self._style:
            self._end_run()
            self._style = style
        self._text.append(text)
        self.has_words |= bool(text.strip())

    def label(self, text: str, style: TextStyle) -> None:
        """A list's number or bullet, typed out as the file showed it."""
        if len(text) == 1 and (text == "o" or not text.isalnum()):
            text, style = bullet_in(style.font or "", text), style._replace(font=None)
        is_known = len(text) == 1 or is_clause_number(text)
        self.write(text + ("\t" if is_known and not text.isdigit() else " "), style)

    def add(self, content: str, style: TextStyle) -> None:
        """A run with no text: a picture, or the mark of a note."""
        self._end_run()
        self._add_run(content, style)

    def page_number(self, name: str, shown: str, style: TextStyle) -> None:
        self._end_run()
        self._runs.append(f'<w:fldSimple w:instr="{name}">')
        self.write(shown, style)
        self._end_run()
        self._runs.append("</w:fldSimple>")

    def add_box(self, box: "Body") -> None:
        """Its paragraphs follow the one that it hangs on."""
        self._boxes.append(box.finished())
        self.has_words |= box.has_words

    def end_paragraph(self, style: ParagraphStyle, depth: int = 0, revision: Revision | None = None) -> None:
        self._end_run()
        mark = f"<w:rPr><w:{revision.kind} {self._signed(revision)}/></w:rPr>" if revision else ""
        self._spend(opening := f"<w:p><w:pPr>{paragraph_properties(style)}{mark}</w:pPr>")
        self._at(depth).extend([f"{opening}{''.join(self._runs)}</w:p>", *self._boxes])
        self._runs, self._boxes = [], []

    def end_section(self, properties: str) -> None:
        self._spend(paragraph := f"<w:p><w:pPr>{properties}</w:pPr></w:p>")
        self._at(0).append(paragraph)

    def end_cell(self, depth: int) -> None:
        content = _ending_in_a_paragraph(self._at(depth))
        self._tables[-1].row.append(content)
        self._tables[-1].cell = []
        self._spend("<w:tc><w:tcPr><w:tcW/></w:tcPr></w:tc>")

    def end_row(self, depth: int, styles: Sequence[CellStyle]) -> None:
        if self._at(depth):
            self.end_cell(depth)
        table = self._tables[-1]
        if table.row:
            plain = CellStyle(_PAGE_WIDTH // len(table.row))
            styled = [style if style.width > 0 else style._replace(width=plain.width or 1) for style in styles]
            table.rows.append(list(zip(table.row, [*styled, *[plain] * len(table.row)], strict=False)))
        table.row = []

    def end_tables(self, depth: int) -> None:
        while len(self._tables) > depth:
            self.end_row(len(self._tables), ())
            rows = self._tables.pop().rows
            (self._tables[-1].cell if self._tables else self._blocks).extend([_table(rows)] if rows else [])

    def finished(self) -> str:
        if self.is_in_paragraph:
            self.end_paragraph(ParagraphStyle())
        return _ending_in_a_paragraph(self._at(0))

    def _at(self, depth: int) -> list[str]:
        depth = min(depth, _DEEPEST_TABLE)
        self.end_tables(depth)
        self._tables += [_Table() for _ in range(depth - len(self._tables))]
        return self._tables[-1].cell if self._tables else self._blocks

    def _end_run(self) -> None:
        text, self._text = "".join(self._text), []
        if not text:
            return
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # a pair may be written in halves
        tag = "w:delText" if self._style.revision and self._style.revision.kind == "del" else "w:t"
        pieces = filter(None, _GAP.split(text))
        written = (_GAPS.get(piece) or f'<{tag} xml:space="preserve">{escaped(piece)}</{tag}>' for piece in pieces)
        self._add_run("".join(written), self._style)

    def _add_run(self, content: str, style: TextStyle) -> None:
        run = f"<w:r><w:rPr>{text_properties(style)}</w:rPr>{content}</w:r>"
        if revision := style.revision:
            run = f"<w:{revision.kind} {self._signed(revision)}>{run}</w:{revision.kind}>"
        self._spend(run)
        self._runs.append(run)

    def _signed(self, revision: Revision) -> str:
        return f'w:id="{self._spend("")}" w:author="{escaped(revision.author)}"'


def _ending_in_a_paragraph(blocks: Sequence[str]) -> str:
    """As Word requires of a cell and of a document."""
    content = "".join(blocks)
    return content if content.endswith("</w:p>") else f"{content}<w:p></w:p>"


def _table(rows: Sequence[Sequence[tuple[str, CellStyle]]]) -> str:
    """Word lays every row on one grid."""
    edges = [list(accumulate((style.width for _, style in row), initial=0)) for row in rows]
    columns = {edge: index for index, edge in enumerate(sorted({edge for row in edges for edge in row}))}
    grid = "".join(f'<w:gridCol w:w="{right - left}"/>' for left, right in pairwise(columns))
    written = (
        "".join(
            f"<w:tc><w:tcPr>{cell_properties(style, columns[right] - columns[left])}</w:tcPr>{content}</w:tc>"
            for (content, style), (left, right) in zip(row, pairwise(own), strict=True)
        )
        for row, own in zip(rows, edges, strict=True)
    )
    return f"<w:tbl><w:tblPr/><w:tblGrid>{grid}</w:tblGrid>{''.join(f'<w:tr>{row}</w:tr>' for row in written)}</w:tbl>"
