"""Files that a command writes."""

from pathlib import Path

from firstread.domain.errors import Refused


def check(path: Path | None, *suffixes: str) -> None:
    """Before the work, which may take long, and so that no file is named for a format that it isn't in."""
    if path is None:
        return
    if path.is_dir():
        raise Refused(f"{path} is a folder. Name the file to write.")
    if not path.parent.is_dir():
        raise Refused(f"There is no folder {path.parent} to write {path.name} in.")
    if suffixes and path.suffix and path.suffix.lower() not in suffixes:
        raise Refused(f"{path.name} would be written as {' or '.join(suffixes)}, so give it that ending.")


def write(path: Path, data: bytes) -> str:
    """For its owner alone, since it is drawn from contracts. Returns what to tell them."""
    path.touch(mode=0o600)
    path.write_bytes(data)
    return f"Wrote {path}."
