"""Who in the business sent each contract, and what they said."""

from collections.abc import Iterator

from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.reviews.submission import Submission
from firstread.workflow import reviews
from firstread.workflow.hashing import digest
from firstread.workflow.records import Records


def of(home: Home, review: Review) -> Submission | None:
    return _records(home, review.team).get(review.id)


def add(home: Home, review: Review, submission: Submission) -> None:
    home.table.put(_index(review.team), f"{_key(submission.requester)}/{review.id}", b"1")
    _records(home, review.team).update(review.id, lambda known: known.continued(submission) if known else submission)


def hand_on(home: Home, earlier: Review, review: Review) -> None:
    """Whoever sent one draft follows the next, even if a lawyer uploads it."""
    first, review = of(home, earlier), reviews.find(home, review.team, review.id) or review
    if first and earlier.requester and review.requester in (None, earlier.requester):
        own = of(home, review)
        add(home, review, first)
        _records(home, review.team).put(review.id, first.but(undelivered=None).continued(own or first))
        reviews.update(home, review, lambda stored: stored.but(requester=earlier.requester))


def note_delivery(home: Home, review: Review, failure: str | None) -> None:
    if known := of(home, review):
        _records(home, review.team).update(review.id, lambda stored: (stored or known).but(undelivered=failure))


def ids_sent_by(home: Home, team: str, requester: str) -> Iterator[str]:
    """The latest day first. The review's own record says whether it is still theirs."""
    return (item.key.partition("/")[2] for item in home.table.scan(_index(team), _key(requester), reverse=True))


def forget(home: Home, review: Review) -> None:
    if known := of(home, review):
        home.table.delete(_index(review.team), f"{_key(known.requester)}/{review.id}")
        _records(home, review.team).delete(review.id)


def _records(home: Home, team: str) -> Records[Submission]:
    return Records(home.table, f"submissions#{team}", Submission)


def _index(team: str) -> str:
    return f"requesters#{team}"


def _key(email: str) -> str:
    return digest(email, 24)
