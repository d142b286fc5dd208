"""What travels on queues and in notifications. None of it holds contract text."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from firstread.domain.model import Model, Stored
from firstread.domain.reviews.finding import Risk
from firstread.domain.reviews.review import Status, Upload


class ReceiveJob(Stored):
    """An object has arrived in the inbox."""

    kind: Literal["receive"] = "receive"
    upload: Upload
    backlog: str | None = None
    arrived: datetime | None = None  # when it reached the inbox, which may be long before a worker is free


class AdvanceJob(Stored):
    kind: Literal["advance"] = "advance"
    team: str
    review: str


class BacklogJob(Stored):
    """Move a backlog on: list more of it, or close it."""

    kind: Literal["backlog"] = "backlog"
    team: str
    backlog: str


class TableJob(Stored):
    """Answer one row of a table; with no row, list it or finish it."""

    kind: Literal["table"] = "table"
    team: str
    table: str
    row: str | None = None


class ResearchJob(Stored):
    kind: Literal["research"] = "research"
    team: str
    research: str


Timed = AdvanceJob | BacklogJob | TableJob | ResearchJob  # those for which an alarm can be set
Job = Annotated[ReceiveJob | Timed, Field(discriminator="kind")]
_JOB: TypeAdapter[Job] = TypeAdapter(Job, config=ConfigDict(defer_build=True))


def parse_job(data: str | bytes) -> Job:
    return _JOB.validate_json(data)


class Notice(Model):
    """For one person; it may hold their link."""

    subject: str
    body: str


class Event(Stored):
    """For programs; it never holds a link."""

    team: str
    id: str
    file: str
    status: Status
    round: int = 0
    risk: Risk | None = None
    score: int | None = None
    counts: dict[str, int] = {}
    reason: str | None = None
