"""What changed between two drafts."""

from typing import Literal

from firstread.domain.document import Quote, Span
from firstread.domain.model import Model

Outcome = Literal["taken", "refused", "altered", "unanswered"]


class Change(Model):
    kind: Literal["added", "removed", "changed", "moved"]
    before: Quote | None = None
    after: Quote | None = None
    tracked: bool | None = None  # whether the other side marked it; None if the file can't carry marks
    ours: bool = False  # it is nothing but what we asked for, so it needed no mark


class EditOutcome(Model):
    """What became of an edit that we asked for in the last draft."""

    rule: str
    outcome: Outcome
    asked: str
    now: Quote | None = None


class OpenChange(Model):
    """Our own tracked changes to one paragraph, which a returned file has neither accepted nor rejected."""

    paragraph: Span | None  # None if they delete all of it
    text: str  # the words that they put in, then those that they strike


class Comparison(Model):
    changes: tuple[Change, ...] = ()
    edits: tuple[EditOutcome, ...] = ()
    resembles: str | None = None  # the review compared with, if nothing but likeness says that it is the last draft

    @property
    def by_interest(self) -> list[Change]:
        """Untracked changes first, and our own edits last."""
        return sorted(self.changes, key=lambda change: (change.tracked is not False, change.ours))
