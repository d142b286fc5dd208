import shutil
from datetime import date
from pathlib import Path
from random import Random

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused
from firstread.domain.portfolio.searching import Filters
from firstread.domain.reviews.review import Answer
from firstread.workflow import delete, reviews
from firstread.workflow.decisions import restrictions
from firstread.workflow.decisions.decide import decide
from firstread.workflow.portfolio import questions
from firstread.workflow.portfolio import search as index
from firstread.workflow.portfolio.index import cards, store
from firstread.workflow.viewers import Viewer
from tests.support.homes import COUNSEL, Office
from tests.support.playbooks import contract

TERMS = """
6. Liability. Vendor's total liability under this Agreement shall not exceed $2,500,000.
7. Leaving. Vendor may terminate this Agreement at any time, for any reason, on forty-five (45) days' notice.
8. Payment. Customer shall pay each invoice within thirty (30) days.
9. Severability. If any provision is held unenforceable, the remainder continues in full force.
10. Parking. The car park is in New York.
"""
SMALLER = "\n6. Liability. Vendor's total liability shall not exceed five hundred thousand dollars ($500,000).\n"
OURS = "7. Leaving. Customer may terminate this Agreement at any time, for any reason, on ten (10) days' notice.\n"


@pytest.fixture(scope="module")
def team(tmp_path_factory):
    office = Office(tmp_path_factory.mktemp("search"))
    office.review(contract("large.txt", more=TERMS), side="customer")
    office.review(contract("small.txt", vendor="Other Co Ltd", more=SMALLER + OURS), side="customer")
    office.review(contract(vendor="Elsewhere Ltd", more=TERMS), team="sales")
    return office


def hits(office, query="", viewer=None, **only):
    return index.search(viewer or office.viewer(), query, Filters(**only)).hits


def found(office, query="", **only):
    return [f"{hit.file[:-4]} {hit.quote.section}" for hit in hits(office, query, **only)]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("what if a judge throws out one term", "large 9"),
        ("Which vendors can terminate for convenience?", "large 7"),
        ("can we walk away without a reason", "small 7"),
        ("where do we leave our cars", "large 10"),
    ],
)
def test_a_passage_is_found_by_its_meaning(team, query, first):
    assert found(team, query)[0] == first


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("theodolite calibration", {"large 4", "small 4"}),
        ("York", {"large 5", "large 10", "small 5"}),
        ('"car park"', {"large 10"}),
        ('"park car"', set()),
        ("governed by the law of Texas", set()),
        ("giraffe", set()),
        ("(*", set()),
    ],
)
def test_words_places_and_phrases_are_found_where_they_stand(team, query, expected):
    assert set(found(team, query)) == expected


@pytest.mark.parametrize(
    ("figure", "expected"),
    [
        ("$500,000", {"small 6"}),
        ("$2.5 million", {"large 6"}),
        ("USD 2,500,000", {"large 6"}),
        ("€500,000", set()),
        ("over $1m", {"large 6"}),
        ("at most $2.5m", {"large 6", "small 6"}),
        ("under $500,000", set()),
        ("net 30", {"large 8"}),
        ("10 days", {"small 7"}),
    ],
)
def test_values_compare_as_values_in_the_words_and_in_the_filter(team, figure, expected):
    assert set(found(team, figure)) == set(found(team, value=figure)) == expected


def test_a_year_is_twelve_months(team):
    assert set(found(team, "one year")) == set(found(team, "12 months")) >= {"large 3", "small 3"}


def test_filters_narrow_by_type_value_side_counterparty_and_date(team):
    leaving = {"clause": "Termination for convenience"}
    assert found(team, whose="theirs", **leaving) == found(team, value="P45D", **leaving) == ["large 7"]
    assert found(team, whose="ours", **leaving) == found(team, counterparty="other  CO", **leaving) == ["small 7"]
    assert found(team, whose="both", **leaving) == found(team, contract_type="lease", **leaving) == []
    assert set(found(team, value="new york")) == {"large 5", "small 5"}
    today = team.home.now().date()
    assert len(found(team, date="received", since=today, until=today, **leaving)) == 2
    assert found(team, date="received", until=date(2000, 1, 1), **leaving) == []
    with pytest.raises(Refused, match="after the last"):
        found(team, since=today, until=date(2000, 1, 1))


