"""The shipped model on contracts written for these tests. It was not trained on them."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.documents.read import read
from firstread.domain.clause import ClauseType
from firstread.domain.document import Document, File
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.classify import classify
from firstread.readers.local.extract import extract
from firstread.readers.local.passages import passages, search

CONTRACTS = Path(__file__).with_name("contracts")
EXPECTED = yaml.safe_load((CONTRACTS / "expected.yaml").read_text())
BRIBERY = ClauseType(
    name="anti_bribery",
    title="Anti-bribery",
    description="A party may not pay bribes or kickbacks.",
    examples=(
        "Supplier shall not offer or accept any bribe, kickback or improper payment.",
        "Each party will comply with anti-corruption laws and will pay no bribe to a public official.",
    ),
)


def as_read(text):
    return read(File(name="contract.txt", data=text.encode()))


def contract(name):
    return as_read((CONTRACTS / name).read_text())


def by_type(document, custom=()):
    return {clause.type: clause for clause in extract(document, custom)}


@pytest.mark.parametrize("name", EXPECTED)
def test_a_known_contract_gives_the_expected_clauses(name):
    document, expected = contract(name), EXPECTED[name]
    clauses = by_type(document)
    missed = [
        kind
        for status in ("found", "denied")
        for kind, words in expected.get(status, {}).items()
        if clauses[kind].status != status or not any(words in quote.text for quote in clauses[kind].quotes)
    ]
    invented = [kind for kind in expected["not_found"] if clauses[kind].status == "found"]
    assert (classify(document), missed, invented) == (expected["kind"], [], [])


@pytest.mark.parametrize(
    "change", [str.upper, lambda text: text.replace("\n", "\r\n"), lambda text: text.replace("'", "’")]
)
def test_letter_case_and_typing_habits_lose_no_clause(change):
    clauses = by_type(as_read(change((CONTRACTS / "subscription.txt").read_text())))
    assert [kind for kind in EXPECTED["subscription.txt"]["found"] if clauses[kind].status != "found"] == []


def test_an_unticked_option_and_a_drafting_note_are_left_to_a_person():
    clauses = by_type(contract("order_form.txt"))
    for kind in ("price_increase", "termination_for_convenience"):
        assert (clauses[kind].status, clauses[kind].unsure) == ("absent", True)


def test_a_heading_with_nothing_familiar_under_it_is_not_called_absent_for_sure():
    clause = by_type(as_read("Services Agreement\n1. Non-Compete\nSee the side letter.\n2. Fees\nFees are fixed."))[
        "non_compete"
    ]
    assert clause.status == "found" or clause.unsure


@pytest.mark.parametrize(
    ("opening", "status"),
    [
        ("Provider will not use", "denied"),
        ("Provider is not prohibited from using", "found"),
        ("Nothing prevents Provider from using", "found"),
    ],
)
def test_a_promise_not_to_train_is_denied_and_a_double_negative_is_not(opening, status):
    clause = by_type(as_read(f"Cloud Terms\n1. Other. {opening} Customer Data to train AI models."))["ai_training"]
    assert (clause.status, clause.unsure) == (status, False)


def test_nothing_is_absent_when_part_of_the_file_could_not_be_read():
    clauses = extract(contract("lease.txt").but(unread=("Page 3 is a scan.",)))
    assert {clause.status for clause in clauses} <= {"found", "denied", "unread"}


def test_an_item_of_a_list_is_quoted_with_the_words_that_open_the_list():
    quotes = by_type(contract("nda.txt"))["nda_independent_development"].quotes
    assert any("does not include information that" in quote.text for quote in quotes)


def test_a_team_finds_its_own_type_from_a_few_examples():
    text = (CONTRACTS / "subscription.txt").read_text()
    added = "6.5 Conduct. Neither party may give a bribe or kickback to any official."
    there, missing = (by_type(as_read(each), [BRIBERY])["anti_bribery"] for each in (text + added, text))
    assert (there.status, missing.status) == ("found", "absent")
    assert "bribe or kickback" in there.quotes[0].text


def test_passages_lead_with_the_clause():
    document = contract("subscription.txt")
    best = passages(document, ["renewal_notice"])["renewal_notice"][0]
    assert "75 days" in document.text[best.start : best.end]


def test_search_finds_other_forms_of_a_word_and_nothing_for_a_word_that_is_not_there():
    document = contract("subscription.txt")
    best = search(document, "suspended", 1)[0]
    assert "suspend access" in document.text[best.start : best.end]
    assert not search(document, "zeppelin", 3)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Sponsorship Agreement\nThe club will show the sponsor's banner at each match.", "other"),
        ("Agreement\nThe parties agree to work together.", "unknown"),
        ("Data Processing Addendum\nThe processor handles personal data.", "dpa"),
    ],
)
def test_another_kind_of_contract_differs_from_one_whose_kind_cannot_be_told(text, kind):
    assert classify(as_read(text)) == kind


PIECES = [
    "Governing Law",
    "\t",
    "\n",
    ". ",
    ": ",
    "(a) ",
    "[ ]\t",
    "may terminate",
    "for convenience",
    "İ",
    "1.2 ",
    "§",
    ";",
]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=25).map("".join))
def test_any_text_gets_an_answer_for_every_type_and_only_true_quotes(text):
    document = Document(text=text, parts=())
    clauses = extract(document, [BRIBERY])
    assert [clause.type for clause in clauses] == [*catalogue(), "anti_bribery"]
    assert all(document.holds(quote) for clause in clauses for quote in clause.quotes)
    assert all(clause.quotes for clause in clauses if clause.status in ("found", "denied"))
    assert all(0 <= clause.confidence <= 1 for clause in clauses)


def test_a_residuals_clause_undoes_the_limit_on_use():
    added = "10. Memory. The Recipient is free to use for any purpose the residuals kept in its staff's unaided memory."
    clauses = by_type(as_read((CONTRACTS / "nda.txt").read_text() + added))
    assert clauses["residuals"].status == "found"
    assert clauses["nda_limited_use"].status == "denied" or clauses["nda_limited_use"].unsure
