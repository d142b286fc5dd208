import json
from email import message_from_bytes
from email.policy import default
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

from firstread.documents.read import read, read_deal
from firstread.domain.clause import Party
from firstread.domain.document import File
from firstread.domain.reviews.finding import Choice
from firstread.outputs.audiences import audience
from firstread.outputs.results import results
from firstread.outputs.summary import summary
from testbed import revisions
from testbed.word import docx as word_file
from tests.support.finished import DOCUMENT, LAW, PDF, TEXT, WORD, shorter
from tests.support.outputs import edit, finding, report, review

OURS = {"memo", "memo_docx", "business_summary", "business_summary_docx", "json"}


def test_the_json_holds_the_review_line_the_decision_and_no_link():
    found = report(shorter())
    line = summary(review(), found, "https://example.com/r/secret", {}).model_dump(mode="json")
    stored = json.loads(results(review(), found, DOCUMENT, [TEXT])["json"].data)
    assert line.keys() - stored.keys() == {"link"}
    assert (stored["format"], stored["risk"], stored["findings"]) == (1, "medium", line["findings"])
    assert stored["decisions"][0]["by"] == "counsel@example.com"


@pytest.mark.parametrize(
    ("file", "expected"), [(WORD, {"redline"}), (PDF, {"annotated_pdf", "changes"}), (TEXT, {"changes"})]
)
def test_each_kind_of_contract_gets_its_files_the_same_each_time_and_only_on_approval(file, expected):
    document = read(file)
    found = report(shorter(document))
    made = results(review(), found, document, [file])
    assert made.keys() == OURS | expected | {"cover_note"}
    assert made == results(review(updated=review().created), found, document, [file])
    assert results(review(status="rejected"), found, document, [file]).keys() == OURS


@pytest.mark.parametrize("file", [WORD, PDF, TEXT], ids=lambda file: file.name)
def test_the_other_side_gets_the_accepted_edits_and_nothing_internal(file):
    document = read(file)
    taken = shorter(document, choice=Choice(rule="renewal-notice", action="accept", note="Weak hand."))
    dropped = finding(edit(document, "Texas", "Ohio", rule="law"), choice=Choice(rule="law", action="reject"))
    found = report(taken, dropped, us=Party(name="Acme Ltd", defined_name="Customer"))
    made = results(review(notes="Do not walk away."), found, document, [file])
    internal = [
        "sixty",
        "60 days",
        "Weak hand",
        "walk away",
        "example.com",
        "renewal",
        "medium risk",
        "Ohio",
        "we allow",
    ]
    for key in made.keys() - OURS:
        assert audience(key) == "other_side"
        if key == "cover_note":
            note = message_from_bytes(made[key].data, policy=default)
            everything = f"{note.items()} {note.get_body().get_content()}"
        elif key == "annotated_pdf":
            everything = str(
                [
                    note.get_object()
                    for page in PdfReader(BytesIO(made[key].data)).pages
                    for note in page.annotations or ()
                ]
            )
        else:
            archive = ZipFile(BytesIO(made[key].data))
            everything = "".join(archive.read(name).decode() for name in archive.namelist() if "styles" not in name)
        assert "thirty (30)" in everything and "suits our budget" in everything
        assert [words for words in internal if words.lower() in everything.lower()] == []


def test_a_pdf_is_highlighted_on_the_page_of_the_edit_and_keeps_its_text():
    document = read(PDF)
    found = report(finding(edit(document, LAW, LAW.replace("Texas", "Ohio"))))
    copy = results(review(), found, document, [PDF])["annotated_pdf"]
    first, second = PdfReader(BytesIO(copy.data)).pages
    [note] = [each.get_object() for each in second.annotations]
    assert not first.annotations
    assert (note["/Subtype"], note["/Contents"]) == ("/Highlight", "1. Please change “Texas” to “Ohio”.")
    assert read(copy).text == document.text


def test_new_clauses_at_one_place_in_a_pdf_share_a_highlight_that_states_them_all():
    document, added = read(PDF), {"audit": "We may audit.", "escrow": "The code is held in escrow."}
    found = report(*(finding(edit(document, LAW, words, "insert", rule)) for rule, words in added.items()))
    copy = results(review(), found, document, [PDF])["annotated_pdf"]
    [note] = [each.get_object() for each in PdfReader(BytesIO(copy.data)).pages[1].annotations]
    first, second = note["/Contents"].split("\n\n")
    assert (first[:2], added["audit"] in first, second[:2], added["escrow"] in second) == ("1.", True, "2.", True)


def test_each_file_of_a_deal_gets_its_own_edits():
    order = File(name="order.docx", data=word_file("1. Fees. The fee is due in ten days."))
    deal = read_deal([WORD, TEXT.but(name="notes.txt"), order])
    found = report(shorter(deal), finding(edit(deal, "ten days", "forty days", rule="payment")))
    made = results(review(), found, deal, [WORD, TEXT, order])
    assert {
        file.name: revisions.tracked(file.data, "ins", "Counsel") for k, file in made.items() if "redline" in k
    } == {
        "msa-redline.docx": ["thirty (30)"],
        "order-redline.docx": ["forty"],
    }
    assert "changes" not in made
