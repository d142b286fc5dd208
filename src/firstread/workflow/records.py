"""Typed records in one partition of the table."""

from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from firstread.domain.errors import Refused
from firstread.domain.model import Stored
from firstread.domain.ports import MAX_ITEM_BYTES, Table

T = TypeVar("T", bound=Stored)
AT_ONCE = 16  # threads, for work that is many small requests to the table


class Records(Generic[T]):
    def __init__(self, table: Table, partition: str, kind: type[T]) -> None:
        self._table, self._partition, self._kind = table, partition, kind

    def get(self, key: str) -> T | None:
        item = self._table.get(self._partition, key)
        return self._kind.model_validate_json(item.value) if item else None

    def items(self, prefix: str = "", *, reverse: bool = False) -> Iterator[tuple[str, T]]:
        for item in self._table.scan(self._partition, prefix, reverse=reverse):
            yield item.key, self._kind.model_validate_json(item.value)

    def all(self, prefix: str = "", *, reverse: bool = False) -> Iterator[T]:
        return (record for _, record in self.items(prefix, reverse=reverse))

    def put(self, key: str, record: T) -> None:
        self._table.put(self._partition, key, _encode(record))

    def update(self, key: str, change: Callable[[T | None], T]) -> T:
        """Atomic: `change` runs again if another writer got in first. Nothing is written if it changes nothing."""
        while True:
            item = self._table.get(self._partition, key)
            before = self._kind.model_validate_json(item.value) if item else None
            after = change(before)
            if after == before:
                return after
            data, version = _encode(after), item.version if item else 0
            self._will_replace(key, version, before, after)
            if self._table.swap(self._partition, key, data, version):
                return after

    def delete(self, key: str) -> None:
        self._table.delete(self._partition, key)

    def _will_replace(self, key: str, version: int, before: T | None, after: T) -> None:
        """For records that have an index."""


def _encode(record: Stored) -> bytes:
    data = record.model_dump_json().encode()
    if len(data) > MAX_ITEM_BYTES:
        raise Refused(f"That is too much to store in one record (the limit is {MAX_ITEM_BYTES // 1000} KB).")
    return data
