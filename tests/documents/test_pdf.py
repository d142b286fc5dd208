from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import Transformation

from firstread.documents.pdf.highlights import boxes
from testbed import pdfs
from testbed.pdfs import Annotation, Picture, Text, encrypted, form_field, pdf, rewritten, scans
from tests.support.reading import furniture_of, lines, quote_of, read_bytes

FEES = (
    "1. Fees. The Customer shall pay each invoice within thirty days of the day on which it is received, and shall "
    "bear any charges that its own bank makes for sending the money, in whatever currency it is sent."
)
TERM = (
    "2. Term. This Agreement renews for one year at a time unless either party gives the other written notice at "
    "least ninety days before the end of the current term, in which case it ends on the last day of that term."
)
CONTRACT = f"{FEES}\n{TERM}"


def test_wrapped_lines_become_paragraphs_with_their_pages():
    document = read_bytes(pdf(FEES, TERM))
    assert document.text == CONTRACT
    assert quote_of(document, "ninety days").citation == "§2, p. 2"


@pytest.mark.parametrize("drawn", ["column by column", "right first", "row by row"])
def test_two_columns_are_read_one_after_the_other(drawn):
    left, right = pdfs.lines(FEES, y=690, width=45), pdfs.lines(TERM, x=320, y=690, width=45)
    orders = {"column by column": left + right, "right first": right + left}
    body = orders.get(drawn) or sorted(left + right, key=lambda text: (-text.y, text.x))
    assert lines(pdf([Text(230, 720, "General Terms of Supply"), *body])) == ["General Terms of Supply", FEES, TERM]


def test_a_table_is_read_by_rows():
    rows = [("Notice period", "90 days"), ("Liability cap", "$50,000"), ("Governing law", "Ohio"), ("Seats", "40")]
    cells = [Text(72 + 250 * x, 700 - 20 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row)]
    assert lines(pdf(cells)) == ["\t".join(row) for row in rows]


def test_numbers_drawn_apart_from_their_clauses_rejoin_them():
    body = [Text(100, 700, "Fees are fixed."), Text(100, 670, "The term is a year."), Text(100, 640, "Signed.")]
    assert lines(pdf([*body, Text(72, 700, "1."), Text(72, 670, "2.")])) == [
        "1. Fees are fixed.",
        "2. The term is a year.",
        "Signed.",
    ]


def test_a_footer_drawn_first_moves_no_heading():
    body = [Text(72, 720, "Fees"), *pdfs.lines(FEES, y=690), Text(72, 630, "Term"), *pdfs.lines(TERM, y=600)]
    assert lines(pdf([Text(380, 40, "Alder Ltd"), *body])) == ["Fees", FEES, "Term", TERM, "Alder Ltd"]


def test_ligatures_are_spelled_out_and_split_words_rejoined():
    rows = [
        "The conﬁdential terms survive the termi-",
        "nation of this deal, as does the non-",
        "compete, and so do all of the long-",
        "term duties, however long they last.",
    ]
    assert lines(
        pdf([Text(72, 700 - 13 * index, row) for index, row in enumerate(rows)] + [Text(72, 600, "Long-term fees.")])
    ) == [
        "The confidential terms survive the termination of this deal, as does the non-compete, and so do all of the "
        "long-term duties, however long they last.",
        "Long-term fees.",
    ]


def test_running_lines_never_land_in_a_sentence():
    bodies = [
        "1. Notice. Either party may end this Agreement by giving the other written notice of ninety",
        "(90) days, and the Customer shall then pay to the Supplier a charge for ending it early of",
        "$40,000 within ten days.",
    ]
    pages = [
        [Text(72, 760, "Alder Ltd - Confidential"), Text(72, 700, body), Text(280, 40, f"Alder terms, page {n} of 3")]
        for n, body in enumerate(bodies, 1)
    ]
    document = read_bytes(pdf(*pages))
    assert " ".join(bodies) in document.text.split("\n")
    assert furniture_of(document) == ["Alder Ltd - Confidential", "Alder terms, page 1 of 3"]
    assert [quote_of(document, words).page for words in ("ninety", "(90)", "$40,000")] == [1, 2, 3]


def test_lines_that_differ_only_in_a_figure_are_not_taken_for_running_ones():
    pages = [
        [Text(72, 760, f"Term: {months} months"), Text(72, 700, name)]
        for months, name in [(12, "A"), (24, "B"), (36, "C")]
    ]
    assert [line for line in lines(pdf(*pages)) if "Term" in line] == [
        "Term: 12 months",
        "Term: 24 months",
        "Term: 36 months",
    ]


def test_a_watermark_stays_out_of_the_sentence():
    first, *rest = pdfs.lines(FEES)
    watermark = "BT /F 60 Tf 0.7 0.7 -0.7 0.7 200 600 Tm (DRAFT) Tj ET"
    assert lines(pdf([first, watermark, *rest])) == [FEES, "DRAFT"]


def test_filled_fields_and_typed_notes_stand_where_they_are_shown():
    page = [
        Text(72, 700, "Notice is __________ days."),
        form_field(116, 700, "ninety", width=50),
        Text(72, 660, "Governing law:"),
        Annotation("/Subtype /FreeText /Contents (Ohio) /Rect [150 657 200 670]"),
        Annotation("/Subtype /Text /Contents (Push back here) /Rect [400 657 420 670]"),
    ]
    document = read_bytes(pdf(page))
    assert document.text == "Notice is ninety days.\nGoverning law: Ohio"
    assert document.warnings == ("Comments and mark-up on page 1 were not read as part of the contract.",)


