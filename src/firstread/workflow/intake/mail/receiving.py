"""A mail in the inbox becomes a review for each contract attached, if the team takes mail from its sender."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from email.message import Message
from functools import reduce
from itertools import chain

from firstread.documents.limits import MAX_BYTES, MEGABYTE
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused, Unreadable
from firstread.domain.messages import Notice
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review, Upload
from firstread.domain.reviews.submission import Submission, Words
from firstread.domain.team import Team
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import restrictions
from firstread.workflow.intake import arrivals
from firstread.workflow.intake.mail import contents, headers, set_aside
from firstread.workflow.intake.submit import Order
from firstread.workflow.notices import notices, wording
from firstread.workflow.records import Records
from firstread.workflow.requesters import letters, outbox, submissions
from firstread.workflow.requesters.requester import Requester, progress
from firstread.workflow.viewers import Viewer

HEADERS_ONLY = ".too-large"  # ends the key of a mail whose body was not fetched
ANSWERS_AN_HOUR = 20  # to one sender, which ends a loop with a program that doesn't say that it is one
LOOKED_BACK = 30  # messages of a thread
_OUR_ID = re.compile(rf"<({reviews.ID.pattern})@{re.escape(letters.OUR_DOMAIN)}>")


class KnownMail(Stored):
    """It outlives `delete`, so that the same mail can't bring a review back."""

    reviews: tuple[str, ...]


@dataclass(frozen=True)
class _Mail:
    upload: Upload
    data: bytes
    headers: Message
    arrived: datetime


def receive(home: Home, upload: Upload, arrived: datetime | None = None) -> list[Review]:
    assert home.mailbox
    try:
        data = home.inbox.read(upload, MAX_BYTES).data
    except NotFound:  # erased with its review
        return []
    mail, received = _Mail(upload, data, headers.read(data), arrived or home.now()), []
    named = home.mailbox.teams(upload, mail.headers)
    addressed = [team for team in (teams.get(home, name) for name in named if teams.is_name(name)) if team.has_senders]
    if not addressed:
        set_aside.note(home, upload, None, headers.sender(mail.headers), "It is for no team that takes mail.")
    for team in addressed:
        try:
            received += _receive_for(home, team, mail)
        except Refused as refusal:
            set_aside.note(home, upload, team.name, headers.sender(mail.headers), str(refusal))
    return received


def give_up(home: Home, upload: Upload, reason: str) -> None:
    """Sets the mail aside without opening it again, so its team and sender are unknown."""
    set_aside.note(home, upload, None, None, reason)
    body = f"{reason}\nIt is in the inbox as {upload.key}. To list it, run: firstread mail"
    home.notifier.alert(Notice(subject="A mail could not be taken in", body=body))


def _receive_for(home: Home, team: Team, mail: _Mail) -> list[Review]:
    sender = _trusted_sender(home, team, mail)
    own, earlier = headers.own_id(mail.headers), headers.earlier_ids(mail.headers)
    thread = (*earlier[:1], *earlier[1:][2 - headers.MAX_THREAD :], *filter(None, [own]))
    submission = Submission(requester=sender, subject=headers.subject(mail.headers), thread=thread)
    try:
        if mail.upload.key.endswith(HEADERS_ONLY):
            raise Unreadable(f"The mail is larger than the limit of {MAX_BYTES // MEGABYTE} MB.")
        files, text = contents.of(mail.data)
    except Unreadable as error:
        raise _turned_back(home, team, submission, str(error)) from None
    submission = submission.but(words=Words.of(text, mail.arrived))
    in_thread = _in_thread(home, team, earlier)
    last = [each for each in in_thread if _may_add_to(home, team, sender, each)]
    if not (files or last):
        raise _turned_back(home, team, submission, "The mail has no contract attached.")

    known, key = _known(home, team.name), f"{_digest(own or '')}/{_fingerprint(sender, files, text)}"
    is_repeat = (before := known.get(key)) is not None
    if before and not any(reviews.find(home, team.name, each) for each in before.reviews):
        raise Refused("It had come before, and its review was deleted.")
    if before:
        taken = [review for each in before.reviews if (review := reviews.find(home, team.name, each))]
    elif files:
        order = Order(
            DealContext(from_uploader=True),  # nothing but a person reads its words, so a person must
            upload=mail.upload,
            arrived=mail.arrived,
            restricted_to=reduce(restrictions.in_common, (each.restricted_to for each in in_thread), ()),
            submission=submission,
            in_reply_to=tuple(each.id for each in last),
        )
        taken = arrivals.take_in(home, team.name, files, order)
    else:
        taken = last
    for review in taken:
        reviews.update(home, review, lambda r: r.but(uploads=tuple(dict.fromkeys([*r.uploads, mail.upload]))))
        if not (files or is_repeat):
            _add_words(home, team, review, submission)
    if files and not is_repeat:
        _acknowledge(home, team, submission, taken)
    known.put(key, KnownMail(reviews=tuple(each.id for each in taken)))
    return taken


