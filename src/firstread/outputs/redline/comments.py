"""Our comments, added to whatever comments the file already has."""

import posixpath

from lxml import etree

from firstread.documents.refusal import Refusal
from firstread.documents.word.package import Element, Package
from firstread.outputs.package import declare
from firstread.outputs.redline.markup import ID, PPR, P, Pen, element, next_block, run_of

_RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments"
_CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml"
_CONTENT_TYPES = "[Content_Types].xml"


class Comments:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._name = package.name_of("comments")
        self.root = package.part(self._name) if self._name else element("comments")
        self._ends: list[Element] = []

    def add(self, pen: Pen, text: str, first: Element, last: Element) -> None:
        comment = pen.signed("comment", *(element("p", run_of(line, None)) for line in text.splitlines()))
        comment[0].insert(0, element("r", element("annotationRef")))
        self.root.append(comment)
        key = comment.get(ID, "")
        first.addprevious(element("commentRangeStart", id=key))
        ends = [element("commentRangeEnd", id=key), element("r", element("commentReference", id=key))]
        for end in reversed(ends):
            last.addnext(end)
        self._ends += ends

    def move_on(self, deleted: Element) -> None:
        """Our comments on a deleted paragraph end in the next, so that accepting the deletion leaves nothing behind."""
        block = next_block(deleted)
        if block is not None and (following := next(block.iter(P), None)) is not None:
            first = len(following.findall(PPR))
            following[first:first] = [end for end in self._ends if end.getparent() is deleted]

    def changed_parts(self) -> dict[str, Element]:
        if not self._ends:
            return {}
        if self._name:
            return {self._name: self.root}
        folder, main = posixpath.split(self._package.main)
        name, listing = posixpath.join(folder, "comments.xml"), posixpath.join(folder, "_rels", f"{main}.rels")
        try:
            links = self._package.part(listing)
        except Refusal:  # a file with no styles or settings lists nothing
            links = etree.fromstring(
                '<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>'
            )
        types = self._package.part(_CONTENT_TYPES)
        declare(links, "Relationship", Id="rIdComments", Type=_RELATIONSHIP, Target="comments.xml")
        if not any(declared.get("PartName") == f"/{name}" for declared in types):
            declare(types, "Override", PartName=f"/{name}", ContentType=_CONTENT_TYPE)
        return {name: self.root, listing: links, _CONTENT_TYPES: types}
