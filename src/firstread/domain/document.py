"""A contract as it was read. Every offset in the product points into `Document.text`."""

import re
from bisect import bisect_right
from typing import Literal

from firstread.domain.model import Model, Stored

FileKind = Literal["pdf", "docx", "text", "markdown", "html"]

_TITLE = re.compile(r"\b(?:agreement|contract|amendment|addendum|lease)\b", re.IGNORECASE)


class Span(Model):
    start: int
    end: int


class Quote(Span):
    """A slice of the document's own text. Only `Document.quote` makes one."""

    text: str
    section: str | None = None
    page: int | None = None

    @property
    def citation(self) -> str:
        """As a lawyer would cite it: "§12.3(a), p. 7"."""
        section = self.section and (f"§{self.section}" if self.section[0].isdigit() else self.section)
        return ", ".join(filter(None, [section, f"p. {self.page}" if self.page else None]))


class Section(Span):
    """Runs from its number or heading to the start of the next section, of any level."""

    number: str | None = None  # composed: "12.3(a)"
    heading: str | None = None
    level: int = 1
    instrument: str | None = None  # "SOW", "Exhibit A"; None in the main agreement

    @property
    def label(self) -> str | None:
        """Its address: "12.3(a)", "SOW §2", or its heading where it has no number."""
        if not self.instrument:
            return self.number or self.heading
        if self.number:
            return f"{self.instrument} §{self.number}"
        return f"{self.instrument}, {self.heading}" if self.heading else self.instrument


class Page(Span):
    number: int


class Part(Span):
    """One file's share of the text. A deal has several; a lone contract has one."""

    file: str
    kind: FileKind
    sent: int | None = None  # its place among a deal's files as they were sent


class Document(Stored):
    text: str  # a paragraph a line; a table row is one line, with its cells separated by tabs
    parts: tuple[Part, ...]
    sections: tuple[Section, ...] = ()  # in order, without overlap
    pages: tuple[Page, ...] = ()
    furniture: tuple[Span, ...] = ()  # in the text but no term of the contract: contents tables, page headers
    tracked: tuple[Span, ...] | None = None  # tracked changes, a deletion as an empty span; None if no file is Word
    warnings: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()  # what could not be read, a sentence each; if any, nothing may be called absent

    def quote(self, start: int, end: int) -> Quote:
        section, page = self.section_at(start), self.page_at(start)
        return Quote(
            text=self.text[start:end],
            start=start,
            end=end,
            section=section and ("Preamble" if self._is_preamble(section) else section.label),
            page=page.number if page else None,
        )

    def _is_preamble(self, section: Section) -> bool:
        """The words between the contract's title and its first numbered clause."""
        if len(self.sections) < 2 or section is not self.sections[0] or section.number or section.instrument:
            return False
        return bool(self.sections[1].number and _TITLE.search(section.heading or ""))

    def holds(self, quote: Quote) -> bool:
        return 0 <= quote.start < quote.end <= len(self.text) and self.text[quote.start : quote.end] == quote.text

    def section_at(self, offset: int) -> Section | None:
        index = bisect_right(self.sections, offset, key=lambda section: section.start) - 1
        return self.sections[index] if index >= 0 and offset < self.sections[index].end else None

    def page_at(self, offset: int) -> Page | None:
        index = bisect_right(self.pages, offset, key=lambda page: page.start) - 1
        return self.pages[index] if index >= 0 and offset < self.pages[index].end else None


class File(Model):
    """A file as it was sent."""

    name: str
    data: bytes
