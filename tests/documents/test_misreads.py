"""What a file stores and what it shows can differ. The text is what a person sees."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.contract.compare.changes import compare
from firstread.contract.figures.listing import figures_in
from firstread.documents.notices import Caution
from firstread.documents.pdf.highlights import boxes
from firstread.documents.structure.sentences import outline
from testbed import pdfs
from testbed.pdfs import Annotation, Picture, Text, pdf
from testbed.word import docx, level, numbering, p, r
from tests.support.reading import furniture_of, lines, quote_of, read_bytes

SUPER, STRIKE = '<w:vertAlign w:val="superscript"/>', "<w:strike/>"
STYLES = (
    f'<w:style w:styleId="Mark"><w:rPr>{SUPER}</w:rPr></w:style>'
    '<w:style w:styleId="Gone"><w:rPr><w:dstrike/></w:rPr></w:style>'
)
PAY = Text(72, 700, "Rent is due within 60 days of each bill.")
SIXTY = (153.7, 11.2)  # where "60" starts in it, and its width
OTHER = Text(72, 600, "The Tenant shall keep the shop in good repair and shall pay for all of its own water.")


def first_line(*items, ocr=None):
    return read_bytes(pdf([*items, OTHER]), ocr).text.split("\n")[0]


def drawn(*operators):
    return f"BT /F 10 Tf 72 700 Td {' '.join(operators)} ET"


def marked(mark, size=6.5, rise=3.5):
    return f"/F {size} Tf {rise} Ts ({mark}) Tj /F 10 Tf 0 Ts"


@pytest.mark.parametrize("look", [SUPER, '<w:rStyle w:val="Mark"/>', '<w:position w:val="7"/>'])
@pytest.mark.parametrize(("mark", "shown"), [("3", "³"), ("12", "¹²"), ("1,2", "¹,²"), ("b", "ᵇ")])
def test_a_note_mark_in_word_is_no_part_of_its_figure(look, mark, shown):
    assert lines(docx(p("The cap is £80,000", r(mark, look), "."), styles=STYLES)) == [f"The cap is £80,000{shown}."]


@pytest.mark.parametrize(
    ("figure", "mark", "shown"),
    [("$80,000", "3", "³"), ("9", "12", "¹²"), ("$80,000", "b", "ᵇ"), ("4.", "5", "⁵"), ("9", " 2", " ²")],
)
def test_a_note_mark_in_a_pdf_is_no_part_of_its_figure(figure, mark, shown):
    line = drawn(f"(The limit is {figure}) Tj", marked(mark), "( in each year.) Tj")
    assert first_line(line) == f"The limit is {figure}{shown} in each year."


def test_a_note_mark_on_a_web_page_is_no_part_of_its_figure():
    assert lines('<html><p>Pay in 9<sup><a href="#n">4</a></sup> days.') == ["Pay in 9⁴ days."]


@pytest.mark.parametrize(
    ("passage", "figure"),
    [
        ("within 9⁴ days of it", "P9D"),
        ("within nine (9)¹,² days of it", "P9D"),
        ("within 9 days³ of it", "P9D"),
        ("not above $80,000ᵇ.", "USD 80000"),
        ("not above $2¹ million", "USD 2000000"),
        ("at 1.5²% a month", "1.5%"),
        ("at 1¹/2% a month", "1.5%"),
        ("the laws of Ohio⁵.", "Ohio"),
    ],
)
def test_a_figure_is_found_beside_its_note_mark(passage, figure):
    found, *_ = figures_in(passage, 0, len(passage), ["period", "money", "percent", "place"], "liability_cap")
    assert found.text.startswith(figure)


def test_a_raised_ordinal_reads_as_it_is_typed():
    assert lines(docx(p("By the 21", r("st", SUPER), " day."))) == ["By the 21st day."]
    assert first_line(drawn("(Pay by the 21) Tj", marked("st"), "( day.) Tj")) == "Pay by the 21st day."


def test_a_figure_typed_a_little_above_its_blank_is_no_note_mark():
    assert first_line(drawn("(The fee is $) Tj", marked("400", size=10, rise=2), "( a day.) Tj")).endswith(
        "$400 a day."
    )


@pytest.mark.parametrize(
    ("font", "unticked", "ticked"),
    [("Wingdings", "o", "x"), ("Wingdings", "\uf0a8", "\uf0fe"), ("Wingdings 2", "£", "R"), ("Arial", "□", "⊠")],
)
def test_tick_boxes_in_word_are_read_in_any_font(font, unticked, ticked):
    look = f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>'
    document = read_bytes(docx(p(r(unticked, look), " Fees are fixed."), p(r(ticked, look), " Fees may rise.")))
    assert document.text == "☐ Fees are fixed.\n☒ Fees may rise."
    assert [sentence.tentative for sentence in outline(document)] == [True, False]


def test_tick_boxes_in_word_are_read_as_symbols_and_as_bullets():
    font = '<w:rPr><w:rFonts w:ascii="Wingdings 2"/></w:rPr>'
    blocks = p(r('<w:sym w:font="Wingdings 2" w:char="F052"/>'), " Yearly"), p("Monthly", level=0)
    assert lines(docx(*blocks, numbering=numbering(level(0, "\uf0a3", "bullet", extra=font)))) == [
        "☒ Yearly",
        "☐ Monthly",
    ]


@pytest.mark.parametrize(("font", "unticked", "ticked"), [("Wingdings", "o", "x"), ("Wingdings2", "£", "T")])
def test_tick_boxes_in_a_pdf_are_read_in_any_font(font, unticked, ticked):
    items = [Text(72, 700, unticked, font), Text(90, 700, "Fees are fixed, in a box o x.")]
    items += [Text(72, 687, ticked, font), Text(90, 687, "Fees may rise.")]
    assert lines(pdf(items)) == ["☐ Fees are fixed, in a box o x.", "☒ Fees may rise."]


@pytest.mark.parametrize("look", [STRIKE, '<w:rStyle w:val="Gone"/>'])
def test_struck_words_in_word_do_not_stand_and_show_as_a_change(look):
    kept = "Each party shall keep the other’s secrets."
    before = read_bytes(docx("The Landlord may not raise the rent in the first year.", "Ohio law governs.", kept))
    struck = p("The Landlord may ", r("not ", look), "raise the rent in the first year.")
    after = read_bytes(docx(struck, p(r("Ohio law governs.", look), mark=look), kept, styles=STYLES))
    assert after.text == f"The Landlord may raise the rent in the first year.\n{kept}"
    assert after.warnings == (Caution.STRUCK_OUT.value,)
    assert len(compare(before, after, (), after.tracked).changes) == 2


@pytest.mark.parametrize("markup", ["<s>not </s>", '<span style="text-decoration: line-through">not </span>'])
def test_struck_words_on_a_web_page_do_not_stand(markup):
    document = read_bytes(f"<html><p>Fees may {markup}rise.")
    assert (document.text, document.warnings) == ("Fees may rise.", (Caution.STRUCK_OUT.value,))


@pytest.mark.parametrize(
    "stroke",
    [
        "153 703 m 165.5 703 l S",
        "153 702.6 12.5 0.6 re f",
        Annotation("/Subtype /Line /Rect [153 703 165.5 703]"),
        Annotation("/Subtype /StrikeOut /Rect [150 690 180 720] /QuadPoints [153 709 166 709 153 698 166 698]"),
    ],
)
def test_struck_words_in_a_pdf_do_not_stand(stroke):
    document = read_bytes(pdf([PAY._replace(text="Rent is due within 60 15 days of each bill."), stroke, OTHER]))
    assert document.text.split("\n")[0] == "Rent is due within 15 days of each bill."
    assert any("struck through" in warning for warning in document.warnings)


def test_the_words_around_struck_ones_stay_apart():
    assert lines(
        docx(p("Pay", r(" not", STRIKE), r(" ", STRIKE), "in", r(" or after ", STRIKE), "May", r(" 9", STRIKE), "."))
    ) == ["Pay in May."]


def test_a_sentence_goes_on_past_a_struck_line():
    text = "The Tenant shall pay for the water and for the power and for all the other services that it uses "
    rows = pdfs.lines(f"{text}{'unless the Landlord has agreed to ' * 3}before the end of each month.", width=100)
    document = read_bytes(pdf([*rows, f"70 {rows[1].y + 3} m 520 {rows[1].y + 3} l S"]))
    assert document.text == f"{rows[0].text} {rows[2].text}"


class Sees:
    def __init__(self, text):
        self.text = text

    def read(self, data, pages):
        return dict.fromkeys(pages, self.text)


PATCH = Picture(SIXTY[0] - 1, 696, SIXTY[1] + 2, 14)


def test_words_under_a_picture_are_not_read_and_the_gap_is_named():
    document = read_bytes(pdf([PAY, PATCH, OTHER]))
    assert document.text.startswith("Rent is due within […] days of each bill.")
    assert document.unread == ("A picture that covers some words on page 1 was not read: no OCR is set up to read it.",)


def test_what_ocr_sees_on_a_patch_is_taken_and_the_rest_of_the_page_stays_exact():
    document = read_bytes(
        pdf([PAY, PATCH, OTHER]), Sees("Rent is due within 5 © days of each bi11.\n\nThe Tenamt shall")
    )
    assert (document.text, document.unread) == (f"Rent is due within 5 days of each bill.\n{OTHER.text}", ())


def test_a_patch_that_ocr_cannot_place_stays_unread():
    assert read_bytes(pdf([PAY, PATCH, OTHER]), Sees(OTHER.text)).unread


@pytest.mark.parametrize("typed", [Text(SIXTY[0], 700, "10"), PAY._replace(text=PAY.text.replace("60", "10"))])
def test_a_figure_that_is_whited_out_and_typed_over_reads_as_the_new_one(typed):
    box = "70 696 300 14" if typed.x == PAY.x else "153 696 13 14"
    document = read_bytes(pdf([PAY, OTHER, f"1 g {box} re f 0 g", typed]))
    assert document.text.split("\n")[0] == "Rent is due within 10 days of each bill."
    assert document.warnings == ("Text on page 1 is covered up. It was not read as part of the contract.",)


@pytest.mark.parametrize(
    "items",
    [
        [PATCH, PAY],
        [PAY, "1 g 70 696 300 14 re f 0 g", PAY],
        [PAY, "q 0 0 10 10 re W n", PATCH, "Q"],
        [PAY, Annotation("/Subtype /Square /C [1 0 0] /Rect [60 690 300 716]")],
    ],
    ids=["picture beneath", "drawn again on its cover", "clipped away", "ringed"],
)
def test_words_that_still_show_are_read(items):
    document = read_bytes(pdf([*items, OTHER]))
    assert (document.text.split("\n")[0], document.unread) == (PAY.text, ())


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.sampled_from([0, 0.25, 0.5, 0.9]), st.sampled_from([0, 0.3]), st.integers(1, 3), st.booleans(), st.booleans())
def test_bold_that_is_drawn_again_is_read_once(right, up, copies, whole, at_the_end):
    bold = PAY if whole else Text(SIXTY[0], 700, "60 days")
    again = [bold._replace(x=bold.x + right * n / copies, y=bold.y + up) for n in range(1, copies + 1)]
    assert lines(pdf([PAY, OTHER, *again] if at_the_end else [PAY, *again, OTHER])) == [PAY.text, OTHER.text]


def test_a_doubled_letter_or_word_is_no_second_copy():
    text = "Bill 11 will fill all 1,000 that that lessee had had."
    assert lines(pdf([Text(72, 700, text), Text(72.3, 700, "Bill")])) == [text]


CLAUSE = (
    "The Tenant shall pay every bill that the Landlord sends it for the shop within a period of 14 days after "
    "the day on which the bill arrives, and shall pay interest on any sum that is late at a rate that is not above 3 "
    "per cent a year for as long as it is unpaid. "
) * 4


@pytest.mark.parametrize("x", [40, 560])
@pytest.mark.parametrize("step", [1, 5])
@pytest.mark.parametrize("apart", [False, True])
def test_line_numbers_in_the_margin_are_left_out(x, step, apart):
    rows = pdfs.lines(CLAUSE, width=60 if step > 1 else 95)
    numbers = [[Text(x, row.y, str(n))] * (n % step == 0) for n, row in enumerate(rows, 1)]
    with_each = [item for number, row in zip(numbers, rows, strict=True) for item in (*number, row)]
    items = sorted(with_each, key=lambda item: item.x) if apart else with_each
    assert read_bytes(pdf(items)).text == read_bytes(pdf(rows)).text


def test_line_numbers_are_left_out_of_a_last_page_too():
    rows = [item for n, row in enumerate(pdfs.lines(CLAUSE), 1) for item in (Text(40, row.y, str(n)), row)]
    assert lines(pdf(rows, [Text(40, 700, "13"), Text(72, 700, "Deposit of $900.")]))[-1] == "Deposit of $900."


def test_clause_numbers_in_the_margin_are_kept():
    items = [
        item
        for n in range(1, 6)
        for item in (Text(40, 760 - 60 * n, str(n)), *pdfs.lines(CLAUSE[:200], y=760 - 60 * n))
    ]
    assert [line[:5] for line in lines(pdf(items))] == [f"{n} The" for n in range(1, 6)]


def test_a_quote_is_boxed_around_its_note_mark():
    data = pdf([drawn("(Pay in 9) Tj", marked("4"), "( days.) Tj")])
    document = read_bytes(data)
    (found,) = boxes(data, document, [quote_of(document, "9⁴ days")])
    assert 100 < found[0].left < 105 < 130 < found[-1].right < 140


TERMS = "Shop Lease\n1. Rent. The Tenant shall pay the rent monthly.\n2. Law. Ohio law governs.\nSigned: A. Tenant"
RECORD = "Certificate Of Completion\nEnvelope Id: 77AB\nSigner Events\nSigned: 5/1/2026 9:15:02 AM"
AUDIT = "Shop Lease\nFinal Audit Report\nTransaction ID: CB77\nDocument e-signed by A. Tenant"
DISCLOSURE = "Electronic Record and Signature Disclosure\nWe may vary these conditions. Ask us for a paper copy."
AMENDMENT = "First Amendment\nThe rent doubles, and a paper copy of each bill shall be sent."


@pytest.mark.parametrize("build", [pdf, lambda *pages: docx(*"\n".join(pages).split("\n"))], ids=["pdf", "word"])
@pytest.mark.parametrize("record", [RECORD, AUDIT])
@pytest.mark.parametrize("after", [[], [AMENDMENT]])
def test_a_signing_certificate_is_no_term_and_what_follows_it_is(build, record, after):
    document = read_bytes(build(TERMS, record, DISCLOSURE, *after))
    searched = " ".join(document.text[each.start : each.end] for each in outline(document))
    assert ("Ohio" in searched, "vary" in searched, "doubles" in searched) == (True, False, bool(after))
    assert document.warnings == (Caution.CERTIFICATE.value,)


def test_a_builders_certificate_of_completion_is_read_as_terms():
    assert not furniture_of(read_bytes(pdf(TERMS, "Certificate of Completion\nThe Owner waives all defects.")))
