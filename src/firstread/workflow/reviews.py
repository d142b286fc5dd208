"""A team's reviews: finding, listing and changing their records."""

import re
import secrets
from collections.abc import Callable, Iterator
from datetime import datetime

from firstread.domain.document import Document
from firstread.domain.errors import NotFound
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.review.files import ReviewFiles
from firstread.workflow.records import Records
from firstread.workflow.review_index import IndexedReviews

ID = re.compile(r"\d{6}-[0-9a-f]{10}")


def new_id(now: datetime) -> str:
    """The day, so that ids sort by age, and a random part."""
    return f"{now:%y%m%d}-{secrets.token_hex(5)}"


def records(home: Home, team: str) -> Records[Review]:
    return IndexedReviews(home.table, team)


def find(home: Home, team: str, review_id: str) -> Review | None:
    review = records(home, team).get(review_id) if ID.fullmatch(review_id) else None
    return review if review and not review.deleted else None


def get(home: Home, team: str, review_id: str) -> Review:
    return _existing(find(home, team, review_id), team, review_id)


def all_of(home: Home, team: str) -> Iterator[Review]:
    """The latest day first, read a page at a time."""
    return (review for review in records(home, team).all(reverse=True) if not review.deleted)


def update(home: Home, review: Review, change: Callable[[Review], Review]) -> Review:
    def stamped(stored: Review | None) -> Review:
        before = _existing(stored, review.team, review.id)
        after = change(before)
        return after if after.status == before.status else after.but(updated=home.now())

    return records(home, review.team).update(review.id, stamped)


def report(home: Home, review: Review) -> Report | None:
    """Without the passages of a similar contract that has since been kept from some of this one's readers."""
    found = ReviewFiles(home.blobs, review).report(review.report) if review.report else None
    similar = find(home, review.team, found.comparison.resembles or "") if found and found.comparison else None
    return (
        found.but(comparison=None)
        if found and similar and not similar.is_open_to_all_of(review.restricted_to)
        else found
    )


def document(home: Home, review: Review) -> Document | None:
    return ReviewFiles(home.blobs, review).document_if_read()


def locations(home: Home, review: Review) -> dict[str, str]:
    return {kind: home.results.locate(key) for kind, key in review.outputs.items()}


def _existing(review: Review | None, team: str, review_id: str) -> Review:
    if review is None or review.deleted:
        raise NotFound(f"Team {team} has no review {review_id}.")
    return review
