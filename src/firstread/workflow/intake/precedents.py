"""Contracts attached to a submission, for its edits to borrow from."""

from collections.abc import Sequence

from firstread.domain.deal import EngineName
from firstread.domain.document import File
from firstread.domain.errors import Refused, Unreadable

MOST = 5


def checked(files: Sequence[File], engine: EngineName) -> tuple[File, ...]:
    """A precedent that can't be used is refused now, since later it would fail the review."""
    if not files:
        return ()
    from firstread.documents.read import read

    if engine == "local":
        raise Refused("Only a language model drafts from a precedent, and the engine is local.")
    if len(files) > MOST:
        raise Refused(f"Attach at most {MOST} precedents.")
    for file in files:
        try:
            if not read(file).text.strip():
                raise Unreadable(f"{file.name} is a scan.")
        except Unreadable as error:
            raise Refused(f"The precedent can't be used. {error}") from None
    return tuple(files)
