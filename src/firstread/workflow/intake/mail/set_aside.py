"""Mail that was not taken. It is listed for a month, so that a contract turned away by mistake is not lost."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Upload
from firstread.workflow.hashing import digest
from firstread.workflow.records import Records

KEPT = timedelta(days=30)


class SetAside(Stored):
    at: datetime
    team: str | None  # None if it was for no team
    sender: str | None
    reason: str
    upload: Upload


def note(home: Home, upload: Upload, team: str | None, sender: str | None, reason: str) -> None:
    entry = SetAside(at=home.now(), team=team, sender=sender, reason=reason, upload=upload)
    _records(home).put(_key(entry), entry)


def all_of(home: Home) -> Iterator[SetAside]:
    return _records(home).all(reverse=True)


def forget(home: Home, entry: SetAside) -> None:
    _records(home).delete(_key(entry))


def tidy(home: Home) -> None:
    """For the sweeper, which alone may erase."""
    for entry in _records(home).all():
        if home.now() < entry.at + KEPT:
            return
        home.inbox.erase(entry.upload)
        forget(home, entry)


def _key(entry: SetAside) -> str:
    """By day, so that the oldest come first and a repeated event is listed once."""
    return f"{entry.at:%Y-%m-%d}/{digest(f'{entry.team} {entry.upload.key}', 24)}"


def _records(home: Home) -> Records[SetAside]:
    return Records(home.table, "mail-set-aside", SetAside)
