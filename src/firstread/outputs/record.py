"""The published JSON: everything that was found and decided. It holds no link."""

from collections.abc import Mapping
from datetime import datetime

from firstread.domain.clause import Clause, Deadline, Party
from firstread.domain.deal import DealContext, EngineName
from firstread.domain.document import Document
from firstread.domain.reviews.edit import Edit
from firstread.domain.reviews.report import Report, Usage
from firstread.domain.reviews.review import Decision, Review
from firstread.outputs.delivery import Delivery
from firstread.outputs.summary import Outcome, summary


class Record(Outcome):
    team: str
    files: tuple[str, ...]
    content_hash: str
    created: datetime
    engine: EngineName
    context: DealContext
    read_by_a_person: bool
    decisions: tuple[Decision, ...]
    parties: tuple[Party, ...]
    us: Party | None
    clauses: tuple[Clause, ...]
    deadlines: tuple[Deadline, ...]
    dates_unknown: str | None = None
    unread: tuple[str, ...]
    unexamined: tuple[str, ...]
    held_edits: tuple[Edit, ...]  # accepted, but not sent because they collide with another
    usage: Usage | None


def record(
    review: Review, report: Report, document: Document | None, delivery: Delivery, outputs: Mapping[str, str]
) -> Record:
    line = summary(review, report, outputs=outputs)
    shared = {name: getattr(line, name) for name in Outcome.model_fields}
    shared["warnings"] += tuple(delivery.problems)
    shared["updated"] = review.decisions[-1].at if review.decisions else review.created  # the same when repeated
    return Record(
        **shared,
        team=review.team,
        files=review.files,
        content_hash=review.content_hash,
        created=review.created,
        engine=review.engine,
        context=review.context,
        read_by_a_person=bool(review.decisions),
        decisions=review.decisions,
        parties=report.parties,
        us=report.us,
        clauses=report.clauses,
        deadlines=report.deadlines,
        dates_unknown=report.dates_unknown,
        unread=document.unread if document else (),
        unexamined=report.unexamined,
        held_edits=tuple(delivery.held),
        usage=report.usage,
    )
