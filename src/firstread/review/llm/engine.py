"""The language-model engine: one reading of the whole contract, the local reader's check on it, and then the edits."""

import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace

from firstread.domain.clause import Clause
from firstread.domain.deal import EngineName
from firstread.domain.document import Document
from firstread.domain.facts import Brief, Reading
from firstread.domain.portfolio.question import Reply
from firstread.domain.ports import Home
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.report import Usage
from firstread.domain.team import Team
from firstread.drafting.context import DraftingContext
from firstread.drafting.llm.precedents import Precedent
from firstread.judging.assess import assess_rule
from firstread.llm import settings
from firstread.llm.cache import Cache
from firstread.llm.client import Client
from firstread.llm.connect import connect
from firstread.llm.errors import Fault
from firstread.llm.ledger import Ledger
from firstread.readers.llm import answering, extraction, prompting
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.reader import ModelReader
from firstread.readers.local.reader import LocalReader, likely
from firstread.review.llm import cross_check, drafting, revising
from firstread.review.llm.verdicts import worth_asking

# A review with any warning goes to a person. So text planted in a contract can't clear it, even if the model obeys.
RESTS_ON_THE_MODEL = "Some of this review rests on a language model's reading. Check it against its quotes."


class ModelEngine(LocalReader):
    def __init__(
        self,
        home: Home,
        team: Team,
        review_id: str,
        name: EngineName,
        *,
        deadline: float | None,
        batch: bool = False,
        ledger: Ledger | None = None,
    ) -> None:
        chosen = settings.load(home, name)
        self._ledger, cache = ledger or Ledger(home, team, review_id), Cache(home.blobs, team.name, review_id)
        client = Client(chosen, lambda: connect(chosen, settings.key_for(home, chosen)), self._ledger, cache, deadline)
        self.chat = self._batchable = Chat(chosen, client.send, self._warn)  # `chat` always answers at once
        self._step: Callable[[], AbstractContextManager[None]] = nullcontext
        self._local_reading_lock = threading.Lock()
        if batch and isinstance(chosen, settings.ClaudeSettings) and chosen.provider == "anthropic":
            from firstread.llm.batch_client import BatchClient

            batches = BatchClient(chosen, home, team.name, review_id, self._ledger, cache)
            self._batchable, self._step = replace(self.chat, send=batches.send), batches.step

    def read(self, document: Document, brief: Brief) -> Reading:
        """Without a reading by the model, the review is the local engine's, and asks the model nothing more."""
        with self._step():
            try:
                reading, unanswered = ModelReader(self._batchable).read(document, brief), None
            except Fault as fault:
                reading = super().read(document, brief.but(names=()))
                unanswered = (
                    f"{self.chat.name} did not read this contract, as {fault}. These are the local engine's findings; "
                    "`firstread retry`, or sending the file again, asks once more."
                )
        self._ledger.note(lambda usage: usage.but(prompt_version=prompting.version(), unanswered=unanswered))
        return reading

    def clauses(self, document: Document, brief: Brief) -> tuple[Clause, ...]:
        local = super().read(document, brief).clauses
        self._ledger.note(lambda usage: usage.but(prompt_version=prompting.version()))
        wanted = [clause.type for clause in local if clause.type in brief.types]
        return extraction.settle(self.chat, document, brief, local, likely(document, brief, wanted))

    def cross_checked(self, ctx: DraftingContext, findings: Sequence[Finding]) -> tuple[Finding, ...]:
        if self._is_unanswered():
            return tuple(findings)
        pairs = [(finding, self._locally(ctx, finding)) for finding in findings]
        checked = [cross_check.doubted_if_disputed(self.chat, model, local) for model, local in pairs]
        self._warn_of_unshared_passes(ctx, checked)
        return tuple(checked)

    def to_judge(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        needy = [] if self._is_unanswered() else [finding for finding in findings if worth_asking(ctx, finding)]
        if self._batchable is not self.chat:  # they go out in one batch, and `judge` then finds its replies cached
            with self._step():
                self._batchable.each(lambda finding: self._judged(ctx, finding), needy)
        return [finding.rule for finding in needy]

    def judge(self, ctx: DraftingContext, finding: Finding) -> Finding:
        with self._step():
            return self._judged(ctx, finding)

    def to_draft(self, ctx: DraftingContext, findings: Sequence[Finding]) -> Sequence[str]:
        return [] if self._is_unanswered() else [finding.rule for finding in drafting.wanting_edits(ctx, findings)]

    def draft(
        self, ctx: DraftingContext, findings: Sequence[Finding], precedents: Sequence[Document]
    ) -> tuple[Finding, ...]:
        read = [Precedent.of(document, ctx.brief) for document in precedents]
        with self._step():
            drafted = drafting.drafted(self._batchable, ctx, findings, drafting.wanting_edits(ctx, findings), *read)
            return tuple(drafting.merged(self._batchable, ctx, drafted))

    def revise(
        self, ctx: DraftingContext, findings: Sequence[Finding], notes: str, precedents: Sequence[Document]
    ) -> tuple[Finding, ...]:
        """A person is waiting for this, as for an answer, so neither goes in a batch."""
        chat, read = self.chat, [Precedent.of(document, ctx.brief) for document in precedents]
        steps = revising.plan(chat, ctx, findings, notes)
        revised = chat.each(lambda step: revising.follow(chat, ctx, findings, *step, notes, read), steps)
        changed = tuple(finding for finding in revised if finding not in findings)
        if changed:
            self._warn(RESTS_ON_THE_MODEL)
        return changed

    def answer(self, document: Document, brief: Brief, clauses: Sequence[Clause], question: str) -> Reply:
        return answering.answer(self.chat, document, brief, clauses, question)

    def usage(self) -> Usage | None:
        return self._ledger.usage()

    def _judged(self, ctx: DraftingContext, finding: Finding) -> Finding:
        first = assess_rule(ctx, ctx.playbook.rule(finding.rule)).but(related=finding.related)
        settled = cross_check.settled(self._batchable, ctx, first, self._locally(ctx, finding))
        self._warn_of_unshared_passes(ctx, [settled])
        return settled

    def _locally(self, ctx: DraftingContext, finding: Finding) -> Finding:
        with self._local_reading_lock:  # the reader remembers its reading, so that workers share one
            reading = super().read(ctx.document, ctx.brief)
        return assess_rule(ctx.having(reading), ctx.playbook.rule(finding.rule))

    def _warn_of_unshared_passes(self, ctx: DraftingContext, findings: Sequence[Finding]) -> None:
        """Of a pass that the local reader would not give."""
        if any(not finding.is_raised and self._locally(ctx, finding).is_raised for finding in findings):
            self._warn(RESTS_ON_THE_MODEL)

    def _is_unanswered(self) -> bool:
        usage = self.usage()
        return bool(usage and usage.unanswered)

    def _warn(self, warning: str) -> None:
        """Sorted, so that they don't depend on which worker finished first."""
        self._ledger.note(lambda usage: usage.but(warnings=tuple(sorted({*usage.warnings, warning}))))
