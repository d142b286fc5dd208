import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.contract.figures.numerals import spell
from firstread.domain.comparison import EditOutcome
from firstread.domain.document import Span
from firstread.domain.finding import Choice
from firstread.domain.review import Addition
from firstread.judging.assess import assess
from firstread.review.choices import apply, carry_over, raised
from tests.support.verdicts import OPENING, case_of, finding_of, renewal

NOTICE = (
    "clause: renewal_notice, standard: {at_most: 30 days}, fallbacks: [{at_most: 45 days}, {at_most: 60 days}], "
    "guidance: Concede if pushed., comment: Thirty days fits our budget."
)
LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"
NON_COMPETE = "clause: non_compete, binds: us, standard: absent"
INDEMNITY = "clause: indemnity, standard: {binds: them}, wording: '{them} will indemnify {us} under this Agreement.'"
SECTIONS = """\
1. Services. Vendor shall provide the services.

2. Limitation of Liability. The parties shall not be liable for:

(a) lost profits; or

(b) lost goodwill.

3. General. Notices shall be in writing.

IN WITNESS WHEREOF the parties have signed below.
"""


def changes(edit):
    return [piece.text.strip() for piece in edit.diff if piece.kind != "same"]


def test_only_the_figure_changes_and_it_keeps_its_style():
    finding = finding_of(NOTICE, renewal("ninety (90) days"))
    (edit,) = finding.edits
    assert changes(edit) == ["ninety (90)", "thirty (30)"]
    assert edit.comment == "Thirty days fits our budget."
    (conceded,) = finding.fallbacks[1].edits
    assert (changes(conceded), conceded.comment) == (["ninety (90)", "sixty (60)"], None)


@settings(max_examples=25)
@given(st.integers(31, 400), st.sampled_from(["{n} days", "{words} days", "{words} ({n}) days", "{n} calendar days"]))
def test_a_swap_is_small_and_reaches_the_standard(days, style):
    finding = finding_of(NOTICE, renewal(style.format(n=days, words=spell(days))))
    for edit in finding.edits:
        assert edit.words_changed <= 6
        assert finding_of(NOTICE, f"«{edit.new}»").verdict == "meets"
    assert bool(finding.edits) == (days > 60)


def test_a_figure_that_is_stated_twice_changes_twice():
    text = renewal("90 days").replace(".»", ", and a notice given later than 90 days before then has no effect.»")
    (edit,) = finding_of(NOTICE, text).edits
    assert changes(edit) == ["90", "30", "90", "30"]


def test_a_figure_behind_a_defined_term_is_changed_where_it_is_defined():
    (edit,) = finding_of(NOTICE, '"Notice Period" means 90 days.\n\n' + renewal("the Notice Period")).edits
    assert edit.new == '"Notice Period" means 30 days.'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("the laws of the State of Texas.", "the laws of the State of New York."),
        ("the laws of the Commonwealth of Virginia, USA.", "the laws of the State of New York."),
        ("the laws of England and Wales.", "the laws of the State of New York."),
        ("Texas law.", "New York law."),
        (
            "the laws of Texas, and the courts of Texas have jurisdiction.",
            "the laws of the State of New York, and the courts of Texas have jurisdiction.",
        ),
    ],
)
def test_the_law_changes_and_the_sentence_still_reads(before, after):
    (edit,) = finding_of(LAW, f"«This Agreement is governed by {before}»").edits
    assert edit.new == f"This Agreement is governed by {after}"


def test_a_one_way_right_is_made_mutual_in_a_few_words():
    text = "«Vendor may terminate this Agreement for convenience on 30 days' notice to Customer.»"
    (edit,) = finding_of("clause: termination_for_convenience, standard: mutual", text).edits
    assert (
        edit.new == "Either party may terminate this Agreement for convenience on 30 days' notice to the other party."
    )


def test_only_the_restriction_on_us_is_struck():
    text = "«Customer shall not compete with Vendor.» «Vendor shall not compete with Customer.»"
    (edit,) = finding_of(NON_COMPETE, text).edits
    assert (edit.kind, edit.old) == ("delete", "Customer shall not compete with Vendor.")


def test_a_sentence_that_does_other_work_gets_a_comment_instead():
    sentence = "Customer shall pay each invoice within 30 days and shall not compete with Vendor."
    (edit,) = finding_of(NON_COMPETE, f"«{sentence}»", others={"payment_terms": sentence}).edits
    assert (edit.kind, edit.comment) == ("comment", "Please remove the non-compete.")


