import pytest

from firstread.domain.document import Span
from firstread.domain.reviews.comparison import EditOutcome
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Addition
from firstread.drafting.findings import findings
from firstread.review.choices import apply, carry_over, raised
from tests.support.verdicts import case_of, changes, renewal

NOTICE = (
    "clause: renewal_notice, standard: {at_most: 30 days}, fallbacks: [{at_most: 45 days}, {at_most: 60 days}], "
    "guidance: Concede if pushed., comment: Thirty days fits our budget."
)
LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"


def test_the_reviewer_can_pick_a_fallback_or_reject():
    case = case_of(NOTICE, renewal("90 days"))
    (finding,) = findings(case)
    picked = apply(case, finding, Choice(rule="rule", action="fallback", fallback=1))
    assert (changes(picked.edits[0]), picked.verdict_if_edited) == (["90", "60"], "fallback")
    assert apply(case, finding, Choice(rule="rule", action="reject")).accepted_edits == ()
    assert apply(case, finding, Choice(rule="rule", action="fallback", fallback=7)) == finding
    assert apply(case, finding, Choice(rule="rule", action="reword", wording=" ")) == finding


def test_settling_an_unsure_finding_drafts_its_edit():
    case = case_of(NOTICE + ", optional: true", renewal("90 days", "0.6"))
    (finding,) = findings(case)
    assert (finding.verdict, finding.edits) == ("unsure", ())
    settled = apply(case, finding, Choice(rule="rule", action="settle", verdict="violates"))
    assert changes(settled.edits[0]) == ["90", "30"]
    assert settled.reason == "Settled by the reviewer. Our standard is at most 30 days."
    assert apply(case, settled, Choice(rule="rule", action="settle", verdict="meets")).edits == ()


def test_a_point_that_the_reviewer_raises_keeps_its_reason_internal():
    document = case_of(LAW, "1. Fees. Customer shall pay.\n\n2. General. Notices shall be in writing.").document
    start = document.text.index("Notices shall")
    point = Addition(title="Notices", reason="We lose letters.", wording="Notices may be sent by email.")
    (added,) = raised(document, point, "added-1").edits
    (changed,) = raised(document, point.but(passage=Span(start=start, end=start + 28)), "added-1").edits
    assert (added.kind, added.start, added.comment) == ("insert", start + 28, None)
    assert (changed.kind, changed.old, changed.comment) == ("replace", "Notices shall be in writing.", None)


def test_each_refusal_moves_to_the_next_fallback_until_none_is_left():
    case = case_of(NOTICE, renewal("90 days"))
    (finding,) = findings(case)
    refused = EditOutcome(rule="rule", outcome="refused", asked="")
    rounds = [finding]
    for _ in range(4):
        rounds.append(carry_over(case, finding, rounds[-1], refused))
    assert [changes(each.edits[0])[1] for each in rounds] == ["30", "45", "60", "60", "60"]
    assert "no fallback is left" in rounds[-1].reason


@pytest.mark.parametrize(("sent", "offered"), [("30", "45"), ("40", "45"), ("45", "60"), ("50", "60"), ("60", "60")])
def test_refused_wording_of_our_own_gives_way_to_the_first_fallback_that_it_had_not_reached(sent, offered):
    case = case_of(NOTICE, renewal("90 days"))
    (finding,) = findings(case)
    earlier = apply(
        case, finding, Choice(rule="rule", action="reword", wording=finding.edits[0].old.replace("90", sent))
    )
    later = carry_over(case, finding, earlier, EditOutcome(rule="rule", outcome="refused", asked=""))
    assert (changes(later.edits[0])[1], "no fallback is left" in later.reason) == (offered, sent == "60")


def test_a_decision_stands_only_while_the_clause_is_unchanged():
    case, changed = case_of(NOTICE, renewal("90 days")), case_of(NOTICE, renewal("120 days"))
    earlier = apply(case, findings(case)[0], Choice(rule="rule", action="reject"))
    assert carry_over(case, findings(case)[0], earlier, None).accepted_edits == ()
    assert carry_over(changed, findings(changed)[0], earlier, None).choice is None


def test_settling_on_the_less_likely_reading_edits_the_passage_that_offends():
    case = case_of(NOTICE, f"{renewal('30 days')}\n\n{renewal('90 days', '0.4')}")
    (finding,) = findings(case)
    assert finding.leaning == "meets"
    (edit,) = apply(case, finding, Choice(rule="rule", action="settle", verdict="violates")).edits
    assert changes(edit) == ["90", "30"]
