"""Mail to requesters. An outcome is kept until it has gone, so a mail server that is down holds up no review."""

import logging
import time
from datetime import datetime, timedelta

from firstread.domain.document import File
from firstread.domain.errors import NotFound, Undelivered
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.reviews.submission import Submission
from firstread.workflow import reviews, teams
from firstread.workflow.records import Records
from firstread.workflow.requesters import letters, submissions
from firstread.workflow.requesters.letters import Letter
from firstread.workflow.requesters.requester import Requester, progress

RETRY, GIVE_UP = timedelta(minutes=5), timedelta(days=5)
OUTCOMES = ("approved", "rejected", "cleared", "recorded", "manual", "failed")

log = logging.getLogger(__name__)


class UnsentOutcome(Stored):
    """It holds no words: the mail is written as it goes, from how the review stands then."""

    team: str
    review: str
    since: datetime
    next_try: datetime


def tell_outcome(home: Home, review: Review) -> None:
    if review.requester and review.status in OUTCOMES:
        owed = UnsentOutcome(team=review.team, review=review.id, since=home.now(), next_try=home.now())
        _try(home, _records(home).update(_key(owed), lambda known: known or owed))


def deliver(home: Home, deadline: float | None = None) -> None:
    """For the sweeper. It also sends what was decided by a command that had no mail settings."""
    for owed in list(_records(home).all()):
        if deadline and time.time() > deadline:
            return
        _try(home, owed)


def answer(home: Home, team: str, to: Submission, letter: Letter) -> None:
    """One try, for what is of no use later."""
    try:
        _send(home, team, to, letter)
    except Undelivered as fault:
        log.warning("A mail to a requester was not sent. %s", fault)


def page_for(home: Home, team: str) -> str | None:
    """One machine's pages can't be reached from another."""
    return None if home.owner else f"{home.base_url()}/requests?team={team}"


def _try(home: Home, owed: UnsentOutcome) -> None:
    is_late = home.now() > owed.since + GIVE_UP
    if not (home.mailer or is_late) or owed.next_try > home.now() or not _claim(home, owed):
        return
    review, failure = reviews.find(home, owed.team, owed.review), None
    try:
        if review and review.status in OUTCOMES:
            _send_outcome(home, review)
    except Undelivered as fault:
        failure = str(fault)
        if not (fault.is_final or is_late):
            assert review
            submissions.note_delivery(home, review, f"{failure} It will be tried again.")
            return
    if review:
        submissions.note_delivery(home, review, failure)
    _records(home).delete(_key(owed))


def _claim(home: Home, owed: UnsentOutcome) -> bool:
    """So that a worker and the sweeper don't both send it."""

    def postponed(known: UnsentOutcome | None) -> UnsentOutcome:
        if known != owed:
            raise NotFound("Another has taken it.")
        return owed.but(next_try=home.now() + RETRY)

    try:
        _records(home).update(_key(owed), postponed)
    except NotFound:
        return False
    return True


def _send_outcome(home: Home, review: Review) -> None:
    if not review.requester:
        return
    if not teams.get(home, review.team).takes_from(review.requester):
        raise Undelivered("They are no longer among the team's requesters.", is_final=True)
    shown, places = progress(home, review), Requester(home, review.team, review.requester).files(review.id)
    if "business_summary_docx" in shown.for_them:  # one summary is enough, and mail filters distrust web pages
        shown = shown.but(for_them={key: name for key, name in shown.for_them.items() if key != "business_summary"})
    names = shown.for_them | shown.for_the_other_side
    files = [File(name=name, data=home.results.get(places[key])) for key, name in names.items()]
    to = submissions.of(home, review) or Submission(requester=review.requester)
    _send(home, review.team, to, letters.outcome(shown, files, page_for(home, review.team)))


def _send(home: Home, team: str, to: Submission, letter: Letter) -> None:
    if home.mailer is None:
        raise Undelivered("Sending mail is not set up.", is_final=True)
    sender = home.mailer.address(team)
    home.mailer.send(sender, to.requester, letters.as_message(home, letter, sender, to).as_bytes())


def _records(home: Home) -> Records[UnsentOutcome]:
    return Records(home.table, "outbox", UnsentOutcome)


def _key(owed: UnsentOutcome) -> str:
    return f"{owed.team}/{owed.review}"
