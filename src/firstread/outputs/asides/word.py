"""A Word file's comments and hidden text: listed, and taken out."""

from collections.abc import Iterator, Mapping

from lxml import etree

from firstread.documents.word.package import Element, Package, W, value
from firstread.documents.word.styles import Styles
from firstread.outputs.asides.aside import Aside
from firstread.outputs.package import serialised, unzipped, zipped
from firstread.outputs.redline.markup import ID, PPR, RPR, P, R, T, enclosing, parent_of

_STORIES = ("header", "footer", "footnotes", "endnotes")
_ANCHORS = (W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference")
_NOTES = {W + "footnoteReference": "footnotes", W + "endnoteReference": "endnotes"}
_STRUCTURE = (RPR, W + "fldChar", W + "instrText", W + "delInstrText", W + "commentReference")
_TEXT = (T, W + "delText")


class WordAsides:
    def __init__(self, data: bytes, ours: str | None) -> None:
        """`ours` is the name that our earlier redline signed, if the file comes from one."""
        self._data, self._package = data, Package(data)
        self._stories = [self._package.main, *(n for kind, n in self._package.related.values() if kind in _STORIES)]
        comments = self._listed("comments")
        by_paragraph = {_attribute(p, "paraId"): comment for comment in comments for p in comment.iter(P)}
        by_paragraph.pop(None, None)
        parents = {
            by_paragraph.get(_attribute(link, "paraId")): by_paragraph.get(_attribute(link, "paraIdParent"))
            for link in self._listed("commentsExtended")
        }
        self._comments: dict[Element, Aside] = {}
        for comment in comments:
            thread = [each.get(W + "author", "") for each in (comment, parents.get(comment)) if each is not None]
            text = " ".join(map(_text, comment.iter(P)))
            self._comments[comment] = Aside(text, thread[0], is_reply=thread[-1] == ours)
        self._hidden = list(self._hidden_runs())

    def all(self) -> list[Aside]:
        by_paragraph: dict[Element | None, str] = {}
        for _, run in self._hidden:
            by_paragraph[enclosing(run, P)] = by_paragraph.get(enclosing(run, P), "") + _text(run)
        return [*self._comments.values(), *(Aside(text) for text in by_paragraph.values() if text.strip())]

    def keeping(self, keep: Mapping[str, bool]) -> bytes:
        """The file without the rest. It reads as it did, so every offset into it holds."""
        changed: set[str | None] = set()
        if going := [comment for comment, aside in self._comments.items() if not aside.goes_out(keep)]:
            changed.update(self._remove_comments(going))
        if not Aside("").goes_out(keep):
            changed.update(self._remove_hidden_text())
        parts = {name: serialised(self._package.part(name)) for name in changed if name}
        return zipped(unzipped(self._data) | parts) if parts else self._data

    def _listed(self, kind: str) -> list[Element]:
        root = self._package.optional(kind)
        return [] if root is None else list(root.iterchildren(etree.Element))

    def _hidden_runs(self) -> Iterator[tuple[str, Element]]:
        styles = Styles(self._package.optional("styles"))
        for name in self._stories:
            for run in self._package.part(name).iter(R):
                paragraph = enclosing(run, P)
                style = styles[value(None if paragraph is None else paragraph.find(PPR), "pStyle") or styles.default]
                if styles.hides(style, run.find(RPR)):
                    yield name, run

    def _remove_hidden_text(self) -> Iterator[str | None]:
        for name, run in self._hidden:
            for node in [node for node in run if node.tag not in _STRUCTURE]:
                if kind := _NOTES.get(str(node.tag)):
                    yield from self._remove(kind, "id", {node.get(ID)})
                run.remove(node)
                yield name

    def _remove_comments(self, going: list[Element]) -> Iterator[str | None]:
        """With their anchors, and what newer versions of Word keep about them in other parts."""
        ids = {comment.get(ID) for comment in going}
        paragraphs = {_attribute(p, "paraId") for comment in going for p in comment.iter(P)} - {None}
        durable = {
            _attribute(e, "durableId") for e in self._listed("commentsIds") if _attribute(e, "paraId") in paragraphs
        }
        for name in self._stories:
            for anchor in [each for each in self._package.part(name).iter(*_ANCHORS) if each.get(ID) in ids]:
                holder = parent_of(anchor)
                holder.remove(anchor)
                if holder.tag == R and all(child.tag == RPR for child in holder):
                    parent_of(holder).remove(holder)
                yield name
        yield from self._remove("comments", "id", ids)
        yield from self._remove("commentsExtended", "paraId", paragraphs)
        yield from self._remove("commentsIds", "paraId", paragraphs)
        yield from self._remove("commentsExtensible", "durableId", durable)
        for link in self._listed("commentsExtended"):
            if _attribute(link, "paraIdParent") in paragraphs:
                del link.attrib[f"{{{etree.QName(link).namespace}}}paraIdParent"]
        roots = [*map(self._package.part, self._stories), *self._listed("comments")]
        named = {each.get(W + "author") for root in roots for each in root.iter(etree.Element)}
        yield from self._remove("people", "author", {comment.get(W + "author") for comment in going} - named)

    def _remove(self, kind: str, attribute: str, values: set[str | None]) -> Iterator[str | None]:
        for entry in self._listed(kind):
            if _attribute(entry, attribute) in values:
                parent_of(entry).remove(entry)
                yield self._package.name_of(kind)


def _attribute(element: Element, name: str) -> str | None:
    """In whichever namespace: each version of Word brought its own."""
    return next((str(text) for key, text in element.items() if str(key).rpartition("}")[2] == name), None)


def _text(element: Element) -> str:
    return "".join(node.text or "" for node in element.iter(*_TEXT))
