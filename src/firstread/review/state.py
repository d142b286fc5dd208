"""The graph's state: names of blobs and a few facts. No contract text."""

from operator import or_
from typing import Annotated, Literal, TypedDict

from firstread.domain.reviews.review import Taken

Needs = Literal["drafting", "nobody", "a_second_look", "a_reviewer", "reading_again"]
Outcome = Literal["approved", "rejected", "cleared", "recorded", "manual", "failed"]


class Trail(TypedDict):
    name: str
    at: str
    report: str | None


class State(TypedDict):
    format: Literal[1]
    report: str | None  # all that is known so far
    judged: Annotated[dict[str, str], or_]  # by rule: a report holding just the finding that a model judged
    to_judge: list[str]
    needs: Needs | None  # what the last step's report calls for, so that routing reads no blob
    round: int  # decisions heard
    revisions: int  # rounds of revision spent
    action: Taken | None  # the last decision
    trouble: str | None  # why a person must take over
    supersedes: str | None
    outcome: Outcome | None
    outputs: dict[str, str]
    trail: list[Trail]


class Update(TypedDict, total=False):
    """What a node may set."""

    report: str | None
    judged: dict[str, str]
    to_judge: list[str]
    needs: Needs
    round: int
    revisions: int
    action: Taken
    trouble: str | None
    supersedes: str | None
    outcome: Outcome
    outputs: dict[str, str]
    trail: list[Trail]


class Branch(TypedDict):
    """What one `Send` carries."""

    rule: str
    report: str | None
    round: int


def initial() -> State:
    return State(
        format=1,
        report=None,
        judged={},
        to_judge=[],
        needs=None,
        round=0,
        revisions=0,
        action=None,
        trouble=None,
        supersedes=None,
        outcome=None,
        outputs={},
        trail=[],
    )
