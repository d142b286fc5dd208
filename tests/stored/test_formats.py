"""What a release stored opens in every later one. Each zip is a home as that format wrote it: never remake one."""

import shutil
from pathlib import Path

import pytest

from firstread.domain.review import Answer
from firstread.workflow import libraries
from firstread.workflow.decisions import history, precedents
from firstread.workflow.decisions.decide import decide
from firstread.workflow.portfolio.search import search
from tests.support.homes import COUNSEL, Office


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*.zip")), ids=lambda path: path.stem)
def old(request, tmp_path):
    shutil.unpack_archive(request.param, tmp_path)
    return Office(tmp_path)


def named(office, file):
    return next(review for review in office.all() if review.file == file)


def test_a_paused_review_is_revised_and_approved_with_its_earlier_choices(old):
    decide(old.home, named(old, "paused.txt"), "revise", COUNSEL, Answer(notes="One more look."))
    old.work()
    review = decide(old.home, named(old, "paused.txt"), "approve", COUNSEL)
    assert (review.status, review.round) == ("approved", 3)
    assert "(60)" in old.finding(review, "renewal_notice").accepted_edits[0].new


def test_a_finished_review_keeps_its_history_results_and_place_in_the_indexes(old):
    review = named(old, "approved.txt")
    assert [each.decision.by for each in history.history(old.home, review) if each.decision] == [COUNSEL]
    assert b"ninety (90)" in old.home.results.get(review.outputs["memo"])
    assert review.id in {hit.id for hit in search(old.home, "default", "New York")}
    paused = named(old, "paused.txt")
    assert precedents.for_findings(old.home, paused, old.report(paused).findings)["notice"][0].review == review.id


def test_a_teams_playbook_and_the_starters_that_it_was_stored_with_still_load(old):
    assert libraries.current(old.home, "default").playbook("strict").stamp.version == "3"
    library = libraries.kept(old.home, "default", named(old, "paused.txt").playbooks)
    assert all(library.playbook(name).rules for name in library.names)
