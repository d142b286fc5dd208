"""Keeping a contract to named reviewers."""

from collections.abc import Iterable

from firstread.domain.ports import Home
from firstread.domain.review import Review
from firstread.workflow import reviews, viewers


def restrict(home: Home, review: Review, people: Iterable[str]) -> Review:
    """Nobody named opens it to the whole team."""
    named = tuple(sorted(set(people)))
    if named:
        viewers.mark(home, review.team, review.id)
    return reviews.update(home, review, lambda stored: stored.but(restricted_to=named))
