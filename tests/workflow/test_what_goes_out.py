"""What reaches the other side, besides and among our edits."""

from io import BytesIO

import pytest
from pypdf import PdfReader
from pypdf.annotations import Text as Note
from pypdf.generic import NameObject, TextStringObject

from firstread.documents.word.reader import WordMap
from firstread.domain.deal import DealContext
from firstread.domain.document import File, Span
from firstread.domain.errors import Refused
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Choice, Finding
from firstread.domain.reviews.review import Addition, Answer
from firstread.workflow import reviews
from firstread.workflow.decisions.decide import decide
from testbed import revisions
from testbed.pdfs import Annotation, lines, pdf, rewritten
from testbed.word import docx, p, r
from tests.support.asides import (
    AGREED,
    CEILING,
    LINES,
    PLAIN_RULES,
    UNSEEN,
    comment,
    commented,
    everything_in,
    output,
    with_colleagues_notes,
    with_reply,
    word_contract,
)
from tests.support.homes import COUNSEL
from tests.support.site import RENEWAL, behind_gateway

RULE, US = "renewal-notice", "Customer counsel"
OURS = "Thirty days fits our budgeting cycle."


@pytest.fixture
def site(tmp_path):
    site = behind_gateway(tmp_path)
    site.use_playbook(PLAIN_RULES)
    return site


def approve(site, review, **answer):
    return decide(site.home, site.fresh(review), "approve", COUNSEL, Answer(**answer))


def revise(site, review, *choices, **answer):
    decide(site.home, site.fresh(review), "revise", COUNSEL, Answer(choices=choices, **answer))
    site.work()
    return site.fresh(review)


def span_of(site, review, words):
    start = reviews.document(site.home, review).text.index(words)
    return Span(start=start, end=start + len(words))


@pytest.mark.parametrize(
    ("keep", "sent"),
    [({}, []), ({"Tom Okafor": True}, [AGREED]), ({"hidden text": True, "Priya Nair": False}, [UNSEEN])],
)
def test_comments_and_hidden_text_go_out_only_if_they_are_kept(site, keep, sent):
    review = approve(site, site.review(with_colleagues_notes()), keep=keep)

    redline = output(site, review)
    assert [words for words in (CEILING, AGREED, UNSEEN) if words in everything_in(redline)] == sent
    assert "Priya" not in everything_in(redline)
    assert len(list(revisions.part(redline).iter(revisions.W + "commentReference"))) == len(revisions.comments(redline))
    assert (revisions.faults(redline), revisions.tracked(redline, "ins", US)) == ([], ["thirty (30)"])
    assert "leaves out the file’s comments by Priya Nair" in output(site, review, "memo").decode()


def test_what_was_kept_in_an_earlier_round_still_is_and_an_unknown_author_is_refused(site):
    review = revise(site, site.review(with_colleagues_notes()), keep={"Tom Okafor": True})
    with pytest.raises(Refused, match="Priya Nair; Tom Okafor; hidden text"):
        approve(site, review, keep={"Tom": True})
    assert AGREED in revisions.comments(output(site, approve(site, review)))


def test_text_hidden_by_a_style_or_in_a_note_or_a_header_stays_behind(site):
    style = '<w:style w:type="character" w:styleId="Aside"><w:rPr><w:vanish/></w:rPr></w:style>'
    hidden = p(r(UNSEEN, '<w:rStyle w:val="Aside"/>'), r('<w:footnoteReference w:id="4"/>', "<w:vanish/>"))
    note = f'<w:footnote w:id="4">{p(CEILING)}</w:footnote>'
    data = docx(*LINES, hidden, styles=style, footnotes=note, header=p("Draft", r(AGREED, "<w:vanish/>")))

    redline = output(site, approve(site, site.review(File(name="saas.docx", data=data))))

    assert [words for words in (CEILING, AGREED, UNSEEN) if words in everything_in(redline)] == []
    assert WordMap(redline).text == WordMap(data).text.replace("ninety (90)", "thirty (30)")


def test_replies_to_our_redline_stay_and_a_colleagues_note_beside_them_does_not(site):
    sent = output(site, approve(site, site.review(word_contract())))
    back = with_reply(with_reply(sent, "Their lawyer", "We need longer."), "Priya Nair", CEILING, threaded=False, key=8)

    again = output(site, approve(site, site.review(File(name="back.docx", data=back))))

    assert revisions.comments(again) == [OURS, "We need longer."]


def test_a_colleague_who_signs_as_we_do_is_not_taken_for_our_redline(site):
    data = docx(*LINES[:-1], commented(1, LINES[-1]), comments=comment(1, US, CEILING))
    assert revisions.comments(output(site, approve(site, site.review(File(name="saas.docx", data=data))))) == [OURS]


def notes_in(data):
    """Every object is searched, whether or not a page still shows it."""
    reader = PdfReader(BytesIO(data))
    objects = (reader.get_object(number) for number in reader.xref[0] if number)
    return [each["/Contents"] for each in objects if isinstance(each, dict) and isinstance(each.get("/Contents"), str)]


