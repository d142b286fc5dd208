"""A table as an Excel workbook: the answers on one sheet, and what each rests on in another."""

import math
from collections.abc import Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.hyperlink import Hyperlink

from firstread.outputs import words
from firstread.outputs.spreadsheet import heading_cell, text_cell
from firstread.outputs.tables.lines import AnswerLine, TableLine

_FILLS = {"unsure": "ECE7F8", "unread": "F8D7D4", "waiting": "EEEEEE", "yes": "E4EDF8"}
_GROUNDS = [("File", 30), ("Question", 36), ("Answer", 24), ("Where", 18), ("Quote", 100), ("Note", 40)]
_WRAPPED = Alignment(vertical="top", wrap_text=True)
_ANSWER_WIDTH = 26
_LINE, _TALLEST = 15, 409  # points


class _Sheet:
    def __init__(self, book: Workbook, title: str, columns: Sequence[tuple[str, int]], rows: int) -> None:
        self._sheet, self._widths, self.last_row = book.create_sheet(title), [width for _, width in columns], 0
        for number, width in enumerate(self._widths, 1):
            self._sheet.column_dimensions[get_column_letter(number)].width = width
        self._sheet.freeze_panes = "B2"
        self._sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{rows + 1}"
        self.append([heading_cell(self._sheet, heading) for heading, _ in columns])

    def cells(self, *texts: str) -> list[Cell]:
        cells = [text_cell(self._sheet, text) for text in texts]
        for cell in cells:
            cell.alignment = _WRAPPED
        return cells

    def append(self, cells: Sequence[Cell]) -> None:
        """Not every viewer fits a row to its wrapped text, so its height is given."""
        lines = (
            sum(math.ceil((len(part) + 1) * 1.15 / width) for part in str(cell.value or "").split("\n"))
            for cell, width in zip(cells, self._widths, strict=True)
        )
        self.last_row += 1
        self._sheet.row_dimensions[self.last_row].height = min(_LINE * max(lines) + 3, _TALLEST)
        self._sheet.append(cells)


def workbook(questions: Sequence[str], lines: Sequence[TableLine]) -> bytes:
    """Each short answer links to its quote."""
    book = Workbook(write_only=True)
    columns = [("File", 36), *((question, _ANSWER_WIDTH) for question in questions), ("Notes", 50), ("Review", 22)]
    answers = _Sheet(book, "Answers", columns, len(lines))
    grounds = _Sheet(book, "Quotes", _GROUNDS, len(lines) * len(questions))
    for line in lines:
        cells = answers.cells(*(each.in_words for each in line.answers))
        for cell, answer in zip(cells, line.answers, strict=True):
            quoted, where = "\n\n".join(each.text for each in answer.quotes), words.citations(answer.quotes)
            grounds.append(grounds.cells(line.file, answer.question, answer.in_words, where, quoted, _note(answer)))
            if len(answer.in_words) <= _ANSWER_WIDTH:  # LibreOffice doesn't wrap a link
                cell.hyperlink = Hyperlink(ref="", location=f"Quotes!A{grounds.last_row}")
            if colour := _FILLS.get(answer.standing):
                cell.fill = PatternFill("solid", fgColor=colour)
            if answer.corrected:
                cell.font = Font(name="Calibri", size=11, italic=True)
        notes = " ".join(filter(None, [line.error, *line.warnings]))
        answers.append([*answers.cells(line.file), *cells, *answers.cells(notes, line.id or "")])
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _note(answer: AnswerLine) -> str:
    if fixed := answer.corrected:
        return f"Corrected by {fixed.by} on {words.day(fixed.at)}. {fixed.note}".strip()
    return answer.explanation
