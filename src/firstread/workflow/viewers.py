"""Who is asking, and may they see this review? Whatever shows a review, or anything drawn from one, asks here."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from firstread.domain.errors import NotFound
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.team import Reviewer
from firstread.workflow import reviews


@dataclass(frozen=True)
class Viewer:
    """Make one for each request, command or job, and keep none: rights change."""

    home: Home
    team: str
    email: str | None  # None stands for no one person
    sees_all: bool = False

    @classmethod
    def of(cls, home: Home, team: str, reviewer: Reviewer) -> Self:
        """One machine's owner holds the files themselves, so nothing is kept from them."""
        return cls(home, team, reviewer.email, sees_all=reviewer == home.owner)

    @classmethod
    def administrator(cls, home: Home, team: str) -> Self:
        return cls(home, team, None, sees_all=True)

    @classmethod
    def whole_team(cls, home: Home, team: str) -> Self:
        """For what is written once and read by any reviewer: it holds no restricted review."""
        return cls(home, team, None)

    @property
    def limited_to(self) -> str | None:
        """The person whose rights apply; None for one who sees all."""
        return None if self.sees_all else self.email

    def is_among(self, restricted_to: Sequence[str]) -> bool:
        return self.sees_all or not restricted_to or self.email in restricted_to

    def may_see(self, review: Review) -> bool:
        return review.team == self.team and not review.deleted and self.is_among(review.readers)

    def find(self, review_id: str) -> Review | None:
        review = reviews.find(self.home, self.team, review_id)
        return review if review and self.may_see(review) else None

    def get(self, review_id: str) -> Review:
        """One that is kept from them is refused in the same words as one that doesn't exist."""
        if review := self.find(review_id):
            return review
        raise NotFound(f"Team {self.team} has no review {review_id}.")

    def all(self) -> Iterator[Review]:
        return filter(self.may_see, reviews.all_of(self.home, self.team))

    @cached_property
    def hidden(self) -> frozenset[str]:
        """The ids to leave out of an index, such as search's or the register's. Only restricted records are read."""
        marked = () if self.sees_all else self.home.table.scan(_marks(self.team))
        return frozenset(item.key for item in marked if self.find(item.key) is None)

    def may_see_all(self, review_ids: Iterable[str]) -> bool:
        """For what blends several reviews and can't be shown in part, such as a report."""
        return self.hidden.isdisjoint(review_ids)


def mark(home: Home, team: str, review_id: str) -> None:
    """Before its record is restricted, so that no crash leaves a restricted review out of `Viewer.hidden`."""
    home.table.put(_marks(team), review_id, b"1")


def has_restricted(home: Home, team: str) -> bool:
    """Whether any of its reviews is restricted, or once was."""
    return any(home.table.scan(_marks(team), reverse=True))


def unmark(home: Home, team: str, review_id: str) -> None:
    """Once the review is erased."""
    home.table.delete(_marks(team), review_id)


def _marks(team: str) -> str:
    return f"restricted#{team}"
