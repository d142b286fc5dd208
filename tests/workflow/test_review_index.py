"""The inbox's index says what the records say, whatever crashed or raced."""

import json
import random
import zlib
from dataclasses import replace
from datetime import timedelta
from itertools import count

import pytest

from firstread.workflow import review_index, reviews
from firstread.workflow.delete import delete
from firstread.workflow.review_index import MARKS, IndexLine
from tests.support.homes import Doomed, with_faults
from tests.support.outputs import review as record


def stored(number, **fields):
    return record(f"file-{number}.txt", "awaiting_review", id=f"2701{number % 3:02}-{number:08}0{number % 2}", **fields)


def store_unmarked(home, *numbers):
    """As a release with no index did."""
    for review in map(stored, numbers):
        home.table.put("reviews#default", review.id, review.model_dump_json().encode())


def built(office):
    for _ in range(2):
        review_index.build(office.home, ["default"])
        office.time += review_index.OLD_WRITERS_GONE
    return office.home


def agrees(home):
    indexed, true = review_index.lines(home, "default"), map(IndexLine.of, reviews.all_of(home, "default"))
    return sorted(map(json.dumps, indexed)) == sorted(map(json.dumps, true))


def assign(home, review, to):
    return reviews.update(home, review, lambda each: each.but(assignee=to))


def test_records_stored_before_the_index_are_found_at_every_stage_of_its_building(office, monkeypatch):
    monkeypatch.setattr(review_index, "BATCH", 2)
    store_unmarked(office.home, *range(7))
    review_index.build(office.home, ["default"])
    store_unmarked(office.home, 7)  # by a worker that was running during the update
    office.time += review_index.OLD_WRITERS_GONE
    while not Doomed(office.home, 4).survives(lambda home: review_index.build(home, ["default"])):
        assert agrees(office.home)
    assert agrees(office.home)
    assert len(list(review_index.lines(office.home, "default", "270101"))) == 3


def test_once_the_sweeper_has_built_it_no_unchanged_record_is_read(office):
    store_unmarked(office.home, *range(5))
    office.later(minutes=1)
    office.later(minutes=15)
    for review in office.all():
        office.home.table.put("reviews#default", review.id, b"unreadable")
    assert len(list(review_index.lines(office.home, "default"))) == 5


def test_a_crash_after_any_write_leaves_it_right(office):
    store_unmarked(office.home, 1, 2)
    home = built(office)
    for writes in count(1):

        def work(home, writes=writes):
            assign(home, stored(1), f"{writes}@example.com")
            reviews.records(home, "default").put(stored(10 + writes).id, stored(10 + writes))
            review_index.catch_up(home)

        survived = Doomed(home, writes).survives(work)
        assert agrees(home)
        review_index.catch_up(home)
        assert agrees(home)
        if survived:
            break
    assert writes > 6


@pytest.mark.parametrize("seed", range(8))
def test_writers_and_sweepers_that_cut_in_on_each_other_leave_it_right(office, seed):
    store_unmarked(office.home, *range(4))
    dice, office.home = random.Random(seed), built(office)

    def act(home):
        if dice.random() < 0.5:
            assign(home, stored(dice.randrange(4)), dice.choice([None, "a@example.com"]))
        else:
            review_index.catch_up(home)

    def cut_in(write):
        for _ in range(dice.choice([0, 0, 1, 3])):
            act(office.home)
        return write()

    for _ in range(15):
        act(with_faults(office.home, cut_in))
        assert agrees(office.home)
    review_index.catch_up(office.home)
    assert agrees(office.home)
    assert list(office.home.table.scan(MARKS)) == []


def test_a_deleted_reviews_names_leave_it_at_once(office):
    store_unmarked(office.home, 1, 2)
    home = built(office)
    assert delete(home, stored(1))
    pages = b"".join(zlib.decompress(page.value) for page in home.table.scan("index-1#default"))
    assert (b"file-1" in pages, b"file-2" in pages) == (False, True)
    assert list(home.table.scan(MARKS)) == []


def test_one_teams_lines_are_not_anothers(office):
    home = built(office)
    reviews.records(home, "default-2").put(stored(1).id, stored(1).but(team="default-2"))
    later = replace(home, now=lambda: home.now() + timedelta(days=1))
    for _ in range(2):
        assert list(review_index.lines(later, "default")) == []
        review_index.catch_up(later)
