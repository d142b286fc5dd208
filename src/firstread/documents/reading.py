"""What the reader of each format hands over: paragraphs in reading order, and what it could not read."""

from dataclasses import dataclass, field

from firstread.domain.document import FileKind, Span


@dataclass(slots=True)
class Paragraph:
    text: str  # not empty, on one line, its clause number included
    number: str | None = None  # the automatic number with which `text` begins
    depth: int | None = None  # its level in an automatic list, from 0
    is_heading: bool = False  # the file itself says so
    is_furniture: bool = False
    is_margin: bool = False  # a header or footer, set after the last clause
    pages: list[tuple[int, int]] = field(default_factory=list)  # (offset in `text`, the page that it is on from there)


@dataclass(slots=True)
class ParsedFile:
    kind: FileKind
    paragraphs: list[Paragraph]
    warnings: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    tracked: tuple[Span, ...] | None = None
