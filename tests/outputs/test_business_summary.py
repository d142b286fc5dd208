from functools import partial

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.reviews.comparison import Comparison, EditOutcome
from firstread.domain.reviews.finding import Choice
from firstread.outputs.audiences import audience
from tests.support.finished import DOCUMENT, LAW, shorter, written
from tests.support.outputs import edit, finding, quote, report

summary = partial(written, "business_summary")
UNANSWERED = EditOutcome(rule="law", outcome="unanswered", asked="Delete it.")
LET_STAND = finding(
    rule="law", quotes=(quote(DOCUMENT, LAW),), choice=Choice(rule="law", action="reject", note="SECRET")
)


def test_it_says_what_to_do_what_we_ask_for_and_what_we_live_with():
    text = summary(report(shorter(), LET_STAND))
    assert "Do not sign yet. Legal is raising 1 point" in text
    assert "Renewal notice (§1). To change “ninety (90) days” to “thirty (30) days”." in text
    assert LAW in text.partition("Terms to be aware of")[2]


@pytest.mark.parametrize(
    ("kind", "new", "asked"),
    [
        ("comment", "", f"To change: “{LAW}” (§2)"),
        ("delete", "", f"To take out: “{LAW}” (§2)"),
        ("insert", "Each party keeps its data.", "To add wording on this."),
        ("replace", f"{LAW} Each party keeps its data.", "To add wording on this."),
    ],
)
def test_it_says_what_we_ask_for_without_the_comment_that_speaks_to_the_other_side(kind, new, asked):
    change = edit(DOCUMENT, LAW, new, kind, rule="law", comment="We rely on you.")
    text = summary(report(finding(change, quotes=(quote(DOCUMENT, LAW),))))
    assert f"Law. {asked}" in text and "rely on you" not in text


@pytest.mark.parametrize("status", ["approved", "rejected", "cleared", "recorded", "manual"])
def test_it_holds_no_position_guidance_fallback_note_or_risk(status):
    own = finding(edit(DOCUMENT, "Texas", "Ohio", rule="added-1"), title="SECRET", reason="SECRET", standard="")
    found = report(shorter(), LET_STAND, own, warnings=("SECRET",), unheeded_notes=("SECRET",))
    context = DealContext(matter="SECRET", instructions="SECRET")
    text = summary(found, status=status, notes="SECRET", reason="SECRET", context=context).lower()
    internal = ["secret", "sixty", "60 days", "at most", "we allow", "risk", "score", "example.com", "playbook"]
    assert [words for words in internal if words in text] == []


@pytest.mark.parametrize(
    ("found", "status", "advice"),
    [
        (report(LET_STAND), "approved", "It can be signed as it is."),
        (report(finding(verdict="unsure")), "approved", "Check with Legal before you sign."),
        (report(LET_STAND, not_supplied=("Exhibit B",)), "approved", "Check with Legal before you sign."),
        (report(LET_STAND, comparison=Comparison(edits=(UNANSWERED,))), "approved", "Do not sign yet."),
        (report(shorter()), "rejected", "Do not sign."),
        (report(finding(verdict="meets")), "cleared", "No lawyer has read it."),
        (None, "manual", "Do not sign yet."),
    ],
)
def test_it_says_to_sign_only_what_a_lawyer_has_settled_whole(found, status, advice):
    text = summary(found, status=status)
    assert advice in text and ("can be signed" in text) == ("can be signed" in advice)


def test_a_file_stays_in_legal_unless_it_was_written_for_someone_else():
    keys = ("memo", "memo_docx", "json", "something_new", "business_summary_docx", "redline_2", "cover_note")
    assert list(map(audience, keys)) == ["legal"] * 4 + ["business", "other_side", "other_side"]


def test_a_missing_clause_that_we_live_with_is_said_to_be_missing():
    lacking = LET_STAND.but(verdict="missing", quotes=())
    assert "No clause on this was found." in summary(report(lacking)).partition("Terms to be aware of")[2]


def test_every_term_that_the_business_must_live_with_is_named_however_many_there_are():
    many = [LET_STAND.but(rule=f"rule-{number}", title=f"Term {number}") for number in range(10, 22)]
    text = summary(report(*many))
    assert [each.title for each in many if each.title not in text] == []
