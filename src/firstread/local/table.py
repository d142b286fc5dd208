"""The Table port on SQLite, shared safely by threads and processes."""

import os
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from pathlib import Path

from firstread.domain.ports import Item
from firstread.local.faults import storing

PAGE = 200
SCHEMA = """
    PRAGMA journal_mode = WAL;
    CREATE TABLE IF NOT EXISTS items (
        partition TEXT, key TEXT, value BLOB NOT NULL, version INTEGER NOT NULL, PRIMARY KEY (partition, key)
    );
    PRAGMA user_version = 1;
"""


class SqliteTable:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._connections: dict[int, sqlite3.Connection] = {}  # by process: a connection must not cross a fork

    def get(self, partition: str, key: str) -> Item | None:
        rows = self._run("SELECT key, value, version FROM items WHERE partition = ? AND key = ?", partition, key)
        return rows[0] if rows else None

    def put(self, partition: str, key: str, value: bytes) -> None:
        self._run("INSERT OR REPLACE INTO items VALUES (?, ?, ?, 1)", partition, key, value)

    def swap(self, partition: str, key: str, value: bytes, version: int) -> bool:
        statement = (
            "UPDATE items SET value = ?3, version = ?4 + 1 WHERE partition = ?1 AND key = ?2 AND version = ?4"
            if version
            else "INSERT OR IGNORE INTO items VALUES (?1, ?2, ?3, ?4 + 1)"
        )
        with self._lock, storing(self._path.parent):
            return self._connection().execute(statement, (partition, key, value, version)).rowcount == 1

    def scan(self, partition: str, prefix: str = "", *, reverse: bool = False, after: str = "") -> Iterator[Item]:
        low, high = prefix, prefix + "\U0010ffff"
        statement = (
            "SELECT key, value, version FROM items WHERE partition = ? AND key >= ? AND key < ? "
            f"ORDER BY key {'DESC' if reverse else 'ASC'} LIMIT {PAGE}"
        )
        while True:
            if after:
                low, high = (low, after) if reverse else (after + "\x01", high)
            yield from (page := self._run(statement, partition, low, high))
            if len(page) < PAGE:
                return
            after = page[-1].key

    def delete(self, partition: str, key: str) -> None:
        self._run("DELETE FROM items WHERE partition = ? AND key = ?", partition, key)

    def purge(self) -> None:
        """Empty the write-ahead log, which would otherwise keep deleted values until it is overwritten."""
        with self._lock:
            self._connection().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _run(self, statement: str, *values: str | bytes) -> list[Item]:
        with self._lock, storing(self._path.parent):
            return [Item(*row) for row in self._connection().execute(statement, values)]

    def _connection(self) -> sqlite3.Connection:
        if os.getpid() not in self._connections:
            connection = sqlite3.connect(self._path, timeout=60, isolation_level=None, check_same_thread=False)
            if not connection.execute("PRAGMA user_version").fetchone()[0]:
                from filelock import FileLock

                with FileLock(f"{self._path}.lock"):  # SQLite doesn't wait its turn to change the journal mode
                    connection.executescript(SCHEMA)
            connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
            self._connections[os.getpid()] = connection
            weakref.finalize(self, connection.close)  # which folds the write-ahead log into the file
        return self._connections[os.getpid()]
