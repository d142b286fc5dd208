"""Where a finished review leaves the deal: what we ask for, what we accept, and what is still open."""

from dataclasses import dataclass
from functools import cached_property

from firstread.domain.document import Document
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Finding, worst_first
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.outputs.delivery import Delivery


@dataclass(frozen=True)
class Standing:
    review: Review
    report: Report
    document: Document | None
    delivery: Delivery

    @cached_property
    def points(self) -> list[Finding]:
        """Whatever is raised or has an edit. What is settled comes before what is unsure."""
        return sorted((each for each in worst_first(self.report.findings) if each.is_raised or each.edits), key=_rank)

    @cached_property
    def asked(self) -> list[Finding]:
        return [each for each in self.points if self.sent(each)]

    @cached_property
    def accepted(self) -> list[Finding]:
        """Raised, and the reviewer has let it stand."""
        return [each for each in self.points if each.is_raised and is_let_stand(each)]

    @cached_property
    def open(self) -> list[Finding]:
        """Raised, and neither put to the other side nor accepted."""
        return [each for each in self.points if each.is_raised and not (self.sent(each) or is_let_stand(each))]

    @property
    def gaps(self) -> list[str]:
        """Whoever reads only the top of a document must not take it for a view on the whole contract."""
        missing = len(self.report.not_supplied)
        gaps = {
            "part of the file was not read": self.document and self.document.unread,
            f"{words.count(missing, 'document')} that it incorporates did not come with it": missing,
        }
        return [gap for gap, applies in gaps.items() if applies]

    def sent(self, finding: Finding) -> list[Edit]:
        edits = finding.accepted_edits if self.review.status == "approved" else ()
        return [edit for edit in edits if edit not in self.delivery.held]


def is_let_stand(finding: Finding) -> bool:
    return finding.choice is not None and finding.choice.action == "reject"


def _rank(finding: Finding) -> tuple[bool, bool, bool]:
    return finding.verdict == "unsure", not finding.leans_broken, is_let_stand(finding)
