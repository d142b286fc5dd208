"""Round two: finding the last draft of a contract, and retiring its review."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import takewhile

from firstread.domain.document import Document
from firstread.domain.errors import NotFound
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.requests import requests
from firstread.domain.reviews.review import Review
from firstread.outputs.marks import mark_in, mark_of
from firstread.review.files import Earlier, ReviewFiles
from firstread.workflow import reviews, timers
from firstread.workflow.decisions import restrictions
from firstread.workflow.hashing import digest
from firstread.workflow.portfolio import register
from firstread.workflow.records import Records
from firstread.workflow.requesters import submissions

SAME_CONTRACT = 0.7  # only enough to suggest a link: two orders on one form are as alike as two drafts
SAME_MATTER = 0.3  # a matter may hold an NDA as well as the MSA, and a marked file may be reused for anything
CANDIDATES = 20
ONE_DELIVERY = timedelta(minutes=1)  # files that are copied into the inbox together arrive one by one


class KnownDraft(Stored):
    review: str
    reviewed: datetime


def note(home: Home, review: Review, report: Report) -> None:
    """Makes the review findable by the next draft."""
    for key in () if review.context.executed else _keys_of(review, report):
        _enter(home, review, key)


def note_sent(home: Home, review: Review) -> None:
    """Makes it findable by the mark that its redline carries."""
    _enter(home, review, mark_of(review))


def forget(home: Home, review: Review) -> None:
    _records(home, review.team).delete(f"{mark_of(review)}/{review.id}")
    first_assessed = next((step.report for step in review.steps if step.name in ("assess", "collect")), None)
    with suppress(NotFound):  # an earlier attempt got further
        for key in _keys_of(review, ReviewFiles(home.blobs, review).report(first_assessed)):
            _records(home, review.team).delete(f"{key}/{review.id}")


def find_earlier(home: Home, review: Review, report: Report, document: Document) -> Earlier | None:
    """A linked draft has the same readers from here on, before anything of the earlier one is shown with it."""
    earlier = _earlier(home, review, report, document)
    if earlier and earlier.is_linked:
        restrictions.join(home, review, earlier.review)
    return earlier


def release(home: Home, review: Review) -> Review:
    """Shows it to the team. One that couldn't be compared is first restricted like the rest of its matter."""
    if review.status in ("failed", "manual"):
        for _, other in _candidates(home, review, _keys_of(review, Report())):
            if (readers := restrictions.in_common(other.restricted_to, review.restricted_to)) != review.restricted_to:
                review = restrictions.restrict(home, review, readers)
    return reviews.update(home, review, lambda stored: stored.but(until_read=()))


def _earlier(home: Home, review: Review, report: Report, document: Document) -> Earlier | None:
    """Linked if the reviewer named it, or if it is alike and shares a thread, our redline's mark or the matter.

    Likeness alone only suggests it.
    """
    if named := review.context_after(len(review.decisions)).follows or review.supersedes:
        earlier = reviews.find(home, review.team, named)
        return Earlier(earlier, is_linked=True) if earlier and earlier.report and earlier.id != review.id else None
    if review.registers or review.rerun or review.context.executed:
        return None
    thread = filter(None, (reviews.find(home, review.team, each) for each in review.in_reply_to))
    alike = {each.id: (_likeness(reviews.document(home, each), document), each) for each in thread if each.report}
    for likeness, answered in sorted(alike.values(), key=lambda pair: -pair[0]):
        if likeness >= SAME_MATTER and _stands(home, answered, review):
            return Earlier(answered, is_linked=True)
    for marked in _marked(home, review, document):
        if _stands(home, marked, review) and _likeness(reviews.document(home, marked), document) >= SAME_MATTER:
            return Earlier(marked, is_linked=True)
    others = [
        (draft, other)
        for draft, other in _candidates(home, review, _keys_of(review, report))
        if other.is_open_to_all_of(review.restricted_to) or _share_a_matter(other, review)
    ]
    standing = [other for draft, other in others if _came_first(draft, other, review) and _stands(home, other, review)]
    if copies := [other for _, other in others if other.content_hash == review.content_hash]:
        standing = [other for other in standing if other in copies]  # an older draft, sent again, is no new one
    last = next((other for other in standing if _is_like(home, other, review, document)), None)
    # Where that file was reviewed twice, the other side is answering the redline that was sent.
    sent = (other for other in standing if last and other.content_hash == last.content_hash and _was_sent(other))
    earlier = next(sent, last)
    return Earlier(earlier, is_linked=_share_a_matter(earlier, review)) if earlier else None


def last_draft(home: Home, review: Review) -> str | None:
    """The review of the draft before this one, past any earlier reviews of the same file."""
    for each in lineage(home, review):
        if follows := each.context_after(len(each.decisions)).follows:
            return follows
        if each.content_hash != review.content_hash or (each.id != review.id and each.identity != review.identity):
            return each.id
    return None


