"""The asides of a contract's files, of whichever kind."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from firstread.domain.document import Document, File, FileKind
from firstread.outputs.asides.aside import Aside
from firstread.outputs.marks import mark_in


class Asides(Protocol):
    def all(self) -> list[Aside]: ...

    def keeping(self, keep: Mapping[str, bool]) -> bytes: ...


def asides_of(kind: FileKind, data: bytes, author: str) -> Asides:
    """Of a Word file or a PDF. Only in a file that came from our redline are comments under our name ours."""
    ours = author if mark_in(kind, data) else None
    if kind == "pdf":
        from firstread.outputs.asides.pdf import PdfAsides

        return PdfAsides(data, ours)
    from firstread.outputs.asides.word import WordAsides

    return WordAsides(data, ours)


def by_name(document: Document, files: Sequence[File], author: str) -> dict[str, list[Aside]]:
    found: dict[str, list[Aside]] = {}
    for part, file in zip(document.parts, files, strict=True):
        with suppress(Exception):  # a file that can't be searched for them gets no marked-up copy either
            for aside in asides_of(part.kind, file.data, author).all() if part.kind in ("docx", "pdf") else ():
                found.setdefault(aside.name, []).append(aside)
    return found
