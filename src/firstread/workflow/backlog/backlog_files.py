"""A backlog's files: found in the inbox, listed, taken in, and settled."""

import hashlib
from collections.abc import Iterator
from itertools import product

from firstread.documents.wrappers.containers import is_litter
from firstread.domain.messages import ReceiveJob
from firstread.domain.portfolio.backlog import Backlog, BacklogFile
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review, Upload
from firstread.workflow import libraries, reviews
from firstread.workflow.backlog.context_sheet import MAX_BYTES, ContextSheet, read_sheet
from firstread.workflow.intake import arrivals as intake
from firstread.workflow.intake.submit import Order, turn_away
from firstread.workflow.notices import notices
from firstread.workflow.portfolio.register import backlogs
from firstread.workflow.records import Records

SHEET = "context.csv"


def contracts(home: Home, prefix: str, after: str = "") -> Iterator[Upload]:
    return (each for each in home.inbox.list(prefix, after) if not (is_litter(each.key) or _is_sheet(prefix, each)))


def sheet_at(home: Home, prefix: str) -> ContextSheet | None:
    listed = (each for initial in (SHEET[0], SHEET[0].upper()) for each in home.inbox.list(prefix + initial))
    upload = next((each for each in listed if _is_sheet(prefix, each)), None)
    return read_sheet(SHEET, home.inbox.read(upload, MAX_BYTES).data) if upload else None


def unlisted(home: Home, backlog: Backlog) -> Iterator[Upload]:
    """A backlog of a whole folder, such as the scheduled one, leaves alone a restricted one's folder inside it."""
    others = [each for each in backlogs(home, backlog.team).all() if each.restricted_to]
    kept = tuple(each.prefix for each in others if each.prefix != backlog.prefix and not backlog.restricted_to)
    return (each for each in contracts(home, backlog.prefix, backlog.cursor) if not each.key.startswith(kept))


def _is_sheet(prefix: str, upload: Upload) -> bool:
    return upload.key.removeprefix(prefix).lower() == SHEET


def files(home: Home, team: str, backlog_id: str) -> Records[BacklogFile]:
    return Records(home.table, f"backlog#{team}#{backlog_id}", BacklogFile)


def name_in(backlog: Backlog, upload: Upload) -> str:
    return upload.key[backlog.prefix.rfind("/") + 1 :]


def enlist(home: Home, backlog: Backlog, upload: Upload, sheet: ContextSheet) -> bool:
    """Whether this run has work to do on it: it is new, changed, unfinished or failed."""
    context = sheet.context_of(name_in(backlog, upload)) or backlog.context
    fresh = BacklogFile(upload=upload, context=context, playbooks=backlog.playbooks, run=backlog.started)

    def listed(known: BacklogFile | None) -> BacklogFile:
        if known is None or known.outcome == "failed" or (known.upload, known.context) != (upload, context):
            return fresh
        if backlog.rejudge and known.playbooks != backlog.playbooks:
            return fresh
        return known if known.outcome else known.but(run=backlog.started)

    return files(home, backlog.team, backlog.id).update(_key(upload), listed).outcome is None


def current(home: Home, backlog: Backlog) -> Iterator[BacklogFile]:
    """A file that was taken away before this run counts only if it has a review to show."""
    for file in files(home, backlog.team, backlog.id).all():
        if file.run == backlog.started or (file.reviews and file.outcome != "failed"):
            yield file


def failures(home: Home, backlog: Backlog) -> Iterator[Review]:
    for file in current(home, backlog):
        if file.outcome == "failed":
            yield from (review for review in _reviews(home, backlog.team, file) if review.status == "failed")


def receive(home: Home, job: ReceiveJob, failure: str | None = None) -> list[Review]:
    """The file's reviews, made if need be. With a `failure`, the file itself is not opened."""
    team, key = intake.address(job.upload)[0], _key(job.upload)
    backlog, listed = backlogs(home, team).get(str(job.backlog)), files(home, team, str(job.backlog))
    file = listed.get(key)
    if not (backlog and backlog.is_active and file and file.upload == job.upload):
        return []
    if file.reviews is not None:
        return _reviews(home, team, file)
    order = Order(
        context=file.context,
        engine=backlog.engine,
        library=libraries.kept(home, team, file.playbooks),
        upload=job.upload,
        backlog=backlog.id,
        batch=backlog.batch,
        restricted_to=backlog.restricted_to,
    )
    name = name_in(backlog, job.upload)
    received = [turn_away(home, team, name, failure, order)] if failure else intake.read_in(home, team, name, order)
    taken_in = file.but(reviews=tuple(review.id for review in received))
    return _reviews(home, team, listed.update(key, lambda known: taken_in if known in (file, None) else known or file))


def settle(home: Home, job: ReceiveJob) -> bool:
    """Notes the file's outcome, if it has one yet."""
    team, key = intake.address(job.upload)[0], _key(job.upload)
    listed = files(home, team, str(job.backlog))
    file = listed.get(key)
    if file is None or file.reviews is None or file.outcome:
        return bool(file and file.outcome)
    received = _reviews(home, team, file)
    if any(map(notices.is_unfinished, received)):
        return False
    settled = file.but(outcome="failed" if any(review.status == "failed" for review in received) else "done")
    listed.update(key, lambda known: settled if known == file else known or settled)
    return True


def relist(home: Home, old: Review, new: list[Review]) -> None:
    """The backlogs that listed a retried review list those that took its place."""
    for backlog_id, upload in product(old.registers, old.uploads):
        listed = files(home, old.team, backlog_id)
        if (file := listed.get(_key(upload))) and file.reviews and old.id in file.reviews:
            ids = (*(each for each in file.reviews if each != old.id), *(each.id for each in new))
            listed.put(_key(upload), file.but(reviews=ids))


def _reviews(home: Home, team: str, file: BacklogFile) -> list[Review]:
    return [review for each in file.reviews or () if (review := reviews.find(home, team, each))]


def _key(upload: Upload) -> str:
    return hashlib.sha256(upload.key.encode()).hexdigest()[:32]
