"""The files of one deal, joined into one document."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import PurePosixPath
from typing import TypeVar

from firstread.documents.structure.instruments import known_name
from firstread.domain.document import Document, Part, Section, Span

_SpanT = TypeVar("_SpanT", bound=Span)


def joined(documents: Sequence[Document]) -> Document:
    """The main agreement first, and the same text in whatever order they came."""
    if len(documents) == 1:
        return documents[0]
    documents = sorted((each.but(parts=(each.parts[0].but(sent=n),)) for n, each in enumerate(documents)), key=_rank)
    deal = Document(text="", parts=())
    for document, name in zip(documents, _names(documents), strict=True):
        file = document.parts[0].file
        text = f"{deal.text}\n" if deal.parts else ""
        tracked = deal.tracked
        if document.tracked is not None:
            tracked = (*(tracked or ()), *_moved(document.tracked, len(text)))
        deal = Document(
            text=text + document.text,
            parts=(*deal.parts, *_moved(document.parts, len(text))),
            sections=(*deal.sections, *_moved(_cited_as(name, document), len(text))),
            pages=(*deal.pages, *_moved(document.pages, len(text))),
            furniture=(*deal.furniture, *_moved(document.furniture, len(text))),
            tracked=tracked,
            warnings=(*deal.warnings, *(f"{file}: {warning}" for warning in document.warnings)),
            unread=(*deal.unread, *(f"{file}: {unread}" for unread in document.unread)),
        )
    return deal


def own_sections(document: Document, part: Part) -> list[Section]:
    """One file's sections, less the name by which a deal cites that file."""
    sections = [section for section in document.sections if part.start <= section.start < part.end]
    if len(document.parts) == 1:
        return sections
    name = min((section.instrument or "" for section in sections), key=len, default="")
    return [each.but(instrument=(each.instrument or "").partition(f"{name}, ")[2] or None) for each in sections]


def _rank(document: Document) -> tuple[int, int, str, str]:
    """A master agreement, then those with no well-known title, then orders and addenda; the longest first."""
    title = _title(document)
    return {"MSA": 0, None: 1}.get(title, 2), -len(document.text), document.parts[0].file, document.text


def _title(document: Document) -> str | None:
    return next(filter(None, map(known_name, document.text[:400].split("\n")[:4])), None)


def _names(documents: Sequence[Document]) -> list[str]:
    """By title where that tells the files apart ("MSA", "SOW"), and otherwise by file name."""
    paths = [PurePosixPath(document.parts[0].file) for document in documents]
    titles = [_title(document) for document in documents]
    names = [
        title if title and titles.count(title) == 1 else path.stem for title, path in zip(titles, paths, strict=True)
    ]
    counts = Counter(names)
    return [name if counts[name] == 1 else str(path) for name, path in zip(names, paths, strict=True)]


def _cited_as(name: str, document: Document) -> list[Section]:
    sections = list(document.sections)
    opening = sections[0].start if sections else len(document.text)
    if opening:
        sections.insert(0, Section(start=0, end=opening))
    return [
        section.but(instrument=f"{name}, {section.instrument}" if section.instrument else name) for section in sections
    ]


def _moved(spans: Iterable[_SpanT], by: int) -> list[_SpanT]:
    return [span.but(start=span.start + by, end=span.end + by) for span in spans]
