import pytest

from firstread.drafting.edited import edited
from firstread.drafting.findings import findings
from tests.support.verdicts import case_of, finding_of

LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"


@pytest.mark.parametrize(
    "text",
    [
        "«rule courts|This Agreement is governed by the laws of Texas, and the courts of Texas shall decide.»",
        "«This Agreement is governed by the laws of Texas.» «courts|Suit shall be brought only in Austin, Texas.»",
    ],
)
def test_the_law_and_the_courts_change_together(text):
    case = case_of(LAW, text)
    after = edited(case.document, findings(case)[0].edits).text
    assert "governed by the laws of the State of New York. The courts of the State of New York " in after
    assert "Texas" not in after


def test_a_new_law_moves_the_seat_of_an_arbitration():
    case = case_of(LAW, "«This Agreement is governed by the laws of Texas.» «arbitration|We arbitrate in Texas.»")
    assert "seat of any arbitration will be in the State of New York" in findings(case)[0].edits[1].new


@pytest.mark.parametrize(
    ("kind", "before", "after"),
    [
        (
            "liability_cap",
            "Vendor's total liability to Customer shall not exceed the fees paid by Customer in the last 12 months.",
            "Each party's total liability to the other party shall not exceed the fees paid by Customer in the last 12",
        ),
        (
            "indirect_damages_waiver",
            "IN NO EVENT SHALL VENDOR BE LIABLE TO CUSTOMER FOR LOST PROFITS.",
            "IN NO EVENT SHALL EITHER PARTY BE LIABLE TO THE OTHER PARTY FOR LOST PROFITS.",
        ),
        (
            "indirect_damages_waiver",
            "Vendor and its suppliers are not liable for lost profits.",
            "Vendor and its suppliers are not liable for lost profits. Customer will likewise not be liable for",
        ),
    ],
)
def test_a_limit_for_them_alone_is_given_to_us_in_its_own_clause(kind, before, after):
    (edit,) = finding_of(f"clause: {kind}, standard: {{favours: us}}", f"«customer|{before}»").edits
    assert edit.new.startswith(after)


def test_a_cap_that_both_sides_have_is_raised_for_them_alone():
    rule = "clause: liability_cap, favours: them, standard: {at_least: $1m}"
    (edit,) = finding_of(rule, "«Neither party's liability shall exceed $500.»").edits
    assert edit.new == "Vendor's liability shall not exceed $1,000,000. Customer's liability shall not exceed $500."


def test_a_duty_of_theirs_is_kept_and_our_deadline_follows_it():
    rule = "clause: breach_notice, standard: {at_most: 3 days}, wording: '{them} will give notice within {limit}.'"
    text = "«provider|Vendor will report an Incident promptly.» Such a report is free. Backups are made daily."
    case = case_of(rule, text)
    assert (
        "promptly. Such a report is free. Vendor will give notice within 3 days."
        in edited(case.document, findings(case)[0].edits).text
    )


def test_a_duty_of_confidence_that_binds_only_us_is_met_by_our_own_clause_and_not_by_sharing_theirs():
    rule = "clause: confidentiality, standard: {binds: them}, wording: Vendor will keep our secrets."
    (edit,) = finding_of(rule, "1. Passwords. «customer|Customer shall keep its password secret.»").edits
    assert (edit.kind, edit.new) == ("insert", "Vendor shall keep our secrets.")


def test_new_words_among_capitals_are_capitals_though_the_name_was_not():
    rule = "clause: indirect_damages_waiver, standard: {favours: us}"
    (edit,) = finding_of(rule, "«customer|IN NO EVENT SHALL Vendor BE LIABLE FOR ANY INDIRECT LOSS AT ALL.»").edits
    assert edit.new.startswith("IN NO EVENT SHALL EITHER PARTY BE")
