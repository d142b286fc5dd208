from dataclasses import replace

import pytest

from firstread.domain.facts import Fact, Facts
from firstread.drafting.findings import findings
from tests.support.verdicts import case_of, finding_of

NON_COMPETE = "clause: non_compete, binds: us, standard: absent"


@pytest.mark.parametrize(
    "text",
    [
        "«customer|Customer shall not compete in Europe (the “Territory”).» Vendor sells in the Territory.",
        "«customer|Customer shall not (a) resell the goods, (b) compete with Vendor, or (c) remove its marks.»",
        "«customer rule license_grant|Vendor grants a licence to Customer, which shall not compete with it.»",
    ],
)
def test_a_sentence_that_the_contract_rests_on_is_not_struck(text):
    (edit,) = finding_of(NON_COMPETE, text).edits
    assert edit.kind == "comment"


def test_what_leans_on_a_struck_sentence_goes_with_it():
    text = "«customer|Customer shall not compete with Vendor.» However, this does not cover spare parts. Notices count."
    assert [edit.old for edit in finding_of(NON_COMPETE, text).edits] == [
        "Customer shall not compete with Vendor.",
        "However, this does not cover spare parts.",
    ]


def test_one_item_of_a_list_goes_and_leaves_its_letter():
    text = "Customer shall not:\n\n(a) resell;\n\n(b) «customer|compete with Vendor; or»\n\n(c) remove its marks."
    (edit,) = finding_of(NON_COMPETE, text).edits
    assert (edit.old, edit.new) == ("compete with Vendor; or", "[intentionally omitted]; or")


def test_a_right_that_we_have_too_is_not_struck():
    rule = "clause: termination_for_convenience, favours: them, standard: absent"
    (edit,) = finding_of(rule, "«Either party may terminate this Agreement at any time.»").edits
    assert edit.kind == "comment"


def test_a_sentence_that_also_protects_us_is_not_struck():
    text = "«customer|Vendor may change these terms at will, and will then keep Customer insured.»"
    case = case_of("clause: unilateral_changes, binds: us, standard: absent", text)
    (passage,) = case.fact("unilateral_changes").passages
    insured = Fact(subject="insurance", chance=1, passages=(passage.but(binds=("provider",)),))
    assert findings(case)[0].edits[0].kind == "delete"
    assert findings(replace(case, facts=Facts(entries=(insured, *case.facts.entries))))[0].edits[0].kind == "comment"


@pytest.mark.parametrize(("chance", "kind"), [(0.95, "delete"), (0.6, "comment")])
def test_a_sentence_is_struck_only_if_it_is_surely_the_clause(chance, kind):
    case = case_of(NON_COMPETE, "«customer|Customer shall not compete with Vendor.»")
    fact = case.fact("non_compete")
    case = replace(case, facts=Facts(entries=(fact.but(passages=(fact.passages[0].but(chance=chance),)),)))
    assert [edit.kind for edit in findings(case)[0].edits] == [kind]


@pytest.mark.parametrize(
    ("clause", "asked"),
    [
        ("change_of_control", "Please remove the change-of-control clause."),
        ("sole_remedy", "Please say that this remedy is in addition to our others."),
    ],
)
def test_a_comment_on_a_clause_that_is_never_struck_says_what_to_do(clause, asked):
    (edit,) = finding_of(f"clause: {clause}, standard: absent, comment: It harms us.", "«Vendor may end this.»").edits
    assert edit.comment == f"It harms us. {asked}"


ARBITRATION = "clause: arbitration, standard: absent, wording: Either party may go to court."
THEIR_EXIT = "clause: termination_for_convenience, favours: them, standard: absent, wording: Vendor may not leave."


def test_a_provision_that_is_spread_over_several_clauses_gets_a_comment_where_it_begins():
    text = "1. Disputes. «0.9|Disputes go to arbitration.»\n\n2. Hearings. «Arbitrators shall sit in Oslo.»"
    (edit,) = finding_of(ARBITRATION, text).edits
    assert (edit.kind, edit.old) == ("comment", "Disputes go to arbitration.")


def test_no_sentence_is_left_pointing_at_one_that_was_deleted():
    text = (
        "«customer|Vendor may leave at any time.» If so, it will tell Customer. "
        "«customer|Vendor may also end any order.» If Vendor uses this right, the order lapses."
    )
    assert [(edit.kind, edit.old[:9]) for edit in finding_of(THEIR_EXIT, text).edits] == [
        ("replace", "Vendor ma"),
        ("delete", "Vendor ma"),
        ("delete", "If Vendor"),
    ]


