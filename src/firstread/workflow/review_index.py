"""A line for each review, packed into a few hundred items, so that the inbox need not read every record.

A writer marks the version of the record that it is about to replace. Readers take marked reviews from their records,
so the index is never behind, whatever crashed. The sweeper folds marked reviews into the pages, and drops a mark
once the record has passed its version, when no write from that version can land any more.
"""

import json
import time
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from itertools import islice
from math import inf
from typing import NamedTuple, Self

from firstread.domain.model import Stored
from firstread.domain.portfolio.ranking import rules_broken, standing, worst_first_key
from firstread.domain.ports import Home, Item, Table
from firstread.domain.reviews.review import Review
from firstread.workflow.records import AT_ONCE, Records

FORMAT = 1  # of a page. Raise it when a line or the ranking changes, and every index is built again
MARKS = "index-marks"
BATCH = 5000
OLD_WRITERS_GONE = timedelta(minutes=15)  # a function that began before an update runs on, and marks nothing


class IndexLine(NamedTuple):
    """What the inbox filters, counts and orders by."""

    id: str
    status: str
    dismissed: bool
    risk: str | None
    contract_type: str
    assignee: str | None
    backlogs: Sequence[str]
    readers: Sequence[str]
    score: int | None
    rules_broken: int
    broken: Sequence[str]
    value: float | None
    updated: float
    rank: Sequence[float]  # the worst first
    names: str  # of its files, counterparties and matter, in lower case

    @classmethod
    def of(cls, review: Review | None) -> Self | None:
        if review is None or review.deleted:
            return None
        names = [review.file, *review.files, *review.counterparties, review.context.matter or ""]
        return cls(
            id=review.id,
            status=review.status,
            dismissed=review.dismissed,
            risk=review.risk,
            contract_type=review.contract_type,
            assignee=review.assignee,
            backlogs=review.registers,
            readers=review.readers,
            score=standing(review),
            rules_broken=rules_broken(review),
            broken=review.broken,
            value=review.context.value,
            updated=review.updated.timestamp(),
            rank=worst_first_key(review),
            names=" ".join(dict.fromkeys(names)).casefold(),
        )


class BuildProgress(Stored):
    """Of entering the records that a team had before it had an index."""

    began: datetime
    after: str = ""  # the last id entered
    is_done: bool = False


class IndexedReviews(Records[Review]):
    def __init__(self, table: Table, team: str) -> None:
        super().__init__(table, _records(team), Review)
        self._team = team

    def put(self, key: str, record: Review) -> None:
        self.update(key, lambda _: record)

    def delete(self, key: str) -> None:
        """Of a review that is marked as deleted. Its line holds names, so that goes now and not at the next sweep."""
        _fold(self._table, self._team, [key], [item.key for item in self._table.scan(MARKS, f"{self._team}#{key}#")])
        super().delete(key)

    def _will_replace(self, key: str, version: int, before: Review | None, after: Review) -> None:
        if IndexLine.of(before) != IndexLine.of(after):
            self._table.put(MARKS, f"{self._team}#{key}#{version}", b"")


def lines(home: Home, team: str, month: str = "") -> Iterator[IndexLine]:
    """One for each review whose id begins with `month`. The latest day is first only until the index is built."""
    table, progress = home.table, _progress(home).get(team)
    if not (progress and progress.is_done):
        yield from filter(None, map(_line, table.scan(_records(team), month, reverse=True)))
        return
    marked = {item.key.split("#")[1] for item in table.scan(MARKS, f"{team}#{month}")}  # first, as a fold drops them
    for page in table.scan(_pages(team)):
        yield from (line for line in _unpacked(page) if line.id.startswith(month) and line.id not in marked)
    with ThreadPoolExecutor(AT_ONCE) as threads:
        yield from filter(None, threads.map(lambda key: _line(table.get(_records(team), key)), marked))


def catch_up(home: Home, deadline: float = inf) -> None:
    """For the sweeper."""
    by_page: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for item in islice(home.table.scan(MARKS), 10 * BATCH):
        team, key, _ = item.key.split("#")
        by_page[team, _page_of(key)].append(item.key)

    def fold(place: tuple[str, str]) -> None:
        if time.time() < deadline:
            _fold(home.table, place[0], {mark.split("#")[1] for mark in by_page[place]}, by_page[place])

    with ThreadPoolExecutor(AT_ONCE) as threads:  # the most marked first, so that none waits for ever
        list(threads.map(fold, sorted(by_page, key=lambda place: -len(by_page[place]))))


def build(home: Home, teams: Iterable[str], deadline: float = inf) -> None:
    """For the sweeper: enters the records that were stored with no mark. It goes on from where it stopped."""
    known = dict(_progress(home).items())
    for team in teams:
        progress = known.get(team) or _progress(home).update(
            team, lambda stored: stored or BuildProgress(began=home.now())
        )
        while not progress.is_done and abs(home.now() - progress.began) >= OLD_WRITERS_GONE and time.time() < deadline:
            progress = _entered(home.table, team, progress)
            _progress(home).put(team, progress)


def _entered(table: Table, team: str, progress: BuildProgress) -> BuildProgress:
    """One batch further on; or as it was, if a page changed meanwhile."""
    pages = {page.key: page for page in table.scan(_pages(team))}
    by_page: defaultdict[str, dict[str, IndexLine | None]] = defaultdict(dict)
    last = None
    for item in islice(table.scan(_records(team), after=progress.after), BATCH):
        by_page[_page_of(item.key)][item.key], last = _line(item), item.key
    with ThreadPoolExecutor(AT_ONCE) as threads:
        written = list(threads.map(lambda name: _swap(table, team, name, pages.get(name), by_page[name]), by_page))
    return progress.but(after=last or progress.after, is_done=last is None) if all(written) else progress


def _fold(table: Table, team: str, keys: Collection[str], marks: Iterable[str]) -> None:
    """Brings these reviews of one page up to date. The page is read before the records, so no older line can win."""
    (name,) = set(map(_page_of, keys))
    while True:
        page = table.get(_pages(team), name)
        items = {key: table.get(_records(team), key) for key in keys}
        if _swap(table, team, name, page, {key: _line(item) for key, item in items.items()}):
            break
    for mark in marks:
        _, key, version = mark.split("#")
        if (item.version if (item := items[key]) else 0) != int(version):
            table.delete(MARKS, mark)


def _swap(table: Table, team: str, name: str, page: Item | None, changes: Mapping[str, IndexLine | None]) -> bool:
    merged = {line.id: line for line in (_unpacked(page) if page else ())} | dict(changes)
    packed = zlib.compress(json.dumps(list(filter(None, merged.values())), separators=(",", ":")).encode())
    return table.swap(_pages(team), name, packed, page.version if page else 0)


def _unpacked(page: Item) -> Iterator[IndexLine]:
    return map(IndexLine._make, json.loads(zlib.decompress(page.value)))


def _line(item: Item | None) -> IndexLine | None:
    return IndexLine.of(Review.model_validate_json(item.value)) if item else None


def _page_of(review_id: str) -> str:
    return review_id[-2:]  # random, so 256 pages fill evenly


def _records(team: str) -> str:
    return f"reviews#{team}"


def _pages(team: str) -> str:
    return f"index-{FORMAT}#{team}"


def _progress(home: Home) -> Records[BuildProgress]:
    return Records(home.table, f"indexes-{FORMAT}", BuildProgress)
