"""Where a table is kept. All that it holds of one contract lies under that row's key, and is erased by it."""

import time
from collections.abc import Callable
from contextlib import AbstractContextManager

from firstread.domain.document import Document
from firstread.domain.errors import NotFound
from firstread.domain.portfolio.tables import Evidence, QuestionTable, TableRow
from firstread.domain.ports import Home, Lease
from firstread.domain.reviews.review import Review
from firstread.workflow import reviews
from firstread.workflow.records import Records

PARTS = ("assessments", "evidence", "rows")  # in the order of erasing. Research writes the first
ERASING_SECONDS = 60


def tables(home: Home, team: str) -> Records[QuestionTable]:
    return Records(home.table, f"tables#{team}", QuestionTable)


def update(home: Home, table: QuestionTable, change: Callable[[QuestionTable], QuestionTable]) -> QuestionTable:
    def changed(stored: QuestionTable | None) -> QuestionTable:
        if stored is None or stored.deleted:
            raise NotFound(f"Team {table.team} has no table {table.id}.")
        after = change(stored)
        return after if after == stored else after.but(updated=home.now())

    return tables(home, table.team).update(table.id, changed)


class Contents:
    """One table's rows."""

    def __init__(self, home: Home, team: str, table_id: str) -> None:
        self._home, self._team, self._id = home, team, table_id
        self.rows = Records(home.table, self.partition("rows"), TableRow)
        self.evidence = Records(home.table, self.partition("evidence"), Evidence)

    def partition(self, part: str) -> str:
        return f"table#{self._team}#{self._id}#{part}"

    def prefix(self, key: str) -> str:
        return f"{self._team}/{self._id}/{key}/"

    def hold(self, key: str, deadline: float | None) -> AbstractContextManager[Lease | None]:
        """Whoever writes or erases a contract's words holds this, so that none is written after its erasure."""
        return self._home.leases.hold(f"{self._team}/{self._id}/{key}", deadline)

    def add(self, row: TableRow) -> None:
        if row.source == "review":  # first, so that deleting the review finds the row
            self._home.table.put(_mentions(self._team), f"{row.key}#{self._id}", b"1")
        self.rows.update(row.key, lambda known: known or row)

    def change(self, key: str, change: Callable[[TableRow], TableRow]) -> TableRow:
        """Never brings back a row that was erased."""

        def changed(stored: TableRow | None) -> TableRow:
            if stored is None:
                raise NotFound("That contract is no longer in the table.")
            return change(stored)

        return self.rows.update(key, changed)

    def document(self, row: TableRow) -> Document | None:
        """None if it has not been read."""
        if row.source == "review":
            return reviews.document(self._home, reviews.get(self._home, self._team, row.key))
        try:
            return Document.model_validate_json(self._home.blobs.get(f"{self.prefix(row.key)}document.json"))
        except NotFound:
            return None

    def save_document(self, key: str, document: Document) -> None:
        self._home.blobs.put(f"{self.prefix(key)}document.json", document.model_dump_json(exclude_none=True).encode())

    def all_keys(self) -> set[str]:
        return {item.key for part in PARTS for item in self._home.table.scan(self.partition(part))}

    def drop(self, key: str) -> None:
        """Takes it out of the table. Its files stay until it is erased, which a stack's workers may not do."""
        for part in PARTS:
            self._home.table.delete(self.partition(part), key)

    def erase(self, key: str) -> bool:
        """False if a worker is at it."""
        with self.hold(key, time.time() + ERASING_SECONDS) as lease:
            if lease:
                self._home.blobs.erase(self.prefix(key))
                self.drop(key)
                self._home.table.delete(_mentions(self._team), f"{key}#{self._id}")
            return bool(lease)


def withdraw(home: Home, review: Review) -> bool:
    """Erases a deleted review from every table and report. False if a worker is still at one of them."""
    named = [item.key.partition("#")[2] for item in home.table.scan(_mentions(review.team), f"{review.id}#")]
    held = [contents for each in named if not (contents := Contents(home, review.team, each)).erase(review.id)]
    for contents in held:  # it is gone for users at once
        contents.drop(review.id)
    return not held


def _mentions(team: str) -> str:
    return f"tabled#{team}"
