"""A home through which a worker that has lost its lease can write nothing."""

from dataclasses import replace
from typing import Any

from firstread.domain.ports import Home, Lease

PORTS = ("table", "blobs", "results", "notifier")
WRITES = frozenset({"put", "swap", "delete", "erase", "tell", "alert", "announce"})


class LeaseGuard:
    def __init__(self, port: object, lease: Lease) -> None:
        self._port, self._lease = port, lease

    def __getattr__(self, name: str) -> Any:
        if name in WRITES:
            self._lease.check()
        return getattr(self._port, name)


def under_lease(home: Home, lease: Lease) -> Home:
    guarded: dict[str, Any] = {name: LeaseGuard(getattr(home, name), lease) for name in PORTS}
    return replace(home, **guarded)
