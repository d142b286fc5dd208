"""The one operation that moves a review. Safe to call at any time, from anywhere, as often as you like."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING

from firstread.domain.errors import Refused, Waiting
from firstread.domain.ports import Home
from firstread.domain.reviews.finding import Finding
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review, Step
from firstread.review.files import ReviewFiles, thread_id
from firstread.workflow import libraries, reviews, teams, timers
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import precedents
from firstread.workflow.intake import submit
from firstread.workflow.lease_guard import under_lease
from firstread.workflow.notices import notices
from firstread.workflow.portfolio import register, search
from firstread.workflow.rounds import drafts

if TYPE_CHECKING:
    from firstread.review.context import RunContext
    from firstread.review.thread import Position

MAX_STALLS = 5
Watcher = Callable[[Finding], None]


def advance(
    home: Home, team: str, review_id: str, deadline: float | None = None, watch: Watcher | None = None
) -> Review:
    """Brings thread, record, decision and notice into agreement. If another worker is at it, leaves it to them.

    `watch` sees the findings as a model finishes them.
    """
    lease_name = thread_id(reviews.get(home, team, review_id))
    while True:
        with home.leases.hold(lease_name, deadline) as lease:
            review = reviews.get(home, team, review_id)
            if lease is None:
                return review
            decided = len(review.decisions)
            try:
                review = _reconcile(under_lease(home, lease), review, deadline, watch)
                wait = None
            except Waiting as waiting:
                wait = waiting.seconds
                reviews.update(under_lease(home, lease), review, lambda stored: stored.but(stalls=()))
        review = reviews.get(home, team, review_id)
        if wait:
            timers.poll(home, team, review_id, timedelta(seconds=wait))
        elif wait is not None:
            submit.enqueue(home, review)
        elif len(review.decisions) > decided:  # decided while we held the lease
            continue
        return review


def fail(home: Home, review: Review, reason: str) -> Review:
    """Only work in progress can fail: a late dead letter must not undo a review that another attempt finished."""
    return reviews.update(home, review, lambda r: r.but(status="failed", reason=reason) if r.is_working else r)


def _reconcile(home: Home, review: Review, deadline: float | None, watch: Watcher | None) -> Review:
    if review.is_working:
        try:
            review = _run(home, review, deadline, watch)
        except Refused as refusal:
            review = fail(home, review, str(refusal))
    if review.until_read:
        review = drafts.release(home, review)
    if notices.owed(review):
        register.enter(home, review)
        backlog.refresh(home, review)
    return notices.send_owed(home, review)


def _run(home: Home, review: Review, deadline: float | None, watch: Watcher | None) -> Review:
    from firstread.review.context import RunContext
    from firstread.review.thread import Thread

    files, library = ReviewFiles(home.blobs, review), libraries.kept(home, review.team, review.playbooks)
    earlier = partial(drafts.find_earlier, home, review)
    run = RunContext(home, teams.get(home, review.team), review, files, library, earlier, deadline)
    thread = Thread(run)
    position = thread.position()
    if position.is_midway:  # the last attempt died: count it, so that a file that kills its worker fails alone
        stalls = (*(stall for stall in review.stalls if stall == position.checkpoint), str(position.checkpoint))
        if len(stalls) > MAX_STALLS:
            return fail(home, review, f"Reviewing it stopped at the same step {MAX_STALLS} times.")
        reviews.update(home, review, lambda stored: stored.but(stalls=stalls))

    def show(report: Report, finished: Sequence[Finding]) -> None:
        name = files.save_report(report)
        reviews.update(
            home, review, lambda stored: stored.but(status="running", report=name) if stored.is_working else stored
        )
        if watch:
            for finding in finished:
                watch(finding)

    return _settle(run, thread.run(position, show))


def _settle(run: "RunContext", position: "Position") -> Review:
    """The record is written last, so that a crash before it repeats all of this."""
    home, review, files, state = run.home, run.review, run.files, position.state
    report = files.report(state["report"])
    is_first_read = bool(report.findings) and not review.decisions
    context = run.first_context(report) if is_first_read else review.context

    def settled(stored: Review) -> Review:
        if not stored.is_working:  # superseded meanwhile
            return stored
        return stored.summarising(report).but(
            status="superseded" if stored.superseded_by else state["outcome"] or "awaiting_review",
            reason=state["trouble"],
            context=context,
            round=state["round"] + bool(position.gate),
            revisions=state["revisions"],
            report=state["report"],
            outputs=state["outputs"],
            supersedes=state["supersedes"] or stored.supersedes,
            steps=tuple(
                Step(name=s["name"], at=datetime.fromisoformat(s["at"]), report=s["report"]) for s in state["trail"]
            ),
            stalls=(),
        )

    result = settled(review)
    if is_first_read:
        drafts.note(home, result, report)
    # A reviewer who sets our side or the contract's type changes whose rights are whose.
    if is_first_read or (report.findings and review.decisions[-1].answer.context.model_dump(exclude_defaults=True)):
        search.add(home, result, report, files.document())
    if result.status in ("approved", "rejected"):
        precedents.add(home, result, report)
    if result.was_approved:
        drafts.note_sent(home, result)
    for earlier in (
        {review.supersedes, state["supersedes"], review.rerun.of if review.rerun else None} if report.findings else ()
    ):
        drafts.supersede(home, result, earlier)
    return reviews.update(home, review, settled)
