from io import BytesIO

import pytest
from pypdf import PdfWriter

from firstread.documents.pdf.ocr_lines import OcrLine, page_text
from firstread.local.ocr import local_ocr
from testbed import pdfs
from testbed.pdfs import Picture, pdf, scans
from tests.support.reading import quote_of, read_bytes

FEES = "1. Fees. The Customer shall pay each invoice within thirty days of the day on which it is received."
TERM = (
    "2. Term. This Agreement renews for one year at a time unless either party gives the other written notice at "
    "least ninety days before the end of the current term."
)
SCAN = [Picture(0, 0, 612, 792)]


class ScriptedOcr:
    def __init__(self, texts):
        self.texts, self.asked = texts, []

    def read(self, data, pages):
        self.asked.append(list(pages))
        return self.texts


def seen(text, row, confidence=99, left=72):
    return OcrLine(text, confidence, left, left + 4.5 * len(text), 100 + 13 * row, 10)


def test_only_scanned_pages_go_to_ocr_and_those_that_it_fails_on_are_named():
    ocr = ScriptedOcr({2: TERM})
    document = read_bytes(pdf(FEES, SCAN, SCAN), ocr)
    assert ocr.asked == [[2, 3]]
    assert quote_of(document, "ninety").citation == "§2, p. 2"
    assert document.warnings == ("OCR read page 2; check figures and names against the page.",)
    assert document.unread == ("A scan or a large picture on page 3 was not read: OCR could not make all of it out.",)


def test_a_file_with_no_scan_never_reaches_ocr():
    ocr = ScriptedOcr({})
    assert read_bytes(pdf(FEES), ocr).text == FEES
    assert ocr.asked == []


def test_a_picture_adds_its_words_to_the_text_beside_it():
    own = f"{FEES}\n{TERM}\nThe prices for the first year are those that are shown below."
    page = [*pdfs.lines(own), Picture(72, 300, 460, 250)]
    document = read_bytes(pdf(page), ScriptedOcr({1: f"{own}\n\nSupport costs $900 a month."}))
    assert (document.text, document.unread) == (f"{own}\nSupport costs $900 a month.", ())


def test_a_page_with_an_illegible_passage_is_read_as_far_as_it_goes_and_still_named():
    text = page_text([seen(FEES, 0), seen(TERM, 3), seen("ill eg " * 8, 6, confidence=20)])
    document = read_bytes(pdf(SCAN), ScriptedOcr({1: text}))
    assert FEES in document.text
    assert "page 1" in document.unread[0]


def test_a_page_that_is_mostly_in_doubt_gives_no_text():
    assert page_text([seen("Terms", 0), seen(FEES, 1, confidence=30)]) == ""


@pytest.mark.heavy
@pytest.mark.parametrize("degrees", [0, 90, 180])
def test_tesseract_reads_a_scan_whichever_way_up_it_is(degrees):
    writer = PdfWriter(clone_from=BytesIO(pdf(FEES, *scans(pdf(TERM), dpi=200))))
    writer.pages[1].rotate(degrees)
    writer.write(saved := BytesIO())
    document = read_bytes(saved.getvalue(), local_ocr())
    assert (document.text, document.unread) == (f"{FEES}\n{TERM}", ())


@pytest.mark.heavy
def test_tesseract_reads_two_scanned_columns_in_order():
    left, right = f"{FEES} {FEES[9:]}", TERM
    page = pdfs.lines(left, width=42) + pdfs.lines(right, x=320, width=42)
    assert read_bytes(pdf(*scans(pdf(page), dpi=200)), local_ocr()).text == f"{left}\n{right}"
