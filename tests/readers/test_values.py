"""The shipped models pick a clause's own figure from among those that code lists."""

from pathlib import Path

import pytest

from tests.support.meaning import contract
from tests.support.shipped import clauses_of, fact_of, figures

CASES, CROWDED = (
    Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()[1:]
    for name in ("values.txt", "values_among_others.txt")
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.split(" | ")[2][:60])
def test_a_clause_gives_its_own_figure_and_no_other(case):
    clause_type, expected, *texts = (cell.strip(" ") for cell in case.split("|"))
    assert figures(fact_of(clause_type, "\n".join(reversed(texts)))) == {expected}


@pytest.mark.parametrize("case", CROWDED, ids=lambda case: case.split(" | ")[2][:60])
def test_a_figure_is_not_lost_to_a_neighbour_that_the_models_cannot_rule_out(case):
    """The worst figure decides, so a stray one can raise an alarm. Only a lost one could clear a contract."""
    clause_type, expected, text = (cell.strip(" ") for cell in case.split("|"))
    assert expected in figures(fact_of(clause_type, text))


def test_each_partys_cap_says_whom_it_protects():
    text = "Vendor's total liability is limited to $500.\nCustomer's total liability is limited to $9,000."
    values = clauses_of(contract(text))["liability_cap"].values
    assert {value.amount: value.protects for value in values} == {500: ("Vendor",), 9000: ("Customer",)}


def test_the_limbs_of_a_formula_are_marked():
    text = "Vendor's liability shall not exceed the greater of $1m or the fees paid in the prior 12 months."
    values = fact_of("liability_cap", text).passages[0].values
    assert [(each.text, each.among) for each in values] == [("USD 1000000", "greater"), ("1x P12M fees", "greater")]


def test_a_figure_behind_a_defined_term_is_quoted_where_it_is_defined():
    text = (
        '1. Definitions. "Cap Amount" means $50,000.\n2. Liability. Vendor\'s liability is limited to the Cap Amount.'
    )
    passage = fact_of("liability_cap", text).passages[0]
    assert (passage.quote.section, [(v.quote.section, v.quote.text) for v in passage.values]) == (
        "2",
        [("1", "$50,000")],
    )


def test_the_agreements_date_is_not_that_of_the_one_that_it_replaces():
    text = (
        'SUPPLY AGREEMENT\nThis Supply Agreement is dated as of 5 May 2027, between Alder Ltd ("Supplier") and Birch '
        'Inc. ("Buyer"). It replaces the lease dated 1 June 2020.'
    )
    assert clauses_of(contract(text, ""))["agreement_date"].value == "2027-05-05"
