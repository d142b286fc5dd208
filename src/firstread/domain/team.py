"""A legal team: its names, reviewers and settings. Teams see nothing of each other."""

import re
from typing import Annotated

from pydantic import StringConstraints

from firstread.domain.deal import DealContext
from firstread.domain.model import Model, Stored

DEFAULT_TEAM = "default"
TEAM_PATTERN = r"^[a-z0-9][a-z0-9_-]{0,39}$"
_ADDRESS = re.compile(r"[\w'+&#$%*/^~-]+(\.[\w'+&#$%*/^~-]+)*@[a-z0-9-]+(\.[a-z0-9-]+)+", re.ASCII)


def is_address(text: str) -> bool:
    """One that can stand in a mail's header as it is."""
    return len(text) < 255 and bool(_ADDRESS.fullmatch(text))


class Reviewer(Model):
    email: str  # lower case; who they are in links and decisions
    key: str  # random, and in each of their links, so that removing them ends those links for good
    roles: tuple[str, ...] = ()  # what a rule's `approver` may call them: "general counsel"


class Team(Stored):
    name: Annotated[str, StringConstraints(pattern=TEAM_PATTERN)] = DEFAULT_TEAM
    context: DealContext = DealContext()
    picked: tuple[str, ...] = ()  # those of our names that a reviewer picked from a contract, and may take back
    reviewers: tuple[Reviewer, ...] = ()
    requesters: tuple[str, ...] = ()  # who in the business may send contracts: addresses, or "@domain"
    link_days: int = 7
    reminder_days: int = 3
    retention_days: int | None = None  # counted from a review's end; None keeps it
    exceptions: tuple[str, ...] = ()  # rule ids or risk levels for which an executed contract waits for a reviewer
    review_budget: float = 1.0  # dollars of model use
    daily_budget: float = 25.0
    review_tokens: int = 2_000_000  # of a model that has no list price
    daily_tokens: int = 50_000_000

    def deal(self, given: DealContext) -> DealContext:
        """What is said of one deal, over what is usual for the team."""
        return self.context.but(side_is_usual=bool(self.context.side)).overridden_by(given)

    def reviewer(self, email: str) -> Reviewer | None:
        return next((reviewer for reviewer in self.reviewers if reviewer.email == email.lower()), None)

    @property
    def has_senders(self) -> bool:
        return bool(self.requesters or self.reviewers)

    def takes_from(self, email: str) -> bool:
        named = email in self.requesters or f"@{email.partition('@')[2]}" in self.requesters
        return is_address(email) and (named or self.reviewer(email) is not None)
