from pathlib import Path

import pytest

from firstread.domain.clause import Clause
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.values.values import KINDS, with_values
from tests.support.meaning import contract, found, read_clause

CASES = Path(__file__).with_name("values.txt").read_text(encoding="utf-8").splitlines()[1:]


@pytest.mark.parametrize("case", CASES)
def test_a_clause_gives_its_own_value_and_no_other(case):
    clause_type, expected, *texts = (cell.strip(" ") for cell in case.split("|"))
    values = read_clause(clause_type, *texts).values
    assert {v.text + (f"<{v.scope}" if v.scope else "") for v in values} == set(filter(None, expected.split(", ")))


@pytest.mark.parametrize(
    ("clause_type", "words", "status"),
    [
        ("governing_law", "Governing Law. Intentionally omitted.", "absent"),
        ("audit_rights", "Audit. [Reserved]", "absent"),
        ("license_grant", "All other rights are reserved.", "found"),
        ("renewal_term", "This Agreement shall not renew automatically.", "denied"),
        ("renewal_term", "It renews unless a party gives notice that it will not renew.", "found"),
        ("audit_rights", "Vendor shall have no right to audit Customer.", "denied"),
        ("audit_rights", "Vendor may not audit Customer more than once a year.", "found"),
        ("indemnity", "Vendor shall have no obligation to indemnify Customer.", "denied"),
        ("indemnity", "Vendor shall notify and indemnify Customer.", "found"),
        ("non_compete", "Nothing in this Agreement prevents Customer from competing.", "denied"),
        ("non_compete", "Customer shall not compete, but nothing prevents it from owning competing shares.", "found"),
        ("late_fees", "No interest or late fee shall be charged.", "denied"),
        ("price_increase", "Vendor shall not increase fees by more than 3%.", "found"),
        ("ai_training", "Vendor shall not train models on Customer Data.", "denied"),
        ("ai_training", "Vendor shall not sell Customer Data but may train models on it.", "found"),
    ],
)
def test_a_heading_or_a_denial_is_not_the_clause(clause_type, words, status):
    assert read_clause(clause_type, words).status == status


def test_a_venue_alone_is_no_sure_governing_law():
    clause = read_clause("governing_law", "Claims must be brought in the courts of Texas.")
    assert clause.unsure
    assert clause.value is None


def test_each_partys_cap_says_whom_it_protects():
    clause = read_clause(
        "liability_cap", "Vendor's liability is limited to $500, and Customer's liability is limited to $9,000."
    )
    assert [(v.amount, v.protects) for v in clause.values] == [(500, ("Vendor",)), (9000, ("Customer",))]


def test_the_limbs_of_a_formula_are_marked():
    clause = read_clause(
        "liability_cap", "Liability shall not exceed the greater of $1m or the fees paid in the prior year."
    )
    assert [(v.text, v.among) for v in clause.values] == [("USD 1000000", "greater"), ("1x P12M fees", "greater")]


def test_a_section_that_an_amendment_deletes_is_unsure():
    words = "Vendor may train models on Customer Data."
    document = contract(f"1. Service. Vendor hosts it.\n2. Learning. {words}\n3. Changes. Section 2 is deleted.")
    assert with_values(document, [found(document, "ai_training", words)])[0].unsure


@pytest.mark.parametrize(
    "text",
    [
        "This Agreement is made on 5 May 2027. It replaces that certain lease dated 1 June 2020.",
        "Terms follow.\nIn witness whereof:\nBy: Director\nDate: May 2, 2027\nBy: President\nDate: May 5, 2027",
    ],
)
def test_a_plainly_stated_date_is_found_when_the_model_passed_over_it(text):
    [clause] = with_values(
        contract(text, "Supply terms. " * 500 * text.startswith("Terms")),
        [Clause(type="agreement_date", status="absent")],
    )
    assert (clause.status, clause.unsure, clause.value) == ("found", True, "2027-05-05")


def test_every_type_that_yields_a_value_is_in_the_catalogue():
    assert set(KINDS) <= set(catalogue())
