"""The Blobs and Inbox ports on folders."""

import os
import re
import secrets
import shutil
from collections.abc import Iterator
from pathlib import Path

from firstread.domain.errors import NotFound, Unreadable
from firstread.domain.ports import Incoming, Table
from firstread.domain.reviews.review import Upload
from firstread.local.faults import storing
from firstread.workflow.hashing import digest

MOUNT = re.compile(r"[^/]+/backlog/@[0-9a-f]{12}/")
ERASED = "erased"
_ESCAPED = 0xDC00  # what Python adds to a byte of a name that it can't decode
_ODD_BYTE, _WRITTEN_BYTE = re.compile("[\udc80-\udcff]"), re.compile("%([89A-F][0-9A-F])")


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def put(self, key: str, data: bytes) -> None:
        path = self.path(key)
        partial = path.with_name(f".{secrets.token_hex(8)}.tmp")
        with storing(self.root):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                partial.write_bytes(data)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)

    def path(self, key: str) -> Path:
        if ".." in Path(key).parts or Path(key).anchor:
            raise NotFound(f"{key} lies outside {self.root}.")
        return self.root / key


class FolderBlobs(Folder):
    def get(self, key: str) -> bytes:
        try:
            return self.path(key).read_bytes()
        except FileNotFoundError:
            raise NotFound(f"{key} is not stored.") from None

    def erase(self, prefix: str) -> None:
        if self.path(prefix).exists():
            shutil.rmtree(self.path(prefix))

    def locate(self, key: str) -> str:
        return str(self.path(key))

    def download_url(self, key: str) -> None:
        return None


class FolderInbox(Folder):
    """A folder keeps one version of a file, which its time and size stand for."""

    def __init__(self, root: Path, table: Table) -> None:
        super().__init__(root)
        self._table = table

    def mount(self, team: str, folder: Path) -> str:
        """Lends a backlog's folder a prefix in the inbox, so that its files are read where they lie."""
        place = os.fsencode(folder.resolve())
        prefix = f"{team}/backlog/@{digest(place, 12)}/"
        self._table.put("mounts", prefix, place)
        return prefix

    def path(self, key: str) -> Path:
        prefix = MOUNT.match(key)
        mounted = prefix and self._table.get("mounts", prefix[0])
        if prefix and mounted:
            return _on_disk(Folder(Path(os.fsdecode(mounted.value))).path(key[prefix.end() :]))
        return _on_disk(super().path(key))

    def read(self, upload: Upload, max_bytes: int) -> Incoming:
        if not self._is_current(upload):
            raise NotFound("The file was replaced or removed before it could be read.")
        return Incoming(read_file(self.path(upload.key), max_bytes), {})

    def list(self, prefix: str, after: str = "") -> Iterator[Upload]:
        stem = prefix[: prefix.rfind("/") + 1]
        folder = self.path(stem)
        for name in sorted(files_in(folder), key=name_of):
            key = stem + name_of(name)
            if key.startswith(prefix) and key > after and (version := self._version(key, folder / name)):
                yield Upload(key=key, version=version)

    def erase(self, upload: Upload) -> None:
        if not MOUNT.match(upload.key) and self._is_current(upload):  # a mounted file is the user's own
            self.path(upload.key).unlink(missing_ok=True)
            self._table.put(ERASED, digest(upload.key), secrets.token_hex(4).encode())

    def upload_form(self, key: str, max_bytes: int) -> None:
        return None

    def _is_current(self, upload: Upload) -> bool:
        version = self._version(upload.key, self.path(upload.key))
        return version is not None and upload.version in (None, version)

    def _version(self, key: str, path: Path) -> str | None:
        """A copy keeps a file's time and size, so one that is put back after its erasure is marked as another."""
        try:
            stat = path.stat() if path.exists() else path.lstat()
        except OSError:
            return None
        erased = self._table.get(ERASED, digest(key))
        return f"{stat.st_mtime_ns}-{stat.st_size}{'-' + erased.value.decode() if erased else ''}"


def files_in(folder: Path) -> list[str]:
    """Relative paths, in order. A broken link or a folder that can't be opened is listed, so that it fails by name."""
    found: list[Path] = []
    closed: list[OSError] = []
    visited: set[Path] = set()
    for place, folders, names in os.walk(folder, onerror=closed.append, followlinks=True):
        if (real := Path(place).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders.sort()
        paths = (Path(place, name) for name in names)
        found += (path for path in paths if path.is_file() or not path.exists())  # but no pipe or device
    found += (Path(error.filename) for error in closed)
    return sorted(path.relative_to(folder).as_posix() for path in found if path != folder)


def name_of(path: str) -> str:
    """A name in another encoding than the system's can't be stored as it is. Its odd bytes are written as "%E9"."""
    return _ODD_BYTE.sub(lambda odd: f"%{ord(odd[0]) - _ESCAPED:02X}", path)


def _on_disk(path: Path) -> Path:
    """The file that `name_of` gave this name."""
    if "%" not in str(path) or os.path.lexists(path):
        return path
    if (parent := _on_disk(path.parent)) != path.parent and os.path.lexists(parent / path.name):
        return parent / path.name
    odd = parent / _WRITTEN_BYTE.sub(lambda byte: chr(int(byte[1], 16) + _ESCAPED), path.name)
    return odd if os.path.lexists(odd) else path


def read_file(path: Path, max_bytes: int) -> bytes:
    try:
        if path.stat().st_size > max_bytes:
            raise Unreadable(f"The file is larger than the limit of {max_bytes // 2**20} MB; split it or compress it.")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"The file could not be opened: {error.strerror}.") from None