@pytest.mark.parametrize(
    "text",
    [
        "«Customer appoints Vendor as its exclusive supplier.»",
        "«Customer shall buy exclusively from Vendor.» However, this does not cover spare parts.",
        "«Customer shall buy exclusively from Vendor in Europe (the “Territory”).»",
    ],
)
def test_a_sentence_that_the_contract_rests_on_is_not_struck(text):
    (edit,) = finding_of("clause: exclusivity, standard: absent", text).edits
    assert edit.kind == "comment"


def test_a_missing_clause_follows_its_subject_in_the_contracts_own_words():
    case = case_of(INDEMNITY, SECTIONS)
    (edit,) = assess(case)[0].edits
    assert (edit.kind, edit.heading) == ("insert", "Indemnity")
    assert edit.new == "Vendor shall indemnify Customer under this Agreement."
    assert case.document.text[: edit.start].endswith("(b) lost goodwill.")


def test_a_missing_clause_never_follows_the_signatures():
    case = case_of(LAW + ", wording: 'This Agreement is governed by the laws of {place}.'", SECTIONS)
    (finding,) = assess(case)
    assert case.document.text[: finding.edits[0].start].endswith("Notices shall be in writing.")
    assert finding.edits[0].new == "This Agreement is governed by the laws of the State of New York."


def test_a_contract_with_no_clean_place_gets_the_wording_as_a_comment():
    (edit,) = finding_of(INDEMNITY, "Fees\t$100", opening=OPENING.replace(").", ")")).edits
    assert edit.kind == "comment"
    assert "Vendor will indemnify Customer" in edit.comment


def test_a_role_in_approved_wording_becomes_the_contracts_name_for_that_party():
    opening = (
        'This Contract is between Alder Systems Ltd (the "Supplier") and Birchfield Retail Inc. (the "Client").\n\n'
    )
    rule = "clause: indemnity, standard: present, wording: Vendor will indemnify Customer under this Agreement."
    text = "1. Services. The Supplier will serve the Client. The Client will pay the Supplier under this Contract."
    (edit,) = finding_of(rule, text, opening=opening).edits
    assert edit.new == "The Supplier will indemnify the Client under this Contract."


def test_wording_that_needs_a_name_we_lack_is_never_written_with_a_gap():
    (edit,) = finding_of(INDEMNITY, SECTIONS, names=()).edits
    assert (edit.kind, edit.comment) == ("comment", "Please add a clause on indemnity.")


def test_our_own_option_to_renew_is_not_shortened():
    text = "«Customer has the option to renew this Agreement for a further term of five years.»"
    assert finding_of("clause: renewal_term, standard: {at_most: 1 year}", text).edits == ()


def test_a_signed_contract_gets_no_edits():
    assert finding_of(NOTICE, renewal("90 days"), executed=True).edits == ()


def test_the_reviewer_can_pick_a_fallback_or_reject():
    case = case_of(NOTICE, renewal("90 days"))
    (finding,) = assess(case)
    picked = apply(case, finding, Choice(rule="rule", action="fallback", fallback=1))
    assert (changes(picked.edits[0]), picked.verdict_if_edited) == (["90", "60"], "fallback")
    assert apply(case, finding, Choice(rule="rule", action="reject")).accepted_edits == ()
    assert apply(case, finding, Choice(rule="rule", action="fallback", fallback=7)) == finding
    assert apply(case, finding, Choice(rule="rule", action="reword", wording=" ")) == finding


@pytest.mark.parametrize(("days", "verdict"), [("20", "meets"), ("50", "fallback"), ("80", "violates")])
def test_the_reviewers_wording_is_scored_again(days, verdict):
    case = case_of(NOTICE, renewal("90 days"))
    (finding,) = assess(case)
    wording = finding.edits[0].old.replace("90", days)
    reworded = apply(case, finding, Choice(rule="rule", action="reword", wording=wording))
    assert (reworded.edits[0].new, reworded.verdict_if_edited) == (wording, verdict)


def test_settling_an_unsure_finding_drafts_its_edit():
    case = case_of(NOTICE, renewal("90 days"), unsure=True)
    (finding,) = assess(case)
    settled = apply(case, finding, Choice(rule="rule", action="settle", verdict="violates"))
    assert changes(settled.edits[0]) == ["90", "30"]
    assert apply(case, settled, Choice(rule="rule", action="settle", verdict="meets")).edits == ()


def test_a_point_that_the_reviewer_raises_keeps_its_reason_internal():
    document = case_of(LAW, SECTIONS).document
    start = document.text.index("Notices shall")
    point = Addition(title="Notices", reason="We lose letters.", wording="Notices may be sent by email.")
    (added,) = raised(document, point, "added-1").edits
    (changed,) = raised(document, point.but(passage=Span(start=start, end=start + 28)), "added-1").edits
    assert (added.kind, added.start, added.comment) == ("insert", start + 28, None)
    assert (changed.kind, changed.old, changed.comment) == ("replace", "Notices shall be in writing.", None)


