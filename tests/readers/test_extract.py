"""The shipped model on contracts written for these tests. It was not trained on them."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.documents.read import read
from firstread.domain.clause import ClauseType
from firstread.domain.document import Document, File
from firstread.domain.facts import Brief
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.reader import likely
from firstread.readers.local.search import search
from tests.support.shipped import READER, clauses_of, reading

CONTRACTS = Path(__file__).with_name("contracts")
EXPECTED = yaml.safe_load((CONTRACTS / "expected.yaml").read_text())
BRIBERY = ClauseType(name="anti_bribery", title="Anti-bribery", description="A party may not pay bribes.")


def as_read(text):
    return read(File(name="contract.txt", data=text.encode()))


def contract(name):
    return as_read((CONTRACTS / name).read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_a_known_contract_gives_the_expected_clauses(name):
    document, expected = contract(name), EXPECTED[name]
    clauses = clauses_of(document)
    missed = [
        kind
        for status in ("found", "denied")
        for kind, words in expected.get(status, {}).items()
        if clauses[kind].status != status or not any(words in quote.text for quote in clauses[kind].quotes)
    ]
    invented = [kind for kind in expected["not_found"] if clauses[kind].status == "found"]
    assert (missed, invented) == ([], [])


@pytest.mark.parametrize("name", EXPECTED)
def test_a_known_contract_gives_its_type(name):
    assert READER.contract_type(contract(name)) == EXPECTED[name]["kind"]


@pytest.mark.parametrize(
    "change", [str.upper, lambda text: text.replace("\n", "\r\n"), lambda text: text.replace("'", "’")]
)
def test_letter_case_and_typing_habits_lose_no_clause(change):
    clauses = clauses_of(as_read(change((CONTRACTS / "subscription.txt").read_text())))
    assert [kind for kind in EXPECTED["subscription.txt"]["found"] if clauses[kind].status != "found"] == []


def test_an_unticked_option_and_a_drafting_note_are_left_to_a_person():
    clauses = clauses_of(contract("order_form.txt"))
    for kind in ("price_increase", "termination_for_convenience"):
        assert clauses[kind].status != "found"
        assert clauses[kind].unsure


def test_nothing_is_absent_when_part_of_the_file_could_not_be_read():
    clauses = reading(contract("lease.txt").but(unread=("Page 3 is a scan.",))).clauses
    assert {clause.status for clause in clauses} <= {"found", "denied", "unread"}


def test_an_item_of_a_list_is_quoted_with_the_words_that_open_the_list():
    quotes = clauses_of(contract("nda.txt"))["nda_independent_development"].quotes
    assert any("does not include information that" in quote.text for quote in quotes)


def test_passages_lead_with_the_clause():
    document = contract("subscription.txt")
    best = likely(document, Brief(), ["renewal_notice"])["renewal_notice"][0]
    assert "75 days" in document.text[best.start : best.end]


def test_search_finds_other_forms_of_a_word_and_nothing_for_a_word_that_is_not_there():
    document = contract("subscription.txt")
    best = search(document, "suspended", 1)[0]
    assert "suspend access" in document.text[best.start : best.end]
    assert not search(document, "zeppelin", 3)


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


@settings(max_examples=25)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=25).map("".join))
def test_any_text_gets_an_answer_for_every_type_and_only_true_quotes(text):
    document = Document(text=text, parts=())
    found = reading(document, types=tuple(catalogue()), custom=(BRIBERY,), statements=(("We may leave.", "rent"),))
    clauses, facts = found.clauses, found.facts.entries
    assert [fact.subject for fact in facts] == [*catalogue(), "anti_bribery", "We may leave."]
    assert all(0 <= chance <= 1 for fact in facts for chance in (fact.chance, fact.denied, *fact.binds.values()))
    assert all(document.holds(each.quote) for fact in facts for each in (*fact.passages, *fact.denials))
    assert [clause.type for clause in clauses] == [*catalogue(), "anti_bribery"]
    assert all(document.holds(quote) for clause in clauses for quote in clause.quotes)
    assert all(clause.quotes for clause in clauses if clause.status in ("found", "denied"))
    assert all(0 <= clause.confidence <= 1 for clause in clauses)


def test_a_residuals_clause_is_found_in_an_nda():
    added = "10. Memory. The Recipient is free to use for any purpose the residuals kept in its staff's unaided memory."
    clauses = clauses_of(as_read((CONTRACTS / "nda.txt").read_text() + added))
    assert clauses["residuals"].status == "found"


@pytest.mark.parametrize("name", EXPECTED)
def test_every_quote_is_a_slice_of_the_text(name):
    document = contract(name)
    found = reading(document, types=tuple(catalogue()))
    passages = [each for fact in found.facts.entries for each in (*fact.passages, *fact.denials)]
    values = [value for each in (*passages, *found.clauses) for value in each.values]
    quotes = [*(each.quote for each in (*passages, *values)), *(q for clause in found.clauses for q in clause.quotes)]
    assert values
    assert [quote for quote in quotes if document.text[quote.start : quote.end] != quote.text] == []
