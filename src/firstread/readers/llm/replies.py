"""The shapes of a model's replies.

Each is named after its prompt file. None has a docstring, which would be sent as part of the schema.
"""

from typing import Annotated, Literal

from pydantic import AfterValidator

from firstread.domain.model import Model
from firstread.readers.llm.prompting import unescaped


def _one_line(text: str) -> str:
    """Control characters would break a Word file or a terminal."""
    return " ".join("".join(char if char.isprintable() else " " for char in unescaped(text)).split())


Text = Annotated[str, AfterValidator(_one_line)]


class Citation(Model):
    id: int
    words: Text


Limit = Literal["each", "greater", "lesser", "sum", "open"]


class Sighting(Citation):
    says: Literal["yes", "opposite", "unclear"]
    x: Literal["us", "them", "both"]
    figures: tuple[Citation, ...]
    limit: Limit


class Topic(Model):
    subject: str
    passages: tuple[Sighting, ...]
    left_to: Text


class Point(Citation):
    title: Text
    reason: Text
    risk: Literal["low", "medium", "high"]
    new: Text
    comment: Text


class Reading(Model):
    us: Text
    them: Text
    subjects: tuple[Topic, ...]
    concerns: tuple[Point, ...]


class CitedClause(Model):
    type: str
    status: Literal["found", "denied", "absent", "unsure"]
    ids: tuple[int, ...]


class Extraction(Model):
    clauses: tuple[CitedClause, ...]


class Judgement(Model):
    citations: tuple[Citation, ...]
    position: str
    reason: Text


class Change(Model):
    id: int
    old: Text
    new: Text


class Draft(Model):
    key: str
    changes: tuple[Change, ...]
    heading: Text
    new_clause: Text
    comment: Text


class Drafts(Model):
    drafts: tuple[Draft, ...]


class Step(Model):
    rule: Text
    action: Literal["redraft", "drop_edit", "look_again"]
    ask: Text


class Plan(Model):
    steps: tuple[Step, ...]


class Answer(Model):
    citations: tuple[Citation, ...]
    answered: bool
    short: Text
    answer: Text
