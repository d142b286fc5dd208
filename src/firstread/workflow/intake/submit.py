"""Turns files into a review, once however often they are submitted."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import reduce
from pathlib import PurePosixPath

from firstread.domain.deal import DealContext, EngineName
from firstread.domain.document import File
from firstread.domain.errors import Refused
from firstread.domain.messages import AdvanceJob
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.review import NOBODY, Rerun, Review, Upload
from firstread.domain.reviews.submission import Submission
from firstread.playbook.library import Library
from firstread.review.files import ReviewFiles, erase_thread, thread_id
from firstread.workflow import libraries, reviews, teams, timers, viewers
from firstread.workflow.decisions import restrictions
from firstread.workflow.hashing import digest
from firstread.workflow.records import Records
from firstread.workflow.requesters import submissions
from firstread.workflow.viewers import Viewer


@dataclass(frozen=True)
class Order:
    """How a submission is to be reviewed, and where it came from."""

    context: DealContext = DealContext()  # noqa: RUF009  # laid over the team's
    engine: EngineName | None = None
    library: Library | None = None  # instead of the team's
    upload: Upload | None = None
    arrived: datetime | None = None
    backlog: str | None = None
    batch: bool = False
    rerun: Rerun | None = None
    precedents: tuple[File, ...] = ()
    identity: str | None = None  # that of the submission which it repeats
    sent_by: str | None = None  # a reviewer, who must not be led to a review that is kept from them
    restricted_to: tuple[str, ...] = ()
    submission: Submission | None = None  # if it comes from the business
    in_reply_to: tuple[str, ...] = ()


class Identity(Stored):
    """Maps a submission to its latest review."""

    review: str
    playbooks: str
    supersedes: str | None = None


def submit(home: Home, team: str, files: Sequence[File], order: Order) -> Review:
    """Records the review; `advance` or `enqueue` then runs it. Several files are one deal."""
    review = _identified(home, team, files, order)
    known = reviews.records(home, team).get(review.id)
    if known and known.deleted:  # its erasure is unfinished; this is a fresh upload
        forget(home, known)
        return submit(home, team, files, order)
    if not known:
        ReviewFiles(home.blobs, review).save_originals(files)
        ReviewFiles(home.blobs, review).save_precedents(order.precedents)
        timers.watch(home, team, review.id)
    review = _recorded(home, review, order)
    return requeue(home, review) if review.status == "failed" else review


def turn_away(home: Home, team: str, name: str, reason: str, order: Order) -> Review:
    """A file that could not even be taken in still gets a record, so that someone is told."""
    stand_in = File(name=name, data=f"{reason} {order.upload}".encode())
    review = _identified(home, team, [stand_in], order)
    timers.watch(home, team, review.id)
    return _recorded(home, review.but(status="failed", reason=reason, files=()), order)


def enqueue(home: Home, review: Review) -> None:
    queue = home.backlog_queue if review.backlog and not review.decisions else home.queue
    queue.send(AdvanceJob(team=review.team, review=review.id))


def requeue(home: Home, review: Review) -> Review:
    """Readies a failed review to run again. One that had reached the gate goes on from where it stopped."""
    if review.status != "failed":
        raise Refused(f"Review {review.id} has not failed.")
    if not review.files:
        raise Refused(f"{review.file} was never taken in, so submit it again. {review.reason}")
    timers.watch(home, review.team, review.id)
    with home.leases.hold(thread_id(review), None) as lease:
        if lease and review.round == 0 and reviews.get(home, review.team, review.id).status == "failed":
            erase_thread(home.table, home.blobs, thread_id(review))

        def reset(stored: Review) -> Review:
            told = tuple(notice for notice in stored.told if notice != "failed")
            return (
                stored.but(status="queued", reason=None, stalls=(), told=told, dismissed=False)
                if stored.status == "failed"
                else stored
            )

        return reviews.update(home, review, reset) if lease else review


def forget(home: Home, review: Review) -> None:
    identity = _identities(home, review.team).get(review.identity)
    if identity and identity.review == review.id:
        _identities(home, review.team).delete(review.identity)


def with_copies_of(other: Review, review: Review) -> Review:
    """So that `delete` erases the other's uploads too, and the other's backlogs list it."""
    uploads, registers = (*review.uploads, *other.uploads), (*review.registers, *other.registers)
    return review.but(uploads=tuple(dict.fromkeys(uploads)), registers=tuple(dict.fromkeys(registers)))


def _identities(home: Home, team: str) -> Records[Identity]:
    return Records(home.table, f"identities#{team}", Identity)


def _identified(home: Home, team: str, files: Sequence[File], order: Order) -> Review:
    context = teams.get(home, team).deal(order.context)
    engine, now = order.engine or home.engine, home.now()
    playbooks = libraries.keep(home, team, order.library or libraries.current(home, team))
    hashes = [digest(file.data) for file in files]
    said = context.model_dump_json(exclude_defaults=True, exclude={"side_is_usual"})
    facts = [*(file.name for file in files), *hashes, said, engine]
    facts += [digest(file.data) for file in order.precedents]
    facts += [order.submission.requester] if order.submission else []
    key = order.identity or digest(repr([*facts, order.rerun and order.rerun.model_dump_json()]))
    while order.sent_by and _is_kept_from(Viewer(home, team, order.sent_by), key):
        key = digest(f"{key} {order.sent_by}")

    def claimed(known: Identity | None) -> Identity:
        last = reviews.find(home, team, known.review) if known and engine != "local" else None
        if known and known.playbooks == playbooks and not (last and last.awaits_its_model):
            return known
        return Identity(review=reviews.new_id(now), playbooks=playbooks, supersedes=known.review if known else None)

    identity = _identities(home, team).update(key, claimed)
    before = [identity.supersedes, order.rerun and order.rerun.of, context.follows, *order.in_reply_to]
    lists = [each.restricted_to for name in before if name and (each := reviews.find(home, team, name))]
    may_be_a_draft = not (order.backlog or order.rerun or context.executed)
    return Review(
        id=identity.review,
        team=team,
        file=files[0].name,
        files=tuple(PurePosixPath(file.name).name for file in files),
        content_hash=hashes[0] if len(files) == 1 else digest("".join(hashes)),
        playbooks=playbooks,
        context=context,
        engine=engine,
        created=order.arrived or now,
        updated=now,
        identity=key,
        uploads=(order.upload,) if order.upload else (),
        backlog=order.backlog,
        registers=(order.backlog,) if order.backlog else (),
        batch=order.batch,
        rerun=order.rerun,
        precedents=tuple(PurePosixPath(file.name).name for file in order.precedents),
        supersedes=identity.supersedes,
        restricted_to=reduce(restrictions.in_common, [*lists, order.restricted_to]),
        until_read=(order.sent_by or NOBODY,) if may_be_a_draft and viewers.has_restricted(home, team) else (),
        requester=order.submission.requester if order.submission else None,
        in_reply_to=order.in_reply_to,
    )


def _is_kept_from(viewer: Viewer, key: str) -> bool:
    known = _identities(viewer.home, viewer.team).get(key)
    review = known and reviews.find(viewer.home, viewer.team, known.review)
    return bool(review and not viewer.is_among(review.restricted_to))


def _recorded(home: Home, review: Review, order: Order) -> Review:
    """If the review exists already, it takes on this copy and its restriction."""

    def merged(known: Review | None) -> Review:
        known = known or review
        senders = (*known.until_read, *review.until_read) if known.until_read else ()
        return with_copies_of(review, known).but(until_read=tuple(dict.fromkeys(senders)))

    if review.restricted_to:
        viewers.mark(home, review.team, review.id)
    if order.submission:
        submissions.add(home, review, order.submission)
    stored = reviews.records(home, review.team).update(review.id, merged)
    readers = restrictions.in_common(stored.restricted_to, order.restricted_to)
    return stored if readers == stored.restricted_to else restrictions.restrict(home, stored, readers)
