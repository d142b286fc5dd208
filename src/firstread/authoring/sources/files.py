"""Word, Excel, CSV, PDF and plain text to blocks."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import PurePosixPath

from firstread.authoring.sources.blocks import Block, Grid, Line
from firstread.documents.conversion.copies import readable
from firstread.documents.formats import format_of
from firstread.documents.read import read
from firstread.documents.refusal import naming
from firstread.domain.document import Document, File
from firstread.domain.errors import Refused
from firstread.playbook.formats.sheet import sheets

MAX_BYTES = 4_000_000
MAX_CHARACTERS = 300_000
SHEETS = (".xlsx", ".xlsm", ".csv", ".tsv")


def blocks_of(file: File) -> list[Block]:
    if len(file.data) > MAX_BYTES:
        raise Refused(f"{file.name} is larger than the {MAX_BYTES // 10**6} MB that a playbook to import may be.")
    blocks = _blocks(file)
    texts = (text for each in blocks for text in ([each.text] if isinstance(each, Line) else _cells(each)))
    if sum(map(len, texts)) > MAX_CHARACTERS:
        raise Refused(f"{file.name} has more than {MAX_CHARACTERS:,} characters. Split it into several playbooks.")
    return blocks


def _blocks(file: File) -> list[Block]:
    if PurePosixPath(file.name).suffix.casefold() in SHEETS:
        every = list(sheets(file.name, file.data))
        return [
            Grid(f"Sheet {name}" if len(every) > 1 else "", tuple(enumerate(map(tuple, rows), 1)))
            for name, rows in every
        ]
    file = readable(file)
    document = read(file)
    if document.unread:
        raise Refused(f"{file.name} can't be read whole, so rows might be lost. {document.unread[0]}")
    with naming(file.name):
        if (kind := format_of(file.data)) == "docx":
            return list(_of_word(file.data))
        if kind == "pdf":
            from firstread.authoring.sources.pdf import blocks_in

            return list(blocks_in(file.data, _furniture(document)))
    return list(_of_text(document))


def _cells(grid: Grid) -> Iterator[str]:
    return (cell for _, cells in grid.rows for cell in cells)


def _of_word(data: bytes) -> Iterator[Block]:
    """The text is the contract reader's, so tracked changes, numbering and hidden text count as they do there."""
    from firstread.documents.word.package import Element, W
    from firstread.documents.word.reader import WordMap

    word = WordMap(data)
    lines = {line.text: line for line in word.reading.paragraphs}
    texts = {each.element: word.text[each.start : each.end].strip() for each in word.paragraphs}

    def span_of(element: Element, name: str, default: int) -> int:
        found = element.find(f"{W}*/{W}{name}")
        value = "" if found is None else found.get(f"{W}val", "")
        return min(int(value), 60) if value.isdecimal() else default

    def cells(row: Element) -> Iterator[str]:
        yield from [""] * span_of(row, "gridBefore", 0)
        for cell in (each for each in row.iter(f"{W}tc") if next(each.iterancestors(f"{W}tr")) is row):
            yield "\n".join(filter(None, (texts.get(paragraph) for paragraph in cell.iter(f"{W}p"))))
            yield from [""] * (span_of(cell, "gridSpan", 1) - 1)

    def outermost(paragraph: Element) -> Element | None:
        return next(reversed(list(paragraph.iterancestors(f"{W}tbl"))), None)

    tables = 0
    for table, paragraphs in groupby(texts, outermost):
        if table is None:
            for text in (text for each in paragraphs for text in texts[each].splitlines() if text):
                line = lines.get(text)
                if not (line and (line.is_margin or line.is_furniture)):
                    yield Line(text, bool(line and line.is_heading))
        else:
            tables += 1
            rows = (row for row in table.iter(f"{W}tr") if next(row.iterancestors(f"{W}tbl")) is table)
            yield Grid(f"Table {tables}", tuple(enumerate((tuple(cells(row)) for row in rows), 1)))


def _furniture(document: Document) -> set[str]:
    return {document.text[span.start : span.end].strip() for span in document.furniture}


def _of_text(document: Document) -> Iterator[Block]:
    furniture = _furniture(document)
    lines = (line for line in document.text.split("\n") if line.strip() and line.strip() not in furniture)
    opening = ((each, document.text[each.start : each.end].partition("\n")[0]) for each in document.sections)
    headings = {line for each, line in opening if each.heading and line.endswith(each.heading)}
    tables = 0
    for tabbed, run in groupby(lines, lambda line: "\t" in line):
        if tabbed:
            tables += 1
            yield Grid(f"Table {tables}", tuple(enumerate((tuple(line.split("\t")) for line in run), 1)))
        else:
            yield from (Line(line, line in headings) for line in run)