def test_each_refusal_moves_to_the_next_fallback_until_none_is_left():
    case = case_of(NOTICE, renewal("90 days"))
    (finding,) = assess(case)
    refused = EditOutcome(rule="rule", outcome="refused", asked="")
    rounds = [finding]
    for _ in range(4):
        rounds.append(carry_over(case, finding, rounds[-1], refused))
    assert [changes(each.edits[0])[1] for each in rounds] == ["30", "45", "60", "60", "60"]
    assert "no fallback is left" in rounds[-1].reason


def test_a_decision_stands_only_while_the_clause_is_unchanged():
    case, changed = case_of(NOTICE, renewal("90 days")), case_of(NOTICE, renewal("120 days"))
    earlier = apply(case, assess(case)[0], Choice(rule="rule", action="reject"))
    assert carry_over(case, assess(case)[0], earlier, None).accepted_edits == ()
    assert carry_over(changed, assess(changed)[0], earlier, None).choice is None


def test_a_term_that_is_stated_in_the_singular_and_the_plural_changes_twice():
    text = "«Unless ended during any three-year term, this Agreement renews automatically for three-year terms.»"
    (edit,) = finding_of("clause: renewal_term, standard: {at_most: 1 year}", text).edits
    assert (edit.new.count("one-year"), edit.new.count("three")) == (2, 0)


def test_the_time_to_send_an_invoice_is_left_alone():
    text = (
        "«Vendor will invoice Customer for payment within 10 days after each month.» «Payment is due within 15 days.»"
    )
    (edit,) = finding_of("clause: payment_terms, standard: {at_least: 30 days}", text).edits
    assert changes(edit) == ["15", "30"]


def test_a_sentence_that_only_mentions_the_clause_is_queried_and_not_struck():
    text = "«Vendor shall refund any liquidated damages that were paid in error.»"
    (edit,) = finding_of("clause: liquidated_damages, standard: absent", text).edits
    assert edit.kind == "comment"
    assert edit.comment.startswith("If this is meant as")


def test_an_exclusive_grant_is_kept_and_made_non_exclusive():
    text = "«Vendor grants Customer an exclusive right to sell the goods.»"
    (edit,) = finding_of("clause: exclusivity, standard: absent", text).edits
    assert edit.comment == "Please make this non-exclusive."


def test_a_clause_that_may_be_there_already_is_not_inserted_again():
    sentence = "Delays from acts of God extend the schedule."
    rule = "clause: force_majeure, standard: present, wording: Neither party is liable for events beyond its control."
    (edit,) = finding_of(rule, SECTIONS.replace("Notices shall be in writing.", sentence)).edits
    assert (edit.kind, edit.old) == ("comment", sentence)


def test_a_mutual_clause_is_not_inserted_beside_a_one_sided_one():
    rule = "clause: indirect_damages_waiver, standard: {favours: us}, wording: Neither party is liable for lost profit."
    (edit,) = finding_of(rule, "1. Liability. «Vendor shall not be liable for consequential damages.»").edits
    assert edit.kind == "comment"
    assert edit.comment.startswith("Please make this apply to both sides.")


def test_a_missing_clause_never_goes_into_an_exhibit():
    exhibit = "".join(f"\n{number}. Vendor shall perform task {number}.\n" for number in range(1, 8))
    case = case_of(INDEMNITY, f"{SECTIONS}\nEXHIBIT A\n{exhibit}")
    assert assess(case)[0].edits[0].start < case.document.text.index("IN WITNESS")


def test_a_missing_clause_is_not_inserted_into_a_long_text_with_no_structure():
    (edit,) = finding_of(INDEMNITY, "Vendor shall deliver the goods on time. " * 200).edits
    assert edit.kind == "comment"


def test_a_new_law_beside_the_old_courts_says_so():
    (edit,) = finding_of(LAW, "«This Agreement is governed by the laws of Texas, and its courts decide.»").edits
    assert (edit.kind, edit.comment) == ("replace", "Please bring the choice of courts into line.")


def test_a_payment_that_follows_a_milestone_is_not_moved():
    text = "«Customer shall pay the fee within 10 days of the Launch Date.»"
    (edit,) = finding_of("clause: payment_terms, standard: {at_least: 30 days}", text).edits
    assert edit.kind == "comment"


def test_a_relief_that_mentions_competitors_is_not_struck():
    text = "«Customer shall not require damages from Vendor unless it joins a competitor.»"
    (edit,) = finding_of(NON_COMPETE, text).edits
    assert edit.kind == "comment"
