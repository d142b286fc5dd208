"""A backlog's deal context, a row per file, read as spreadsheets really save it."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath
from typing import Self

from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused
from firstread.domain.model import Stored
from firstread.playbook.formats.sheet import sheets
from firstread.playbook.formats.source import decoded
from firstread.workflow.intake import metadata

MAX_BYTES = 30 * 2**20
FILE_HEADINGS = ("file", "file name", "filename", "path")


class ContextSheet(Stored):
    rows: dict[str, DealContext] = {}  # noqa: RUF012

    def over(self, usual: DealContext) -> Self:
        """Whatever a row states wins, even "not signed". Call it before the sheet is stored."""
        return self.but(rows={n: usual.but(**row.model_dump(exclude_unset=True)) for n, row in self.rows.items()})

    def context_of(self, name: str) -> DealContext | None:
        """A row names a file by its path within the backlog, or by its base name alone."""
        path = _plain(name)
        return self.rows.get(path) or self.rows.get(PurePosixPath(path).name)

    def unmatched(self, names: Iterable[str]) -> list[str]:
        paths = {_plain(name) for name in names}
        return sorted(self.rows.keys() - paths - {PurePosixPath(path).name for path in paths})


def read_sheet(name: str, data: bytes) -> ContextSheet:
    for lines in _readings(name, data):
        for _, cells in lines:
            headings = ["file" if each in FILE_HEADINGS else each for each in map(metadata.field, cells)]
            if "file" in headings and metadata.FIELDS.keys() & headings:
                return _sheet(name, headings, lines)
    raise Refused(f"{name} needs a header row with a file column and at least one of: {', '.join(metadata.FIELDS)}.")


def _readings(name: str, data: bytes) -> Iterator[Iterator[tuple[int, list[str]]]]:
    """Numbered rows: of each sheet of a workbook, or of a text with each separator in turn."""
    if name.lower().endswith(".xlsx"):
        return (enumerate(rows, 1) for _, rows in sheets(name, data))
    text = decoded(name, data)
    return (_lines(name, text, delimiter) for delimiter in ",;\t|")


def _lines(name: str, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from ((reader.line_num, row) for row in reader)
    except csv.Error as error:
        raise Refused(f"{name}, line {reader.line_num}: {error}.") from None


def _sheet(name: str, headings: list[str], lines: Iterable[tuple[int, list[str]]]) -> ContextSheet:
    rows: dict[str, DealContext] = {}
    for line, cells in lines:
        written = dict(zip(headings, cells, strict=False))
        file = _plain(written.get("file", ""))
        try:
            if any(cell.strip() for cell in cells[len(headings) :]):
                raise Refused("It has more cells than the header; put quotes round a value that holds the separator.")
            context = metadata.context_from(written) if file not in FILE_HEADINGS else DealContext()
            if context.model_fields_set and not file:
                raise Refused("It names no file. Fill in its file cell, or delete the row.")
            if context.model_fields_set and rows.setdefault(file, context) != context:
                raise Refused(f"{file} has an earlier row that says something else.")
        except Refused as refusal:
            raise Refused(f"{name}, line {line}: {refusal}") from None
    return ContextSheet(rows=rows)


def _plain(path: str) -> str:
    return unicodedata.normalize("NFC", path).strip().replace("\\", "/").removeprefix("./").casefold()
