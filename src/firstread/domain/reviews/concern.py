"""What a careful lawyer would raise though no rule asks about it."""

from typing import Literal

from firstread.domain.document import Quote
from firstread.domain.model import Model
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Finding, Risk

MOST_CONCERNS = 6

Response = Literal["taken_up", "dismissed"]


class Concern(Model):
    id: str  # "concern-class-waiver". Once it is taken up, this is its finding's rule
    title: str
    reason: str
    risk: Risk
    quotes: tuple[Quote, ...]
    chance: float = 1.0  # that the contract says it
    edits: tuple[Edit, ...] = ()  # what taking it up would ask for. Until then, none goes out
    response: Response | None = None

    def as_finding(self) -> Finding:
        shared = {name: getattr(self, name) for name in ("title", "reason", "risk", "quotes", "edits")}
        return Finding(rule=self.id, clause="other", verdict="violates", **shared)
