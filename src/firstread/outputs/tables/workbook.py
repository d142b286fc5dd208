"""A table as an Excel workbook: the answers on one sheet, and what each rests on in another."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import cast

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet
from openpyxl.worksheet.hyperlink import Hyperlink

from firstread.outputs import words
from firstread.outputs.spreadsheet import heading_cell, text_cell
from firstread.outputs.tables.lines import AnswerLine, Line

_FILLS = {"unsure": "ECE7F8", "unread": "F8D7D4", "waiting": "EEEEEE", "yes": "E4EDF8"}
_GROUNDS = {"File": 34, "Question": 40, "Answer": 16, "Where": 18, "Quote": 100, "Note": 40}
_WRAPPED = Alignment(vertical="top", wrap_text=True)


def workbook(questions: Sequence[str], lines: Sequence[Line]) -> bytes:
    """Each answer links to its quote."""
    book = Workbook(write_only=True)
    columns = [("File", 40), *((question, 24) for question in questions), ("Notes", 50), ("Review", 20)]
    answers = _sheet(book, "Answers", columns, len(lines))
    grounds = _sheet(book, "Quotes", list(_GROUNDS.items()), len(lines) * len(questions))
    place = 1
    for line in lines:
        notes = " ".join(filter(None, [line.error, *line.warnings]))
        first, *cells, note, review = _cells(
            answers, [line.file, *(each.in_words for each in line.answers), notes, line.id or ""]
        )
        for cell, answer in zip(cells, line.answers, strict=True):
            place += 1
            cell.hyperlink = Hyperlink(ref="", location=f"Quotes!A{place}")
            if colour := _FILLS.get(answer.standing):
                cell.fill = PatternFill("solid", fgColor=colour)
            if answer.corrected:
                cell.font = Font(name="Calibri", italic=True)
            quoted, where = "\n\n".join(each.text for each in answer.quotes), words.citations(answer.quotes)
            grounds.append(_cells(grounds, [line.file, answer.question, answer.in_words, where, quoted, _note(answer)]))
        answers.append([first, *cells, note, review])
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _sheet(book: Workbook, title: str, columns: Sequence[tuple[str, int]], rows: int) -> WriteOnlyWorksheet:
    sheet = book.create_sheet(title)
    for number, (_, width) in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.row_dimensions[1].height = 15 * max(2 + len(heading) // width for heading, width in columns)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{rows + 1}"
    sheet.append([heading_cell(sheet, heading) for heading, _ in columns])
    return cast(WriteOnlyWorksheet, sheet)


def _cells(sheet: WriteOnlyWorksheet, texts: Iterable[str]) -> list[Cell]:
    cells = [text_cell(sheet, text) for text in texts]
    for cell in cells:
        cell.alignment = _WRAPPED
    return cells


def _note(answer: AnswerLine) -> str:
    if fixed := answer.corrected:
        return f"Corrected by {fixed.by} on {words.day(fixed.at)}. {fixed.note}".strip()
    return answer.explanation
