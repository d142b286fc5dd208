"""Round two: finding the last draft of a contract, and retiring its review."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from firstread.domain.document import Document
from firstread.domain.errors import NotFound
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.report import Report
from firstread.domain.review import Review
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews, timers
from firstread.workflow.portfolio import register
from firstread.workflow.records import Records

# A wrong link would retire a review that still needs its lawyer, so likeness must leave little doubt.
SAME_CONTRACT = 0.7
SAME_MATTER = 0.3  # a matter may hold an NDA as well as the MSA
CANDIDATES = 20
ONE_DELIVERY = timedelta(minutes=1)  # files that are copied into the inbox together arrive one by one


class KnownDraft(Stored):
    review: str
    reviewed: datetime


def note(home: Home, review: Review, report: Report) -> None:
    """Makes the review findable by the next draft."""
    for key in () if review.context.executed else _keys_of(review, report):
        _records(home, review.team).put(f"{key}/{review.id}", KnownDraft(review=review.id, reviewed=home.now()))


def forget(home: Home, review: Review) -> None:
    first_assessed = next((step.report for step in review.steps if step.name in ("assess", "collect")), None)
    with suppress(NotFound):  # an earlier attempt got further
        for key in _keys_of(review, ReviewFiles(home.blobs, review).report(first_assessed)):
            _records(home, review.team).delete(f"{key}/{review.id}")


def find_earlier(home: Home, review: Review, report: Report, document: Document) -> Review | None:
    """As the reviewer said; else by matter, or by parties, and likeness. Never by file name."""
    if named := review.context_after(len(review.decisions)).follows or review.supersedes:
        earlier = reviews.find(home, review.team, named)
        return earlier if earlier and earlier.report and earlier.id != review.id else None
    if review.registers or review.rerun or review.context.executed:
        return None
    others = list(_candidates(home, review, report))
    if any(other.content_hash == review.content_hash for _, other in others):
        return None  # a file that was sent before is no new draft
    standing = [other for draft, other in others if _may_precede(draft, other, review)]
    last = next((other for other in standing if _is_draft_of(home, other, review, document)), None)
    # Where that file was reviewed twice, the other side is answering the redline that was sent.
    sent = (other for other in standing if last and other.content_hash == last.content_hash and _was_sent(other))
    return next(sent, last)


def supersede(home: Home, review: Review, earlier_id: str | None) -> None:
    """Its links stop deciding. Its decisions and results are kept."""

    def retired(stored: Review) -> Review:
        is_publishing = stored.is_working and stored.decisions  # it takes the status once that is done
        return stored.but(status=stored.status if is_publishing else "superseded", superseded_by=review.id)

    earlier = reviews.find(home, review.team, earlier_id or "")
    if earlier and not earlier.superseded_by:
        timers.watch(home, earlier.team, earlier.id)
        with suppress(NotFound):  # deleted meanwhile, or not yet in the register
            reviews.update(home, earlier, retired)
            register.retire(home, earlier)


def _records(home: Home, team: str) -> Records[KnownDraft]:
    return Records(home.table, f"drafts#{team}", KnownDraft)


def _keys_of(review: Review, report: Report) -> list[str]:
    """Both the matter and the parties, because only one of two drafts may come with its matter."""
    names = sorted({_plain(party.name) for party in report.parties if party.name})
    ours = {_plain(name) for name in review.context.names}
    keys = [["matter", _matter(review)]] if _matter(review) else []
    if len(names) > 1 or (report.us and set(names) - ours):  # a blank form names no counterparty
        keys.append(names)
    return [hashlib.sha256(repr(key).encode()).hexdigest()[:24] for key in keys]


def _candidates(home: Home, review: Review, report: Report) -> Iterator[tuple[KnownDraft, Review]]:
    """Those of its matter first, then the newest. Never one of another matter."""
    seen = {review.id}
    for key in _keys_of(review, report):
        drafts = sorted(_records(home, review.team).all(f"{key}/"), key=lambda draft: draft.reviewed, reverse=True)
        for draft in drafts[:CANDIDATES]:
            other = None if draft.review in seen else reviews.find(home, review.team, draft.review)
            seen.add(draft.review)
            if other and len({_matter(review), _matter(other)} - {""}) < 2:
                yield draft, other


def _may_precede(draft: KnownDraft, other: Review, review: Review) -> bool:
    """Files that arrive together are siblings, such as two orders on one form, and not drafts of each other."""
    margin = ONE_DELIVERY if review.uploads and other.uploads and not other.decisions else timedelta()
    return draft.reviewed + margin < review.created and other.superseded_by in (None, review.id)


def _was_sent(review: Review) -> bool:
    return any(decision.action == "approve" for decision in review.decisions)


def _is_draft_of(home: Home, earlier: Review, review: Review, document: Document) -> bool:
    from firstread.contract.compare.changes import likeness

    before = reviews.document(home, earlier)
    if before is None or before.text == document.text:
        return False
    return likeness(before, document) >= (SAME_MATTER if _matter(review) and _matter(earlier) else SAME_CONTRACT)


def _matter(review: Review) -> str:
    return _plain(review.context.matter or "")


def _plain(name: str) -> str:
    return re.sub(r"\W+", "", name.casefold())
