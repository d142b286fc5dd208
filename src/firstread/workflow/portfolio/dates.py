"""A team's coming dates, the signed contracts that lack them, and what people enter in their place."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date

from firstread.contract.deadlines import typed
from firstread.domain.errors import NotFound, Refused
from firstread.domain.portfolio.dates import Duty, Entered, Schedule, Term
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.outputs.register.rows import Row, one_of_each
from firstread.workflow import reviews, teams, timers
from firstread.workflow.backlog import backlog
from firstread.workflow.portfolio import register
from firstread.workflow.portfolio.index import store as index
from firstread.workflow.viewers import Viewer

MOST_DUTIES = 50
# Left behind as each row is read, since a large team's are all held at once.
_NOT_ABOUT_DATES: dict[str, object] = {"broken": {}, "unsure": (), "terms": {}, "other_terms": (), "warnings": ()}


def in_force(viewer: Viewer) -> list[Row]:
    """Each contract once, as of today, if it has a date to come or is signed and lacks one."""
    today = viewer.home.now().date()
    slim = (row.as_of(today).but(schedule=None, **_NOT_ABOUT_DATES) for row in _rows(viewer))
    return [
        row
        for row in one_of_each(slim)
        if row.coming(today) or (row.is_signed and (row.dates_unknown or row.undated_duties))
    ]


def set_term(home: Home, review: Review, term: Term | None) -> Review:
    """None goes back to what was read."""
    review = _changed(home, review, lambda entered, now: entered.but(term=term and typed.cited(term, now.term)))
    index.outdate(home, review.team, review.id)
    return review


def add_duty(home: Home, review: Review, duty: Duty) -> Review:
    _check_owner(home, review, duty.owner)

    def added(entered: Entered, now: Schedule) -> Entered:
        if len(now.duties) >= MOST_DUTIES:
            raise Refused(f"A contract can have up to {MOST_DUTIES} dated duties.")
        return entered.but(duties=tuple(dict.fromkeys((*now.duties, duty))))

    return _changed(home, review, added)


def change_duty(home: Home, review: Review, key: str, *, owner: str | None = None, first: date | None = None) -> Review:
    """`first` is a day on which it falls due; it goes on repeating from there."""
    _check_owner(home, review, owner)

    def changed(duty: Duty) -> tuple[Duty, ...]:
        duty = duty.but(owner=owner or duty.owner)
        return (duty.but(first=first, lag=None, basis="On the day that was entered.") if first else duty,)

    return _replacing(home, review, key, changed)


def drop_duty(home: Home, review: Review, key: str) -> Review:
    return _replacing(home, review, key, lambda _: ())


def _rows(viewer: Viewer) -> Iterator[Row]:
    for each in register.rows(viewer.home, viewer.team).all():
        if each.id and each.id not in viewer.hidden and each.is_live and (each.dates or each.is_signed):
            with suppress(NotFound):  # deleted meanwhile
                yield each if each.schedule else register.rewritten(viewer.home, viewer.get(each.id))


def _replacing(home: Home, review: Review, key: str, change: Callable[[Duty], tuple[Duty, ...]]) -> Review:
    def replaced(entered: Entered, now: Schedule) -> Entered:
        if all(duty.key != key for duty in now.duties):
            raise NotFound(f"Review {review.id} has no duty {key}. It may have been changed meanwhile.")
        duties = (new for duty in now.duties for new in (change(duty) if duty.key == key else (duty,)))
        return entered.but(duties=tuple(duties))

    return _changed(home, review, replaced)


def _check_owner(home: Home, review: Review, owner: str | None) -> None:
    if owner and owner not in possible_owners(home, review):
        raise Refused(f"{owner} is not a reviewer who may see this contract.")


def possible_owners(home: Home, review: Review) -> list[str]:
    everyone = teams.members(home, teams.get(home, review.team))
    return [each.email for each in everyone if Viewer.of(home, review.team, each).may_see(review)]


def _changed(home: Home, review: Review, change: Callable[[Entered, Schedule], Entered]) -> Review:
    if review.is_working:
        raise Refused("This contract is still being read. Enter its dates when that is done.")
    read = register.as_read(home, review, reviews.report(home, review))
    timers.watch(home, review.team, review.id)  # the sweeper then warns of the new dates
    review = reviews.update(home, review, lambda r: r.but(dates=change(r.dates, r.dates.over(read))))
    register.enter(home, review)
    backlog.refresh(home, review)
    return review
