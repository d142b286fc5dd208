"""What a release stored opens in every later one. Each zip is a home as that format wrote it: never remake one."""

import shutil
from pathlib import Path

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Answer
from firstread.workflow import libraries
from firstread.workflow.decisions import history, precedents
from firstread.workflow.decisions.decide import decide
from firstread.workflow.portfolio.search import search
from tests.support.homes import COUNSEL, Office

SHORTER = (
    "This Agreement shall automatically renew for successive one (1) year terms unless either party gives written"
    " notice of non-renewal at least twenty (20) days before the end of the then-current term."
)


@pytest.fixture(params=sorted(Path(__file__).parent.glob("format-*.zip")), ids=lambda path: path.stem)
def old(request, tmp_path):
    return opened(request.param, tmp_path)


def opened(archive, folder):
    shutil.unpack_archive(archive, folder)
    return Office(folder)


def named(office, file):
    return next(review for review in office.all() if review.file == file)


def test_a_paused_review_is_revised_and_approved_with_its_earlier_choices(old):
    decide(old.home, named(old, "paused.txt"), "revise", COUNSEL, Answer(notes="One more look."))
    old.work()
    review = decide(old.home, named(old, "paused.txt"), "approve", COUNSEL)
    assert (review.status, review.round) == ("approved", 3)
    assert "(60)" in old.finding(review, "renewal_notice").accepted_edits[0].new


def test_a_paused_review_keeps_its_findings_when_it_is_approved(old):
    before = old.report(named(old, "paused.txt"))
    review = decide(old.home, named(old, "paused.txt"), "approve", COUNSEL)
    assert (review.status, old.report(review).findings) == ("approved", before.findings)
    assert b"sixty (60)" in old.home.results.get(review.outputs["memo"])


@pytest.mark.parametrize(
    ("choice", "asked_for", "if_edited"),
    [
        (Choice(rule="notice", action="settle", verdict="violates"), "thirty (30)", None),
        (Choice(rule="notice", action="reword", wording=SHORTER), "twenty (20)", "meets"),
    ],
)
def test_a_choice_that_needs_facts_is_heeded_though_format_1_kept_none(tmp_path, choice, asked_for, if_edited):
    old = opened(Path(__file__).with_name("format-1.zip"), tmp_path)
    before = old.report(named(old, "paused.txt"))
    assert (before.format, before.facts) == (1, None)

    review = decide(old.home, named(old, "paused.txt"), "approve", COUNSEL, Answer(choices=(choice,)))
    notice, *others = old.report(review).findings
    assert (review.status, notice.verdict_if_edited, tuple(others)) == ("approved", if_edited, before.findings[1:])
    assert [asked_for in edit.new for edit in notice.accepted_edits] == [True]
    assert asked_for.encode() in old.home.results.get(review.outputs["memo"])


def test_a_paused_review_that_is_read_again_is_stored_in_the_current_format(old):
    decide(old.home, named(old, "paused.txt"), "revise", COUNSEL, Answer(context=DealContext(paper="theirs")))
    old.work()
    report = old.report(named(old, "paused.txt"))
    assert (report.format, report.facts.about("renewal_notice").chance > 0.5) == (2, True)


def test_a_finished_review_keeps_its_history_results_and_place_in_the_indexes(old):
    review = named(old, "approved.txt")
    assert [each.decision.by for each in history.history(old.home, review) if each.decision] == [COUNSEL]
    assert b"ninety (90)" in old.home.results.get(review.outputs["memo"])
    assert review.id in {hit.id for hit in search(old.viewer(), "New York").hits}
    paused = named(old, "paused.txt")
    assert precedents.for_findings(old.viewer(), paused, old.report(paused).findings)["notice"][0].review == review.id


def test_a_teams_playbook_and_the_starters_that_it_was_stored_with_still_load(old):
    assert libraries.current(old.home, "default").playbook("strict").stamp.version == "3"
    library = libraries.kept(old.home, "default", named(old, "paused.txt").playbooks)
    assert all(library.playbook(name).rules for name in library.names)