def _trusted_sender(home: Home, team: Team, mail: _Mail) -> str:
    """Raises Refused. None of these is answered, since the answer would go to whomever a forger named."""
    assert home.mailbox
    sender = headers.sender(mail.headers)
    if headers.is_automatic(mail.headers) or (home.mailer and sender == home.mailer.address(team.name).lower()):
        raise Refused("It is an automatic reply, a bounce or our own mail.")
    if sender is None:
        raise Refused("It does not name one sender.")
    if not team.takes_from(sender):
        raise Refused("The team does not take mail from this sender.")
    if doubt := home.mailbox.doubt(mail.headers, sender):
        if notices.may_mail(home, f"{team.name}/doubted", 3, timedelta(hours=1)):
            body = f"It says that it is from {sender}. {doubt}\nIf they did send a contract, ask for it another way."
            notices.tell(home, team, lambda _: Notice(subject="A mail was not taken", body=body))
        raise Refused(doubt)
    return sender


def _in_thread(home: Home, team: Team, earlier: list[str]) -> list[Review]:
    known, recent = _known(home, team.name), [*earlier[-LOOKED_BACK:], *earlier[:1]]
    ids = chain(
        (ours[1] for each in recent if (ours := _OUR_ID.fullmatch(each))),
        (review for each in recent for mail in known.all(f"{_digest(each)}/") for review in mail.reviews),
    )
    named = filter(None, (reviews.find(home, team.name, each) for each in dict.fromkeys(ids)))
    return _standing(home, named)


def _may_add_to(home: Home, team: Team, sender: str, review: Review) -> bool:
    """A colleague who was copied in sends a contract of their own, and retires nobody else's."""
    reviewer = team.reviewer(sender)
    is_reviewing = reviewer is not None and Viewer.of(home, team.name, reviewer).is_among(review.restricted_to)
    return is_reviewing or Requester(home, team.name, sender).owns(review)


def _add_words(home: Home, team: Team, review: Review, submission: Submission) -> None:
    """A reply with nothing attached. A reviewer's words are kept under their own name."""
    sender = submission.requester
    if review.requester != sender:
        words = tuple(each.but(text=f"From {sender}:\n{each.text}") for each in submission.words)
        submission = Submission(requester=review.requester or sender, words=words)
    submissions.add(home, review, submission)
    if review.until_read:  # its first notice is still to come
        return
    if submission.words and notices.may_mail(home, f"{team.name}/{review.id}/wrote", 3, timedelta(hours=1)):
        notices.tell(home, team, lambda to: wording.wrote(sender, notices.about(home, team, to, review)), review)


def _acknowledge(home: Home, team: Team, submission: Submission, taken: list[Review]) -> None:
    """If all that they sent had been decided before, they get the outcome again."""
    if not _may_answer(home, team, submission):
        return
    standing = [each for each in _standing(home, taken) if each.requester == submission.requester]
    if waiting := [progress(home, each) for each in standing if each.status not in outbox.OUTCOMES]:
        outbox.answer(home, team.name, submission, letters.received(waiting, outbox.page_for(home, team.name)))
    for review in () if waiting else standing:
        if not notices.owed(review):
            outbox.tell_outcome(home, review)


def _standing(home: Home, named: Iterable[Review]) -> list[Review]:
    """The latest draft of each."""
    drafts = (each for one in named for each in restrictions.drafts_of(home, one))
    return list({each.id: each for each in drafts if not each.superseded_by}.values())


def _turned_back(home: Home, team: Team, submission: Submission, why: str) -> Refused:
    is_new = notices.may_mail(home, f"{team.name}/{_digest(submission.model_dump_json())}", 1, set_aside.KEPT)
    if is_new and _may_answer(home, team, submission):
        outbox.answer(home, team.name, submission, letters.not_taken(why))
    return Refused(why)


def _may_answer(home: Home, team: Team, to: Submission) -> bool:
    return notices.may_mail(home, f"{team.name}/{_digest(to.requester)}", ANSWERS_AN_HOUR, timedelta(hours=1))


def _fingerprint(sender: str, files: list[File], text: str) -> str:
    """Two deliveries of one mail differ in their headers, and a scanner may give every mail one Message-ID."""
    return _digest(repr([sender, text, *((file.name, hashlib.sha256(file.data).digest()) for file in files)]))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _known(home: Home, team: str) -> Records[KnownMail]:
    return Records(home.table, f"mails#{team}", KnownMail)
