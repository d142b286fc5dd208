"""The two engines' common face, and the local one."""

from collections.abc import Sequence
from typing import Protocol

from firstread.domain.clause import Clause, ClauseType
from firstread.domain.document import Document
from firstread.domain.finding import Finding
from firstread.domain.ports import Home
from firstread.domain.report import Usage
from firstread.domain.review import Review
from firstread.domain.team import Team
from firstread.judging.context import JudgingContext
from firstread.readers.local.extract import extract
from firstread.readers.local.questions import Reply, answer


class Engine(Protocol):
    def extract(self, document: Document, types: Sequence[str], custom: Sequence[ClauseType]) -> tuple[Clause, ...]:
        """Every known type. `types` are those that the playbook needs."""

    def to_judge(self, ctx: JudgingContext, findings: Sequence[Finding]) -> Sequence[str]:
        """The rules that need a model."""

    def judge(self, ctx: JudgingContext, finding: Finding) -> Finding: ...

    def deepen(self, ctx: JudgingContext, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        """The findings that a second look changed."""

    def revise(self, ctx: JudgingContext, findings: Sequence[Finding], notes: str) -> tuple[Finding, ...]:
        """The findings that the notes changed."""

    def answer(self, document: Document, clauses: Sequence[Clause], question: str) -> Reply: ...

    def usage(self) -> Usage | None: ...


class LocalEngine:
    """Finds and quotes. It reads no prose positions or notes, so it leaves findings as the rules made them."""

    def extract(self, document: Document, types: Sequence[str], custom: Sequence[ClauseType]) -> tuple[Clause, ...]:
        return extract(document, custom)

    def to_judge(self, ctx: JudgingContext, findings: Sequence[Finding]) -> Sequence[str]:
        return ()

    def judge(self, ctx: JudgingContext, finding: Finding) -> Finding:
        return finding

    def deepen(self, ctx: JudgingContext, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        return ()

    def revise(self, ctx: JudgingContext, findings: Sequence[Finding], notes: str) -> tuple[Finding, ...]:
        return ()

    def answer(self, document: Document, clauses: Sequence[Clause], question: str) -> Reply:
        return answer(document, clauses, question)

    def usage(self) -> None:
        return None


def engine_for(home: Home, team: Team, review: Review, deadline: float | None) -> Engine:
    if review.engine == "local":
        return LocalEngine()
    from firstread.review.claude.engine import ClaudeEngine

    return ClaudeEngine(home, team, review.id, deadline=deadline, batch=review.batch)
