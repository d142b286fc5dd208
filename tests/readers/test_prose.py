"""The shipped models on what no catalogue holds: a position in prose, and a team's own type."""

from pathlib import Path

import pytest

from firstread.domain.clause import ClauseType
from tests.support.meaning import contract
from tests.support.shipped import bound, clauses_of, reading, stance

SUBSCRIPTION = (Path(__file__).with_name("contracts") / "subscription.txt").read_text()
STATEMENT = "They must tell us of a security incident."
BRIBERY = ClauseType(
    name="anti_bribery",
    title="Anti-bribery",
    description="A party may not pay bribes or kickbacks.",
    examples=(
        "Supplier shall not offer or accept any bribe, kickback or improper payment.",
        "Each party will comply with anti-corruption laws and will pay no bribe to a public official.",
    ),
)


def stated(document):
    return reading(document, statements=((STATEMENT, "data_protection"),)).facts.about(STATEMENT)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Vendor shall notify Customer of any security incident.", "said"),
        ("Vendor has no duty to notify Customer of a security incident.", "denied"),
        ("Vendor shall encrypt Customer Data.", "silent"),
        ("Customer shall notify Vendor of any security incident.", "silent"),
    ],
)
def test_a_contract_says_a_statement_contradicts_it_or_is_silent(text, expected):
    assert stance(stated(contract(text))) == expected


def test_a_statement_is_found_in_a_whole_contract():
    fact = stated(contract(SUBSCRIPTION, ""))
    assert stance(fact) == "said"
    assert "48 hours" in fact.passages[0].quote.text


def test_a_team_finds_its_own_type_from_a_few_examples():
    added = "6.5 Conduct. Neither party may give a bribe or kickback to any official."
    there, missing = (
        clauses_of(contract(each, ""), [BRIBERY])["anti_bribery"] for each in (SUBSCRIPTION + added, SUBSCRIPTION)
    )
    assert (there.status, missing.status) == ("found", "absent")
    assert "bribe or kickback" in there.quotes[0].text


def test_a_teams_own_type_has_a_side():
    document = contract("Vendor shall not pay any bribe or kickback to a public official.")
    assert bound(reading(document, custom=(BRIBERY,)).facts.about("anti_bribery")) == {"provider"}


def test_a_teams_own_type_has_figures():
    samples = ClauseType(name="samples", title="Samples", description="The vendor must ship samples.")
    clause = clauses_of(contract("Vendor shall ship samples within 5 days, for $20 each."), [samples])["samples"]
    assert {value.text for value in clause.values} == {"P5D", "USD 20"}


@pytest.mark.parametrize(
    ("statement", "text", "kept", "broken"),
    [
        (
            "They must return or destroy confidential information within 30 days of request.",
            "Vendor shall return or destroy Confidential Information within {} of request.",
            "two weeks",
            "ninety (90) days",
        ),
        (
            "Deliverables are deemed accepted unless rejected within 10 business days.",
            "Deliverables are deemed accepted unless Customer rejects them within {}.",
            "10 business days",
            "45 business days",
        ),
        (
            "They must give at least 60 days' notice before they retire a feature.",
            "Vendor shall give {} notice before it retires a feature.",
            "six months'",
            "10 days'",
        ),
    ],
)
def test_a_statement_is_held_to_its_figure(statement, text, kept, broken):
    read = (reading(contract(text.format(each)), statements=((statement, ""),)) for each in (kept, broken))
    assert [stance(each.facts.about(statement)) for each in read] == ["said", "denied"]