def test_a_pdf_goes_out_without_its_notes_unless_they_are_kept_or_answer_ours(site):
    marks = [
        Annotation(f"/Subtype /Text /T (Priya Nair) /Contents ({CEILING}) /Rect [9 9 30 30]"),
        Annotation(f"/Subtype /Highlight /T (Tom Okafor) /Contents ({AGREED}) /Rect [9 40 30 60]"),
        Annotation(f"/Subtype /FreeText /Contents ({UNSEEN}) /Rect [9 70 200 90]"),
    ]
    review = site.review(File(name="saas.pdf", data=pdf([*lines("\n".join(LINES)), *marks])))
    sent = output(site, approve(site, review, keep={"Tom Okafor": True}), "annotated_pdf")
    kept, ours = notes_in(sent)
    assert (kept, OURS in ours) == (AGREED, True)

    def reply(writer):
        note = Note(rect=(9, 99, 30, 120), text="We need longer.")
        note.update({NameObject("/T"): TextStringObject("Them"), NameObject("/IRT"): writer.pages[0].annotations[-1]})
        writer.add_annotation(0, note)

    second = approve(site, site.review(File(name="back.pdf", data=rewritten(sent, reply))))
    notes = notes_in(output(site, second, "annotated_pdf"))
    assert (ours in notes, "We need longer." in notes, AGREED in notes) == (True, True, False)


def test_a_lawyers_own_edit_wins_over_the_playbooks_whatever_their_risks(site):
    review = site.review(word_contract())
    own = Addition(title="Notice", reason="", risk="low", passage=span_of(site, review, "ninety (90)"), wording="ten")

    review = approve(site, review, additions=(own,))

    assert revisions.tracked(output(site, review), "ins", US) == ["ten"]
    assert "Edit held back" in output(site, review, "memo").decode()


def test_wording_for_a_missing_clause_never_starts_from_a_clause_that_was_only_commented_on():
    remark = Edit(rule="cap", kind="comment", start=0, end=9, old="Fees are ", comment="Please add a cap.")
    missing = Finding(rule="cap", title="", clause="other", verdict="missing", risk="high", reason="", edits=(remark,))
    assert missing.own_passage is None


def test_wording_that_changes_nothing_is_refused(site):
    review = site.review()
    same = site.finding(review, "renewal_notice").edits[0].old
    with pytest.raises(Refused, match="would ask for nothing"):
        approve(site, review, choices=(Choice(rule=RULE, action="reword", wording=same),))


@pytest.mark.parametrize("back", ["accept", "clear"])
@pytest.mark.parametrize(
    "first", [{"action": "fallback", "fallback": 0}, {"action": "reword", "wording": "It ends."}, {"action": "delete"}]
)
def test_the_playbooks_edit_can_be_got_back(site, first, back):
    review = site.review()
    proposed = site.finding(review, "renewal_notice")

    revise(site, review, Choice(rule=RULE, **first))
    assert site.finding(review, "renewal_notice").edits != proposed.edits
    approve(site, review, choices=(Choice(rule=RULE, action=back),))

    assert site.finding(review, "renewal_notice").but(choice=None) == proposed


def test_a_settled_verdict_can_be_cleared_and_an_added_finding_removed(site):
    review = site.review()
    first = site.report(review).findings
    extra = Addition(title="Escrow", reason="", wording="Vendor shall keep its source code in escrow.")
    revise(site, review, Choice(rule=RULE, action="settle", verdict="meets"), additions=(extra,))
    added = next(each.rule for each in site.report(review).findings if each.is_added)

    approve(site, review, choices=(Choice(rule=RULE, action="clear"), Choice(rule=added, action="remove")))

    assert site.report(review).findings == first


def test_words_can_simply_be_deleted(site):
    review = site.review(word_contract())
    struck = Addition(title="Site", reason="", passage=span_of(site, review, " and on its website"), strike=True)

    approve(site, review, choices=(Choice(rule=RULE, action="delete"),), additions=(struck,))

    text = WordMap(output(site, review)).text
    assert (RENEWAL[:30] in text, "Customer in its marketing." in text) == (False, True)


def test_reading_it_again_uses_no_revision_even_in_round_four(site):
    review = site.review()
    for action in ("reject", "accept", "reject"):
        review = revise(site, review, Choice(rule=RULE, action=action))

    review = revise(site, review, Choice(rule=RULE, action="accept"), context=DealContext(contract_type="msa"))

    assert (review.status, review.round, review.revisions, review.contract_type) == ("awaiting_review", 5, 3, "msa")


def test_reading_it_again_keeps_a_note_whose_rule_has_gone(site):
    review = site.review()
    noted = Choice(rule=RULE, action="reject", note="Finance can live with it.")

    revise(site, review, noted, notes="Ask Dana.", context=DealContext(contract_type="nda"))

    assert site.report(review).unheeded_notes == (
        "Ask Dana.",
        "On “Notice to stop renewal”: Finance can live with it.",
    )
