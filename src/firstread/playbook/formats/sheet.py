"""A playbook as a spreadsheet: its settings, then a row for each rule."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from firstread.domain.clause import ClauseType
from firstread.playbook.formats.source import (
    BrokenPlaybook,
    Mistake,
    Path,
    PlaybookSource,
    decoded,
    field_name,
    suggestion,
)
from firstread.playbook.phrases import as_key, write_phrase
from firstread.playbook.schema import Example, Playbook, Rule, Settings

MAX_ROWS, MAX_COLUMNS, MAX_UNPACKED = 5000, 60, 50_000_000

Row = tuple[int, list[str]]

_SETTINGS = [name for name in Settings.model_fields if name != "clause_types"]
_RULE_COLUMNS = ["id", "title", "clause", "risk", "standard", "fallbacks", "unacceptable"]
_RULE_COLUMNS += [name for name in Rule.model_fields if name not in (*_RULE_COLUMNS, "examples")]
# Each table is known by two of its headers, whatever its sheet is called.
_TABLES = {
    "rules": ({"id", "standard"}, [*_RULE_COLUMNS, "required"]),
    "examples": ({"rule", "verdict"}, ["rule", *Example.model_fields]),
    "clause_types": ({"name", "examples"}, list(ClauseType.model_fields)),
}
_ONE_A_LINE = ("fallbacks", "unacceptable", "examples")
_CONDITION = re.compile(
    r"(?i)\s*(?:\{|(?:present|absent|denied|mutual)\s*(?:$|[;:.])|(?:at.least|at.most|n?one.of|binds|favou?rs|says|clause|claim):)"
)
_WIDE = ("guidance", "wording", "comment", "text", "examples", "description", "source")


def read_sheet(file: str, data: bytes) -> PlaybookSource:
    reader = _Reader(file)
    for _, rows in sheets(file, data):
        reader.read([(number, [cell.strip() for cell in row]) for number, row in enumerate(rows, 1) if any(row)])
    return reader.draft()


def is_exported(file: str, data: bytes) -> bool:
    """It has `write_sheet`'s columns, and its standards are conditions. Any other is a team's own table."""
    for _, rows in sheets(file, data):
        for at, names in enumerate([field_name(cell) for cell in row] for row in rows):
            if {"id", "standard"} <= set(names):
                cells = [row[names.index("standard")] for row in rows[at + 1 :] if len(row) > names.index("standard")]
                return 2 * sum(bool(_CONDITION.match(cell)) for cell in cells) >= sum(map(bool, cells))
    return False


def write_sheet(playbook: Playbook) -> bytes:
    """Every rule in full, inherited ones too, so that the sheet is the whole policy."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.worksheets[0])
    data = playbook.model_dump(exclude_none=True)
    data["applies_to"] = "" if playbook.applies_to is None else playbook.applies_to or "none"
    data["spot_check"] = f"{playbook.spot_check * 100:g}%"
    settings = [[_title(name), _cell(name, data.get(name))] for name in _SETTINGS if name not in ("extends", "remove")]
    rules = [rule.model_dump(exclude_defaults=True) for rule in playbook.rules]
    examples = [{"rule": rule["id"], **example} for rule in rules for example in rule.get("examples", ())]
    _add_sheet(book, "Rules", [*settings, []], _RULE_COLUMNS, rules)
    _add_sheet(book, "Examples", [], _TABLES["examples"][1], examples)
    _add_sheet(book, "Clause types", [], _TABLES["clause_types"][1], data["clause_types"])
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _add_sheet(book: Any, title: str, above: list[list[str]], columns: list[str], entries: Sequence[Any]) -> None:
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    sheet, header = book.create_sheet(title), len(above) + 1
    rows = [
        *above,
        list(map(_title, columns)),
        *([_cell(name, each.get(name)) for name in columns] for each in entries),
    ]
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            cell = sheet.cell(number, column, re.sub(r"[\x00-\x08\x0b-\x1f]", " ", text) or None)
            cell.data_type, cell.number_format = "s", "@"  # text, even if it starts with "=" or looks like a date
            cell.alignment = Alignment(wrap_text=number >= header, vertical="top", horizontal="left")
            cell.font = Font(bold=number == header or (number < header and column == 1))
            if number == header:
                cell.fill = PatternFill("solid", fgColor="DDE5F0")
    for column, name in enumerate(columns, 1):
        narrow = name in ("risk", "optional", "binds", "favours")
        sheet.column_dimensions[get_column_letter(column)].width = 55 if name in _WIDE else (10 if narrow else 28)
    sheet.freeze_panes = "B1"


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _cell(name: str, value: Any) -> str:
    if isinstance(value, dict):
        return write_phrase(value)
    if isinstance(value, tuple | list):
        return ("\n" if name in _ONE_A_LINE else ", ").join(" ".join(_cell(name, item).split()) for item in value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def sheets(file: str, data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    """Each with its name."""
    for name, rows in _sheets(file, data):
        if len(rows) > MAX_ROWS:
            raise BrokenPlaybook(Mistake(file, MAX_ROWS, f"A sheet may have {MAX_ROWS:,} rows", "row"))
        yield name, rows


def _delimiter(text: str) -> str:
    """The one that gives the most cells in rows of one length."""

    def fit(delimiter: str) -> tuple[int, int]:
        widths = Counter(len(row) for row in islice(csv.reader(io.StringIO(text), delimiter=delimiter), 50))
        return max(((count * width, width) for width, count in widths.items() if width > 1), default=(0, 0))

    return max(",;\t|", key=fit)


def _shown(cell: Any) -> str:
    """As Excel shows it: it keeps 99.9% as 0.999, and $500 as 500."""
    if isinstance(cell.value, int | float) and not isinstance(cell.value, bool):
        if "%" in cell.number_format:
            return f"{cell.value * 100:g}%"
        if sign := re.search(r"[€£]|\$(?![-€£])", cell.number_format):
            return f"{sign[0]}{cell.value:,}"
    return _cell("", cell.value)


def _sheets(file: str, data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    try:
        if file.casefold().endswith((".csv", ".tsv")):
            text = decoded(file, data)
            rows = csv.reader(io.StringIO(text), delimiter=_delimiter(text), skipinitialspace=True)
            yield "", [row[:MAX_COLUMNS] for row in islice(rows, MAX_ROWS + 1)]
            return
        from openpyxl import load_workbook

        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED:
            raise ValueError("too large")
        for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
            cells = sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS)
            table = [[_shown(cell) for cell in row] for row in cells]
            yield sheet.title, table if table and any(table[-1]) else table[:MAX_ROWS]
    except (zipfile.BadZipFile, csv.Error, KeyError, ValueError, OSError, SyntaxError, TypeError):
        message = "This can't be opened as a spreadsheet. Save it again as .xlsx, without a password"
        raise BrokenPlaybook(Mistake(file, 1, message, "row")) from None


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.data: dict[str, Any] = {}
        self.lines: dict[Path, int] = {}
        self.examples: list[tuple[int, dict[str, Any]]] = []

    def read(self, rows: list[Row]) -> None:
        for at, (number, cells) in enumerate(rows):
            names = [field_name(cell) for cell in cells]
            if table := next((table for table, (signs, _) in _TABLES.items() if signs <= set(names)), None):
                if table == "rules":
                    self._settings(rows[:at])
                self._table(table, self._checked(table, number, names), rows[at + 1 :])
                return

    def draft(self) -> PlaybookSource:
        if "rules" not in self.data:
            raise self.broken(1, "No row has the headers Id, Clause, Risk and Standard. Export a playbook to see them")
        rules = {as_key(rule.get("id", "")): (index, rule) for index, rule in enumerate(self.data["rules"])}
        for number, example in self.examples:
            if (key := as_key(example.pop("rule", ""))) not in rules:
                raise self.broken(number, "This example is for a rule that isn't there. Correct its id or delete it")
            index, rule = rules[key]
            self.lines["rules", index, "examples", len(rule.setdefault("examples", []))] = number
            rule["examples"].append(example)
        return PlaybookSource(self.file, self.data, self.lines, "row")

    def broken(self, number: int, message: str) -> BrokenPlaybook:
        return BrokenPlaybook(Mistake(self.file, number, message, "row"))

    def _settings(self, rows: list[Row]) -> None:
        """A row with a lone cell is a title or a note."""
        for number, cells in rows:
            filled = [cell for cell in cells if cell]
            filled.sort(key=lambda cell: field_name(cell.rstrip(":")) not in _SETTINGS)
            name = field_name(filled[0].rstrip(":")) if filled else ""
            if len(filled) > 1 and (name in _SETTINGS or suggestion(name, _SETTINGS, "-") != "-"):
                self.data[name] = [] if name == "applies_to" and filled[1].casefold() == "none" else filled[1]
                self.lines[name,] = number

    def _checked(self, table: str, number: int, names: list[str]) -> list[str]:
        known = _TABLES[table][1]
        for name in filter(None, names):
            if name not in known and name != "notes":
                hint = suggestion(name, known, 'Head a column of your own "Notes".')
                raise self.broken(number, f'The column "{_title(name)}" is not known. {hint}')
            if names.count(name) > 1:
                raise self.broken(number, f'Two columns are headed "{_title(name)}". Keep one')
        return names

    def _table(self, table: str, names: list[str], rows: list[Row]) -> None:
        entries = self.data.setdefault(table, []) if table != "examples" else []
        for number, cells in rows:
            if any(cell and not name for name, cell in zip([*names, *[""] * len(cells)], cells, strict=False)):
                raise self.broken(number, "This row has a cell under no header. Give its column one")
            entry: dict[str, Any] = {
                name: [line.strip() for line in cell.splitlines() if line.strip()] if name in _ONE_A_LINE else cell
                for name, cell in zip(names, cells, strict=False)
                if cell and name != "notes"
            }
            if table == "examples" and entry:
                self.examples.append((number, entry))
            elif entry:
                self.lines[table, len(entries)] = number
                entries.append(entry)
