"""PDF files: their text in reading order, and where on the page a quote stands."""

from collections.abc import Sequence
from itertools import groupby

from firstread.documents.limits import check_characters
from firstread.documents.notices import PageCaution
from firstread.documents.pdf.letters import PATCH
from firstread.documents.pdf.pdfium import opened
from firstread.documents.pdf.running import without_running_lines
from firstread.documents.pdf.scans import recognise
from firstread.documents.pdf.sheet import Sheet, read_sheet
from firstread.documents.reading import ParsedFile
from firstread.documents.structure.flow import flow
from firstread.domain.ports import Ocr


def read_pdf(data: bytes, ocr: Ocr | None = None) -> ParsedFile:
    sheets: list[Sheet] = []
    characters = 0
    with opened(data) as pdf:
        has_attachment = pdf.count_attachments() > 0
        for number in range(1, len(pdf) + 1):
            sheets.append(read_sheet(pdf, number, sheets[-1].line_number if sheets else None))
            characters += sum(len(line.text) for line in sheets[-1].lines)
            check_characters(characters)
    if ocr:
        recognise(data, sheets, ocr)
    warnings = _naming_pages({each.value: [s.number for s in sheets if each in s.cautions] for each in PageCaution})
    unread = _unread(sheets, ocr is not None)
    for line in (line for sheet in sheets for line in sheet.lines):
        line.text = line.text.replace(PATCH, "[…]")
    if has_attachment or any(sheet.has_attachment for sheet in sheets):
        unread.append("A file attached inside the PDF was not read as part of it.")
    return ParsedFile("pdf", flow(without_running_lines(sheets)), warnings, unread)


def _unread(sheets: Sequence[Sheet], has_ocr: bool) -> list[str]:
    remedy = "OCR could not make all of it out" if has_ocr else "no OCR is set up to read it"
    causes = {
        f"A scan or a large picture on {{}} was not read: {remedy}.": [s.number for s in sheets if s.is_scanned],
        f"The text on {{}} is garbled, and {remedy}.": [s.number for s in sheets if s.is_garbled and not s.is_scanned],
        f"A picture that covers some words on {{}} was not read: {remedy}.": [s.number for s in sheets if s.is_patched],
        "The file is damaged at {}.": [s.number for s in sheets if s.is_damaged],
    }
    return _naming_pages(causes)


def _naming_pages(sentences: dict[str, list[int]]) -> list[str]:
    return [sentence.format(_pages_named(numbers)) for sentence, numbers in sentences.items() if numbers]


def _pages_named(numbers: Sequence[int]) -> str:
    """ "page 3", or "pages 1–4, 7"."""
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    listed = ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page {listed}" if len(numbers) == 1 else f"pages {listed}"
