"""Who is told what. A notice holds file, risk, counts and link, and never contract text."""

from collections.abc import Callable
from datetime import datetime, timedelta

from firstread.domain.messages import Event, Notice
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.team import Reviewer, Team
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import access, restrictions
from firstread.workflow.notices import digests, wording
from firstread.workflow.portfolio import register
from firstread.workflow.records import Records
from firstread.workflow.requesters import outbox
from firstread.workflow.viewers import Viewer

# SNS suspends an e-mail subscription above 10 messages a second. A burst past this many a minute is digested.
MAILS_A_MINUTE = 8


class Mailings(Stored):
    times: tuple[datetime, ...] = ()


def owed(review: Review) -> str | None:
    """The notice that the review's state calls for, if it is still unsent."""
    name = review.invitation if review.status == "awaiting_review" else review.status
    return None if review.is_working or name in review.told else name


def is_unfinished(review: Review) -> bool:
    """A worker has something left to do, if only to tell people."""
    return review.is_working or bool(owed(review))


def send_owed(home: Home, review: Review) -> Review:
    """Sent first and marked after: a crash between the two repeats a notice rather than losing it."""
    if not (name := owed(review)):
        return review
    team = teams.get(home, review.team)
    backlog = register.backlogs(home, team.name).get(review.backlog) if review.backlog else None
    if backlog and backlog.state in ("finished", "cancelled"):  # too late for its digest and its reminders
        reviews.update(home, review, lambda stored: stored.but(backlog=None))
        review = review.but(backlog=None)
    in_backlogs_digest = review.backlog and not review.decisions and not review.assignee
    if review.status != "superseded" and not in_backlogs_digest:
        if may_mail(home, team.name, MAILS_A_MINUTE, timedelta(minutes=1)):
            tell(home, team, lambda reviewer: about(home, team, reviewer, review), review)
        else:
            digests.hold(home, review, "status")
    event = Event.model_validate(review.model_dump(include=set(Event.model_fields)))
    home.notifier.announce(event.but(file="", reason=None) if review.restricted_to else event)
    outbox.tell_outcome(home, review)
    return mark_told(home, review, name)


def mark_told(home: Home, review: Review, name: str) -> Review:
    return reviews.update(home, review, lambda stored: stored.but(told=tuple(dict.fromkeys([*stored.told, name]))))


def about(home: Home, team: Team, reviewer: Reviewer | None, review: Review) -> Notice:
    link = access.review_link(home, team, reviewer, review) if reviewer else None
    absent = [name for name in review.approvers if not teams.answering_to(home, team, name)]
    absent += restrictions.shut_out(home, review) if review.restricted_to else []
    return wording.status(review, team, link, absent, escalated=reviewer in teams.approvers(home, team, review))


def tell(
    home: Home,
    team: Team,
    write: Callable[[Reviewer | None], Notice],
    review: Review | None = None,
    among: tuple[str, ...] = (),
) -> None:
    """A notice of their own for each who is responsible and `among` these. With nobody, the operator gets it."""
    responsible = teams.responsible(home, team, review)
    for reviewer in responsible:
        if Viewer.of(home, team.name, reviewer).is_among(among):
            home.notifier.tell(team.name, reviewer, write(reviewer))
    if not (responsible or among):
        home.notifier.alert(
            wording.nobody_may_see(review)
            if review and review.restricted_to
            else wording.for_operator(team, write(None))
        )


def may_mail(home: Home, subject: str, limit: int, window: timedelta) -> bool:
    """Counts one mailing against the subject's limit, if there is room."""
    now, allowed = home.now(), False

    def counted(mailings: Mailings | None) -> Mailings:
        nonlocal allowed
        recent = tuple(time for time in (mailings.times if mailings else ()) if abs(now - time) < window)
        allowed = len(recent) < limit
        return Mailings(times=(*recent, now)) if allowed or mailings is None else mailings

    Records(home.table, "mailings", Mailings).update(subject, counted)
    return allowed
