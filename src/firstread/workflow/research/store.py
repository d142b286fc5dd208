"""Where research is kept. Its answers are a table of the same id, and each contract's assessment lies in its row."""

from collections.abc import Callable

from firstread.domain.errors import NotFound
from firstread.domain.portfolio.research import Assessment, Research
from firstread.domain.portfolio.tables import QuestionTable
from firstread.domain.ports import Home
from firstread.workflow.records import Records
from firstread.workflow.tables.store import Contents, tables


def records(home: Home, team: str) -> Records[Research]:
    return Records(home.table, f"research#{team}", Research)


def get(home: Home, team: str, research_id: str) -> Research:
    found = records(home, team).get(research_id) if 0 < len(research_id) < 40 else None
    return _existing(found, team, research_id)


def update(home: Home, research: Research, change: Callable[[Research], Research]) -> Research:
    def changed(stored: Research | None) -> Research:
        after = change(_existing(stored, research.team, research.id))
        return after if after == stored else after.but(updated=home.now())

    return records(home, research.team).update(research.id, changed)


def table_of(home: Home, research: Research) -> QuestionTable | None:
    return tables(home, research.team).get(research.id)


def assessments(home: Home, research: Research) -> Records[Assessment]:
    return Records(home.table, Contents(home, research.team, research.id).partition("assessments"), Assessment)


def thread_id(research: Research) -> str:
    return f"{research.team}/{research.id}/thread"


def missing(team: str, research_id: str) -> NotFound:
    return NotFound(f"Team {team} has no research {research_id}.")


def _existing(research: Research | None, team: str, research_id: str) -> Research:
    if research is None or research.deleted:
        raise missing(team, research_id)
    return research
