"""Sees work through. On one machine the command does it; on a stack it waits for the workers."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from firstread.cli.session import Session
from firstread.domain.messages import AdvanceJob
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.review import Review
from firstread.local.faults import reason_for
from firstread.workflow import jobs
from firstread.workflow.advance import advance
from firstread.workflow.backlog import backlog
from firstread.workflow.backlog import running as backlog_running
from firstread.workflow.intake import submit
from firstread.workflow.notices import notices

IN_PROCESS = 1  # more than this go to worker processes, where one that crashes fails alone
POLL_SECONDS, REPORT_SECONDS = 0.5, 5
FAILURES_NAMED = 20


def finished(session: Session, reviews: Sequence[Review]) -> Iterator[Review]:
    """In the order given, each as soon as it has stopped."""
    to_do = [review for review in reviews if notices.is_unfinished(review)]
    if not session.stack and len(to_do) <= IN_PROCESS:
        for review in reviews:  # asked again, since it may have turned out to be a draft of a restricted contract
            yield session.review(_finish_here(session, review).id) if notices.is_unfinished(review) else review
        return
    for review in to_do:
        submit.enqueue(session.home, review)
    with turns(session) as turn:
        for review in reviews:
            while notices.is_unfinished(review := session.review(review.id)):
                if not turn() and not session.stack:
                    review = _finish_here(session, review)
                    break
            yield review


def rewrite_registers(session: Session) -> None:
    """Those that a command has outdated. On one machine no worker need be running to do it."""
    for each in () if session.stack else backlog.all_of(session.home, session.team_name):
        if not (each.outputs or each.is_active):
            backlog_running.move_on(session.home, backlog_running.job_of(each))


@contextmanager
def turns(session: Session) -> Iterator[Callable[[], bool]]:
    """Gives a function that lets a little time pass usefully. It returns False if this machine had nothing to do."""
    if session.stack:
        yield _rest
        return
    from firstread.local.workers import Workers

    with Workers(session.folder, session.home) as workers:
        yield lambda: workers.turn(POLL_SECONDS) is not None or _rest()


def say_where_it_runs(session: Session) -> None:
    if not session.stack:
        session.say("On this machine it runs while `firstread serve` does.")


def interrupted(session: Session, pause: Callable[[], object]) -> None:
    """After Ctrl-C."""
    if session.stack:
        session.say("It goes on without you.")
    else:
        pause()
        session.complain("Paused. Run the same command to go on.")


def _rest() -> bool:
    time.sleep(POLL_SECONDS)
    return False


def _finish_here(session: Session, review: Review) -> Review:
    def watch(finding: Finding) -> None:
        session.say(f"  {finding.title}: {finding.verdict}")

    while True:
        try:
            review = advance(session.home, review.team, review.id, watch=watch)
        except Exception as fault:
            jobs.give_up(session.home, AdvanceJob(team=review.team, review=review.id), reason_for(fault))
            return session.review(review.id)
        if not review.is_working:
            return review
        _rest()  # another process holds it, or an outside service is still working
