"""The engines' common face, and the local one."""

from collections.abc import Sequence
from typing import Protocol

from firstread.domain.clause import Clause
from firstread.domain.document import Document
from firstread.domain.facts import Brief
from firstread.domain.portfolio.question import Reply
from firstread.domain.ports import Home, Reader
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.report import Usage
from firstread.domain.reviews.review import Review
from firstread.domain.team import Team
from firstread.drafting.context import DraftingContext
from firstread.readers.local.asking.answer import answer
from firstread.readers.local.reader import LocalReader


class Engine(Reader, Protocol):
    def clauses(self, document: Document, brief: Brief) -> tuple[Clause, ...]:
        """Every known type, where no playbook is to be applied."""

    def cross_checked(self, ctx: DraftingContext, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        """The findings, with those that another reader disputes made unsure."""

    def to_judge(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        """The rules in doubt that a second reading could settle."""

    def judge(self, ctx: DraftingContext, finding: Finding) -> Finding: ...

    def to_draft(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        """The rules for which a model could write a better edit."""

    def draft(
        self, ctx: DraftingContext, findings: Sequence[Finding], precedents: Sequence[Document]
    ) -> tuple[Finding, ...]: ...

    def revise(
        self, ctx: DraftingContext, findings: Sequence[Finding], notes: str, precedents: Sequence[Document]
    ) -> tuple[Finding, ...]:
        """The findings that the notes changed."""

    def answer(self, document: Document, brief: Brief, clauses: Sequence[Clause], question: str) -> Reply: ...

    def usage(self) -> Usage | None: ...


class LocalEngine(LocalReader):
    """Takes no second look and follows no notes, so it leaves findings as the rules made them."""

    def clauses(self, document: Document, brief: Brief) -> tuple[Clause, ...]:
        return self.read(document, brief).clauses

    def cross_checked(self, ctx: DraftingContext, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        return tuple(findings)

    def to_judge(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        return ()

    def judge(self, ctx: DraftingContext, finding: Finding) -> Finding:
        return finding

    def to_draft(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        return ()

    def draft(
        self, ctx: DraftingContext, findings: Sequence[Finding], precedents: Sequence[Document]
    ) -> tuple[Finding, ...]:
        return tuple(findings)

    def revise(
        self, ctx: DraftingContext, findings: Sequence[Finding], notes: str, precedents: Sequence[Document]
    ) -> tuple[Finding, ...]:
        return ()

    def answer(self, document: Document, brief: Brief, clauses: Sequence[Clause], question: str) -> Reply:
        return answer(document, brief, clauses, question)

    def usage(self) -> None:
        return None


def engine_for(home: Home, team: Team, review: Review, deadline: float | None) -> Engine:
    if review.engine == "local":
        return LocalEngine()
    from firstread.review.llm.engine import ModelEngine

    return ModelEngine(home, team, review.id, review.engine, deadline=deadline, batch=review.batch)
