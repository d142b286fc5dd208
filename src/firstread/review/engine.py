"""The two engines' common face, and the local one."""

from collections.abc import Sequence
from typing import Protocol

from firstread.domain.clause import Clause
from firstread.domain.document import Document
from firstread.domain.finding import Finding
from firstread.domain.ports import Home, Reader
from firstread.domain.report import Usage
from firstread.domain.review import Review
from firstread.domain.team import Team
from firstread.drafting.context import DraftingContext
from firstread.readers.local.questions import Reply, answer
from firstread.readers.local.reader import LocalReader


class Engine(Reader, Protocol):
    def to_judge(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        """The rules that need a model."""

    def judge(self, ctx: DraftingContext, finding: Finding) -> Finding: ...

    def deepen(self, ctx: DraftingContext, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        """The findings that a second look changed."""

    def revise(self, ctx: DraftingContext, findings: Sequence[Finding], notes: str) -> tuple[Finding, ...]:
        """The findings that the notes changed."""

    def answer(self, document: Document, clauses: Sequence[Clause], question: str) -> Reply: ...

    def usage(self) -> Usage | None: ...


class LocalEngine(LocalReader):
    """Takes no second look and follows no notes, so it leaves findings as the rules made them."""

    def to_judge(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        return ()

    def judge(self, ctx: DraftingContext, finding: Finding) -> Finding:
        return finding

    def deepen(self, ctx: DraftingContext, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        return ()

    def revise(self, ctx: DraftingContext, findings: Sequence[Finding], notes: str) -> tuple[Finding, ...]:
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
