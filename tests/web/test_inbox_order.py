"""Sorting and filtering the inbox by score, broken rules and value."""

import pytest

from firstread.domain.deal import DealContext
from firstread.workflow import reviews
from tests.support.outputs import review as record
from tests.support.site import follow, text, tree

ROWS = {  # risk, score, rules broken, value
    "grave.txt": ("high", 80, ("cap", "law"), 5_000),
    "many.txt": ("high", 35, ("law", "a", "b", "c"), None),
    "large.txt": ("medium", 20, ("law",), 2_000_000),
    "old-high.txt": ("high", None, ("x", "y", "z"), None),
    "old-low.txt": ("low", None, (), 0),
}


@pytest.fixture(params=["from the records", "from the index"])
def inbox(site, request):
    for number, (name, (risk, score, broken, value)) in enumerate(ROWS.items()):
        fields = {"risk": risk, "score": score, "broken": broken, "counts": {"violates": len(broken)}, "round": 1}
        stored = record(name, "awaiting_review", id=f"270101-{number:010}", context=DealContext(value=value), **fields)
        files = (name, "Order Form.pdf") if name == "large.txt" else stored.files
        reviews.records(site.home, "default").put(stored.id, stored.but(files=files))
    for _ in range(2 * (request.param == "from the index")):
        site.later(minutes=15)
    return site.signed_in()


def listed(page):
    return [name.removesuffix(".txt") for name in tree(page).xpath("//tbody/tr/th/a/text()")]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({}, ["grave", "old-high", "many", "large", "old-low"]),
        ({"order": "broken"}, ["many", "old-high", "grave", "large", "old-low"]),
        ({"order": "value"}, ["large", "grave", "old-low", "old-high", "many"]),
        ({"min_score": "35"}, ["grave", "old-high", "many"]),
        ({"min_broken": "3"}, ["old-high", "many"]),
        ({"rule": "law", "min_score": "30"}, ["grave", "many"]),
        ({"min_value": "$5,000"}, ["grave", "large"]),
        ({"min_value": "1", "max_value": "1.5m"}, ["grave"]),
        ({"q": "order form"}, ["large"]),
    ],
)
def test_the_inbox_and_the_api_sort_and_filter_alike(site, inbox, query, expected):
    rows = site.program().get("/api/reviews", params={"order": "worst", **query}).json()["reviews"]
    assert listed(inbox.get("/inbox", params=query)) == [row["file"].removesuffix(".txt") for row in rows] == expected


def test_a_heading_sorts_by_its_column_and_keeps_the_filters(inbox):
    page = inbox.get("/inbox", params={"rule": "law"})
    assert "High risk · score 80" in text(page) and "2,000,000" in text(page) and "law (3)" in text(page)
    assert listed(follow(inbox, page, "Value")) == ["large", "grave", "many"]


@pytest.mark.parametrize(("query", "why"), [({"min_score": "high"}, "whole number"), ({"max_value": "lots"}, "250k")])
def test_a_figure_that_cannot_be_read_is_refused_and_not_ignored(inbox, query, why):
    page = inbox.get("/inbox", params=query)
    assert page.status_code == 422 and why in text(page)


def test_a_record_that_does_not_name_its_broken_rules_is_still_found_by_one(site):
    reviews.update(site.home, site.review(), lambda stored: stored.but(broken=(), score=None))
    pages = [site.signed_in().get("/inbox", params={"rule": rule}) for rule in ("renewal-notice", "governing-law")]
    assert list(map(listed, pages)) == [["saas"], []]
