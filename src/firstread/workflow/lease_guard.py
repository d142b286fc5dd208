"""A home through which a worker that has lost its lease can write nothing."""

from dataclasses import replace
from typing import Any, TypeVar, cast

from firstread.domain.ports import Home, Lease

T = TypeVar("T")
WRITES = frozenset({"put", "swap", "delete", "erase", "tell", "alert", "announce"})


class Fence:
    def __init__(self, port: object, lease: Lease) -> None:
        self._port, self._lease = port, lease

    def __getattr__(self, name: str) -> Any:
        if name in WRITES:
            self._lease.check()
        return getattr(self._port, name)


def fenced(home: Home, lease: Lease) -> Home:
    def lease_guard(port: T) -> T:
        return cast(T, Fence(port, lease))

    return replace(
        home,
        table=lease_guard(home.table),
        blobs=lease_guard(home.blobs),
        results=lease_guard(home.results),
        notifier=lease_guard(home.notifier),
    )
