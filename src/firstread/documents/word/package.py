"""The parts of a Word file, and the names of its XML."""

import posixpath
from typing import TypeAlias

from lxml import etree

from firstread.documents.limits import check_markup
from firstread.documents.refusal import DAMAGED, Refusal
from firstread.documents.wrappers.archive import Archive

Element: TypeAlias = etree._Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
INSERTED = (f"{W}ins", f"{W}moveTo")
DELETED = (f"{W}del", f"{W}moveFrom")
RELATIONSHIP_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"


class Markup:
    """The XML of one file, whose parts share the limits."""

    def __init__(self, shared_by: int = 1) -> None:
        self._shared_by = shared_by
        self._bytes = self._tags = 0

    def part(self, archive: Archive, name: str) -> Element:
        member = archive.names.get(name)
        if member is None:
            raise Refusal(DAMAGED)
        check_markup(self._bytes + member.file_size, self._tags, self._shared_by)
        return self.parsed(archive.read(member))

    def parsed(self, markup: bytes) -> Element:
        self._bytes += len(markup)
        self._tags += markup.count(b"<")
        check_markup(self._bytes, self._tags, self._shared_by)
        try:
            root = etree.fromstring(markup, etree.XMLParser(resolve_entities=False))
        except etree.XMLSyntaxError:
            raise Refusal(DAMAGED) from None
        if root.getroottree().docinfo.doctype:  # Word allows none, and an entity's text would go unread
            raise Refusal(DAMAGED)
        return root


class Package:
    def __init__(self, data: bytes) -> None:
        self._archive = Archive(data)
        self._markup = Markup()
        self.parts: dict[str, Element] = {}
        self.main = next((name for kind, name in self._relationships("").values() if kind == "officeDocument"), "")
        if not self.main:
            raise Refusal(DAMAGED)
        self.related = self._relationships(self.main)

    def part(self, name: str) -> Element:
        if name not in self.parts:
            self.parts[name] = self._markup.part(self._archive, name)
        return self.parts[name]

    def name_of(self, kind: str) -> str | None:
        """The main document's "styles", "numbering", "footnotes" and so on."""
        return next((name for related, name in self.related.values() if related == kind), None)

    def optional(self, kind: str) -> Element | None:
        name = self.name_of(kind)
        return self.part(name) if name else None

    def _relationships(self, source: str) -> dict[str, tuple[str, str]]:
        folder, base = posixpath.split(source)
        listing = posixpath.join(folder, "_rels", f"{base}.rels")
        if listing not in self._archive.names:
            return {}
        return {
            link.get("Id", ""): (
                posixpath.basename(link.get("Type", "")),
                posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/"),
            )
            for link in self._markup.part(self._archive, listing)
            if link.get("TargetMode") != "External"
        }


def value(parent: Element | None, tag: str) -> str | None:
    """The `w:val` of a child."""
    child = None if parent is None else parent.find(W + tag)
    return None if child is None else child.get(f"{W}val")


def integer(parent: Element | None, tag: str) -> int | None:
    text = value(parent, tag) or ""
    return int(text) if text.isdecimal() and len(text) < 10 else None


def switch(parent: Element | None, tag: str) -> bool | None:
    """An on/off property; None where it is not set."""
    child = None if parent is None else parent.find(W + tag)
    return None if child is None else is_on(child)


def is_on(element: Element) -> bool:
    return element.get(f"{W}val") not in ("0", "false", "off")
