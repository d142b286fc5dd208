"""What an approval asks of the other side: the one list behind the page, the memo and the redline."""

from collections.abc import Iterable
from typing import NamedTuple

from firstread.domain.reviews.collisions import without_collisions
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.finding import Finding, worst_first


class Requests(NamedTuple):
    edits: tuple[Edit, ...]  # in the order of the contract
    held: dict[Edit, Edit]  # accepted but not sent, each with the edit that it gives way to

    def of(self, finding: Finding) -> tuple[Edit, ...]:
        return tuple(edit for edit in finding.accepted_edits if edit in self.edits)


def requests(findings: Iterable[Finding]) -> Requests:
    """Of two edits to the same words, a lawyer's own is sent before the playbook's, and then the worse finding's."""
    ranked = sorted(worst_first(findings), key=lambda finding: not finding.is_lawyers_own)
    edits, held = without_collisions(dict.fromkeys(edit for finding in ranked for edit in finding.accepted_edits))
    return Requests(tuple(sorted(edits, key=lambda edit: edit.start)), dict(held))
