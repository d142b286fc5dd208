from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.contract.figures.numerals import spell
from firstread.domain.facts import Facts
from firstread.drafting.findings import findings
from tests.support.verdicts import case_of, changes, finding_of, renewal

NOTICE = (
    "clause: renewal_notice, standard: {at_most: 30 days}, fallbacks: [{at_most: 45 days}, {at_most: 60 days}], "
    "guidance: Concede if pushed., comment: Thirty days fits our budget."
)
LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"
NON_COMPETE = "clause: non_compete, binds: us, standard: absent"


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
        assert finding_of(NOTICE, f"«{edit.new.replace('one-year', 'further')}»").verdict == "meets"
    assert bool(finding.edits) == (days > 60)


def test_a_figure_that_is_stated_twice_changes_twice():
    text = renewal("90 days").replace(".»", ", and a notice given later than 90 days before then has no effect.»")
    (edit,) = finding_of(NOTICE, text).edits
    assert changes(edit) == ["90", "30", "90", "30"]


def test_a_figure_behind_a_defined_term_is_changed_where_it_is_defined():
    text = '"Notice Period" means ⟨90 days⟩.\n\n«It renews unless a party gives notice before the Notice Period.»'
    (edit,) = finding_of(NOTICE, text).edits
    assert edit.new == '"Notice Period" means 30 days.'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("the laws of the State of Texas.", "the laws of the State of New York."),
        ("the laws of the Commonwealth of Virginia, USA.", "the laws of the State of New York."),
        ("the laws of England and Wales.", "the laws of the State of New York."),
        ("Texas law.", "New York law."),
        (
            "the laws of ⟨Texas⟩, and the courts of Texas have jurisdiction.",
            "the laws of the State of New York, and the courts of Texas have jurisdiction.",
        ),
    ],
)
def test_the_law_changes_and_the_sentence_still_reads(before, after):
    (edit,) = finding_of(LAW, f"«This Agreement is governed by {before}»").edits
    assert edit.new == f"This Agreement is governed by {after}"


def test_a_one_way_right_is_made_mutual_in_a_few_words():
    text = "«customer|Vendor may terminate this Agreement for convenience on 30 days' notice to Customer.»"
    (edit,) = finding_of("clause: termination_for_convenience, standard: mutual", text).edits
    assert (
        edit.new == "Either party may terminate this Agreement for convenience on 30 days' notice to the other party."
    )


@pytest.mark.parametrize("rule", [NON_COMPETE, "clause: non_compete, standard: {absent: true, binds: us}"])
def test_only_the_restriction_on_us_is_struck(rule):
    text = "«customer|Customer shall not compete with Vendor.» «provider|Vendor shall not compete with Customer.»"
    (edit,) = finding_of(rule, text).edits
    assert (edit.kind, edit.old) == ("delete", "Customer shall not compete with Vendor.")


def test_a_sentence_that_does_other_work_gets_a_comment_instead():
    sentence = "Customer shall pay each invoice within 30 days and shall not compete with Vendor."
    (edit,) = finding_of(NON_COMPETE, f"«customer rule payment_terms|{sentence}»").edits
    assert (edit.kind, edit.comment) == ("comment", "Please remove the non-compete.")


def test_our_own_option_to_renew_is_not_shortened():
    text = "«Customer has the option to renew this Agreement for a further term of five years.»"
    assert finding_of("clause: renewal_term, standard: {at_most: 1 year}", text).edits == ()


def test_a_signed_contract_gets_no_edits():
    assert finding_of(NOTICE, renewal("90 days"), executed=True).edits == ()


def test_a_term_that_is_stated_in_the_singular_and_the_plural_changes_twice():
    text = "«rule auto_renewal|Unless ended during any three-year term, it renews by itself for ⟨three-year⟩ terms.»"
    (edit,) = finding_of("clause: renewal_term, standard: {at_most: 1 year}", text).edits
    assert (edit.new.count("one-year"), edit.new.count("three")) == (2, 0)


def test_the_time_to_send_an_invoice_is_left_alone():
    text = "«Vendor will invoice within 10 days after each month, and payment is due within ⟨15 days⟩.»"
    (edit,) = finding_of("clause: payment_terms, standard: {at_least: 30 days}", text).edits
    assert changes(edit) == ["15", "30"]


def test_an_exclusive_grant_is_kept_and_made_non_exclusive():
    text = "«Vendor grants Customer an exclusive right to sell the goods.»"
    (edit,) = finding_of("clause: exclusivity, standard: absent", text).edits
    assert edit.new == "Vendor grants Customer a non-exclusive right to sell the goods."


