"""What a user is told of an unexpected fault."""

import errno
import os
import sqlite3
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from firstread.domain.errors import NotStored

_FULL, _LOCKED = "the disk is full", "it is read-only"
_OF_FILES = {errno.ENOSPC: _FULL, errno.EDQUOT: _FULL, errno.EROFS: _LOCKED, errno.EACCES: _LOCKED}
_OF_SQLITE = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_READONLY: _LOCKED,
    sqlite3.SQLITE_CANTOPEN: "it is read-only, or the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
}


@contextmanager
def storing(folder: Path) -> Iterator[None]:
    """Names the cause where it is one that the user can mend."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as fault:
        if isinstance(fault, OSError):
            cause = _OF_FILES.get(fault.errno or 0)
        else:
            cause = _OF_SQLITE.get(fault.sqlite_errorcode & 0xFF)  # the low byte is the primary code
        if cause is None:
            raise
        raise NotStored(f"Nothing can be stored in {folder}: {cause}.") from None


def unexpected(fault: BaseException) -> str:
    """Never the exception's message, which may quote the contract. FIRSTREAD_DEBUG=1 prints that on this terminal."""
    if os.environ.get("FIRSTREAD_DEBUG"):
        traceback.print_exception(fault)
    return f"Firstread met a fault ({type(fault).__name__}); FIRSTREAD_DEBUG=1 shows where."


def reason_for(fault: BaseException) -> str:
    """Why a review failed."""
    if isinstance(fault, NotStored):
        return str(fault)
    if isinstance(fault, TimeoutError):
        return "Reviewing it took too long, and was stopped."
    if isinstance(fault, OSError) and fault.strerror:
        return f"Its review could not be stored: {fault.strerror}."
    return unexpected(fault)
