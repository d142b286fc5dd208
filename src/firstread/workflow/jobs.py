"""What a worker does with a job, in either home."""

from collections.abc import Sequence
from contextlib import suppress

from firstread.domain.errors import NotFound
from firstread.domain.messages import AdvanceJob, BacklogJob, Job, ReceiveJob, ResearchJob, TableJob
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.workflow import reviews
from firstread.workflow.advance import advance, fail
from firstread.workflow.backlog import backlog_files
from firstread.workflow.backlog import running as backlog_running
from firstread.workflow.intake import arrivals
from firstread.workflow.intake.mail import receiving as mail
from firstread.workflow.intake.submit import enqueue, turn_away
from firstread.workflow.research import running as research
from firstread.workflow.tables import answering
from firstread.workflow.tables import running as tables


def run(home: Home, job: Job, deadline: float | None = None) -> None:
    """Raises if it is worth trying again."""
    match job:
        case ReceiveJob(backlog=None) if arrivals.is_mail(home, job.upload):
            _receive_mail(home, job)
        case ReceiveJob(backlog=None):
            _advance_all(home, arrivals.receive(home, job.upload, job.arrived), deadline)
        case ReceiveJob():
            _advance_all(home, backlog_files.receive(home, job), deadline)
            backlog_files.settle(home, job)
        case AdvanceJob():
            with suppress(NotFound):  # deleted meanwhile
                advance(home, job.team, job.review, deadline)
        case BacklogJob():
            backlog_running.move_on(home, job, deadline)
        case TableJob():
            (answering.answer if job.row else tables.move_on)(home, job, deadline)
        case ResearchJob():
            research.advance(home, job, deadline)


def give_up(home: Home, job: Job, reason: str) -> None:
    """A job that has failed too often becomes a failed review, and someone is told."""
    match job:
        case ReceiveJob(backlog=None) if arrivals.is_mail(home, job.upload):
            mail.give_up(home, job.upload, reason)
            arrivals.give_receipt(home, job.upload)
            return
        case ReceiveJob(backlog=None):
            received = arrivals.receipt(home, job.upload)
            if received is None:
                name, order = arrivals.ordered(home, job.upload)
                received = [turn_away(home, arrivals.address(job.upload)[0], name, reason, order)]
        case ReceiveJob():
            received = backlog_files.receive(home, job, failure=reason)
        case AdvanceJob():
            received = list(filter(None, [reviews.find(home, job.team, job.review)]))
        case BacklogJob():
            return  # its alarm brings it round again
        case TableJob():
            answering.give_up(home, job, reason)
            return
        case ResearchJob():
            research.give_up(home, job, reason)
            return
    for review in received[:1]:  # the others have jobs of their own
        if (failed := fail(home, review, reason)).status == "failed":
            enqueue(home, failed)


def _receive_mail(home: Home, job: ReceiveJob) -> None:
    if arrivals.receipt(home, job.upload) is None:
        for review in mail.receive(home, job.upload, job.arrived):
            enqueue(home, review)
        arrivals.give_receipt(home, job.upload)


def _advance_all(home: Home, received: Sequence[Review], deadline: float | None) -> None:
    for attachment in received[1:]:
        enqueue(home, attachment)
    for review in received[:1]:
        run(home, AdvanceJob(team=review.team, review=review.id), deadline)