def test_a_payment_that_follows_a_milestone_is_not_moved():
    text = "«Customer shall pay the fee within 10 days of the Launch Date.»"
    (edit,) = finding_of("clause: payment_terms, standard: {at_least: 30 days}", text).edits
    assert edit.kind == "comment"


@pytest.mark.parametrize(
    "rule",
    [
        "clause: liability_cap, favours: them, standard: {at_least: $1m}",
        "clause: liability_cap, standard: {favours: them, at_least: $1m}",
    ],
)
def test_their_cap_is_raised_and_ours_is_left_alone(rule):
    text = "«customer|Vendor's liability is limited to $500.»\n\n«provider|Customer's liability is limited to $900.»"
    assert [edit.new for edit in finding_of(rule, text).edits] == ["Vendor's liability is limited to $1,000,000."]


def test_of_two_figures_only_the_one_that_falls_short_changes():
    (edit,) = finding_of(NOTICE, f"{renewal('20 days')}\n\n{renewal('90 days')}").edits
    assert changes(edit) == ["90", "30"]


def test_a_sentence_that_is_only_silent_on_a_position_in_prose_is_not_replaced():
    rule = "clause: data_protection, standard: {says: They report incidents.}, wording: Vendor will report incidents."
    (edit,) = finding_of(rule, "1. Data. «provider|Vendor shall keep Customer Data secure.»").edits
    assert (edit.kind, edit.new) == ("insert", "Vendor shall report incidents.")


def test_a_sentence_that_contradicts_a_position_in_prose_gets_our_wording_beside_it():
    rule = "clause: data_protection, standard: {says: They report incidents.}, wording: Vendor will report incidents."
    (edit,) = finding_of(rule, "«Vendor will secure the data.» «prose denied|Vendor need not report a leak.»").edits
    assert (edit.kind, edit.old) == ("comment", "Vendor need not report a leak.")
    assert "Vendor will report incidents." in edit.comment


def test_a_denial_of_what_we_require_is_answered_and_not_struck():
    rule = "clause: indemnity, standard: present, wording: Vendor will indemnify Customer."
    (edit,) = finding_of(rule, "«denied provider|Vendor will not indemnify Customer.»").edits
    assert edit.new == "Vendor will indemnify Customer. This applies despite anything else in this Agreement."


def test_with_our_side_unknown_no_sentence_is_changed_on_a_guess():
    text = "«customer|Customer shall not compete with Vendor.» «provider|Vendor shall not compete with Customer.»"
    finding = finding_of(NON_COMPETE, text, names=())
    assert (finding.verdict, finding.edits) == ("violates", ())
    (edit,) = finding_of("clause: non_compete, standard: absent", "«Neither party shall compete.»", names=()).edits
    assert edit.kind == "delete"


def test_a_sum_in_another_currency_is_asked_for_and_not_swapped():
    text = "«Vendor's total liability is limited to EUR 100.»"
    (edit,) = finding_of("clause: liability_cap, standard: {at_least: $1m}", text).edits
    assert (edit.kind, edit.comment) == ("comment", "Please revise the cap on liability: we ask for no less than $1m.")


def with_passages(case, passages):
    fact = case.fact(case.playbook.rules[0].clause)
    return replace(case, facts=Facts(entries=(fact.but(passages=tuple(passages)), case.fact("auto_renewal"))))


def test_a_figure_that_is_not_the_real_limit_changes_with_a_request_to_make_it_so():
    text = "«Vendor may raise its fees each year by 8% or by inflation, whichever is greater.»"
    case = case_of("clause: price_increase, standard: {at_most: 5%}", text)
    (passage,) = case.fact("price_increase").passages
    qualified = passage.but(values=(passage.values[0].but(caveat="inflation may be higher"),))
    (edit,) = findings(with_passages(case, [qualified]))[0].edits
    assert (changes(edit), edit.comment) == (["8%", "5%"], "Please also remove what qualifies this.")


@pytest.mark.parametrize("gap", ["\n\n", " "])
def test_every_item_of_a_list_changes_though_their_quotes_overlap(gap):
    text = gap.join(["Renewal is stopped by:", "«(a) notice of 90 days for seats; or»", "«(b) 120 days for support.»"])
    case = case_of(NOTICE, text)
    start = case.document.text.index("Renewal is")
    items = [
        each.but(quote=case.document.quote(start, each.quote.end)) for each in case.fact("renewal_notice").passages
    ]
    edits = findings(with_passages(case, items))[0].edits
    assert [word for edit in edits for word in changes(edit)] == ["90", "30", "120", "30"]
    assert all(first.end <= second.start for first, second in pairwise(edits))
