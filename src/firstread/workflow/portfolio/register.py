"""The team's register: a row for each review, kept beside the records so that no report need be opened for it."""

from collections.abc import Callable

from firstread.domain.document import Document
from firstread.domain.errors import NotFound
from firstread.domain.portfolio.backlog import Backlog
from firstread.domain.portfolio.dates import Entered, Schedule
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.outputs.register.rows import KeyDate, Row, row
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews, timers
from firstread.workflow.portfolio.index import store as index
from firstread.workflow.records import Records


def enter(home: Home, review: Review) -> None:
    rows(home, review.team).put(review.id, row_today(home, _with_earlier_entries(home, review)))


def retire(home: Home, review: Review) -> None:
    """At once, since one machine may have no sweeper running."""
    _change(home, review, lambda known: known.but(status="superseded"))


def rewritten(home: Home, review: Review) -> Row:
    """For a row that was stored without its schedule."""
    timers.watch(home, review.team, review.id)  # it may now have a notice date to warn of
    return _change(home, review, lambda row: row if row.schedule else row_today(home, review).but(status=row.status))


def _change(home: Home, review: Review, change: Callable[[Row], Row]) -> Row:
    """Conditional, so that it can't undo an erasure."""

    def changed(known: Row | None) -> Row:
        if known is None:
            raise NotFound(f"Review {review.id} is not in the register.")
        return change(known)

    return rows(home, review.team).update(review.id, changed)


def roll_forward(home: Home, review: Review) -> tuple[KeyDate, ...]:
    """Its dates as they stand today."""
    known = rows(home, review.team).get(review.id)
    return (known if known.schedule else rewritten(home, review)).as_of(home.now().date()).dates if known else ()


def rows(home: Home, team: str) -> Records[Row]:
    return Records(home.table, f"register#{team}", Row)


def backlogs(home: Home, team: str) -> Records[Backlog]:
    return Records(home.table, f"backlogs#{team}", Backlog)


def row_today(home: Home, review: Review) -> Row:
    """A duty that nobody has been given is the assignee's, or else that of whoever decided on the contract."""
    report = reviews.report(home, review)
    read = as_read(home, review, report)
    schedule = review.dates.over(read)
    usual = review.assignee or next((each.by for each in review.decisions[-1:]), None)
    owned = tuple(duty.but(owner=duty.owner or usual) for duty in schedule.duties)
    known = row(review, report and report.but(schedule=read))
    return known.but(schedule=schedule.but(duties=owned), updated=home.now()).as_of(home.now().date())


def schedule_of(home: Home, review: Review) -> Schedule:
    return review.dates.over(as_read(home, review, reviews.report(home, review)))


def as_read(home: Home, review: Review, report: Report | None) -> Schedule:
    if report is None or report.schedule or not report.clauses:
        return (report and report.schedule) or Schedule()
    from firstread.contract.deadlines.schedule import schedule

    return schedule(ReviewFiles(home.blobs, review).document(), report)


def dated_today(home: Home, review: Review, report: Report, document: Document | None) -> Report:
    from firstread.contract.deadlines.schedule import with_dates

    read = report.but(schedule=as_read(home, review, report))
    return with_dates(document, read, home.now().date(), review.dates) if document and not review.is_working else report


def _with_earlier_entries(home: Home, review: Review) -> Review:
    """The same file, reviewed again, keeps the dates that a person entered."""
    earlier = reviews.find(home, review.team, review.supersedes or (review.rerun.of if review.rerun else ""))
    if earlier is None or earlier.content_hash != review.content_hash or earlier.dates == Entered():
        return review
    if review.dates == Entered():
        review = reviews.update(home, review, lambda r: r.but(dates=earlier.dates) if r.dates == Entered() else r)
        index.outdate(home, review.team, review.id)
    return review
