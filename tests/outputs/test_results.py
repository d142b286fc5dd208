import json
from datetime import date
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from lxml import html
from pypdf import PdfReader

from firstread.documents.read import read, read_deal
from firstread.domain.clause import Clause, Deadline, Party, Value
from firstread.domain.comparison import Change, Comparison, EditOutcome
from firstread.domain.document import File
from firstread.domain.finding import Choice, Related
from firstread.judging.assess import unsure
from firstread.outputs.results import results
from firstread.outputs.summary import summary
from tests.support import revisions
from tests.support.outputs import edit, finding, quote, report, review
from tests.support.pdfs import pdf
from tests.support.word import docx as word_file

NOTICE = "Either party may give ninety (90) days notice."
SHORTER = NOTICE.replace("ninety (90)", "thirty (30)")
LAW = "The laws of Texas govern this Agreement."
LINES = [f"1. Term. {NOTICE}", f"2. Law. {LAW}"]
TEXT = File(name="msa.txt", data="\n".join(LINES).encode())
WORD = File(name="msa.docx", data=word_file(*LINES))
PDF = File(name="msa.pdf", data=pdf(*LINES))
DOCUMENT = read(TEXT)


def shorter(document=DOCUMENT, **fields):
    change = edit(document, NOTICE, SHORTER, comment="Thirty days suits our budget.")
    return finding(change, quotes=(quote(document, NOTICE),), **fields)


def word_text(data):
    docx.Document(BytesIO(data))
    return "\n".join(revisions.accepted(data))


def memo(found, document=DOCUMENT, **record):
    """The words of the memo, which must be the same in both its forms."""
    made = results(review(**record), found, document, [TEXT])
    page = html.fromstring(made["memo"].data).find(".//main").text_content()
    assert "".join(page.split()) == "".join(word_text(made["memo_docx"].data).split())
    return page


def test_a_point_has_its_quote_clause_number_and_rule_and_the_worst_comes_first():
    law = finding(rule="governing-law", risk="high", quotes=(quote(DOCUMENT, LAW),))
    points = memo(report(shorter(), law)).partition("The points, worst first")[2]
    order = [
        "1. Breaks the rule: Governing law",
        "rule governing-law",
        "§2",
        LAW,
        "2. Breaks the rule: Renewal notice",
        "§1",
        "ninety (90)thirty (30)",
    ]
    places = [points.index(words) for words in order]
    assert places == sorted(places)


def test_the_memo_says_who_decided_when_and_under_which_playbook():
    text = memo(report(shorter()), notes="Fine if they take the edit.")
    assert "approved by counsel@example.com on 2 March 2027 at 14:30 UTC" in text
    assert "Vendor contracts, version 3" in text
    assert "Fine if they take the edit." in text
    assert "No person has read" not in text


@pytest.mark.parametrize("status", ["cleared", "recorded"])
def test_the_memo_says_when_nobody_read_the_contract(status):
    assert "No person has read this contract" in memo(report(shorter()), status=status)


def test_the_memo_says_what_was_unread_unsure_not_supplied_and_not_examined():
    found = report(finding(rule="audit", verdict="unsure"), not_supplied=("Exhibit B",), unexamined=("§2 Law",))
    text = memo(found, DOCUMENT.but(unread=("Page 3 is a scan.",)))
    limits = text.partition("Before you rely on this")[2].partition("At a glance")[0]
    assert all(words in limits for words in ("Page 3 is a scan.", "Exhibit B", "Unsure: 1 point"))
    assert "§2 Law" in text.partition("Not examined")[2]


def test_the_memo_gives_an_unsure_findings_leaning_once():
    text = memo(report(unsure(finding(), "Check §1.")))
    assert "Probably a point to raise. The notice period is longer than we allow. Check §1." in text
    assert text.count("Probably") == text.count("longer than we allow") == 1


@pytest.mark.parametrize(("unread", "not_supplied"), [(("Page 3 is a scan.",), ()), ((), ("Exhibit B",))])
def test_the_top_of_the_memo_is_no_all_clear_when_part_of_the_contract_went_unread(unread, not_supplied):
    found = report(finding(verdict="meets"), not_supplied=not_supplied)
    top = memo(found, DOCUMENT.but(unread=unread)).partition("Before you rely on this")[0]
    assert "This does not cover the whole contract" in top
    assert "no concerns from 1 rule, in the part that was read" in top
    assert "whole contract" not in memo(report(finding(verdict="meets")))


@pytest.mark.parametrize(("points", "cited"), [(2, 2), (3, 0)])
def test_a_definition_that_most_points_use_is_not_cited_on_each(points, cited):
    related = (Related(kind="definition", quote=quote(DOCUMENT, LAW)),)
    assert memo(report(*(finding(rule=f"r{n}", related=related) for n in range(points)))).count("Read with") == cited


def test_a_hand_off_gives_its_reason_and_never_a_low_risk():
    text = memo(None, None, status="manual", reason="It is in Spanish.")
    assert "a lawyer must read the contract" in text and "It is in Spanish." in text and "Not assessed" in text


def test_the_memo_lists_key_terms_dates_and_untracked_changes():
    passage = quote(DOCUMENT, NOTICE)
    period = Value(kind="period", text="P90D", quote=passage)
    found = report(
        shorter(),
        clauses=(Clause(type="renewal_notice", status="found", quotes=(passage,), values=(period,)),),
        deadlines=(Deadline(kind="notice", on=date(2027, 10, 3), basis="90 days before", quotes=(passage,)),),
        comparison=Comparison(
            changes=(Change(kind="changed", before=passage.but(text=SHORTER), after=passage, tracked=False),),
            edits=(EditOutcome(rule="renewal-notice", outcome="refused", asked=SHORTER, now=passage),),
        ),
    )
    text = memo(found)
    assert "90 days" in text.partition("Key terms")[2] and "3 October 2027" in text
    assert "did not track 1 change" in text and "Refused" in text


def test_markup_and_control_characters_stay_text_and_the_page_loads_nothing():
    hostile = "<img src=x> & </w:t>\x00\x0c {{ 7*7 }}"
    found, record = report(shorter(reason=hostile, title=hostile)), {"file": "a/<b>.txt", "notes": hostile}
    assert "<img src=x> & </w:t>   {{ 7*7 }}" in memo(found, **record)
    page = results(review(**record), found, DOCUMENT, [TEXT])["memo"]
    assert page.name == "_b_-memo.html"
    assert not html.fromstring(page.data).xpath("//b | //img | //script | //link")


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
    assert made.keys() == {"memo", "memo_docx", "json"} | expected
    assert made == results(review(updated=review().created), found, document, [file])
    assert results(review(status="rejected"), found, document, [file]).keys() == {"memo", "memo_docx", "json"}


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
    for key in made.keys() - {"memo", "memo_docx", "json"}:
        if key == "annotated_pdf":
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


def test_the_memo_quotes_an_edited_sentence_whole_and_then_the_change_in_brief():
    sentence = "Unless the parties agree otherwise in a writing that both have signed, the Customer shall pay each "
    sentence += "invoice within ten days."
    file = File(name="msa.txt", data=sentence.encode())
    document = read(file)
    change = edit(document, sentence, sentence.replace("ten", "thirty"))
    found = finding(change).but(quotes=(document.quote(change.start, change.end),))
    page = results(review(), report(found), document, [file])["memo"].data.decode()
    assert (page.count(sentence), page.count("Unless the parties"), "<del>ten</del>" in page) == (1, 1, True)
