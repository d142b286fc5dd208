"""Changing words that are already there."""

import itertools
import subprocess
from io import BytesIO
from zipfile import ZipFile

import docx as python_docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.domain.reviews.edit import Edit
from firstread.outputs.redline import runs
from testbed import revisions
from testbed.revisions import W
from testbed.word import field, p, r, table
from tests.support.redlines import AUTHOR, Contract, bold

THEIRS = 'w:author="Vendor counsel" w:date="2027-02-01T00:00:00Z"'
NOTICE = "Either party may give ninety (90) days’ notice."
SHORTER = NOTICE.replace("ninety (90)", "thirty (30)")


def changes(data):
    return "|".join(revisions.tracked(data, "del", AUTHOR)), "|".join(revisions.tracked(data, "ins", AUTHOR))


def our_insertion(data):
    return next(found for found in revisions.part(data).iter(f"{W}ins") if found.get(f"{W}author") == AUTHOR)


def control(text, settings):
    return f"<w:sdt><w:sdtPr>{settings}</w:sdtPr><w:sdtContent>{r(text)}</w:sdtContent></w:sdt>"


def test_only_the_words_that_differ_are_marked():
    contract = Contract(p("Either party may give nin", "ety (9", "0) days’ notice."))
    data = contract.redline(contract.edit(NOTICE, SHORTER, comment="Thirty days suits our budget."))
    assert changes(data) == ("ninety (90)", "thirty (30)")
    assert revisions.accepted(data) == [SHORTER]
    assert [(c.author, c.text) for c in python_docx.Document(BytesIO(data)).comments] == [
        (AUTHOR, "Thirty days suits our budget.")
    ]


def test_new_words_look_like_those_they_replace():
    contract = Contract(p("Either party may give ", bold("ninety (90)"), " days’ notice."))
    assert our_insertion(contract.redline(contract.edit(NOTICE, SHORTER))).find(f".//{W}b") is not None


def test_words_added_beside_a_bold_term_are_not_bold():
    contract = Contract(p("The fees are payable by the ", bold("Customer"), " every month."))
    data = contract.redline(contract.edit("by the Customer", "by the relevant Customer"))
    assert our_insertion(data).find(f".//{W}b") is None


def test_the_other_sides_revisions_and_comments_survive_an_edit_across_them():
    theirs = f'<w:del w:id="1000" {THEIRS}><w:r><w:delText>sixty</w:delText></w:r></w:del>'
    theirs += f'<w:ins w:id="1001" {THEIRS}>{r("ninety (90) days’")}</w:ins>'
    contract = Contract(
        p("Either party may give ", theirs, '<w:r><w:commentReference w:id="1002"/></w:r>', " notice."),
        comments=f'<w:comment w:id="1002" {THEIRS}>{p("We need longer.")}</w:comment>',
    )
    data = contract.redline(contract.edit(NOTICE, SHORTER, comment="We do not."), keep=["Vendor counsel"])
    assert revisions.accepted(data) == [SHORTER]
    assert "".join(revisions.tracked(data, "ins", "Vendor counsel")) == "ninety (90) days’"
    assert revisions.comments(data) == ["We need longer.", "We do not."]
    assert len({comment.get(f"{W}id") for comment in revisions.part(data, "word/comments.xml")}) == 2


def test_a_cross_reference_beside_an_edit_is_untouched_and_one_inside_it_goes_whole():
    contract = Contract(p("Fees are set by Section ", field("REF fees", "4.1"), " and are final."))
    beside = contract.redline(contract.edit("4.1 and are final", "4.1(a) and are final"))
    assert our_insertion(beside).getprevious().xpath("*/@*[. = 'end']")
    inside = contract.redline(contract.edit("Section 4.1 and", "the Order and"))
    assert revisions.accepted(inside) == ["Fees are set by the Order and are final."]
    assert {mark.getparent().getparent().tag for mark in revisions.part(inside).iter(f"{W}fldChar")} == {f"{W}del"}


@pytest.mark.parametrize(
    "words",
    [
        field("DOCPROPERTY Notice", "ninety (90) days’"),
        f'<w:fldSimple w:instr="REF notice">{r("ninety (90) days’")}</w:fldSimple>',
        control("ninety (90) days’", '<w:lock w:val="sdtContentLocked"/>'),
        control("ninety (90) days’", '<w:dataBinding w:xpath="/notice"/>'),
    ],
    ids=["field", "simple field", "locked control", "bound control"],
)
def test_words_that_word_would_overwrite_get_a_comment_and_the_memo_says_so(words):
    contract = Contract(p("Either party may give ", words, " notice."))
    edit = contract.edit(NOTICE, SHORTER)
    data = contract.redline(edit)
    assert changes(data) == ("", "")
    assert revisions.comments(data) == ["Please change “ninety (90)” to “thirty (30)”."]
    assert "in a comment, not as a tracked change" in contract.approve(edit)["memo"].data.decode()


