"""What would change in past reviews under other playbooks."""

from collections.abc import Iterator
from typing import NamedTuple

from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.review import Review
from firstread.playbook.library import Library
from firstread.workflow import libraries, reviews
from firstread.workflow.viewers import Viewer


class Flip(NamedTuple):
    before: Finding | None
    after: Finding | None


def flips(viewer: Viewer, library: Library) -> Iterator[tuple[Review, list[Flip]]]:
    """Each review, the latest first, with the findings whose verdict under these playbooks is not what it was."""
    from firstread.judging.assess import assess
    from firstread.review.trials import read_locally

    for review in viewer.all():
        report = reviews.report(viewer.home, review) if review.status != "superseded" else None
        document = reviews.document(viewer.home, review) if report and report.findings else None
        context = review.context_after(len(review.decisions))
        if not report or not document:
            continue
        if context.playbook and library.name_of(context.playbook) not in library.names:
            continue  # it ran under a playbook named for it alone
        before, after = (
            {finding.rule: finding for finding in assess(read_locally(each, document, context, report.contract_type))}
            for each in (libraries.kept(viewer.home, viewer.team, review.playbooks), library)
        )
        pairs = (Flip(before.get(rule), after.get(rule)) for rule in before | after)
        yield (
            review,
            [each for each in pairs if (each.before and each.before.verdict) != (each.after and each.after.verdict)],
        )
