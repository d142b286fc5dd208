"""The format of our own labels, and the shipped ones against it."""

import re
from typing import get_args

import pytest

from firstread.domain.clause import ContractType
from firstread.readers.catalogue.statements import statements
from firstread.readers.local.topics import question_types, topics
from firstread.training.tags import Tag, listing, parsed, rows, tagged_contracts

SENTENCE = "Either party may stop renewal on sixty days of notice, or 90 days in Spain."
WELL_FORMED = re.compile(r"-|(?:!?\w+(?::[CPB])?(?:\{[^{}]+\})*(?: |$))*")


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("-", []),
        ("non_compete:C", [Tag("non_compete", False, ("customer",), ())]),
        ("!anti_assignment:P", [Tag("anti_assignment", True, ("provider",), ())]),
        ("liability_cap:P{?}", [Tag("liability_cap", False, ("customer",), None)]),
        ("governing_law undoes", [Tag("governing_law", figures=()), Tag("undoes", figures=())]),
        (
            "renewal_notice:B{sixty days}{90 days}",
            [Tag("renewal_notice", False, ("customer", "provider"), ((33, 43), (58, 65)))],
        ),
    ],
)
def test_a_tag_gives_its_statement_the_side_that_it_burdens_and_its_figures(tags, expected):
    assert [tag._replace(binds=tuple(sorted(tag.binds))) for tag in parsed(tags, SENTENCE)] == expected


def test_a_figure_in_a_contract_is_given_by_its_offsets():
    (tag,) = parsed("renewal_notice:B{1033-1043}", SENTENCE, 1000)
    assert [SENTENCE[start:end] for start, end in tag.figures] == ["sixty days"]


def is_sound(tags, sentence, start=None):
    """Nothing of it is passed over, it names only known statements, and its figures are within the sentence."""
    return WELL_FORMED.fullmatch(tags) and all(
        tag.topic in topics() and all(0 <= first < last <= len(sentence) for first, last in tag.figures or ())
        for tag in parsed(tags, sentence, start)
    )


def test_every_written_clause_has_sound_tags():
    written = [(tags, words.rpartition(">>")[2].strip()) for _, words, tags in rows("written.txt")]
    assert len(written) > 1000
    assert [each for each in written if not is_sound(*each)] == []


def test_every_labelled_sentence_has_sound_tags():
    labelled = [(name, *each) for name, contract in tagged_contracts().items() for each in contract.sentences]
    assert len(labelled) > 1000
    assert [(name, tags) for name, start, end, tags in labelled if not is_sound(tags, range(start, end), start)] == []


def test_every_statement_is_taught_by_some_label():
    tags = [tags for _, _, tags in rows("written.txt")]
    tags += [tags for contract in tagged_contracts().values() for _, _, tags in contract.sentences]
    assert set(statements()) - set(re.findall(r"\w+", " ".join(tags))) == set()


def test_wordings_questions_and_openings_name_only_what_is_known():
    wordings = listing("wordings.yaml")
    assert set(wordings) <= set(statements())
    assert all(each["same"] and each["opposite"] for each in wordings.values())
    assert set(listing("questions.yaml")) <= set(question_types())
    assert {kind for kind, _, _ in rows("openings.txt")} <= set(get_args(ContractType))