def test_a_hit_has_its_clause_and_marks_what_it_was_found_by(team):
    [hit] = hits(team, "liability of $2.5 million")
    marked = [hit.quote.text[mark.start - hit.quote.start : mark.end - hit.quote.start] for mark in hit.marks]
    assert (hit.type, hit.value, hit.whose) == ("liability_cap", "USD 2500000", "theirs")
    assert marked == ["Liability", "liability", "$2,500,000"]


def test_pages_hold_each_contract_once(team, monkeypatch):
    monkeypatch.setattr(index, "CONTRACTS_A_PAGE", 1)
    pages = [index.search(team.viewer(), "theodolites", page=number) for number in (1, 2, 3)]
    assert sorted(hit.file for page in pages for hit in page.hits) == ["large.txt", "small.txt"]
    assert [page.has_more for page in pages] == [True, False, False]


def test_nothing_restricted_or_deleted_is_found_or_kept(office):
    review, outsider = office.review(contract()), Viewer(office.home, "default", "other@example.com")
    assert hits(office, "theodolites", outsider)
    restrictions.restrict(office.home, review, [COUNSEL])
    assert hits(office, "theodolites")
    assert not hits(office, "theodolites", outsider)
    reviews.update(office.home, review, lambda stored: stored.but(deleted=True))  # and not yet erased
    assert not hits(office, "theodolites")
    delete.erase(office.home, review)
    assert not list(office.home.table.scan("cards#default"))


def test_whose_right_follows_the_side_that_a_reviewer_sets(office):
    review = office.review(contract(more=TERMS), side="customer")
    decide(office.home, review, "revise", COUNSEL, Answer(context=DealContext(side="vendor", names=("Vendor",))))
    office.work()
    assert [hit.whose for hit in hits(office, clause="termination_for_convenience")] == ["ours"]


def test_reviews_of_format_1_are_indexed_by_the_first_search_that_has_time(tmp_path):
    shutil.unpack_archive(Path(__file__).parents[1] / "stored" / "format-1.zip", tmp_path)
    old = Office(tmp_path)
    judged = {review.id for review in old.all() if old.report(review) and old.report(review).findings}
    hurried = index.search(old.viewer(), "New York", until=1)
    assert (hurried.hits, hurried.waiting) == ((), len(judged))
    assert {hit.id for hit in hits(old, clause="renewal_notice")} == judged
    assert not list(old.home.table.scan("search#default"))


def test_a_card_made_with_other_word_vectors_is_made_again(office):
    review = office.review(contract())
    assert hits(office, "theodolites")
    store.put(office.home, "default", review.id, b"\x02from another model")
    assert hits(office, "theodolites")


@pytest.mark.parametrize("seed", range(20))
def test_passages_cover_every_word_once(seed):
    chance = Random(seed)
    text = "".join(
        chance.choices(["word", " ", ". ", "\n", "; ", "x" * 700, "\t"], [60, 60, 4, seed % 4, 1, 0.2, 1], k=3000)
    )
    spans = cards.passages(text)
    assert "".join("".join(text[each.start : each.end].split()) for each in spans) == "".join(text.split())
    assert all(0 < each.end - each.start <= cards.LONG for each in spans)


def test_summarise_gives_the_deal_among_the_other_answers(team):
    review = next(each for each in team.all() if each.file == "large.txt")
    summary, law = questions.ask(team.home, review, ["Summarise this", "Which law applies?"])
    assert summary.answer.startswith("Who: We are Harborlight")
    assert law.short == "New York"


def test_a_value_may_lie_between_two_figures_and_needs_its_unit(team):
    assert found(team, clause="liability_cap", value="between $1m and $3m") == ["large 6"]
    for bare in ("30", "over 1m"):
        with pytest.raises(Refused, match="needs its unit"):
            found(team, value=bare)