def lineage(home: Home, review: Review) -> Iterator[Review]:
    """This review, and then each that it has taken the place of."""
    return _followed(home, review, lambda each: each.supersedes)


def supersede(home: Home, review: Review, earlier_id: str | None) -> None:
    """Its links stop deciding. Its decisions and results are kept."""

    def retired(stored: Review) -> Review:
        # One that is being published takes the status once that is done.
        return stored.but(status=stored.status if stored.is_finishing else "superseded", superseded_by=review.id)

    earlier = reviews.find(home, review.team, earlier_id or "")
    earlier = earlier and _latest_of_its_file(home, earlier, review)
    if earlier and not earlier.superseded_by:
        timers.watch(home, earlier.team, earlier.id)
        with suppress(NotFound):  # deleted meanwhile, or not yet in the register
            restrictions.join(home, review, earlier)
            submissions.hand_on(home, earlier, review)
            reviews.update(home, earlier, retired)
            register.retire(home, earlier)


def _followed(home: Home, review: Review, link: Callable[[Review], str | None]) -> Iterator[Review]:
    seen: set[str] = set()
    each: Review | None = review
    while each and each.id not in seen:
        seen.add(each.id)
        yield each
        each = reviews.find(home, review.team, link(each) or "")


def _latest_of_its_file(home: Home, earlier: Review, review: Review) -> Review:
    """A rerun, or a review under other playbooks, may have taken its place."""
    later = _followed(home, earlier, lambda each: each.superseded_by)
    return [earlier, *takewhile(lambda r: r.content_hash == earlier.content_hash and r.id != review.id, later)][-1]


def _stands(home: Home, other: Review, review: Review) -> bool:
    """Whether it is still its contract's latest draft, but for `review`."""
    return _latest_of_its_file(home, other, review).superseded_by in (None, review.id)


def _records(home: Home, team: str) -> Records[KnownDraft]:
    return Records(home.table, f"drafts#{team}", KnownDraft)


def _enter(home: Home, review: Review, key: str) -> None:
    _records(home, review.team).put(f"{key}/{review.id}", KnownDraft(review=review.id, reviewed=home.now()))


def _marked(home: Home, review: Review, document: Document) -> list[Review]:
    files = ReviewFiles(home.blobs, review).as_read()
    marks = (mark_in(part.kind, file.data) for part, file in zip(document.parts, files, strict=True))
    return [other for _, other in _candidates(home, review, filter(None, marks))]


def _keys_of(review: Review, report: Report) -> list[str]:
    """Both the matter and the parties, because only one of two drafts may come with its matter."""
    names = sorted({_plain(party.name) for party in report.parties if party.name})
    ours = {_plain(name) for name in review.context.names}
    keys = [["matter", _matter(review)]] if _matter(review) else []
    if len(names) > 1 or (report.us and set(names) - ours):  # a blank form names no counterparty
        keys.append(names)
    return [digest(repr(key), 24) for key in keys]


def _candidates(home: Home, review: Review, keys: Iterable[str]) -> Iterator[tuple[KnownDraft, Review]]:
    """Key by key, the newest first. Never one of another matter."""
    seen = {review.id}
    for key in keys:
        drafts = sorted(_records(home, review.team).all(f"{key}/"), key=lambda draft: draft.reviewed, reverse=True)
        for draft in drafts[:CANDIDATES]:
            other = None if draft.review in seen else reviews.find(home, review.team, draft.review)
            seen.add(draft.review)
            if other and len({_matter(review), _matter(other)} - {""}) < 2:
                yield draft, other


def _came_first(draft: KnownDraft, other: Review, review: Review) -> bool:
    """Files that arrive together are siblings, such as two orders on one form, and not drafts of each other."""
    margin = ONE_DELIVERY if review.uploads and other.uploads and not other.decisions else timedelta()
    return draft.reviewed + margin < review.created


def _was_sent(review: Review) -> bool:
    return any(decision.action == "approve" for decision in review.decisions)


def _is_like(home: Home, earlier: Review, review: Review, document: Document) -> bool:
    """Identical text is a new draft only if we had sent edits: the other side has then refused them all."""
    before = reviews.document(home, earlier)
    if before and before.text == document.text:
        return _was_sent(earlier) and bool(requests((reviews.report(home, earlier) or Report()).findings).edits)
    return _likeness(before, document) >= (SAME_MATTER if _share_a_matter(earlier, review) else SAME_CONTRACT)


def _likeness(before: Document | None, document: Document) -> float:
    from firstread.contract.compare.changes import likeness

    return likeness(before, document) if before else 0


def _share_a_matter(earlier: Review, review: Review) -> bool:
    return _matter(review) == _matter(earlier) != ""


def _matter(review: Review) -> str:
    return _plain(review.context.matter or "")


def _plain(name: str) -> str:
    return re.sub(r"\W+", "", name.casefold())
