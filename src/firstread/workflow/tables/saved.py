"""Sets of questions that a team asks again and again."""

from collections.abc import Sequence

from firstread.domain.errors import NotFound, Refused
from firstread.domain.portfolio.tables import SavedQuestions, checked_questions
from firstread.domain.ports import Home
from firstread.workflow.records import Records

MAX_NAME = 80


def save(home: Home, team: str, name: str, questions: Sequence[str]) -> SavedQuestions:
    """In place of any set of that name."""
    saved = SavedQuestions(name=" ".join(name.split()), questions=checked_questions(questions))
    _records(home, team).put(_key(name), saved)
    return saved


def get(home: Home, team: str, name: str) -> SavedQuestions:
    if saved := _records(home, team).get(_key(name)):
        return saved
    raise NotFound(f"No questions are saved as {name}; `firstread tables questions` lists those that are.")


def all_of(home: Home, team: str) -> list[SavedQuestions]:
    return list(_records(home, team).all())


def forget(home: Home, team: str, name: str) -> None:
    _records(home, team).delete(_key(get(home, team, name).name))


def _records(home: Home, team: str) -> Records[SavedQuestions]:
    return Records(home.table, f"questions#{team}", SavedQuestions)


def _key(name: str) -> str:
    if not 0 < len(key := " ".join(name.casefold().split())) <= MAX_NAME:
        raise Refused(f"Give the questions a name of up to {MAX_NAME} characters.")
    return key