@pytest.mark.parametrize(
    "words",
    [field("FORMTEXT", "ninety (90) days’"), control("ninety (90) days’", "<w:text/>")],
    ids=["field", "control"],
)
def test_words_typed_into_a_form_are_edited_in_place(words):
    contract = Contract(p("Either party may give ", words, " notice."))
    assert contract.accepted(contract.edit(NOTICE, SHORTER)) == [SHORTER]


def test_words_that_replace_a_link_are_no_link():
    link = f'<w:hyperlink w:anchor="terms">{r("example.com/terms")}</w:hyperlink>'
    contract = Contract(p("The terms at ", link, " apply."))
    data = contract.redline(contract.edit("at example.com/terms", "in Exhibit A"))
    assert our_insertion(data).getparent().tag == f"{W}p"


def test_a_cell_is_edited_but_a_rewording_across_cells_is_a_comment():
    contract = Contract(table(["Notice period", "90 days"], ["Payment term", "15 days"]), "Signed for both parties.")
    data = contract.redline(contract.edit("90 days", "30 days"), contract.edit("term\t15 days", "follows acceptance"))
    assert changes(data) == ("90", "30")
    assert "follows acceptance" in revisions.comments(data)[0]


def test_a_footnote_can_be_edited_but_is_never_removed_with_its_sentence():
    contract = Contract(
        p("Fees rise each year.", '<w:r><w:footnoteReference w:id="2"/></w:r>', " They are final."),
        footnotes=f'<w:footnote w:id="2">{p("By nine per cent.")}</w:footnote>',
    )
    lines = contract.accepted(contract.edit("By nine", "By three"), contract.edit("year.¹ They"))
    assert lines == ["Fees rise each year.¹ They are final.", "¹ By three per cent."]


def test_edits_to_different_words_of_one_sentence_are_both_made():
    contract = Contract(NOTICE)
    edits = contract.edit(NOTICE, SHORTER), contract.edit(NOTICE, NOTICE.replace("notice", "written notice"))
    assert contract.accepted(*edits) == ["Either party may give thirty (30) days’ written notice."]


def test_sentences_added_at_one_place_all_follow_the_sentence_even_if_it_is_replaced():
    contract = Contract(NOTICE, "Next.")
    added = [contract.edit(NOTICE, f"{NOTICE} {each}", rule=each) for each in ("Fees are refunded.", "Work stops.")]
    whole = contract.edit(NOTICE, "Either party may leave.", whole=True)
    assert contract.accepted(*added) == [f"{NOTICE} Fees are refunded. Work stops.", "Next."]
    assert contract.accepted(whole, *added) == ["Either party may leave. Fees are refunded. Work stops.", "Next."]


@pytest.mark.parametrize(
    ("new", "left"), [("We cover our own faults.", ["1. Cover. We cover our own faults."]), ("", [])]
)
def test_a_list_is_struck_with_its_lead_in(new, left):
    lines = ["1. Cover. We cover all claims from:", "(a) any use; and", "(b) any breach.", "2. Law. That of Ohio."]
    contract = Contract(*lines)
    struck = "\n".join(lines[:3]).removeprefix("1. Cover. ")
    accepted = contract.accepted(contract.edit(struck, new, whole=bool(new)))
    assert accepted == [*(left or ["1. [Intentionally omitted.]"]), lines[3]]


def test_of_two_edits_that_collide_one_is_made_and_the_memo_shows_the_other():
    contract = Contract(NOTICE)
    edits = contract.edit(NOTICE, SHORTER, rule="notice"), contract.edit(NOTICE, rule="exit", comment="Not needed.")
    data = contract.redline(*edits)
    assert (revisions.accepted(data), revisions.comments(data)) == ([SHORTER], [])
    assert "This edit was held back" in contract.approve(*edits)["memo"].data.decode()


def test_parts_that_hold_no_edit_are_copied_byte_for_byte():
    contract = Contract(NOTICE)
    before, after = (ZipFile(BytesIO(data)) for data in (contract.file.data, contract.redline(contract.edit("may"))))
    listing_the_mark = ["[Content_Types].xml", "_rels/.rels"]
    changed = [name for name in before.namelist() if before.read(name) != after.read(name)]
    assert changed == [*listing_the_mark, "word/document.xml"]
    assert set(after.namelist()) - set(before.namelist()) == {"docProps/custom.xml"}


