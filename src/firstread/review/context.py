"""What the steps of one run have to hand. It is rebuilt for each run and never stored."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from firstread.contract.parties.identify import with_our_name
from firstread.domain.deal import DealContext
from firstread.domain.document import Document
from firstread.domain.facts import Reading
from firstread.domain.ports import Home, Reader
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.domain.team import Team
from firstread.drafting.context import DraftingContext
from firstread.judging.context import JudgingContext
from firstread.judging.opening import opened
from firstread.playbook.library import Library
from firstread.review.files import Earlier, ReviewFiles

if TYPE_CHECKING:
    from firstread.review.engine import Engine


@dataclass
class RunContext:
    home: Home
    team: Team
    review: Review
    files: ReviewFiles
    library: Library  # as it stood when the review began
    find_earlier_draft: Callable[[Report, Document], Earlier | None]
    deadline: float | None
    _earlier: list[Earlier | None] = field(default_factory=list)

    @cached_property
    def engine(self) -> "Engine":
        from firstread.review.engine import engine_for  # approving must not load the model

        return engine_for(self.home, self.team, self.review, self.deadline)

    @cached_property
    def original(self) -> ReviewFiles:
        """The files of the review that this one reruns."""
        return (
            ReviewFiles(self.home.blobs, self.review.but(id=self.review.rerun.of)) if self.review.rerun else self.files
        )

    @cached_property
    def precedents(self) -> list[Document]:
        from firstread.documents.read import read

        return [read(file) for file in self.files.precedents()]

    def opened(self, report: Report, decisions_heard: int) -> DraftingContext:
        """Our side and the playbook, before any facts."""
        deal = self.review.context_after(decisions_heard)
        ctx = self._opened_for(report, deal)
        if not self.review.decisions:  # after one, what it takes over from the last draft is on its record
            ctx = self._opened_for(report, self.first_context(Report(parties=ctx.parties, us=ctx.us)))
        return DraftingContext.of(ctx, self.files.document())

    def _opened_for(self, report: Report, deal: DealContext) -> JudgingContext:
        parties = with_our_name(self.files.document(), report.parties, deal.names)
        return opened(self.library, report.contract_type, parties, deal, report.file_types)

    def judging(self, report: Report, decisions_heard: int) -> DraftingContext:
        if report.facts is None:  # format 1
            parties = local_reader().parties(self.files.document(), report.contract_type)
            return self.opened(report.but(parties=parties), decisions_heard).read_by(local_reader())
        return self.opened(report, decisions_heard).having(Reading(clauses=report.clauses, facts=report.facts))

    def earlier_draft(self, report: Report) -> Earlier | None:
        if not self._earlier:
            self._earlier.append(self.find_earlier_draft(report, self.files.document()))
        return self._earlier[0]

    def first_context(self, report: Report) -> DealContext:
        """A new draft is the same deal: what was said of the last one holds, unless this one came with its own."""
        own, earlier = self.review.context, self.earlier_draft(report)
        if earlier is None or not earlier.is_linked:
            return own
        last = earlier.review.context_after(len(earlier.review.decisions))
        if last.playbook and self.library.name_of(last.playbook) not in self.library.names:
            last = last.but(playbook=None)
        said = last.model_dump(exclude_defaults=True, exclude={"follows", "executed", "side_is_usual"})
        usual = self.team.context
        own = own.but(side_is_usual=own.side_is_usual and (last.side_is_usual or not last.side))
        return own.but(**{key: value for key, value in said.items() if getattr(own, key) == getattr(usual, key)})


def local_reader() -> Reader:
    from firstread.readers.local.reader import LocalReader  # approving must not load the models

    return LocalReader()
