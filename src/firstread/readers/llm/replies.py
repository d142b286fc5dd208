"""The shapes of Claude's replies. One schema serves every rule, because a change of schema loses the cached prefix.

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


class Check(Model):
    citations: tuple[Citation, ...]
    supported: bool
    reason: Text


class Change(Model):
    id: int
    old: Text
    new: Text


class Draft(Model):
    changes: tuple[Change, ...]
    heading: Text
    new_clause: Text
    comment: Text


class Problem(Model):
    rule: Text
    problem: Text


class Overview(Model):
    problems: tuple[Problem, ...]


class Step(Model):
    rule: Text
    action: Literal["redraft", "drop_edit", "look_again"]
    ask: Text


class Plan(Model):
    steps: tuple[Step, ...]


class Answer(Model):
    citations: tuple[Citation, ...]
    answered: bool
    answer: Text
