from dataclasses import replace

import pytest

from firstread.domain.facts import Fact, Facts
from firstread.drafting.findings import findings
from tests.support.verdicts import case_of, finding_of

NON_COMPETE = "clause: non_compete, binds: us, standard: absent"


@pytest.mark.parametrize(
    "text",
    [
        "«Customer shall not compete in Europe (the “Territory”).» Vendor sells in the Territory.",
        "«Customer shall not (a) resell the goods, (b) compete with Vendor, or (c) remove its marks.»",
        "«customer rule license_grant|Vendor grants a licence to Customer, which shall not compete with it.»",
    ],
)
def test_a_sentence_that_the_contract_rests_on_is_not_struck(text):
    (edit,) = finding_of(NON_COMPETE, text).edits
    assert edit.kind == "comment"


def test_what_leans_on_a_struck_sentence_goes_with_it():
    text = "«Customer shall not compete with Vendor.» However, this does not cover spare parts. Notices are in writing."
    assert [edit.old for edit in finding_of(NON_COMPETE, text).edits] == [
        "Customer shall not compete with Vendor.",
        "However, this does not cover spare parts.",
    ]


def test_one_item_of_a_list_goes_and_leaves_its_letter():
    text = "Customer shall not:\n\n(a) resell the goods;\n\n(b) «compete with Vendor; or»\n\n(c) remove its marks."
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
    ("comment", "more"), [("We may be sold.", " Please revise this accordingly."), ("Please let us be sold.", "")]
)
def test_a_comment_asks_once(comment, more):
    rule = f"clause: change_of_control, binds: us, standard: absent, comment: {comment}"
    (edit,) = finding_of(rule, "«customer|Vendor may terminate if Customer is acquired.»").edits
    assert edit.comment == comment + more
