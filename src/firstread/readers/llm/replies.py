"""The shapes of a model's replies.

Each whole reply is named after its prompt file. None has a docstring, which would be sent as part of the schema.
"""

from typing import Annotated, Literal
from xml.sax.saxutils import unescape

from pydantic import AfterValidator

from firstread.domain.model import Model


def _one_line(text: str) -> str:
    """Control characters would break a Word file or a terminal."""
    return " ".join("".join(char if char.isprintable() else " " for char in unescape(text)).split())


Text = Annotated[str, AfterValidator(_one_line)]


class Citation(Model):
    id: int
    words: Text


Limit = Literal["each", "greater", "lesser", "sum", "open"]


class CitedPassage(Citation):
    says: Literal["yes", "opposite", "unclear"]
    x: Literal["us", "them", "both"]
    figures: tuple[Citation, ...]
    limit: Limit


class SubjectAnswer(Model):
    subject: str
    passages: tuple[CitedPassage, ...]
    left_to: Text


class CitedConcern(Citation):
    title: Text
    reason: Text
    risk: Literal["low", "medium", "high"]
    new: Text
    comment: Text


class ReadingReply(Model):
    us: Text
    them: Text
    subjects: tuple[SubjectAnswer, ...]
    concerns: tuple[CitedConcern, ...]


class CitedClause(Model):
    type: str
    status: Literal["found", "denied", "absent", "unsure"]
    ids: tuple[int, ...]


class ExtractionReply(Model):
    clauses: tuple[CitedClause, ...]


class JudgementReply(Model):
    citations: tuple[Citation, ...]
    position: str
    reason: Text


class Rewording(Model):
    id: int
    old: Text
    new: Text


class DraftedEdit(Model):
    key: str
    changes: tuple[Rewording, ...]
    heading: Text
    new_clause: Text
    comment: Text


class DraftsReply(Model):
    drafts: tuple[DraftedEdit, ...]


class RevisionStep(Model):
    rule: Text
    action: Literal["redraft", "drop_edit", "look_again"]
    ask: Text


class PlanReply(Model):
    steps: tuple[RevisionStep, ...]


class AnswerReply(Model):
    citations: tuple[Citation, ...]
    answered: bool
    short: Text
    answer: Text
