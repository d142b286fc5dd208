"""The register's columns, and the two spreadsheets that hold them. Both are written a row at a time."""

import csv
from collections.abc import Callable, Iterable
from datetime import date
from io import BytesIO, TextIOWrapper
from typing import NamedTuple, TypeGuard

from openpyxl import Workbook
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import PatternFill
from openpyxl.utils import get_column_letter

from firstread.outputs import words
from firstread.outputs.memo.terms import title
from firstread.outputs.register.rows import KEY_CLAUSES, Row
from firstread.outputs.spreadsheet import FORMULA_STARTS, MAX_CELL, heading_cell, text_cell

_RISK_FILLS = {"high": "F8D7D4", "medium": "FDF3DF"}

Content = str | int | date | None


class RankedRow(NamedTuple):
    """A row in its place in the register."""

    rank: int
    row: Row
    copies: int  # how many files have these same bytes
    copy_of: str | None  # the first of them, for all the others


class Column(NamedTuple):
    name: str
    title: str
    width: int
    content: Callable[[RankedRow], Content]


def all_columns() -> list[Column]:
    # Rank comes first so that the CSV's byte-order mark, which Excel needs, can't spoil a name that programs look for.
    return [
        Column("rank", "Rank", 8, lambda e: e.rank),
        Column("file", "File", 42, lambda e: e.row.file),
        Column("status", "Status", 16, lambda e: e.row.status),
        Column("risk", "Risk", 10, lambda e: e.row.risk),
        Column("score", "Score", 8, lambda e: e.row.score),
        Column("reason", "Reason", 30, lambda e: e.row.reason),
        Column("read_by", "Read by", 22, lambda e: e.row.read_by or "no person"),
        Column("contract_type", "Type", 13, lambda e: e.row.contract_type),
        Column("parties", "Parties", 42, lambda e: "; ".join(e.row.parties)),
        Column("rules_broken", "Rules broken", 10, lambda e: len(e.row.broken) if e.row.risk else None),
        Column("broken", "Broken or missing", 48, lambda e: "; ".join(e.row.broken)),
        Column("unsure", "Unsure", 32, lambda e: "; ".join(e.row.unsure)),
        *(_date_column(kind) for kind in ("start", "expiry", "renewal", "notice", "their_notice")),
        Column("dates_unknown", "Dates unknown", 40, lambda e: e.row.dates_unknown),
        Column("duties", "Duties due next", 40, lambda e: _duties(e.row)),
        *(_term_column(clause_type) for clause_type in KEY_CLAUSES),
        Column("other_terms", "Other terms", 48, lambda e: "; ".join(e.row.other_terms)),
        Column("warnings", "Warnings", 48, lambda e: " ".join(e.row.warnings)),
        Column("copies", "Identical copies", 11, lambda e: e.copies if e.copies > 1 else None),
        Column("copy_of", "Copy of", 30, lambda e: e.copy_of),
        Column("playbook", "Playbook", 28, lambda e: e.row.playbook),
        Column("id", "Review", 20, lambda e: e.row.id),
    ]


def as_csv(entries: Iterable[RankedRow]) -> bytes:
    columns, buffer = all_columns(), BytesIO()
    out = TextIOWrapper(buffer, encoding="utf-8-sig", newline="", write_through=True)
    writer = csv.writer(out)
    writer.writerow(column.name for column in columns)
    for entry in entries:
        writer.writerow(f"'{cell}" if _looks_like_formula(cell) else cell for cell in _cells(columns, entry))
    return buffer.getvalue()


def as_xlsx(entries: Iterable[RankedRow], total: int) -> bytes:
    columns, book = all_columns(), Workbook(write_only=True)
    sheet = book.create_sheet("Register")
    for number, column in enumerate(columns, 1):
        sheet.column_dimensions[get_column_letter(number)].width = column.width
    sheet.row_dimensions[1].height = 32
    sheet.freeze_panes = "C2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{total + 1}"
    risks = get_column_letter([column.name for column in columns].index("risk") + 1)
    for risk, colour in _RISK_FILLS.items():
        rule = CellIsRule("equal", [f'"{risk}"'], fill=PatternFill(bgColor=colour))  # type: ignore[no-untyped-call]
        sheet.conditional_formatting.add(f"{risks}2:{risks}{total + 2}", rule)

    sheet.append([heading_cell(sheet, column.title) for column in columns])
    for entry in entries:
        sheet.append([text_cell(sheet, cell) if _looks_like_formula(cell) else cell for cell in _cells(columns, entry)])
    buffer = BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _cells(columns: list[Column], entry: RankedRow) -> list[Content]:
    cells = (column.content(entry) for column in columns)
    return [(words.printable(cell[:MAX_CELL]) or None) if isinstance(cell, str) else cell for cell in cells]


def _looks_like_formula(cell: Content) -> TypeGuard[str]:
    return isinstance(cell, str) and cell.lstrip().startswith(FORMULA_STARTS)


def _date_column(kind: str) -> Column:
    def content(entry: RankedRow) -> Content:
        days = sorted({each.on for each in entry.row.dates if each.kind == kind})
        return days[0] if len(days) == 1 else " or ".join(map(date.isoformat, days))

    return Column(f"{kind}_date", words.DEADLINES[kind], 14, content)


def _duties(row: Row) -> str:
    duties = sorted((each for each in row.dates if each.is_duty), key=lambda each: each.on)
    notes = (", ".join(filter(None, [each.party and f"owed by {each.party}", each.owner])) for each in duties)
    return "; ".join(
        f"{words.DEADLINES[each.kind]} {each.on}" + (f" ({note})" if note else "")
        for each, note in zip(duties, notes, strict=True)
    )


def _term_column(clause_type: str) -> Column:
    return Column(clause_type, title(clause_type), 20, lambda entry: entry.row.terms.get(clause_type))
