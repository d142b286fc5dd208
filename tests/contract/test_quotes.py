import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.contract.quotes import holds_words, locate
from firstread.domain.document import Document, Part, Span

SENTENCE = "The “Supplier” shall not use Customer’s data for twelve (12) months, nor charge a non-refundable $1,500."


def document(text, furniture=()):
    return Document(text=text, parts=(Part(start=0, end=len(text), file="a.txt", kind="text"),), furniture=furniture)


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("shall   not\nuse", "shall not use"),
        ('"Supplier" shall not use Customer\'s data.', "Supplier” shall not use Customer’s data"),
        ("the supplier SHALL", "The “Supplier” shall"),
        ("a non‑refundable $ 1,500", "a non-refundable $1,500"),
    ],
)
def test_whitespace_quote_marks_and_case_may_differ(words, found):
    contract = document(SENTENCE)
    quote = locate(contract, words)
    assert quote.text == found
    assert contract.holds(quote)


@pytest.mark.parametrize(
    "words",
    [
        "shall use Customer’s data",
        "for six (6) months",
        "refundable $1,500",
        "non-refundable $1",
        "non-refundable €1,500",
        "non-refundable $1.500",
        "shall not ... data",
        "hall not use",
        "not shall use",
        "",
        "“.”",
    ],
)
def test_words_figures_and_signs_may_not(words):
    assert locate(document(SENTENCE), words) is None


def test_a_page_break_may_fall_inside_a_quote():
    text = "Fees are payable on termi-\nnation and are\nPage 3 of 9\nnot refunded."
    contract = document(text, furniture=(Span(start=text.index("Page"), end=text.index("\nnot")),))
    assert locate(contract, "on termination and are not refunded").text == text[text.index("on term") : -1]


def test_words_elsewhere_do_not_count_for_the_sentence_cited():
    contract = document("Fees are fixed. Fees may rise.")
    assert locate(contract, "Fees may rise", within=Span(start=0, end=15)) is None
    assert locate(contract, "Fees", within=Span(start=16, end=30)).start == 16


WORDS = st.lists(st.text("abcdé", min_size=1, max_size=6), min_size=3, max_size=12, unique=True)


@given(WORDS, st.sampled_from([" ", "\n", "\t", "\u00a0", "  "]), st.data())
def test_any_run_is_found_and_none_with_a_word_dropped(words, gap, data):
    text, dropped = gap.join(words), data.draw(st.integers(1, len(words) - 2))
    assert locate(document(text), " ".join(words[dropped:])).text == gap.join(words[dropped:])
    assert not holds_words(text, " ".join(words[:dropped] + words[dropped + 1 :]))
