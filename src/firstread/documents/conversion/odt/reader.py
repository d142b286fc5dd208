"""An OpenDocument text file as a Word file, with its tracked changes, hidden text, notes and pictures."""

import re
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from firstread.documents.conversion.body import Body
from firstread.documents.conversion.odt.lists import Counts, ListLabel, Lists, next_label
from firstread.documents.conversion.odt.names import (
    CREATOR,
    DRAW,
    FO,
    FORM,
    HREF,
    OFFICE,
    STYLE,
    SVG,
    TABLE,
    TEXT,
    XML_ID,
    attributes,
    count,
    local,
    twips,
)
from firstread.documents.conversion.odt.styles import OdtStyles
from firstread.documents.conversion.package import EMBEDDED_FILE, WordCopy
from firstread.documents.conversion.sections import MARGIN_KINDS, MarginPages
from firstread.documents.conversion.styling import Revision, TextStyle
from firstread.documents.refusal import DAMAGED, LOCKED, Refusal
from firstread.documents.word.package import Element, Markup
from firstread.documents.wrappers.archive import Archive

_PARAGRAPHS = (f"{TEXT}p", f"{TEXT}h")
_SPACE = re.compile(r"[ \t\r\n]+")
_CHARACTERS = {f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
_FIELDS = {f"{TEXT}page-number": "PAGE", f"{TEXT}page-count": "NUMPAGES"}
_EMBEDDED = (f"{DRAW}object", f"{DRAW}object-ole", f"{DRAW}floating-frame", f"{DRAW}plugin")
_UNSHOWN = {"tracked-changes", "number", "ruby-text", "title", "desc", "binary-data", "change-info", "script", "forms"}
_PAGES: dict[str, MarginPages] = {"": "default", "-left": "even", "-first": "first"}
_MARGINS = {kind + ending: (kind, pages) for kind in MARGIN_KINDS for ending, pages in _PAGES.items()}
_PAGE = {"w": "page-width", "h": "page-height"} | {
    side: f"margin-{side}" for side in ("top", "right", "bottom", "left")
}
_MOST_REPEATS = 100  # of a space or a column


def from_odt(data: bytes) -> bytes:
    markup = Markup(shared_by=2)
    if not data.startswith(b"PK"):  # "flat": all in one XML file
        return _Reader(None, root := markup.parsed(data), root).saved()
    archive = Archive(data)
    if (manifest := archive.names.get("META-INF/manifest.xml")) and b"encryption-data" in archive.read(manifest):
        raise Refusal(LOCKED)
    content = markup.part(archive, "content.xml")
    shared = markup.part(archive, "styles.xml") if "styles.xml" in archive.names else content
    return _Reader(archive, content, shared).saved()


@dataclass
class _Item:
    """Of a list. Only its first paragraph has a number."""

    style: str | None
    level: int
    counts: Counts
    start: int | None
    is_waiting: bool


class _Place(NamedTuple):
    body: Body
    depth: int = 0  # tables around it
    item: _Item | None = None
    styles: tuple[str | None, ...] = (None,)  # of the paragraph, then of each span


class _Reader:
    def __init__(self, archive: Archive | None, content: Element, shared: Element) -> None:
        self._archive, self._content, self._shared = archive, content, shared
        self._copy, self._lists, self._styles = WordCopy(), Lists(), OdtStyles(shared, shared)
        regions = (region for root in (content, shared) for region in root.iter(f"{TEXT}changed-region"))
        self._changes = {each.get(f"{TEXT}id") or each.get(XML_ID): each[0] for each in regions if len(each)}
        self._controls = {each.get(f"{FORM}id") or each.get(XML_ID): each for each in content.iter(f"{FORM}*")}
        self._masters: dict[str | None, tuple[str | None, list[tuple[MarginPages, str | None]]]] = {}
        self._pictures: dict[str, bytes] = {}
        self._open: dict[str | None, Revision] = {}

    def saved(self) -> bytes:
        if (text := self._content.find(f"{OFFICE}body/{OFFICE}text")) is None:
            raise Refusal(DAMAGED)
        self._masters = {
            master.get(f"{STYLE}name"): (master.get(f"{STYLE}next-style-name"), list(self._margins(master)))
            for master in self._shared.iterfind(f"{OFFICE}master-styles/{STYLE}master-page")
        }
        if (page := self._shared.find(f".//{STYLE}page-layout/{STYLE}page-layout-properties")) is not None:
            self._copy.sections.page |= {
                side: size for side, name in _PAGE.items() if (size := twips(page.get(FO + name)))
            }
        self._styles = OdtStyles(self._shared, self._content)
        self._turn_to("Standard")
        self._blocks(text, _Place(self._copy.main))
        return self._copy.saved()

    def _margins(self, master: Element) -> Iterator[tuple[MarginPages, str | None]]:
        for margin in master:
            if local(margin.tag) in _MARGINS and margin.get(f"{STYLE}display") != "false":
                kind, pages = _MARGINS[local(margin.tag)]
                yield pages, self._copy.sections.add(kind, self._apart(margin))

    def _turn_to(self, master: str | None) -> None:
        """A page style that names the next one is for a first page."""
        following, margins = self._masters.get(master, (None, []))
        if following and following != master:
            margins = [*self._masters.get(following, (None, []))[1], *(("first", name) for _, name in margins)]
        for pages, name in margins:
            self._copy.sections.use(pages, name)

    def _apart(self, parent: Element) -> Body:
        self._blocks(parent, _Place(body := self._copy.new_body()))
        return body

    def _blocks(self, parent: Element, place: _Place) -> None:
        for child in parent.iterchildren("{*}*"):
            tag = str(child.tag)
            if place.body is self._copy.main and not place.depth and (master := self._styles.master_page(child)):
                self._turn_to(master)
            if tag in _PARAGRAPHS:
                self._paragraph(child, place)
            elif tag == f"{TEXT}list":
                self._list(child, place)
            elif tag == f"{TABLE}table":
                self._table(child, place)
            elif tag.startswith((DRAW, f"{TEXT}change")):
                self._element(child, place)
            elif child.get(f"{TEXT}display") == "none":
                place.body.write(" ".join(map(str, child.itertext())), TextStyle(hidden=True))
            elif local(tag) not in _UNSHOWN:
                self._blocks(child, place)

    def _list(self, element: Element, place: _Place) -> None:
        outer = place.item
        counts = outer.counts if outer else self._lists.opened(element)
        style = element.get(f"{TEXT}style-name") or (outer.style if outer else None)
        for each in element:
            start = count(each, f"{TEXT}start-value", -1)
            own = each.get(f"{TEXT}style-override") or style
            level, is_numbered = outer.level + 1 if outer else 1, each.tag == f"{TEXT}list-item"
            item = _Item(own, level, counts, start if start >= 0 else None, is_numbered)
            self._blocks(each, place._replace(item=item))
        if outer:
            outer.is_waiting = False

    def _table(self, table: Element, place: _Place) -> None:
        depth = place.depth + 1
        columns = [
            column.get(f"{TABLE}style-name")
            for column in table.findall(f"{TABLE}table-column")[:_MOST_REPEATS]
            for _ in range(min(count(column, f"{TABLE}number-columns-repeated"), _MOST_REPEATS))
        ]
        rows = [row for row in table.iter(f"{TABLE}table-row") if next(row.iterancestors(f"{TABLE}table")) is table]
        for row in rows:
            styles, spanned = [], 0
            for at, cell in enumerate(row):
                if at >= spanned:
                    spanned = at + count(cell, f"{TABLE}number-columns-spanned")
                    if cell.tag == f"{TABLE}table-cell":  # or it lies under the one above
                        self._blocks(cell, _Place(place.body, depth))
                    place.body.end_cell(depth)
                    styles.append(self._styles.cell(cell.get(f"{TABLE}style-name"), columns[at:spanned]))
            place.body.end_row(depth, styles)
        place.body.end_tables(place.depth)

    def _paragraph(self, element: Element, place: _Place) -> None:
        name = element.get(f"{TEXT}style-name")
        place, style = place._replace(styles=(name,)), self._styles.paragraph(name)
        if element.tag == f"{TEXT}h":
            style = style._replace(outline=min(max(count(element, f"{TEXT}outline-level"), 1), 9) - 1)
        if label := self._label(element, place.item):
            style = style if style.left else style._replace(left=label.left, first=label.first)
            look = self._look(place)
            if label.text:
                place.body.label(label.text, look._replace(font=self._styles.font(label.properties) or look.font))
        self._inline(element, place._replace(item=None))
        place.body.end_paragraph(style, place.depth, self._look(place).revision)

    def _label(self, paragraph: Element, item: _Item | None) -> ListLabel | None:
        named = self._styles.list_of(paragraph.get(f"{TEXT}style-name"))
        if item:
            if not item.is_waiting:
                return None
            item.is_waiting = False
            name = named if named in self._styles.lists else item.style
            return next_label(self._styles.lists.get(name, self._styles.outline), item.level, item.counts, item.start)
        if paragraph.tag != f"{TEXT}h" or named == "" or paragraph.get(f"{TEXT}is-list-header") == "true":
            return None
        start = count(paragraph, f"{TEXT}start-value") if paragraph.get(f"{TEXT}restart-numbering") == "true" else None
        return next_label(self._styles.outline, count(paragraph, f"{TEXT}outline-level"), self._lists.headings, start)

    def _look(self, place: _Place) -> TextStyle:
        look = self._styles.text(*place.styles)
        return look._replace(revision=min(self._open.values())) if self._open else look  # a deletion comes first

    def _inline(self, parent: Element, place: _Place) -> None:
        if parent.text:
            place.body.write(_SPACE.sub(" ", parent.text), self._look(place))
        for child in parent:
            self._element(child, place)
            if child.tail:
                place.body.write(_SPACE.sub(" ", child.tail), self._look(place))

    def _element(self, element: Element, place: _Place) -> None:
        tag, body, look = str(element.tag), place.body, self._look(place)
        if tag == f"{TEXT}span":
            self._inline(element, place._replace(styles=(*place.styles, element.get(f"{TEXT}style-name"))))
        elif tag == f"{TEXT}s":
            body.write(" " * min(count(element, f"{TEXT}c"), _MOST_REPEATS), look)
        elif tag in _CHARACTERS:
            body.write(_CHARACTERS[tag], look)
        elif tag in _FIELDS:
            body.page_number(_FIELDS[tag], element.text or "1", look)
        elif tag == f"{TEXT}note":
            body.add(self._copy.footnote(self._apart(element)), look._replace(position="superscript"))
        elif tag == f"{OFFICE}annotation":
            body.add(self._copy.comment(self._apart(element), element.findtext(CREATOR, "")), TextStyle())
        elif tag.startswith(f"{TEXT}change"):
            self._change(element, place)
        elif tag.startswith(DRAW):
            self._drawing(element, place)
        elif local(tag) == "fieldmark":
            body.write(_chosen(element), look._replace(font=None))
        elif tag == f"{TEXT}hidden-text":
            is_hidden = element.get(f"{TEXT}is-hidden") == "true"
            body.write(element.get(f"{TEXT}string-value", ""), look._replace(hidden=is_hidden))
        elif tag.startswith("{") and local(tag) not in _UNSHOWN:
            self._inline(element, place)

    def _change(self, mark: Element, place: _Place) -> None:
        """What was deleted is kept at the head of the file, or stands between two marks as an insertion does."""
        key = mark.get(f"{TEXT}change-id")
        change = self._changes.pop(key, None)
        if mark.tag == f"{TEXT}change-end":
            self._open.pop(key, None)
        elif change is not None and local(change.tag) in ("insertion", "deletion"):
            author = change.findtext(f".//{CREATOR}", "")
            revision = Revision("del" if change.tag == f"{TEXT}deletion" else "ins", author)
            if mark.tag == f"{TEXT}change-start":
                self._open[key] = revision
            else:
                holders = (f"{OFFICE}change-info", f"{OFFICE}annotation", *_PARAGRAPHS)
                gone = (each for each in change.iter(*_PARAGRAPHS) if not list(each.iterancestors(*holders)))
                text = "\n".join("".join(map(str, each.itertext())) for each in gone)
                place.body.write(text or " ", self._look(place)._replace(revision=revision))

    def _drawing(self, element: Element, place: _Place) -> None:
        body, look = place.body, self._look(place)
        if element.tag == f"{DRAW}control":
            if (control := self._controls.get(element.get(f"{DRAW}control"))) is not None:
                body.write(_filled(control), look)
        elif next(element.iterchildren(*_EMBEDDED), None) is not None:
            body.add(EMBEDDED_FILE, look)
        elif (image := element.find(f"{DRAW}image")) is not None:
            width, height = (twips(element.get(SVG + side)) or 9_000 for side in ("width", "height"))
            body.add(self._copy.picture(*self._picture(image), width, height), look)
        elif (box := self._apart(element)).has_words or element.find(f".//{DRAW}image") is not None:
            body.add_box(box)

    def _picture(self, image: Element) -> tuple[bytes, str]:
        """Only what the file itself holds: a link is never followed."""
        name = image.get(HREF, "")
        if self._archive and name in self._archive.names:
            if name not in self._pictures:
                self._pictures[name] = self._archive.read(self._archive.names[name])
            return self._pictures[name], name.rpartition(".")[2].lower()
        try:
            data = b64decode(image.findtext(f"{OFFICE}binary-data", ""))
        except ValueError:
            data = b""
        return data, "png" if data.startswith(b"\x89PNG") else "jpeg" if data.startswith(b"\xff\xd8") else ""


def _chosen(field: Element) -> str:
    """A check box or a menu that came from Word."""
    values = [(own.get("name", ""), own.get("value", "")) for own in map(attributes, field)]
    if any(str(value).endswith("FORMCHECKBOX") for value in field.attrib.values()):
        return "☒" if ("Checkbox_Checked", "true") in values else "☐"
    entries = (value for name, value in values if name == "Dropdown_ListEntry")
    return {str(at): entry for at, entry in enumerate(entries)}.get(dict(values).get("Dropdown_Selected", "0"), "")


def _filled(control: Element) -> str:
    if local(control.tag) in ("checkbox", "radio"):
        is_ticked = control.get(f"{FORM}current-state") == "checked" or control.get(f"{FORM}current-selected") == "true"
        return f"{'☒' if is_ticked else '☐'} {control.get(f'{FORM}label', '')} "
    chosen = (each.get(f"{FORM}label", "") for each in control if each.get(f"{FORM}current-selected") == "true")
    return control.get(f"{FORM}current-value") or " ".join(chosen)
