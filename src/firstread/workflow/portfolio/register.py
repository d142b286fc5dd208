"""The team's register: a row for each review, kept beside the records so that no report need be opened for it."""

from collections.abc import Iterable, Iterator

from firstread.domain.backlog import Backlog
from firstread.domain.clause import Deadline
from firstread.domain.errors import NotFound
from firstread.domain.ports import Home
from firstread.domain.report import Report
from firstread.domain.review import Review
from firstread.outputs.register.rows import KeyDate, Row, row
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews
from firstread.workflow.records import Records


def enter(home: Home, review: Review) -> None:
    rows(home, review.team).put(review.id, row(review, reviews.report(home, review)))


def retire(home: Home, review: Review) -> None:
    """At once, since one machine may have no sweeper running. Conditional, so that it can't undo an erasure."""

    def retired(known: Row | None) -> Row:
        if known is None:
            raise NotFound(f"Review {review.id} is not in the register.")
        return known.but(status="superseded")

    rows(home, review.team).update(review.id, retired)


def in_force(home: Home, team: str) -> Iterator[Row]:
    """The rows that have dates, rolled forward to today, of contracts that were not rejected or replaced."""
    for each in rows(home, team).all():
        if each.dates and each.id and each.status not in ("rejected", "superseded"):
            if _has_passed(home, each.dates) and (review := reviews.find(home, team, each.id)):
                each = row(review, _report_today(home, review))
            yield each


def roll_forward(home: Home, review: Review) -> tuple[KeyDate, ...]:
    """Brings the stored row's dates up to today."""
    known = rows(home, review.team).get(review.id)
    if known and _has_passed(home, known.dates):
        known = rows(home, review.team).update(review.id, lambda _: row(review, _report_today(home, review)))
    return known.dates if known else ()


def rows(home: Home, team: str) -> Records[Row]:
    return Records(home.table, f"register#{team}", Row)


def backlogs(home: Home, team: str) -> Records[Backlog]:
    return Records(home.table, f"backlogs#{team}", Backlog)


def deadlines_today(home: Home, review: Review, report: Report) -> tuple[Deadline, ...]:
    """The report's, with renewals rolled forward once one has passed."""
    if not _has_passed(home, report.deadlines):
        return report.deadlines
    from firstread.contract.deadlines.schedule import deadlines

    return deadlines(ReviewFiles(home.blobs, review).document(), report.clauses, home.now().date())


def _has_passed(home: Home, dates: Iterable[KeyDate | Deadline]) -> bool:
    return any(each.kind in ("notice", "renewal") and each.on < home.now().date() for each in dates)


def _report_today(home: Home, review: Review) -> Report:
    report = ReviewFiles(home.blobs, review).report(review.report)
    return report.but(deadlines=deadlines_today(home, review, report))
