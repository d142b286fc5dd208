import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.documents.notices import Caution, Unread
from firstread.documents.text.characters import plain
from firstread.documents.word.reader import WordMap
from testbed.word import (
    DELETED_MARK,
    LEGAL_LEVELS,
    deleted,
    docx,
    field,
    inserted,
    level,
    numbering,
    p,
    picture,
    r,
    table,
)
from tests.support.reading import furniture_of, lines, quote_of, read_bytes

HIDDEN = "<w:vanish/>"


def test_automatic_numbers_are_shown_and_composed():
    data = docx(
        *(p(text, level=depth) for depth, text in [(0, "Term"), (1, "A"), (0, "Fees"), (1, "B"), (2, "C"), (2, "days")])
    )
    assert lines(data) == ["1. Term", "1.1 A", "2. Fees", "2.1 B", "(a) C", "(b) days"]
    assert quote_of(read_bytes(data), "days").section == "2.1(b)"


def test_numbers_come_from_styles_and_the_styles_that_they_are_based_on():
    styles = (
        '<w:style w:styleId="Article"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>'
        '<w:style w:styleId="Clause"><w:basedOn w:val="Article"/></w:style>'
        '<w:style w:styleId="BoldClause"><w:basedOn w:val="Clause"/></w:style>'
    )
    levels = numbering(
        level(0, "ARTICLE %1", "upperRoman", start=4, extra='<w:pStyle w:val="Article"/>'),
        level(1, "Section %1.%2", "decimalZero", extra='<w:pStyle w:val="Clause"/><w:isLgl/>'),
    )
    unnumbered = p("Plain", style="Clause", level=0, list_id=0)
    data = docx(p("Fees", style="Article"), p("Due", style="BoldClause"), unnumbered, styles=styles, numbering=levels)
    assert lines(data) == ["ARTICLE IV Fees", "Section 4.01 Due", "Plain"]


def test_a_list_goes_on_counting_unless_it_is_restarted():
    lists = (
        '<w:num w:numId="2"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="3"><w:abstractNumId w:val="0"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>'
    )
    data = docx(*(p("x", level=0, list_id=n) for n in (1, 2, 3, 3)), numbering=numbering(*LEGAL_LEVELS, more=lists))
    assert lines(data) == ["1. x", "2. x", "1. x", "2. x"]


def test_a_hidden_paragraph_counts_but_a_section_break_and_a_deleted_one_do_not():
    section_break = p(level=0).replace("</w:pPr>", "<w:sectPr/></w:pPr>")
    struck = p(deleted("Gone"), level=0, mark=DELETED_MARK)
    data = docx(section_break, p("A", level=0), struck, p("B", level=0), p(level=0, mark=HIDDEN), p("C", level=0))
    assert lines(data) == ["1. A", "2. B", "4. C"]


def test_tracked_changes_and_moves_are_read_as_accepted():
    data = docx(
        p("Pay in ", deleted("30"), inserted("90"), " days.", inserted(" Moved.", "moveFrom")),
        p("Two paragraphs ", mark=DELETED_MARK),
        p("became one.", inserted(" Moved.", "moveTo")),
        table(["Kept"], ["Struck"]).replace("</w:tr><w:tr>", f"</w:tr><w:tr><w:trPr>{DELETED_MARK}</w:trPr>"),
    )
    document = read_bytes(data)
    assert document.text == "Pay in 90 days.\nTwo paragraphs became one. Moved.\nKept"
    assert document.warnings == (Caution.REVISED.value,)
    assert [document.text[span.start : span.end] for span in document.tracked if span.end > span.start] == [
        "90",
        " Moved.",
    ]
    assert read_bytes(docx("Clean.")).tracked == ()


def test_content_controls_links_and_fields_give_the_text_that_they_show():
    control = f'<w:sdt><w:sdtPr><w:alias w:val="Name"/></w:sdtPr><w:sdtContent>{r("Alder Ltd")}</w:sdtContent></w:sdt>'
    box = field("FORMCHECKBOX").replace(
        '"begin"/>', '"begin"><w:ffData><w:checkBox><w:checked/></w:checkBox></w:ffData></w:fldChar>'
    )
    data = docx(
        f"<w:sdt><w:sdtContent>{p(control, ' sells')}</w:sdtContent></w:sdt>",
        p("See Section ", field(r"REF _Ref1 \r \h", "9.2"), f"<w:hyperlink>{r(' online')}</w:hyperlink>"),
        p(box, " Renews"),
        p("It must ", field(r"LISTNUM \l 3"), " pay", level=0),
    )
    assert lines(data) == ["Alder Ltd sells", "See Section 9.2 online", "☒ Renews", "1. It must (a) pay"]


def test_a_field_that_never_ends_hides_nothing_after_its_paragraph():
    assert lines(docx(p("Start", r('<w:fldChar w:fldCharType="begin"/>')), "Liability is unlimited.")) == [
        "Start",
        "Liability is unlimited.",
    ]


def test_a_text_box_is_read_once_after_its_paragraph():
    content = f"<w:txbxContent>{p('Fees double on renewal.')}</w:txbxContent>"
    box = (
        f'<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wps:txbx>{content}</wps:txbx></w:drawing>'
        f"</mc:Choice><mc:Fallback><w:pict><v:textbox>{content}</v:textbox></w:pict></mc:Fallback>"
        "</mc:AlternateContent></w:r>"
    )
    assert lines(docx(p("Pay in 30 ", box, "days."), "End.")) == ["Pay in 30 days.", "Fees double on renewal.", "End."]


