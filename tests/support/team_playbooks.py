"""One small playbook in each of the layouts that teams keep theirs in."""

import csv
import io

import docx
from openpyxl import Workbook

from firstread.domain.document import File

HEADERS = ["Issue", "Preferred position", "Fallback", "Walk-away", "Approver", "Why we care"]
ROWS = [
    ["Payment terms", "Net 45", "Net 30", "Anything under 30 days", "Finance Director", "We pay twice a month."],
    ["Notice to stop renewal", "No more than 30 days' notice", "60 days", "", "", ""],
    ["Governing law", "Delaware or New York", "", "", "", "Our counsel practise there."],
    ["Backups", "Vendor keeps daily backups. Vendor tests its recovery plan.", "", "", "", ""],
]


def as_csv(rows=ROWS, headers=HEADERS, encoding="utf-8", delimiter=","):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows([headers, *rows])
    return File(name="Buying.csv", data=saved.getvalue().encode(encoding))


def as_excel(*sheets):
    book, saved = Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved)
    return File(name="Buying.xlsx", data=saved.getvalue())


def as_word(*blocks):
    """A string is a paragraph, or with "# " a heading. A list is a table."""
    document, saved = docx.Document(), io.BytesIO()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block.removeprefix("# "), "Heading 2" if block.startswith("# ") else None)
            continue
        table = document.add_table(len(block), len(block[0]), "Table Grid")
        for row, texts in zip(table.rows, block, strict=True):
            for cell, text in zip(row.cells, texts, strict=True):
                cell.text = text
    document.save(saved)
    return File(name="Buying.docx", data=saved.getvalue())


def word_table(rows=ROWS):
    return as_word("# Buying playbook", "For everyone who reviews a vendor's paper.", [HEADERS, *rows])


def _labelled(row):
    return [[header, text] for header, text in zip(HEADERS[1:], row[1:], strict=True) if text]


LAYOUTS = {
    "csv": as_csv,
    "csv from a European Excel": lambda: as_csv(encoding="utf-16", delimiter=";"),
    "excel under a title, off the margin": lambda: as_excel([["Buying"], [], *([None, *r] for r in [HEADERS, *ROWS])]),
    "excel on two sheets": lambda: as_excel([["Read me"], ["Ask Legal."]], [HEADERS, *ROWS[:2]], [HEADERS, *ROWS[2:]]),
    "excel with a column an issue": lambda: as_excel(list(zip(HEADERS, *ROWS, strict=True))),
    "other column names": lambda: as_csv(
        headers=["Topic", "Our ask", "Can live with", "Red line", "Sign-off", "Why we care"]
    ),
    "word table": word_table,
    "word table in groups": lambda: as_word(
        [HEADERS, ["Money", *[""] * 5], *ROWS[:2]], "# Legal", [HEADERS, *ROWS[2:]]
    ),
    "word, a table an issue": lambda: as_word(*(each for row in ROWS for each in (f"# {row[0]}", _labelled(row)))),
    "word, labelled paragraphs": lambda: as_word(
        *(each for n, row in enumerate(ROWS, 1) for each in (f"# {n}. {row[0]}", *map(": ".join, _labelled(row))))
    ),
}
