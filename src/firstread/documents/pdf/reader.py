"""PDF files: their text in reading order, and where on the page a quote stands."""

from collections.abc import Sequence
from contextlib import closing
from itertools import groupby

from firstread.documents.limits import check_characters
from firstread.documents.pdf.highlights import Box, Locator
from firstread.documents.pdf.letters import PATCH
from firstread.documents.pdf.pdfium import opened
from firstread.documents.pdf.running import without_running_lines
from firstread.documents.pdf.scans import recognise
from firstread.documents.pdf.sheet import Sheet, read_sheet
from firstread.documents.pdf.sight.view import View
from firstread.documents.reading import ParsedFile
from firstread.documents.structure.flow import flow
from firstread.domain.document import Document, Span
from firstread.domain.ports import Ocr

__all__ = ["Box", "boxes", "read_pdf"]


def read_pdf(data: bytes, ocr: Ocr | None = None) -> ParsedFile:
    sheets: list[Sheet] = []
    characters = 0
    with opened(data) as pdf:
        has_attachment = pdf.count_attachments() > 0
        for number in range(1, len(pdf) + 1):
            sheets.append(read_sheet(pdf, number, sheets[-1].line_number if sheets else None))
            characters += sum(len(line.text) for line in sheets[-1].lines)
            check_characters(characters)
    recognised = recognise(data, sheets, ocr) if ocr else []
    warnings, unread = _warnings(sheets, recognised), _unread(sheets, ocr is not None)
    for line in (line for sheet in sheets for line in sheet.lines):
        line.text = line.text.replace(PATCH, "[…]")
    if has_attachment or any(sheet.has_attachment for sheet in sheets):
        unread.append("A file attached inside the PDF was not read as part of it.")
    return ParsedFile("pdf", flow(without_running_lines(sheets)), warnings, unread)


def boxes(data: bytes, document: Document, spans: Sequence[Span]) -> list[list[Box]]:
    """For each span of the document read from `data`, a box for each line. Text read by OCR has none."""
    found: list[list[Box]] = [[] for _ in spans]
    with opened(data) as pdf:
        for page in document.pages:
            here = [index for index, span in enumerate(spans) if span.start < page.end and page.start < span.end]
            if not here:
                continue
            with closing(pdf[page.number - 1]) as drawn, closing(drawn.get_textpage()) as textpage:
                letters = View(pdf, page.number, drawn, textpage).letters
                locator = Locator(page.number, letters, document.text[page.start : page.end])
                for index in here:
                    found[index] += locator.boxes(
                        max(spans[index].start - page.start, 0), spans[index].end - page.start
                    )
    return found


def _warnings(sheets: Sequence[Sheet], recognised: list[int]) -> list[str]:
    return _naming_pages(
        {
            "OCR read {}; check figures and names against the page.": recognised,
            "Comments and mark-up on {} were not read as part of the contract.": [
                sheet.number for sheet in sheets if sheet.has_comments
            ],
            "Text on {} is struck through, as in a redline. It was read as deleted.": [
                sheet.number for sheet in sheets if sheet.has_struck_text
            ],
            "Text on {} is covered up. It was not read as part of the contract.": [
                sheet.number for sheet in sheets if sheet.has_covered_text
            ],
            "Text on {} is white or too small to see. It was read with the rest.": [
                sheet.number for sheet in sheets if sheet.has_unseen_text
            ],
            "Text on {} does not show, and may be in a hidden layer. It was read with the rest.": [
                sheet.number for sheet in sheets if sheet.has_hidden_layer
            ],
            "A picture on {} was not read. Check that it holds no terms.": [
                sheet.number for sheet in sheets if sheet.has_picture and sheet.number not in recognised
            ],
        }
    )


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
