import gc
import weakref
from dataclasses import replace

from firstread.domain.clause import Party
from firstread.drafting.findings import findings
from firstread.drafting.placement import place_for
from firstread.drafting.wording import in_their_terms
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
    assert (edit.kind, edit.comment) == ("comment", "Please add an indemnity.")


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
    assert edit.comment == "Please add a duty to insure."


def test_placing_a_clause_does_not_keep_the_contract_in_memory():
    case = case_of(INDEMNITY, SECTIONS)
    place_for(case, "indemnity")
    document = weakref.ref(case.document)
    del case
    gc.collect()
    assert document() is None


def follows(rule, text):
    case = case_of(rule, text)
    return case.document.section_at(findings(case)[0].edits[0].start - 1).heading


def test_a_heading_that_only_shares_a_word_with_the_subject_is_no_home_for_it():
    text = SECTIONS.replace("1. Services.", "1. Changes to the Terms of Service.")
    assert follows("clause: service_levels, standard: present, wording: It will be up.", text) == "General"


def test_a_new_clause_stays_out_of_the_arbitration_clause():
    text = "1. Arbitration\n\n1.1 Confidentiality. Hearings shall be private.\n\n2. General. Notices are written."
    assert follows("clause: confidentiality, standard: present, wording: Secrets are kept.", text) == "General"


def test_an_exception_joins_the_cap_under_its_own_heading_and_not_a_trials():
    text = (
        "1. Trials. «customer liability_cap|Vendor is liable for a trial up to $50.»\n\n"
        "2. Liability. «customer 0.8 liability_cap|Vendor is liable up to $9,000.»"
    )
    (edit,) = finding_of("clause: uncapped_misconduct, standard: present, wording: Fraud has no cap.", text).edits
    assert edit.new == "Vendor is liable up to $9,000. Fraud has no cap."


def test_the_contract_is_not_named_after_one_of_its_clauses():
    arbitration = "This Arbitration Agreement is final. " * 4
    text = f"1. Use. These Terms apply.\n\n2. Fees. {'Fees are due. ' * 90}{arbitration}\n\n3. These Terms will end."
    case = case_of(INDEMNITY, text, opening=OPENING.replace("This Agreement is", "These Terms are"))
    assert "under these Terms" in in_their_terms(case, "It arises under this Agreement.")


def test_a_party_that_calls_itself_we_is_us_after_any_verb():
    case = case_of(INDEMNITY, SECTIONS)
    case = replace(case, parties=(case.us, Party(aliases=("we",), side="provider")))
    worded = in_their_terms(case, "If {them} may sue, {us} will indemnify {them}.")
    assert worded == "If we may sue, Customer shall indemnify us."


def test_a_word_that_has_a_capital_once_is_not_taken_for_a_defined_term():
    wording, once = "Vendor may raise the Fees.", "1. Payment of Fees. Customer will pay the price."
    assert in_their_terms(case_of(INDEMNITY, once), wording) == "Vendor may raise the fees."
    assert in_their_terms(case_of(INDEMNITY, f'{once} It is $9 (the "Fees").'), wording) == wording


def test_the_receiving_party_of_a_one_way_nda_goes_by_its_own_name():
    case = case_of(INDEMNITY, "«customer confidentiality|Customer will keep it secret.»")
    assert in_their_terms(case, "The Receiving Party may share it.") == "Customer may share it."


def test_the_full_stop_in_a_companys_name_ends_no_sentence():
    case = replace(case_of(INDEMNITY, SECTIONS), us=Party(name="Birchfield Retail Inc.", side="customer"))
    assert in_their_terms(case, "{us} may audit. it pays.") == "Birchfield Retail Inc. may audit. It pays."


def test_a_new_clause_goes_before_the_closing_addresses():
    text = "1. Use. Customer may use it.\n\n2. Questions. They may be sent to help@example.com at any time."
    assert follows("clause: insurance, standard: present, wording: Vendor is insured.", text) == "Use"


def test_a_term_that_begins_with_your_takes_no_article():
    case = case_of(INDEMNITY, '1. Files. Customer keeps what it uploads ("Your Content"), and owns Your Content.')
    assert in_their_terms(case, "Vendor returns the Customer Data.") == "Vendor returns Your Content."


def test_a_new_clause_does_not_repeat_a_heading_that_the_contract_has():
    rule = "clause: liability_cap, standard: {favours: us}, wording: 'The liability of {us} is limited to $1,000.'"
    (edit,) = finding_of(rule, SECTIONS).edits
    assert (edit.kind, edit.heading) == ("insert", "Cap on Liability")


