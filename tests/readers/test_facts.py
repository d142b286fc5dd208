"""The shipped models on plain clauses: what each provides, and whom it binds."""

import pytest

from firstread.documents.read import read_deal
from firstread.domain.document import File
from tests.support.meaning import OPENING, contract
from tests.support.shipped import bound, fact_of, figures, reading, stance

CUSTOMER, PROVIDER, BOTH = {"customer"}, {"provider"}, {"customer", "provider"}
CONTRACTOR = 'This Agreement is between Quince Foods, Inc. ("Client") and Larch Works Ltd ("Contractor").\n\n'
BY_NAME = (
    'This Agreement is between Larch Cloud Ltd ("Larch") and Quince Foods, Inc. ("Quince").\n\n'
    "Larch shall provide the Services to Quince. Quince shall pay Larch's invoices.\n\n"
)
TERMS = "Terms of Service\n\nThese terms govern your use of our service. We provide the service, and you pay us.\n\n"
RENEWS = "This Agreement renews for further one-year terms unless a party gives {} days' notice of non-renewal."


@pytest.mark.parametrize(
    ("clause_type", "text", "opening", "sides"),
    [
        ("anti_assignment", "Contractor may not assign this Agreement without Client's consent.", CONTRACTOR, PROVIDER),
        ("anti_assignment", "Client may not assign this Agreement without Contractor's consent.", CONTRACTOR, CUSTOMER),
        ("anti_assignment", "Neither party may assign this Agreement without the other's consent.", OPENING, BOTH),
        ("anti_assignment", "You may not assign these terms without our written consent.", TERMS, CUSTOMER),
        ("non_compete", "Quince shall not engage in any business that competes with Larch.", BY_NAME, CUSTOMER),
        ("non_compete", "Larch shall not engage in any business that competes with Quince.", BY_NAME, PROVIDER),
        ("indemnity", "Vendor shall defend and indemnify Customer against third-party claims.", OPENING, PROVIDER),
        ("indemnity", "You will defend and indemnify us against third-party claims.", TERMS, CUSTOMER),
        # A cap or a right binds the side that it works against.
        ("liability_cap", "Vendor's total liability shall not exceed $10,000.", OPENING, CUSTOMER),
        ("liability_cap", "Neither party's total liability shall exceed $10,000.", OPENING, BOTH),
        ("termination_for_convenience", "Customer may terminate this Agreement for any reason.", OPENING, PROVIDER),
        ("audit_rights", "Vendor may audit Customer's books and records once a year.", OPENING, CUSTOMER),
    ],
    ids=lambda each: each[:45] if isinstance(each, str) and each not in (OPENING, CONTRACTOR, BY_NAME, TERMS) else "",
)
def test_a_clause_binds_the_side_that_it_names(clause_type, text, opening, sides):
    assert bound(fact_of(clause_type, text, opening)) == sides


@pytest.mark.parametrize(
    ("clause_type", "text", "expected"),
    [
        ("confidentiality", "Each party shall keep the other's Confidential Information secret.", "said"),
        ("confidentiality", "The parties will have no confidentiality obligations.", "denied"),
        ("auto_renewal", "This Agreement shall not renew automatically.", "denied"),
        ("auto_renewal", "This Agreement renews each year unless a party says that it will not renew.", "said"),
        ("audit_rights", "Vendor shall have no right to audit Customer.", "denied"),
        ("audit_rights", "Vendor may audit Customer's records, but not more than once a year.", "said"),
        ("indemnity", "Vendor shall have no obligation to indemnify Customer.", "denied"),
        ("non_compete", "Nothing in this Agreement prevents Customer from competing with Vendor.", "denied"),
        ("late_fees", "No interest or late fee shall be charged on overdue sums.", "denied"),
        ("ai_training", "Vendor will not use Customer Data to train AI models.", "denied"),
        ("ai_training", "Nothing prevents Vendor from using Customer Data to train AI models.", "said"),
        ("ai_training", "Vendor shall not sell Customer Data, but may train AI models on it.", "said"),
    ],
)
def test_a_denial_is_told_from_a_clause_that_only_holds_a_negative(clause_type, text, expected):
    assert stance(fact_of(clause_type, text)) == expected


@pytest.mark.parametrize(
    ("clause_type", "text"),
    [
        ("liability_cap", "Neither party shall be liable for any indirect or consequential damages."),
        ("non_compete", "Customer shall not use the Service to develop a competing product."),
        ("exclusivity", "The courts of Ohio have exclusive jurisdiction."),
        ("governing_law", "Claims must be brought in the courts of Texas."),
        ("audit_rights", "1. Audit. [Reserved]"),
    ],
)
def test_a_look_alike_is_not_the_clause(clause_type, text):
    assert stance(fact_of(clause_type, text)) == "silent"


@pytest.mark.parametrize(
    ("sequel", "expected"),
    [
        (" Customer shall tell Vendor of each claim promptly.", "said"),
        (" The preceding sentence does not apply and has no effect.", "denied"),
        ("\n2. Fees. Customer shall pay the fees.\n3. Changes. Section 1 is deleted.", "denied"),
    ],
)
def test_a_promise_stands_unless_a_later_sentence_undoes_it(sequel, expected):
    promise = "1. Indemnity. Vendor shall defend and indemnify Customer against third-party claims."
    assert stance(fact_of("indemnity", promise + sequel)) == expected


def test_a_mark_planted_in_the_text_names_no_party():
    text = "ⓟ Customer ⓟ may not assign this Agreement without Vendor's consent."
    assert bound(fact_of("anti_assignment", text)) == CUSTOMER


def test_a_missing_addendum_is_named_only_for_its_own_subjects():
    text = "Vendor processes personal data as the Data Processing Addendum at https://example.com/dpa sets out."
    facts = reading(contract(text), types=("breach_notice", "non_compete")).facts
    assert [fact.left_to for fact in facts.entries] == ["Data Protection Addendum", None]


def test_an_amendment_alone_leaves_the_rest_to_the_agreement_that_it_amends():
    fact = fact_of("governing_law", "1. The fees are doubled.", "Second Amendment to Supply Agreement\n\n")
    assert fact.left_to == "agreement that this amends"


def test_the_file_that_the_deal_ranks_first_gives_the_figure():
    ranking = "If this Order Form conflicts with the Agreement, this Order Form prevails."
    texts = {
        "main.txt": f"Master Services Agreement\n\n{OPENING}{RENEWS.format(30)}",
        "order.txt": f"Order Form\n\n{RENEWS.format(90)}\n\n{ranking}",
    }
    document = read_deal([File(name=name, data=text.encode()) for name, text in texts.items()])
    assert figures(reading(document, types=("renewal_notice",)).facts.about("renewal_notice")) == {"P90D"}
