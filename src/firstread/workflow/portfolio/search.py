"""Search over a team's reviews, by meaning, words and values. Importing this loads no model."""

import time
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING

from firstread.domain.document import Document
from firstread.domain.errors import Refused
from firstread.domain.portfolio.searching import Filters, Hit, HitPage
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Review
from firstread.outputs.words import count
from firstread.review.files import thread_id
from firstread.workflow import reviews
from firstread.workflow.portfolio.index import store
from firstread.workflow.viewers import Viewer

if TYPE_CHECKING:
    from firstread.workflow.portfolio.index.shards import Shard

CONTRACTS_A_PAGE = 20
LONGEST_QUERY = 500
LEASE_SECONDS = 120


def add(home: Home, review: Review, report: Report, document: Document) -> None:
    from firstread.readers.local.rights import favoured
    from firstread.workflow.portfolio.index import cards

    favours = {
        (clause.type, quote.start): favoured(document, report.parties, clause.type, quote)
        for clause in report.clauses
        for quote in cards.quoted(clause)
    }
    store.put(home, review.team, review.id, cards.card(review, report, document, favours))


def forget(home: Home, review: Review) -> None:
    store.remove(home, review.team, review.id)


def search(
    viewer: Viewer,
    query: str,
    filters: Filters = Filters(),  # noqa: B008
    *,
    page: int = 1,
    until: float | None = None,
    say: Callable[[str], None] = lambda words: None,
) -> HitPage:
    """Reviews from before this index are added to it first, as far as there is time `until`."""
    return next(pages(viewer, query, filters, page=page, until=until, say=say), HitPage())


def pages(
    viewer: Viewer, query: str, filters: Filters, *, page: int, until: float | None, say: Callable[[str], None]
) -> Iterator[HitPage]:
    """The cards put the reviews in rough order. Each page's are then opened, and ranked by their passages."""
    from firstread.workflow.portfolio.index.hits import hits
    from firstread.workflow.portfolio.index.query import SearchQuery
    from firstread.workflow.portfolio.index.shards import AT_ONCE, WORTH_OPENING

    if max(len(query), len(filters.value or ""), len(filters.counterparty or "")) > LONGEST_QUERY:
        raise Refused(f"A search has at most {LONGEST_QUERY} characters.")
    if filters.since and filters.until and filters.since > filters.until:
        raise Refused("The first date is after the last.")
    wanted = SearchQuery.of(query)
    if wanted.is_blank and (query.strip() or filters == Filters(date=filters.date)) and not filters.are_on_clauses:
        return
    shards, waiting = _shards(viewer.home, viewer.team, until, say)
    rough = [
        (score, review_id, shard, at)
        for shard in shards
        for at, (review_id, score) in enumerate(
            zip(shard.ids, shard.rough_scores(wanted, filters).tolist(), strict=True)
        )
        if score >= WORTH_OPENING and review_id not in viewer.hidden
    ]
    rough.sort(key=lambda each: each[:2], reverse=True)

    def read(review_id: str) -> tuple[Review, Document] | None:
        review = viewer.find(review_id)
        return (review, document) if review and (document := reviews.document(viewer.home, review)) else None

    for first in range((page - 1) * CONTRACTS_A_PAGE, max(len(rough), 1), CONTRACTS_A_PAGE):
        some = rough[first : first + CONTRACTS_A_PAGE]
        with ThreadPoolExecutor(AT_ONCE) as pool:
            opened = list(pool.map(read, [review_id for _, review_id, *_ in some]))
        found: list[tuple[float, list[Hit]]] = [
            hits(*own, shard.passages(at, wanted), list(shard.clauses(at, filters)), wanted, filters)
            for own, (*_, shard, at) in zip(opened, some, strict=True)
            if own
        ]
        ranked = tuple(hit for _, own in sorted(found, key=lambda each: -each[0]) for hit in own)
        # They are in rough order, so after a page of meanings with no answer there is nothing worth reading.
        has_more = first + CONTRACTS_A_PAGE < len(rough) and bool(ranked or wanted.phrases or filters.are_on_clauses)
        yield HitPage(hits=ranked, has_more=has_more, waiting=waiting)
        if not has_more:
            return


def _shards(home: Home, team: str, until: float | None, say: Callable[[str], None]) -> tuple[list["Shard"], int]:
    from firstread.workflow.portfolio.index.cards import stamp
    from firstread.workflow.portfolio.index.shards import opened

    tokens, caught_up = store.changes(home, team)
    shards = opened(home, team, tokens)
    if caught_up == stamp() and not any(shard.stale for shard in shards):
        return shards, 0
    waiting = _catch_up(home, team, {review_id for shard in shards for review_id in shard.ids}, until, say)
    if not waiting:
        store.caught_up(home, team, stamp())
    return opened(home, team, store.changes(home, team)[0]), waiting


def _catch_up(home: Home, team: str, indexed: Collection[str], until: float | None, say: Callable[[str], None]) -> int:
    """Returns how many are left. Each is added under its lease, so that none comes back after it is erased."""
    behind = [each for each in reviews.all_of(home, team) if each.id not in indexed and each.report and each.counts]
    if behind:
        say(f"Indexing {count(len(behind), 'earlier review')}. This is done once.")
    left = len(behind)
    for earlier in behind:
        if until and time.time() > until:
            break
        with home.leases.hold(thread_id(earlier), time.time() + LEASE_SECONDS) as lease:
            review = reviews.find(home, team, earlier.id) if lease else None
            if review and (report := reviews.report(home, review)) and (document := reviews.document(home, review)):
                add(home, review, report, document)
            left -= bool(lease)
    return left