def test_tables_stay_in_place_a_row_a_line():
    clauses = p("Law", level=0) + p("Courts", level=0)
    data = docx(
        "Before.", table(["Notice", p("ninety") + p("days")], ["Cap", table(["$5", "a year"])], [clauses]), "After."
    )
    assert lines(data) == ["Before.", "Notice\tninety days", "Cap", "$5\ta year", "1. Law", "2. Courts", "After."]


def test_a_footnote_follows_its_clause_and_is_cited_with_it():
    note = f'<w:footnote w:id="7">{p(r("<w:footnoteRef/>"), " Except for fraud.")}</w:footnote>'
    data = docx(
        p("Liability is capped.", r('<w:footnoteReference w:id="7"/>'), level=0), p("Law", level=0), footnotes=note
    )
    assert lines(data) == ["1. Liability is capped.¹", "¹ Except for fraud.", "2. Law"]
    assert quote_of(read_bytes(data), "Except").section == "1"


def test_headers_and_footers_are_furniture_unless_they_state_a_term():
    term = "All orders are subject to the Supplier’s online terms."
    document = read_bytes(docx(p("Term", level=0), header=p("Alder Ltd – Confidential"), footer=p(term)))
    assert furniture_of(document) == ["Alder Ltd – Confidential"]
    assert quote_of(document, term).section == "Header or footer"


@pytest.mark.parametrize(
    ("run", "text", "caution"),
    [
        (r(" not", HIDDEN), "It is due", Caution.HIDDEN),
        (r(" not", '<w:rStyle w:val="Secret"/>'), "It is due", Caution.HIDDEN),
        (r('<w:commentReference w:id="1"/>'), "It is due", Caution.COMMENTED),
        (r(" not", "<w:strike/>"), "It is due", Caution.STRUCK_OUT),
        (r(" not", '<w:color w:val="FFFFFF"/>'), "It is not due", Caution.FAINT),
        (r(" not", '<w:sz w:val="2"/>'), "It is not due", Caution.FAINT),
    ],
)
def test_what_a_reader_might_not_see_is_a_warning(run, text, caution):
    styles = f'<w:style w:styleId="Secret"><w:rPr>{HIDDEN}</w:rPr></w:style>'
    document = read_bytes(docx(p("It is", run, " due"), styles=styles))
    assert (document.text, document.warnings) == (text, (caution.value,))


@pytest.mark.parametrize(
    ("block", "unread"),
    [
        (p(picture(6.5, 9)), [Unread.PICTURE]),
        (p(r('<w:pict><v:shape style="width:468pt;height:300pt"><v:imagedata/></v:shape></w:pict>')), [Unread.PICTURE]),
        (p(r('<w:object><o:OLEObject ProgID="Excel.Sheet.12"/></w:object>')), [Unread.EMBEDDED]),
        ('<w:altChunk r:id="chunk"/>', [Unread.IMPORTED]),
        (p(picture(2.5, 1)), []),
    ],
    ids=["pasted page", "old picture", "spreadsheet", "imported", "signature"],
)
def test_what_might_hold_terms_and_was_not_read_is_said(block, unread):
    assert read_bytes(docx("Terms.", block)).unread == tuple(notice.value for notice in unread)


def test_the_map_marks_fields_and_leaves_out_what_no_run_holds():
    word = WordMap(docx(p("See ", field("REF a", "9.2"), inserted(" now"), level=0)))
    assert [(word.text[piece.start : piece.end], piece.in_field, piece.inserted) for piece in word.pieces] == [
        ("See ", False, False),
        ("9.2", True, False),
        (" now", False, True),
    ]
    assert word.pieces_in(0, 3) == []
    assert word.pieces_in(7, 10) == word.pieces[1:2]
    assert [(paragraph.start, paragraph.end) for paragraph in word.paragraphs] == [(0, len(word.text))]


RUNS = st.lists(st.text("ab. \xa0\u200b\xadﬁ\u2011“\t", max_size=8) | st.just("e\u0301"), max_size=6)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(RUNS, max_size=4))
def test_every_character_maps_back_to_the_run_that_holds_it(paragraphs):
    word = WordMap(docx(*(p(*runs) for runs in paragraphs)))
    assert word.text.split("\n") == (
        [line for runs in paragraphs if (line := " ".join(plain("".join(runs)).split()))] or [""]
    )
    for piece in word.pieces:
        source = piece.node.text[piece.offset : piece.offset + piece.length]
        assert plain(source).replace("\t", " ") == word.text[piece.start : piece.end]
    assert "".join(word.text[piece.start : piece.end] for piece in word.pieces) == word.text.replace("\n", "")


def test_contents_entries_are_furniture_but_a_clause_in_their_style_is_not():
    styles = '<w:style w:styleId="TOC1"><w:name w:val="toc 1"/></w:style>'
    data = docx(p("1. Fees 4", style="TOC1"), p("The Customer shall pay at once.", style="TOC1"), styles=styles)
    assert furniture_of(read_bytes(data)) == ["1. Fees 4"]
