"""Whatever a person sees is read or named, and whatever is read though nobody sees it is warned of."""

import pytest
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, StreamObject

from firstread.documents.notices import Caution, Unread
from testbed import pdfs
from testbed.pdfs import Annotation, Picture, Text, pdf, rewritten
from testbed.word import docx, p, picture, r, table
from tests.support.reading import lines, read_bytes

CLAUSE = "The Supplier shall not raise its fees during the first year of this Agreement."
OTHER = "The Customer shall pay each invoice within thirty days of the day that it arrives."
PROSE = " ".join([OTHER] * 5)
LINE = Text(72, 700, CLAUSE)
WHITE = '<w:color w:val="FFFFFF"/>'

UNSEEN = {
    "white": ["1 g", LINE],
    "nearly white": ["0.97 0.98 0.97 rg", LINE],
    "not painted": ["3 Tr", LINE],
    "one white word": [
        Text(72, 700, "The Supplier shall"),
        "1 g",
        Text(156, 700, "not"),
        "0 g",
        Text(174, 700, "pay."),
    ],
    "tiny": [f"BT /F 1 Tf 72 700 Td ({CLAUSE}) Tj ET"],
    "off the page": [Text(72, 900, CLAUSE)],
}
SEEN = {
    "white on a dark band": ["60 694 480 18 re f 1 g", LINE],
    "shaded": ["0.9 g 60 694 480 18 re f 0 g", LINE],
    "boxed": [LINE, "60 694 480 18 re S"],
    "underlined": [LINE, "72 698.5 m 200 698.5 l S"],
    "ruled beside": [LINE, "450 703 m 540 703 l S"],
    "a white space": [LINE, "1 g", Text(72, 680, "   ")],
    "a line laid over the footer": [LINE, Annotation("/Subtype /PolyLine /Rect [50 46 550 46]")],
}


def page_with(*items):
    return read_bytes(pdf([Text(72, 600, OTHER), *items]))


@pytest.mark.parametrize("items", UNSEEN.values(), ids=UNSEEN)
def test_pdf_text_that_nobody_sees_is_warned_of(items):
    assert page_with(*items).warnings == ("Text on page 1 is white or too small to see. It was read with the rest.",)


@pytest.mark.parametrize("items", SEEN.values(), ids=SEEN)
def test_pdf_text_that_stands_plainly_is_not_warned_of(items):
    assert page_with(*items).warnings == ()


@pytest.mark.parametrize("shade", [0, 1])
def test_pdf_text_that_is_blacked_or_whited_out_is_left_out_with_a_warning(shade):
    document = page_with(LINE, f"{shade} g 154 696 16 14 re f")
    assert document.text.startswith("The Supplier shall raise its fees")
    assert document.warnings == ("Text on page 1 is covered up. It was not read as part of the contract.",)


@pytest.mark.parametrize(("state", "is_warned_of"), [("/OFF", True), ("/ON", False)])
def test_pdf_text_in_a_layer_is_warned_of_if_the_layer_is_hidden(state, is_warned_of):
    def entries(**values):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})

    def layered(writer):
        layer = writer._add_object(entries(Type=NameObject("/OCG")))
        states = entries(**{state[1:]: ArrayObject([layer])})
        writer.root_object[NameObject("/OCProperties")] = entries(OCGs=ArrayObject([layer]), D=states)
        writer.pages[0]["/Resources"][NameObject("/Properties")] = entries(Layer=layer)

    document = read_bytes(rewritten(pdf([Text(72, 600, OTHER), "/OC /Layer BDC", LINE, "EMC"]), layered))
    warning = "Text on page 1 does not show, and may be in a hidden layer. It was read with the rest."
    assert (CLAUSE in document.text, document.warnings) == (True, (warning,) * is_warned_of)


def test_the_unpainted_text_of_a_scan_is_not_warned_of():
    assert read_bytes(pdf([*pdfs.scans(pdf(CLAUSE), dpi=100)[0], "3 Tr", *pdfs.lines(CLAUSE)])).warnings == ()


@pytest.mark.parametrize("kind", ["Square", "Redact", "Stamp", "FreeText"])
def test_any_mark_that_gave_no_text_is_warned_of(kind):
    (warning,) = page_with(LINE, Annotation(f"/Subtype /{kind} /Rect [150 696 240 710]")).warnings
    assert warning.startswith("Comments and mark-up on page 1")


def test_the_words_of_a_stamp_are_read():
    def letter(writer):
        page, shown = writer.pages[0], StreamObject()
        shown.set_data(b"BT /F 10 Tf 2 5 Td (Fees rise by 9% a year.) Tj ET")
        shown[NameObject("/Subtype")] = NameObject("/Form")
        shown[NameObject("/BBox")] = ArrayObject(map(NumberObject, (0, 0, 150, 20)))
        shown[NameObject("/Resources")] = page["/Resources"]
        appearance = DictionaryObject({NameObject("/N"): writer._add_object(shown)})
        page["/Annots"][0].get_object()[NameObject("/AP")] = appearance

    document = read_bytes(rewritten(pdf([LINE, Annotation("/Subtype /Stamp /Rect [72 500 222 520]")]), letter))
    assert document.text.split("\n") == [CLAUSE, "Fees rise by 9% a year."]
    assert document.warnings == document.furniture == ()