@pytest.mark.parametrize("damage", ["formatting", "wording"])
def test_a_redline_that_fails_its_check_is_replaced_by_a_table_of_changes(monkeypatch, damage):
    add_after = runs.Runs.add_after

    def careless(self, run, added):
        if damage == "formatting":
            run.remove(run.find(f"{W}rPr"))
        add_after(self, run, added if damage == "formatting" else [])

    monkeypatch.setattr(runs.Runs, "add_after", careless)
    contract = Contract(p(bold(NOTICE)))
    made = contract.approve(contract.edit(NOTICE, SHORTER))
    assert "redline" not in made and "changes" in made
    expected = {"formatting": "did not give back the original", "wording": "did not give the intended text"}[damage]
    assert expected in made["memo"].data.decode()


WORDS = st.lists(
    st.sampled_from(["fee", "Term", "(90)", "day,", "née", "R&D", "<a>", "ends."]), min_size=1, max_size=14
)
LOOKS = ["", "<w:b/>", '<w:i/><w:rPrChange w:id="{id}" ' + THEIRS + "><w:rPr/></w:rPrChange>"]
WRAPPERS = [
    "{run}",
    "{run}",
    '<w:ins w:id="1{id}" ' + THEIRS + ">{run}</w:ins>",
    '<w:del w:id="1{id}" ' + THEIRS + "><w:r><w:delText>gone</w:delText></w:r></w:del>{run}",
    '<w:hyperlink w:anchor="a{id}">{run}</w:hyperlink>',
    "<w:sdt><w:sdtContent>{run}</w:sdtContent></w:sdt>",
    '<w:bookmarkStart w:id="2{id}" w:name="b{id}"/>{run}<w:bookmarkEnd w:id="2{id}"/>',
]


@st.composite
def chopped(draw):
    """A paragraph whose runs break anywhere, even within words."""
    text = "Each " + draw(st.sampled_from([" ", "  ", "\xa0"])).join(draw(WORDS))
    cuts = sorted({0, len(text), *draw(st.lists(st.integers(0, len(text)), max_size=8))})
    pieces = []
    for start, end in itertools.pairwise(cuts):
        own = r(text[start:end], draw(st.sampled_from(LOOKS)).format(id=500 + start))
        pieces.append(draw(st.sampled_from(WRAPPERS)).format(run=own, id=500 + start))
    return p(*pieces)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(chopped(), st.data())
def test_any_edit_across_any_runs_accepts_to_its_wording_and_rejects_to_the_original(xml, data):
    contract = Contract(xml, "The rest stays.")
    line = contract.document.text.split("\n")[0]
    start = data.draw(st.integers(0, len(line) - 1))
    end = data.draw(st.integers(start + 1, len(line)))
    new = " ".join(data.draw(WORDS))
    edit = Edit(rule="r", kind="replace", start=start, end=end, old=line[start:end], new=new, comment="Why.")
    redline = contract.redline(edit)
    assert revisions.accepted(redline)[0].split() == (line[:start] + new + line[end:]).split()
    assert revisions.comments(redline) == ["Why."]


def test_an_edit_to_a_footer_is_asked_for_in_the_body_and_quotes_its_words():
    contract = Contract(NOTICE, footer=p("The Vendor may change these terms at any time."))
    data = contract.redline(contract.edit("The Vendor may change these terms at any time."))
    assert revisions.comments(data) == ["Please delete: “The Vendor may change these terms at any time.”"]


@pytest.mark.heavy
def test_libreoffice_opens_the_redline_and_the_memo_and_finds_our_changes(tmp_path):
    contract = Contract(p(NOTICE, level=0), p("Notices must be written.", level=0))
    added = contract.edit("written", "Fees are fixed.", kind="insert", comment="As agreed by phone.")
    for file in contract.approve(contract.edit(NOTICE, SHORTER), added).values():
        (tmp_path / file.name).write_bytes(file.data)
    command = ["soffice", f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}", "--headless"]
    subprocess.run([*command, "--convert-to", "fodt", *tmp_path.glob("*.docx")], cwd=tmp_path, check=True, timeout=300)
    redline = (tmp_path / "msa-redline.fodt").read_text()
    assert "<text:deletion>" in redline and redline.count("<text:insertion>") >= 2 and "As agreed by phone." in redline
    assert "The points, worst first" in (tmp_path / "msa-memo.fodt").read_text()
