"""Cells for an Excel sheet that is written a row at a time."""

from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from firstread.outputs.words import printable

FORMULA_STARTS = ("=", "+", "-", "@", "#")  # "#N/A" would become an error value
MAX_CELL = 32_000  # Excel holds 32,767 characters


def text_cell(sheet: WriteOnlyWorksheet, text: str) -> Cell:
    """It stays text, whatever it begins with, even when someone edits the cell."""
    cell = WriteOnlyCell(sheet, (text := printable(text[:MAX_CELL])) or None)
    if text.lstrip().startswith(FORMULA_STARTS):
        cell.data_type, cell.quotePrefix = "s", True
    return cell


def heading_cell(sheet: WriteOnlyWorksheet, text: str) -> Cell:
    cell = text_cell(sheet, text)
    cell.font, cell.fill = Font(name="Calibri", bold=True, color="FFFFFF"), PatternFill("solid", fgColor="1F3A5F")
    cell.alignment = Alignment(vertical="center", wrap_text=True)
    return cell
