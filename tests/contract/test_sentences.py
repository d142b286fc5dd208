from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.documents.structure.sentences import LONGEST, outline
from firstread.domain.document import Document, Span


def texts(text, **fields):
    return [text[sentence.start : sentence.end] for sentence in outline(Document(text=text, parts=(), **fields))]


@pytest.mark.parametrize(
    "sentence",
    [
        "Alder Inc. (the Buyer) shall pay Birch Ltd. within ten days.",
        "The U.S. Government may inspect the site under Section 4.2 of this Agreement.",
        "Harbour Games.Com Inc shall host the site at help.example.org for the Buyer.",
        "The supplier shall deliver all of the goods listed in the order to the\nwarehouse by Friday.",
    ],
)
def test_an_abbreviation_or_a_wrapped_line_does_not_end_a_sentence(sentence):
    assert texts(f"{sentence} Title then passes.") == [sentence, "Title then passes."]


@pytest.mark.parametrize("first", ["We may suspend you without notice.", "Fees are due monthly (see below)."])
def test_a_sentence_ends_even_if_the_space_after_it_was_lost(first):
    assert texts(f"{first}You may export your data.") == [first, "You may export your data."]


def test_a_clause_number_is_left_out_and_its_heading_carries_over():
    heading, body = outline(Document(text="7.1 Late Payment. Interest accrues daily.", parts=()))
    assert (heading.start, heading.is_heading, body.heading) == (4, True, "Late Payment.")


@pytest.mark.parametrize("line", ["4. Ontario law controls.", "Governing Law: Delaware", "Governing Law\tDelaware"])
def test_a_short_term_is_not_taken_for_a_heading(line):
    assert [sentence.is_heading for sentence in outline(Document(text=line, parts=()))] == [False]


def test_items_know_the_words_that_open_their_list():
    text = (
        "Buyer may cancel if:\n(a) the goods are late; or\n(b) the price rises.\nSeller shall then refund the deposit."
    )
    assert [sentence.lead_in for sentence in outline(Document(text=text, parts=()))] == [None, 0, 0, None]


def test_page_furniture_is_no_sentence():
    text = "Buyer shall pay.\nPage 2 of 9\nSeller shall ship."
    assert texts(text, furniture=(Span(start=17, end=28),)) == ["Buyer shall pay.", "Seller shall ship."]


def test_a_run_with_no_stops_is_cut_to_size():
    assert max(map(len, texts("word " * 2000))) <= LONGEST


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["Alpha", "beta ", ". ", "\n", "\t", ": ", "(a) ", "1.2 ", "[ ]\t", "☒", "; ", "Inc"])))
def test_sentences_are_in_order_and_lose_no_word(pieces):
    text = "".join(pieces)
    found = outline(Document(text=text, parts=()))
    assert all(first.start < first.end <= second.start for first, second in pairwise(found))
    kept = " ".join(text[sentence.start : sentence.end] for sentence in found)
    assert (kept.count("Alpha"), kept.count("beta")) == (text.count("Alpha"), text.count("beta"))
