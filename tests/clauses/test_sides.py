import pytest

from firstread.contract.parties.identify import parties
from firstread.contract.parties.sides import bound_by, favours, mutual
from tests.support.meaning import contract, quote_of

# type | who is bound, or "?" | the clause
CASES = """
non_compete | Vendor | In return for Customer's fees, Vendor agrees not to compete with Customer.
non_compete | Customer | VENDOR MAY SELL TO ANYONE, BUT CUSTOMER SHALL NOT SELL COMPETING GOODS.
non_compete | Customer | Customer agrees that, during the Term, it will not compete with Vendor.
non_compete | Vendor Customer | Neither Vendor nor Customer shall compete.
non_compete | ? | No competing product shall be sold.
anti_assignment | Customer | This Agreement may not be assigned by Customer without Vendor's consent.
anti_assignment | Customer | Customer may not assign this Agreement; Vendor may assign it freely.
anti_assignment | Vendor Customer | Neither party may assign this Agreement.
indemnity | Customer | Customer will defend, indemnify and hold Vendor harmless.
indemnity | Vendor | Customer shall be indemnified by Vendor against such claims.
indemnity | Vendor | Vendor shall indemnify Customer, and the Indemnifying Party shall defend the claim.
indemnity | Customer | Vendor shall not be required to indemnify Customer, and Customer shall indemnify Vendor.
exclusivity | Customer | Vendor shall be Customer's sole and exclusive provider of hosting.
exclusivity | Customer | Vendor is Customer's exclusive provider of hosting.
exclusivity | Customer | Customer shall buy hosting only from Vendor.
exclusivity | Vendor | Vendor hereby appoints Customer as its exclusive distributor.
anti_assignment | Customer | Customer may assign this Agreement only with Vendor's prior written consent.
audit_rights | Customer | Customer may be audited by Vendor at any time.
ip_assignment | ? | Vendor retains the Deliverables and nothing is assigned to Customer.
ip_assignment | Vendor | Deliverables will be the sole property of Customer.
ip_assignment | Customer | Customer hereby assigns all feedback to Vendor.
ip_assignment | Customer | Vendor shall own all improvements.
audit_rights | Customer | Customer shall permit Vendor to audit its records.
audit_rights | Customer | Vendor may audit Customer's use.
termination_for_convenience | Customer | This Agreement may be terminated by Vendor at any time.
termination_for_convenience | Vendor | Vendor may not terminate for convenience, but Customer may terminate at any time.
suspension | Customer | If Customer does not pay, Vendor may suspend Customer's access.
liability_cap | Customer | IN NO EVENT SHALL VENDOR BE LIABLE TO CUSTOMER FOR MORE THAN $100.
liability_cap | Customer | Except for Customer's liability for fees, Vendor's total liability is limited to $100.
liability_cap | Vendor Customer | Each party's liability is limited to $100.
confidentiality | Vendor Customer | The receiving Party shall keep it confidential.
legal_fees | Vendor Customer | The prevailing party shall be entitled to recover its legal fees.
non_compete | Customer | The Customer undertakes to the Vendor that it will not compete.
non_compete | Customer | Customer will not, and will procure that no affiliate will, carry on a competing business.
non_compete | Customer | Customer mustn't run a competing business.
non_compete | Vendor | Vendor won't compete with Customer.
anti_assignment | Vendor Customer | This Agreement is not assignable by either party.
non_compete | ? | Vendor shall not permit Customer to carry on a competing business.
indemnity | Customer | Vendor shall be entitled to be indemnified by Customer.
indemnity | Customer | Customer shall indemnify Vendor, and Vendor shall let Customer defend the claim.
indemnity | ? | Vendor will consider whether to indemnify Customer.
confidentiality | Customer | Vendor will disclose secrets to Customer, and Customer shall keep them confidential.
change_of_control | Vendor | It ends on a change of control of Vendor, unless Customer shall have consented.
termination_for_convenience | Vendor Customer | It may be terminated by either Vendor or Customer.
termination_for_convenience | ? | Customer may terminate only with Vendor's consent.
legal_fees | Customer | If Vendor is the prevailing party, Customer shall pay its legal fees.
indirect_damages_waiver | Customer | Customer waives all claims against Vendor for indirect damages.
insurance | Vendor | Vendor will maintain insurance. Such insurance shall name Customer.
"""


@pytest.mark.parametrize("case", CASES.strip().splitlines())
def test_a_clause_binds_the_party_that_its_grammar_names(case):
    clause_type, expected, words = case.split(" | ")
    document = contract(words)
    bound = bound_by(document, quote_of(document, words), clause_type, parties(document))
    assert ("?" if bound is None else " ".join(party.label for party in bound)) == expected


def test_an_item_takes_its_subject_from_the_words_that_open_the_list():
    document = contract("Customer will not:\n(a) copy the Service; or\n(b) develop a product that competes with it.")
    quote = quote_of(document, "develop a product that competes with it.")
    assert [party.label for party in favours(document, quote, "non_compete", parties(document))] == ["Vendor"]


def test_two_mirrored_sentences_are_mutual_and_one_is_not():
    sentences = ["Vendor shall indemnify Customer.", "Customer shall indemnify Vendor."]
    document = contract(" ".join(sentences))
    quotes = [quote_of(document, words) for words in sentences]
    assert mutual(document, quotes, "indemnity", parties(document)) is True
    assert mutual(document, quotes[:1], "indemnity", parties(document)) is False
