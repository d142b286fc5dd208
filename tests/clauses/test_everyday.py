"""Clauses in everyday words, with no heading. None of these sentences is a training example."""

import pytest

from firstread.documents.read import read
from firstread.domain.document import File
from firstread.readers.local.extract import extract

OPENING = "Agreement\n1. Purpose. The parties wish to work together.\n2. "


def clauses(line):
    return {each.type: each for each in extract(read(File(name="a.txt", data=(OPENING + line).encode())))}


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("non_compete", "You can't open a rival bakery in this city."),
        ("exclusivity", "You'll order your paper from us and from no one else."),
        ("termination_for_convenience", "We can quit whenever we feel like it."),
        ("ip_assignment", "The songs you write for us are ours."),
        ("audit_rights", "We get to go through your books each spring."),
        ("change_of_control", "If your firm is bought, we can leave."),
        ("unilateral_changes", "We can edit these rules without your OK."),
        ("ai_training", "Our AI studies your emails to get better."),
    ],
)
def test_a_clause_in_everyday_words_is_never_absent_for_sure(name, line):
    clause = clauses(line)[name]
    assert clause.status == "found" or clause.unsure
    assert line in clause.quotes[0].text


@pytest.mark.parametrize(
    "line",
    ["We will bring the chairs and you will bring the tables.", "You can phone our office on Mondays.", "好 好 好 好."],
)
def test_a_harmless_sentence_raises_no_doubt(line):
    found = clauses(line)
    for name in ("non_compete", "exclusivity", "ip_assignment", "uncapped_liability", "renewal_term"):
        assert (found[name].status, found[name].unsure) == ("absent", False)
