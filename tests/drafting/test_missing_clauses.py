import gc
import weakref
from dataclasses import replace

from firstread.domain.clause import Party
from firstread.drafting.findings import findings
from firstread.drafting.placement import place_for
from tests.support.verdicts import OPENING, case_of, finding_of

LAW = "clause: governing_law, standard: {one_of: [New York, Delaware]}"
INDEMNITY = "clause: indemnity, standard: {binds: them}, wording: '{them} will indemnify {us} under this Agreement.'"
SECTIONS = """\
1. Services. Vendor shall provide the services.

2. Limitation of Liability. The parties shall not be liable for:

(a) lost profits; or

(b) lost goodwill.

3. General. Notices shall be in writing.

IN WITNESS WHEREOF the parties have signed below.
"""


def test_a_missing_clause_follows_its_subject_in_the_contracts_own_words():
    case = case_of(INDEMNITY, SECTIONS)
    (edit,) = findings(case)[0].edits
    assert (edit.kind, edit.heading) == ("insert", "Indemnity")
    assert edit.new == "Vendor shall indemnify Customer under this Agreement."
    assert case.document.text[: edit.start].endswith("(b) lost goodwill.")


def test_a_missing_clause_never_follows_the_signatures():
    case = case_of(LAW + ", wording: 'This Agreement is governed by the laws of {place}.'", SECTIONS)
    (finding,) = findings(case)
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


def test_no_edit_is_anchored_to_a_passage_that_only_comes_close():
    sentence = "Delays from acts of God extend the schedule."
    text = SECTIONS.replace("Notices shall be in writing.", f"«0.2|{sentence}» Notices shall be in writing.")
    (edit,) = finding_of("clause: force_majeure, standard: present", text).edits
    assert (edit.kind, edit.start) == ("comment", 0)


def test_a_clause_with_no_subject_of_its_own_goes_among_the_general_terms():
    text = SECTIONS.replace("IN WITNESS", "4. Travel. «insurance|Vendor shall insure its cars.»\n\nIN WITNESS")
    case = case_of("clause: audit_rights, standard: present, wording: Customer may audit Vendor.", text)
    assert case.document.text[: findings(case)[0].edits[0].start].endswith("Notices shall be in writing.")


def test_wording_speaks_as_the_contract_does():
    opening = 'These Terms bind Alder Systems Ltd ("Vendor") and the customer ("you").\n\n'
    wording = "{us} hereby assigns {us}'s claims when this Agreement ends."
    case = case_of(f'clause: insurance, standard: present, wording: "{wording}"', SECTIONS, opening=opening)
    case = replace(case, us=Party(aliases=("you",), side="customer"))
    assert findings(case)[0].edits[0].new == "You hereby assign your claims when these Terms end."


def test_a_missing_clause_never_goes_into_an_exhibit():
    exhibit = "".join(f"\n{number}. Vendor shall perform task {number}.\n" for number in range(1, 8))
    case = case_of(INDEMNITY, f"{SECTIONS}\nEXHIBIT A\n{exhibit}")
    assert findings(case)[0].edits[0].start < case.document.text.index("IN WITNESS")


def test_a_missing_clause_is_not_inserted_into_a_long_text_with_no_structure():
    (edit,) = finding_of(INDEMNITY, "Vendor shall deliver the goods on time. " * 200).edits
    assert edit.kind == "comment"


def test_a_comment_never_lists_the_alternatives_that_we_would_take():
    rule = "clause: insurance, standard: {any: [{at_least: $5m}, {clause: guaranty, binds: them}]}"
    (edit,) = finding_of(rule, SECTIONS).edits
    assert edit.comment == "Please add a clause on insurance."


def test_placing_a_clause_does_not_keep_the_contract_in_memory():
    case = case_of(INDEMNITY, SECTIONS)
    place_for(case, "indemnity")
    document = weakref.ref(case.document)
    del case
    gc.collect()
    assert document() is None