def test_a_scan_that_cannot_be_decoded_is_not_taken_for_a_blank_page():
    data = pdf(CLAUSE, [Picture(0, 0, 612, 792)]).replace(b"8 /Filter /FlateDecode", b"8 /Filter /JPXDecode  ")
    assert "page 2" in read_bytes(data).unread[0]


@pytest.mark.parametrize(("width", "unread", "warnings"), [(460, 1, 0), (240, 0, 1), (150, 0, 0)])
def test_a_picture_of_two_lines_in_a_pdf_is_named_unless_it_is_as_narrow_as_a_signature(width, unread, warnings):
    document = read_bytes(pdf([*pdfs.lines(PROSE), Picture(72, 610, width, 28), *pdfs.lines(PROSE, y=590)]))
    assert (len(document.unread), len(document.warnings)) == (unread, warnings)


@pytest.mark.parametrize(
    ("blocks", "notices"),
    [
        ([CLAUSE, p(picture(6.5, 0.4))], [Unread.PICTURE]),
        ([CLAUSE, p(picture(3.2, 1))], [Caution.PICTURE]),
        ([p(picture(6.5, 1.2)), CLAUSE], [Caution.PICTURE]),
        ([CLAUSE, p(picture(6.5, 0.05))], []),
        ([CLAUSE, p(r('<w:pict><v:shape><v:textpath string="No refunds"/></v:shape></w:pict>'))], [Unread.DIAGRAM]),
        ([CLAUSE, p(r("<w:drawing><a:graphic><a:t>No refunds</a:t></a:graphic></w:drawing>"))], [Unread.DIAGRAM]),
        ([p(CLAUSE, style="Pale")], [Caution.FAINT]),
        ([p(r(CLAUSE, '<w:rStyle w:val="Gone"/>'), CLAUSE)], [Caution.STRUCK_OUT]),
        ([p(r(CLAUSE, '<w:color w:val="FEFEFE"/>'))], [Caution.FAINT]),
        ([p(r(CLAUSE, f'{WHITE}<w:shd w:val="clear" w:fill="FFFFFF"/>'))], [Caution.FAINT]),
        ([table([p(r(CLAUSE, WHITE))])], [Caution.FAINT]),
        ([table(['<w:tcPr><w:shd w:val="clear" w:fill="1F3864"/></w:tcPr>' + p(r(CLAUSE, WHITE))])], []),
        ([p(r(CLAUSE, '<w:color w:val="000000"/>'), style="Pale")], []),
    ],
)
def test_what_a_word_file_shows_and_what_is_read_differ_only_with_a_notice(blocks, notices):
    styles = (
        f'<w:style w:styleId="Pale"><w:rPr>{WHITE}</w:rPr></w:style>'
        '<w:style w:styleId="Gone"><w:rPr><w:strike/></w:rPr></w:style>'
    )
    document = read_bytes(docx(*blocks, styles=styles))
    assert [*document.unread, *document.warnings] == [notice.value for notice in notices]


@pytest.mark.parametrize(
    ("markup", "notices"),
    [
        ('<span style="color: #FFF">not</span>', [Caution.FAINT]),
        ('<font color="white">not</font>', [Caution.FAINT]),
        ('<span style="font-size:0">not</span>', [Caution.FAINT]),
        ('<span style="text-decoration: line-through">not</span>', [Caution.STRUCK_OUT]),
        ('<style>p.old, .x { text-decoration: line-through }</style><p class="a old">not</p>', [Caution.STRUCK]),
        ('<style>#more { display: none }</style><p id="more">not</p>', [Caution.TUCKED]),
        ('<img width="620" height="40">', [Unread.PICTURE]),
        ('<img src="fees.png">', [Caution.PICTURE]),
        ('<div style="background: navy"><b style="color: white">Fees</b></div>', []),
        ('<style>.unused { display: none }</style><p style="font-size: 0.9em; background-color: #fff">Fees</p>', []),
    ],
)
def test_what_a_web_page_shows_and_what_is_read_differ_only_with_a_notice(markup, notices):
    document = read_bytes(f"<html><p>{CLAUSE}</p>{markup}")
    assert [*document.unread, *document.warnings] == [notice.value for notice in notices]


def test_a_footer_that_states_a_term_without_a_verb_is_searched():
    footer = "No refunds. Unlimited customer liability."
    printed = pdf(*([Text(72, 700, body), Text(72, 30, footer)] for body in (CLAUSE, OTHER)))
    for data in (docx(CLAUSE, footer=p(footer)), printed):
        document = read_bytes(data)
        assert (document.text.count(footer), document.furniture) == (1, ())


def test_words_in_angle_brackets_are_kept_in_markdown():
    text = "# Terms\n\n<Customer Name> pays <b>each</b> fee <a fixed sum> on <date>."
    assert lines(text) == ["Terms", "<Customer Name> pays each fee <a fixed sum> on <date>."]


def test_markdown_is_read_without_its_struck_words_and_a_note_mark_is_no_digit():
    document = read_bytes("# Terms\n\nThe Supplier shall ~~not~~ raise its fees above $250,000<sup>1</sup>.")
    assert document.text == "Terms\nThe Supplier shall raise its fees above $250,000¹."
    assert document.warnings == (Caution.STRUCK_OUT.value,)