def test_their_freedom_to_assign_gives_way_to_our_wording_and_is_not_left_beside_it():
    rule = "clause: anti_assignment, standard: {binds: them}, wording: Vendor may not assign it."
    text = "«customer|Customer may not assign it.» «denied provider|Vendor may assign it freely.» Such terms last."
    assert [(edit.old, edit.new) for edit in finding_of(rule, text).edits] == [
        ("Vendor may assign it freely.", "Vendor may not assign it.")
    ]


def test_a_limit_on_price_rises_leaves_the_conditions_that_already_protect_us():
    rule = "clause: price_increase, standard: {at_most: 5%}, wording: 'No rise may exceed {limit}.'"
    sentence = "Vendor may raise its prices, but only after the first term."
    (edit,) = finding_of(rule, f"«customer|{sentence}»").edits
    assert edit.new.startswith(f"{sentence} No rise may exceed 5%.")


def test_a_cap_that_may_be_higher_than_our_wording_is_never_replaced_by_it():
    rule = "clause: liability_cap, standard: {at_least: [12 months of fees, $1m]}, wording: The cap is one year."
    text = "«customer|Vendor's liability shall not exceed the total fees paid by Customer, or $100 if none were paid.»"
    (edit,) = finding_of(rule, text).edits
    assert "one year" not in f"{edit.new} {edit.comment}"


def test_what_may_bind_them_too_is_not_struck_for_our_sake():
    rule = "clause: liquidated_damages, binds: us, standard: absent"
    (edit,) = finding_of(rule, "«A cancelled visit is charged at half its price.»").edits
    assert edit.kind == "comment"


def test_a_right_to_change_the_terms_is_not_struck_from_clauses_on_other_subjects():
    text = "1. Changes. «customer|Vendor may amend these terms.»\n\n2. Site. «customer 0.8|Vendor may change its site.»"
    (edit,) = finding_of("clause: unilateral_changes, binds: us, standard: absent", text).edits
    assert edit.kind == "comment"


def test_a_heading_that_is_run_into_the_struck_sentence_stays():
    text = "1. Use: Customer may use it.\n\n2. «customer|Termination: Vendor may leave at any time.»"
    (edit,) = finding_of(THEIR_EXIT, text).edits
    assert (edit.old, edit.new) == ("Vendor may leave at any time.", "Vendor may not leave.")


@pytest.mark.parametrize(
    "left", ["«customer 0.3|Vendor may close idle accounts.»", "«customer no_cure|Vendor may end it for any breach.»"]
)
def test_our_wording_overrides_a_like_right_that_stays(left):
    (edit,) = finding_of(THEIR_EXIT, f"1. Exit. «customer|Vendor may leave at any time.»\n\n2. Use. {left}").edits
    assert edit.new == "Vendor may not leave. This applies despite anything else in this Agreement."


def test_a_deadline_is_added_to_a_duty_to_report_and_takes_nothing_from_it():
    rule = "clause: breach_notice, standard: {at_most: 72 hours}, wording: 'Vendor reports within {limit}.'"
    case = case_of(
        rule, "«provider|Vendor shall promptly report any misuse of secrets,\nLeaks included, and help to stop it.»"
    )
    (edit,) = findings(case)[0].edits
    assert edit.new.startswith(f"{edit.old} Vendor reports within 72 hours.")


def test_an_added_sentence_does_not_part_a_cap_in_capitals_from_what_refers_to_it():
    rule = "clause: uncapped_misconduct, standard: present, wording: Fraud has no cap."
    text = "«customer liability_cap|VENDOR IS LIABLE UP TO $9,000.» THE FOREGOING LIMIT COVERS ALL CLAIMS."
    (edit,) = finding_of(rule, text).edits
    assert edit.new == "THE FOREGOING LIMIT COVERS ALL CLAIMS. Fraud has no cap."


def test_a_deadline_for_an_item_of_a_list_is_a_clause_of_its_own():
    rule = "clause: breach_notice, standard: {at_most: 72 hours}, wording: 'Vendor reports within {limit}.'"
    text = "1. Security. Vendor shall:\n\n(a) «provider|report any leak promptly; and»\n\n(b) train its staff."
    (edit,) = finding_of(rule, text).edits
    assert (edit.kind, edit.new[:31]) == ("insert", "Vendor reports within 72 hours.")
