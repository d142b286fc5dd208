import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.contract.parties.mentions import renamed

MARKS = {"Customer": "C", "you": "C", "Larch Cloud Ltd": "P", "Larch": "P", "we": "P", "i": "C", "Straße": "P"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("The Customer shall pay Larch Cloud Ltd.", "C shall pay P ."),
        ("LARCH IS NOT LIABLE TO CUSTOMER.", "P IS NOT LIABLE TO C ."),
        ("We own our software, and you own your data.", "P own P's software, and C own C's data."),
        ("Pay US $50 in the US.", "Pay US $50 in the US."),
        ("Write to help@Larch.com about Larches.", "Write to help@Larch.com about Larches."),
    ],
)
def test_each_mention_of_a_party_becomes_its_mark(text, words):
    assert " ".join(renamed(text, MARKS).split()) == words


@given(
    st.lists(st.sampled_from([*MARKS, *map(str.upper, MARKS), "the ", "our", "us", "I a", "my", "’s", " ", "\n", "İ"]))
)
def test_renaming_keeps_every_offset(pieces):
    text = "".join(pieces)
    after = renamed(text, MARKS)
    assert len(after) == len(text)
    assert [at for at, each in enumerate(after) if each == "\n"] == [at for at, each in enumerate(text) if each == "\n"]
