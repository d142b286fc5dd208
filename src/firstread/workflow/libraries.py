"""A team's playbooks: the set in use, and each set under which a review began."""

from collections.abc import Callable, Iterator
from datetime import datetime

from firstread.domain.document import File
from firstread.domain.model import Model, Stored
from firstread.domain.ports import Home
from firstread.playbook.library import Library
from firstread.workflow.records import Records

IN_USE = "in use"
REMEMBERED = 500  # versions
_loaded: dict[str, Library] = {}  # by hash, so never stale


class Version(Model):
    """A change to one of the team's own playbooks."""

    name: str
    version: str  # empty where it was withdrawn
    library: str  # the hash of the set that then came into use
    by: str | None = None  # on the page
    at: datetime | None = None  # not known of what was in use before the first recorded change


class LibraryRecord(Stored):
    hash: str
    versions: tuple[Version, ...] = ()  # of the set in use: the oldest first


def current(home: Home, team: str) -> Library:
    return _with_starters(home, team, _records(home, team).get(IN_USE))


def use(home: Home, team: str, file: File) -> Library:
    """A broken playbook raises, and the last good one stays."""
    return change(home, team, lambda library: library.including(file.name, file.data))


def change(home: Home, team: str, edit: Callable[[Library], Library], by: str | None = None) -> Library:
    def edited(in_use: LibraryRecord | None) -> LibraryRecord:
        before = _with_starters(home, team, in_use)
        after = edit(before)
        new = [each.but(by=by, at=home.now()) for each in _changes(before, after)]
        versions = (*_versions(home, team, in_use), *new)
        return LibraryRecord(hash=keep(home, team, after), versions=versions[-REMEMBERED:])

    return kept(home, team, _records(home, team).update(IN_USE, edited).hash)


def history(home: Home, team: str, name: str | None = None) -> list[Version]:
    """The latest first."""
    versions = _versions(home, team, _records(home, team).get(IN_USE))
    return [each for each in reversed(versions) if name in (None, each.name)]


def keep(home: Home, team: str, library: Library) -> str:
    name = library.hash
    if not _records(home, team).get(name):
        home.blobs.put(_key(team, name), library.model_dump_json().encode())
        _records(home, team).put(name, LibraryRecord(hash=name))
    return name


def kept(home: Home, team: str, name: str) -> Library:
    key = _key(team, name)
    if key not in _loaded:
        _loaded[key] = Library.model_validate_json(home.blobs.get(key))
    return _loaded[key]


def _versions(home: Home, team: str, in_use: LibraryRecord | None) -> tuple[Version, ...]:
    if not in_use or in_use.versions:
        return in_use.versions if in_use else ()
    return tuple(_changes(Library(sources=()), kept(home, team, in_use.hash)))


def _changes(before: Library, after: Library) -> Iterator[Version]:
    old, new = ({source.name: source.text for source in each.own} for each in (before, after))
    for name in old | new:
        if old.get(name) != new.get(name):
            yield Version(name=name, version=after.playbook(name).version if name in new else "", library=after.hash)


def _with_starters(home: Home, team: str, in_use: LibraryRecord | None) -> Library:
    return kept(home, team, in_use.hash).with_current_starters() if in_use else Library.starters()


def _key(team: str, name: str) -> str:
    return f"{team}/playbooks/{name}.json"


def _records(home: Home, team: str) -> Records[LibraryRecord]:
    return Records(home.table, f"playbooks#{team}", LibraryRecord)