INSURANCE = "clause: insurance, standard: present, wording: Vendor is insured."
SECRETS = "clause: confidentiality, standard: {binds: them}, wording: Vendor keeps secrets."


def before(rule, text):
    case = case_of(rule, text)
    (edit,) = findings(case)[0].edits
    assert edit.kind == "insert"
    return case.document.text[: edit.start].splitlines()[-1]


def test_a_new_clause_does_not_break_a_run_of_sub_clauses():
    text = (
        "1. Confidentiality\n\n1.1 «customer|Customer shall keep secrets.»\n\n1.2 Customer shall report any leak.\n\n"
        "2. General. Notices are written."
    )
    assert before(SECRETS, text) == "1.2 Customer shall report any leak."


def test_a_heading_that_only_begins_with_general_is_not_the_general_terms():
    text = (
        "1. General. Customer may use it.\n\n2. Fees. Fees are due.\n\n3. Use. Customer shall not resell it.\n\n"
        "4. General Warranties. Customer is an adult.\n\n5. Miscellaneous. Notices are written."
    )
    assert follows(SECRETS, text) == "Miscellaneous"


def test_a_new_clause_stays_out_of_special_terms_that_follow_the_general_ones():
    text = "1. Use. Customer may use it.\n\n2. General. Notices are written.\n\n3. Consumer Support. Calls are free."
    rule = "clause: service_levels, standard: present, wording: It will be up."
    assert follows(rule, text.replace("Consumer Support", "Uptime for Consumers")) == "General"


def test_a_list_of_rules_for_users_is_not_taken_for_the_contracts_clauses():
    rules = "".join(
        f"{n}. You shall not misuse the service in way {n}, {'or help others to, ' * 9}ever.\n\n" for n in (1, 2, 3)
    )
    headings = ("Accounts", "Plans", "Billing", "Content", "Feedback", "Links", "Changes", "Miscellaneous")
    rest = "".join(f"## {heading}\n\nThe rules on {heading} are short.\n\n" for heading in headings)
    assert (
        before(INSURANCE, f"## Conduct\n\n{rules}{rest}".replace("## ", "")) == "The rules on Miscellaneous are short."
    )


def test_a_party_goes_by_the_name_that_the_clauses_use():
    case = case_of(INDEMNITY, "Licensee shall pay. Licensee may copy it. Licensee shall keep Licensee's copy safe.")
    us = Party(name="Birchfield Retail Inc.", defined_name="Birchfield", aliases=("Licensee",), side="customer")
    assert in_their_terms(replace(case, us=us, parties=(us, case.them)), "{us} may audit.") == "Licensee may audit."


def test_a_new_clause_does_not_follow_a_users_like_duty_in_a_clause_on_something_else():
    rule = "clause: breach_notice, standard: {binds: them}, wording: Vendor reports leaks."
    text = "1. Accounts. «customer|Customer shall report a stolen password.»\n\n2. General. Notices are written."
    assert follows(rule, text) == "General"


def test_a_clause_that_is_asked_for_in_a_comment_overrides_what_says_the_opposite():
    rule = "clause: anti_assignment, standard: {binds: them}, wording: Vendor may not assign it."
    sentence = "Customer may not assign it, but Vendor may."
    case = case_of(rule, f"«customer|{sentence}»")
    fact = case.fact("anti_assignment")
    fact = fact.but(denials=(fact.passages[0].but(binds=("provider",)),))
    (edit,) = findings(replace(case, facts=case.facts.but(entries=(fact,))))[0].edits
    assert edit.comment.endswith("“Vendor may not assign it. This applies despite anything else in this Agreement.”")


def test_a_name_in_capitals_does_not_put_our_words_in_capitals():
    opening = OPENING.replace('"Vendor"', '"VENDOR"')
    text = "«customer|Customer may not assign this Agreement without the prior written consent of VENDOR.»"
    (edit,) = finding_of("clause: anti_assignment, standard: {binds: them}", text, opening=opening).edits
    assert edit.new.endswith("consent of the other party.")


def test_an_item_under_a_heading_does_not_send_a_new_clause_back_to_an_earlier_number():
    rule = "clause: breach_notice, standard: present, wording: Vendor reports leaks."
    text = (
        "1. Customer shall not spam.\n\n2. Customer shall not scrape.\n\n"
        "Data Protection\n\n(a) Vendor shall encrypt the files.\n\n(b) Vendor shall back them up."
    )
    assert before(rule, text) == "(b) Vendor shall back them up."
