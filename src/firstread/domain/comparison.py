"""What changed between two drafts."""

from typing import Literal

from firstread.domain.document import Quote
from firstread.domain.model import Model


class Change(Model):
    kind: Literal["added", "removed", "changed", "moved"]
    before: Quote | None = None
    after: Quote | None = None
    tracked: bool | None = None  # whether the other side marked it; None if the file can't carry marks


class EditOutcome(Model):
    """What became of an edit that we asked for in the last draft."""

    rule: str
    outcome: Literal["taken", "refused", "altered"]
    asked: str
    now: Quote | None = None


class Comparison(Model):
    changes: tuple[Change, ...] = ()
    edits: tuple[EditOutcome, ...] = ()
    resembles: str | None = None  # the review compared with, if nothing but likeness says that it is the last draft
