"""Many contracts reviewed as one job."""

from datetime import datetime
from typing import Literal

from firstread.domain.deal import DealContext, EngineName
from firstread.domain.model import Stored
from firstread.domain.reviews.review import Status, Upload


class Backlog(Stored):
    id: str
    team: str
    name: str  # the folder or address, as the user gave it
    prefix: str  # in the inbox
    context: DealContext
    engine: EngineName
    batch: bool
    playbooks: str
    rejudge: bool  # whether files finished under other playbooks are judged again
    started: datetime  # this run
    state: Literal["listing", "running", "paused", "cancelled", "finished"] = "listing"
    restricted_to: tuple[str, ...] = ()  # as on a review; each of its reviews begins so
    cursor: str = ""  # the last key listed
    total: int = 0
    queued: int = 0  # of those, what this run has to do
    done: int = 0
    counts: dict[Status, int] = {}
    outputs: dict[str, str] = {}  # empty until the register is written, or while it is out of date
    told: datetime | None = None  # when the team last had a digest or a reminder
    is_reported: bool = False  # whether all the work queued so far has had its digest
    edition: int = 0  # raised by a deletion or a decision, so that a register begun before it is not kept

    @property
    def is_active(self) -> bool:
        return self.state in ("listing", "running")

    def seconds_left(self, now: datetime) -> float | None:
        done_in_this_run = self.done - (self.total - self.queued)
        if self.state != "running" or done_in_this_run <= 0:
            return None
        return (now - self.started).total_seconds() / done_in_this_run * (self.total - self.done)


class BacklogFile(Stored):
    upload: Upload
    context: DealContext = DealContext()  # the backlog's, with its row of the context sheet
    playbooks: str
    run: datetime | None = None  # the start of the last run that had work to do on it
    reviews: tuple[str, ...] | None = None  # None until it is taken in; a .zip gives several
    outcome: Literal["done", "failed"] | None = None
