"""The Claude engine: the local engine's results, with what only a larger model can add."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import TypeVar

from firstread.domain.clause import Clause
from firstread.domain.document import Document
from firstread.domain.facts import Brief, Reading
from firstread.domain.finding import Finding
from firstread.domain.ports import Home
from firstread.domain.report import Usage
from firstread.domain.team import Team
from firstread.drafting.context import DraftingContext
from firstread.llm import settings
from firstread.llm.batch_client import BatchClient
from firstread.llm.cache import Cache
from firstread.llm.client import Client
from firstread.llm.ledger import Ledger
from firstread.readers.llm import answering, extraction, prompting
from firstread.readers.llm.conversation import Claude
from firstread.readers.local.questions import Reply
from firstread.readers.local.reader import LocalReader, likely
from firstread.review.claude import deep_review, judging, revising

Item = TypeVar("Item")

# A review with any warning goes to a person. So text planted in a contract can't clear it, even if Claude obeys.
RESTS_ON_CLAUDE = "Some of this review rests on Claude's reading. Check those findings against their quotes."


class ClaudeEngine(LocalReader):
    def __init__(self, home: Home, team: Team, review_id: str, *, deadline: float | None, batch: bool = False) -> None:
        self._settings = chosen = settings.load()
        self._ledger, cache = Ledger(home, team, review_id), Cache(home.blobs, team.name, review_id)
        client = Client(chosen, home.claude_key, self._ledger, cache, deadline)
        self._at_once = self._claude = Claude(chosen, client.send, self._warn)
        self._step: Callable[[], AbstractContextManager[None]] = nullcontext
        if batch and chosen.provider == "anthropic":
            batches = BatchClient(chosen, home, team.name, review_id, self._ledger, cache)
            self._claude, self._step = replace(self._at_once, send=batches.send), batches.step

    def read(self, document: Document, brief: Brief) -> Reading:
        with self._step():
            local = super().read(document, brief)
            self._warn(None)
            wanted = [clause.type for clause in local.clauses if clause.type in brief.types]
            reading = extraction.settle(self._claude, document, brief, local, likely(document, brief, wanted))
        both = zip(local.clauses, reading.clauses, strict=True)
        if any(after not in (before, before.but(unsure=True)) for before, after in both):
            self._warn(RESTS_ON_CLAUDE)
        return reading

    def to_judge(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        needy = [finding for finding in findings if judging.needs_a_worker(ctx, finding)]
        if self._claude is not self._at_once:  # they go out in one batch, and `judge` then finds its replies cached
            with self._step():
                self._each(lambda finding: self._judged(ctx, finding), needy)
        return [finding.rule for finding in needy]

    def judge(self, ctx: DraftingContext, finding: Finding) -> Finding:
        self._warn(RESTS_ON_CLAUDE)
        with self._step():
            return self._judged(ctx, finding)

    def deepen(self, ctx: DraftingContext, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        risky = [finding for finding in findings if deep_review.is_risky(ctx, finding)]
        with self._step():
            looked_at = self._each(lambda finding: deep_review.second_look(self._claude, ctx, finding), risky)
            current = list({finding.rule: finding for finding in (*findings, *looked_at)}.values())
            current = deep_review.check_the_whole(self._claude, deep_review.merge_edits(self._claude, ctx, current))
        return tuple(finding for finding in current if finding not in findings)

    def revise(self, ctx: DraftingContext, findings: Sequence[Finding], notes: str) -> tuple[Finding, ...]:
        """A person is waiting for this, as for an answer, so neither goes in a batch."""
        steps = revising.plan(self._at_once, ctx, findings, notes)
        self._warn(RESTS_ON_CLAUDE if steps else None)
        revised = self._each(lambda step: revising.follow(self._at_once, ctx, *step, notes), steps)
        return tuple(finding for finding in revised if finding not in findings)

    def answer(self, document: Document, clauses: Sequence[Clause], question: str) -> Reply:
        return answering.answer(self._at_once, document, clauses, question)

    def usage(self) -> Usage | None:
        return self._ledger.usage()

    def _judged(self, ctx: DraftingContext, finding: Finding) -> Finding:
        """A high-risk pass is checked here, because a review that looks low in risk gets no deep review."""
        judged = judging.work(self._claude, ctx, finding)
        passed = finding.is_concern and not judged.is_concern
        return deep_review.second_look(self._claude, ctx, judged) if passed and judged.risk == "high" else judged

    def _warn(self, warning: str | None) -> None:
        self._ledger.note(prompting.version(), warning)

    def _each(self, work: Callable[[Item], Finding], items: Iterable[Item]) -> list[Finding]:
        """All are run, and so cached or queued, before any one's Waiting is raised."""
        with ThreadPoolExecutor(self._settings.parallelism) as pool:
            futures = [pool.submit(work, item) for item in items]
        return [future.result() for future in futures]