def test_a_file_locked_only_against_editing_is_read():
    assert read_bytes(encrypted(pdf(CONTRACT), user_password="")).text == CONTRACT


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_page_stored_on_its_side_reads_the_same(degrees):
    def turn(writer):
        page = writer.pages[0]
        page.add_transformation(Transformation().translate(-306, -396).rotate(degrees).translate(396, 396))
        page.mediabox.upper_right = (792, 792)
        page.rotate(degrees)

    assert read_bytes(rewritten(pdf(CONTRACT), turn)).text == CONTRACT


def test_an_attached_file_is_said_to_be_unread():
    data = rewritten(pdf(CONTRACT), lambda writer: writer.add_attachment("prices.txt", b"Fees double."))
    assert read_bytes(data).unread == ("A file attached inside the PDF was not read as part of it.",)


def test_scanned_pages_of_a_mixed_file_are_named():
    scan = scans(pdf(TERM), dpi=60)[0]
    document = read_bytes(pdf(FEES, scan, [*scan, Text(72, 20, "Envelope 5521")], TERM, scan))
    assert document.unread == ("A scan or a large picture on pages 2–3, 5 was not read: no OCR is set up to read it.",)
    assert quote_of(document, "ninety").page == 4


def test_a_pasted_table_beside_text_is_unread():
    assert "page 1" in read_bytes(pdf([*pdfs.lines(CONTRACT), Picture(72, 300, 460, 250)])).unread[0]


def test_lettering_drawn_as_curves_is_unread():
    letter = "{0} 500 m " + "{0} 505 {0} 508 {0} 510 c " * 6 + "f"
    assert "page 2" in read_bytes(pdf(FEES, [letter.format(72 + 4 * index) for index in range(120)])).unread[0]


def test_a_logo_a_letterhead_a_signature_and_a_blank_page_are_not_unread():
    body = pdfs.lines(CONTRACT, y=640)
    first = [Picture(0, 670, 612, 122), *body, Picture(72, 400, 180, 60)]
    blank_scan = [Picture(0, 0, 612, 792, (1, 1, b"\xf8"))]
    assert read_bytes(pdf(first, [], blank_scan)).unread == ()


def test_a_page_whose_font_gives_nonsense_is_named():
    nonsense = "".join(chr(ord(char) - 29) if char.isalpha() else char for char in CONTRACT)
    assert read_bytes(pdf(FEES, nonsense)).unread == (
        "The text on page 2 is garbled, and no OCR is set up to read it.",
    )


def test_a_quote_has_a_box_on_each_of_its_lines_and_pages():
    data = pdf(
        [
            Text(72, 700, "The Customer shall pay within thirty days of the day on which the"),
            Text(72, 687, "invoice for the goods and the services has been sent out to it by the"),
        ],
        [Text(72, 500, "Supplier.")],
    )
    document = read_bytes(data)
    (found,) = boxes(data, document, [quote_of(document, document.text[4:])])
    assert [(box.page, round(box.left)) for box in found] == [(1, 92), (1, 72), (2, 72)]
    assert all(box.bottom < y < box.top < y + 12 for box, y in zip(found, (700, 687, 500), strict=True))


def test_words_that_repeat_are_boxed_where_they_were_quoted():
    data = pdf([Text(72, 700, "1. Fees are fixed."), Text(72, 600, "2. Fees are fixed.")])
    document = read_bytes(data)
    start = document.text.rindex("Fees")
    ((box,),) = boxes(data, document, [document.quote(start, len(document.text))])
    assert box.bottom < 600 < box.top


def test_many_threads_may_read_at_once():
    files = [pdf(f"Order {index} follows.\n{CONTRACT * 8}") for index in range(24)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(read_bytes, files)) == list(map(read_bytes, files))


def test_headings_and_values_at_the_edge_of_a_page_are_kept_though_they_follow_its_number():
    pages = [
        [Text(72, 750, f"Schedule {n}"), Text(72, 700, f"Seats for team {name}:"), Text(72, 660, seats)]
        for n, (name, seats) in enumerate([("A", "2"), ("B", "1"), ("C", "30 60")], 1)
    ]
    assert read_bytes(pdf(*pages)).text.split() == [
        word for page in pages for text in page for word in text.text.split()
    ]


def test_a_term_that_opens_every_page_is_kept_and_its_first_copy_is_no_furniture():
    document = read_bytes(
        pdf(*([Text(72, 700, "Liability: Unlimited"), *pdfs.lines(body, y=660)] for body in (FEES, TERM)))
    )
    assert document.text.count("Liability: Unlimited") == 2
    assert all(span.start > 0 for span in document.furniture)


def test_a_scanned_form_with_typed_answers_is_unread():
    answers = [Text(480, 720 - 40 * row, f"Typed answer {row * 3} here") for row in range(17)]
    assert "page 1" in read_bytes(pdf([*scans(pdf(CONTRACT * 6), dpi=100)[0], *answers])).unread[0]


@pytest.mark.parametrize("degrees", [0, 90])
def test_a_scan_that_carries_its_own_text_is_read_as_it_is(degrees):
    text = f"Supply Agreement\n\n\nAlder Ltd\n{FEES}"
    data = pdf([*scans(pdf(text), dpi=100)[0], "3 Tr", *pdfs.lines(text)])
    document = read_bytes(rewritten(data, lambda writer: writer.pages[0].rotate(degrees)))
    assert (document.text, document.unread) == (f"Supply Agreement\nAlder Ltd\n{FEES}", ())


def test_a_scan_stored_on_its_side_is_unread():
    data = pdf(*scans(pdf("\n" * 45 + "Liability is unlimited."), dpi=100))
    assert read_bytes(rewritten(data, lambda writer: writer.pages[0].rotate(90))).unread
