"""Which of many reviews to look at first."""

from firstread.domain.reviews.finding import Risk
from firstread.domain.reviews.review import Review

_USUAL_SCORES: dict[Risk, int] = {"high": 50, "medium": 25, "low": 0}
_MOST_COUNTED = 20


def rules_broken(review: Review) -> int:
    """From its counts, which every record has: the earliest don't name their broken rules."""
    return review.counts.get("violates", 0) + review.counts.get("missing", 0)


def standing(review: Review) -> int | None:
    """Its score. One stored before there were scores stands with others of its risk, and one never judged has none."""
    if review.score is not None or review.risk is None:
        return review.score
    return _USUAL_SCORES[review.risk] + min(rules_broken(review), _MOST_COUNTED)


def worst_first_key(review: Review) -> tuple[float, ...]:
    """What was never judged comes first, as nobody knows how bad it is. Of two alike, the older."""
    score = standing(review)
    return (score is not None, -(score or 0), -rules_broken(review), review.updated.timestamp())
