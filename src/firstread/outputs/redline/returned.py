"""Our redline when it comes back: the tracked changes of ours that are still open in it."""

from collections.abc import Iterator, Sequence

from firstread.documents.word.package import Element, W
from firstread.documents.word.reader import WordMap
from firstread.domain.document import Document, File, Span
from firstread.domain.reviews.comparison import OpenChange
from firstread.outputs.redline.markup import DEL, INS, P, R, T


def open_changes(document: Document, files: Sequence[File], author: str) -> Iterator[OpenChange]:
    for part, file in zip(document.parts, files, strict=True):
        if part.kind != "docx":
            continue
        word = WordMap(file.data)
        places = {p.element: Span(start=part.start + p.start, end=part.start + p.end) for p in word.paragraphs}
        for paragraph in (each for root in word.parts.values() for each in root.iter(P)):
            if text := " ".join(_tracked(paragraph, kind, author) for kind in (INS, DEL)).strip():
                yield OpenChange(paragraph=places.get(paragraph), text=text)


def _tracked(paragraph: Element, kind: str, author: str) -> str:
    """One change may be cut into several revisions, which then stand side by side."""
    ours = [each for each in paragraph.iter(kind) if each.get(W + "author") == author]
    return "".join(
        " " * (revision.getprevious() not in ours)
        + "".join(node.text or "" if node.tag in (T, W + "delText") else " " for node in _content(revision))
        for revision in ours
    )


def _content(revision: Element) -> Iterator[Element]:
    return (node for run in revision.iter(R) for node in run if node.tag != W + "rPr")
