"""Walking a Word file in the order in which a person reads it, with every tracked change accepted."""

from collections.abc import Iterator
from typing import NamedTuple

from firstread.documents.notices import Caution, FileNotice, Unread
from firstread.documents.reading import Paragraph
from firstread.documents.structure.labels import BULLETS
from firstread.documents.structure.transcript import Separator
from firstread.documents.text.characters import one_line
from firstread.documents.text.symbols import BOXES, box_in, is_symbol_font, raised
from firstread.documents.word.fields import Fields
from firstread.documents.word.graphics import graphic_notice
from firstread.documents.word.looks import Look, is_on_white, look_of
from firstread.documents.word.numbering import Number, Numbering
from firstread.documents.word.package import DELETED, INSERTED, Element, Package, W, value
from firstread.documents.word.pieces import MappedTranscript, RunOrigin
from firstread.documents.word.styles import Styles, WordStyle

_P, _R, _T, _PPR, _RPR = (W + name for name in ("p", "r", "t", "pPr", "rPr"))
_FIELD_MARK, _INSTRUCTION, _RUN_STYLE = (W + name for name in ("fldChar", "instrText", "rStyle"))
_ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
_MATH_TEXT = "{http://schemas.openxmlformats.org/officeDocument/2006/math}t"
_GRAPHICS = (f"{W}drawing", f"{W}pict", f"{W}object")
_NOTES = {f"{W}footnoteReference": "footnotes", f"{W}endnoteReference": "endnotes"}
_STRIKABLE = (f"{W}sym", f"{W}noBreakHyphen", *_NOTES)
_GAPS = {f"{W}tab": Separator.TAB, f"{W}ptab": Separator.TAB, f"{W}br": Separator.BREAK, f"{W}cr": Separator.BREAK}


class WordParagraph(NamedTuple):
    start: int
    end: int
    element: Element
    part: str


class _Aside(NamedTuple):
    """A text box or a note, read once the paragraph or row that it hangs on is finished."""

    content: Element
    part: str
    mark: str = ""


class Story:
    def __init__(self, package: Package) -> None:
        self.transcript = MappedTranscript()
        self.paragraphs: list[WordParagraph] = []
        self.deletions: list[int] = []
        self.notices: set[FileNotice] = set()
        self._package = package
        self._styles = Styles(package.optional("styles"))
        self._numbering = Numbering(package.optional("numbering"))
        self._fields = Fields(self._numbering)
        self._notes: dict[str, dict[str | None, Element]] = {}
        self._notes_read = 0
        self._asides: list[_Aside] = []
        self._part = package.main
        self._style = WordStyle()
        self._last_number: Number | None = None
        self._mark = ""
        self._joins_next = self._in_margin = self._after_struck_space = False
        self._cells_open = 0

    def read(self, part: str, *, is_margin: bool = False) -> None:
        self._part, self._in_margin = part, is_margin
        self._read_apart(self._package.part(part))
        self.transcript.finish()

    def _read_apart(self, content: Element) -> None:
        self._fields.open, self._joins_next = [], False
        self.transcript.part_by(Separator.LINE)
        self._blocks(content)

    def _blocks(self, parent: Element) -> None:
        for child in _shown_children(parent):
            tag = child.tag
            if tag == _P:
                self._paragraph(child)
            elif tag == f"{W}tr":
                self._row(child)
            elif tag == f"{W}tc":
                self._cell(child)
            elif tag in (f"{W}altChunk", f"{W}subDoc"):
                self.notices.add(Unread.IMPORTED)
            elif tag in DELETED:
                self._deleted()
            else:
                self._blocks(child)
            while self._asides and not self._cells_open and not self._joins_next:
                self._read_asides()

    def _read_asides(self) -> None:
        asides, self._asides = self._asides, []
        part, fields = self._part, self._fields.open
        for content, self._part, self._mark in asides:
            self._read_apart(content)
        self._part, self._fields.open, self._mark, self._joins_next = part, fields, "", False
        self.transcript.part_by(Separator.LINE)

    def _row(self, row: Element) -> None:
        if row.find(f"{W}trPr/{W}del") is not None:
            self._deleted()
            return
        self.transcript.part_by(Separator.LINE)
        self._blocks(row)
        self.transcript.part_by(Separator.LINE)

    def _cell(self, cell: Element) -> None:
        self._cells_open += 1
        self._joins_next = False
        self._blocks(cell)
        self._joins_next = False
        self._cells_open -= 1
        self.transcript.part_by(Separator.CELL)

    def _paragraph(self, element: Element) -> None:
        transcript = self.transcript
        properties = element.find(_PPR)
        mark = None if properties is None else properties.find(_RPR)
        style = self._style = self._styles[value(properties, "pStyle") or self._styles.default]
        is_struck = mark is not None and any(child.tag in DELETED for child in mark)
        is_hidden = self._styles.hides(self._style, mark)
        ends_section = properties is not None and properties.find(f"{W}sectPr") is not None
        is_gone = (is_struck or is_hidden or ends_section) and not self._shows_text(element)
        before = transcript.length
        # A hidden paragraph still counts: Word uses them to set a number.
        if not (is_gone and (is_struck or ends_section)):
            number = None if is_struck and self._joins_next else self._numbering.of_paragraph(properties, style)
            if not is_gone and not self._joins_next:
                self._begin(number, style)
        self._inline(element, RunOrigin(element, self._part, False, False))
        self._fields.close_unfinished()
        if transcript.length > before:
            self.paragraphs.append(WordParagraph(before, transcript.length, element, self._part))
        if is_struck:
            self._deleted()
        if not is_gone:
            self._joins_next = is_struck or is_hidden
        if not self._joins_next:
            transcript.part_by(Separator.BREAK if self._cells_open else Separator.LINE)
        elif is_hidden:
            transcript.part_by(Separator.SPACE)

    def _begin(self, number: Number | None, style: WordStyle) -> None:
        line = Paragraph("", is_heading=style.is_heading, is_furniture=style.is_contents, is_margin=self._in_margin)
        self.transcript.next_line = line
        if number and number.text:
            if number.text not in BULLETS:
                line.number, line.depth, self._last_number = number.text, number.level, number
                self.transcript.part_by(Separator.LINE)
            self.transcript.write_apart(number.text)
        if self._mark:
            self.transcript.write_apart(self._mark)
            self._mark = ""

    def _inline(self, parent: Element, source: RunOrigin) -> None:
        for child in _shown_children(parent):
            tag = child.tag
            if tag == _R:
                self._run(child, source)
            elif tag in DELETED:
                self._deleted()
            elif tag in INSERTED:
                self.notices.add(Caution.REVISED)
                self._inline(child, source._replace(inserted=True))
            elif tag == f"{W}fldSimple":
                self._inline(child, source._replace(in_field=True))
            elif tag == _MATH_TEXT and (formula := one_line(child.text or "")):
                self.transcript.write(formula)
            elif tag == f"{W}subDoc":
                self.notices.add(Unread.IMPORTED)
            elif tag != _PPR:
                self._inline(child, source)

    def _run(self, run: Element, source: RunOrigin) -> None:
        properties = run[0] if len(run) and run[0].tag == _RPR else None
        is_hidden, look = self._styles.hides(self._style, properties), self._look(properties)
        for node in _shown_children(run):
            tag = node.tag
            if tag == _RPR:
                continue
            if tag == _FIELD_MARK:
                if (shown := one_line(self._fields.mark(node, self._last_number))) and not is_hidden:
                    self.transcript.write(shown)
            elif tag == _INSTRUCTION:
                self._fields.instruct(node.text or "")
            elif self._fields.open and self._fields.in_instruction:
                continue
            elif is_hidden:
                if tag == _T and (node.text or "").strip():
                    self.notices.add(Caution.HIDDEN)
            elif look.is_struck and (tag in _STRIKABLE or (tag == _T and (node.text or "").strip())):
                self.notices.add(Caution.STRUCK_OUT)
                self._after_struck_space |= " " in (node.text or "")
            else:
                self._show(node, look, source._replace(in_field=True) if self._fields.open else source)

    def _show(self, node: Element, look: Look, source: RunOrigin) -> None:
        tag = node.tag
        if tag == _T:
            if self._after_struck_space and (node.text or "")[:1].isalnum():  # the words on either side stay apart
                self.transcript.part_by(Separator.SPACE)
            self._after_struck_space = False
            self.transcript.copy(_as_shown(text := node.text or "", look), node, source)
            is_pale = look.is_white and not look.is_shaded
            if text.strip() and (look.is_tiny or (is_pale and is_on_white(source.paragraph))):
                self.notices.add(Caution.FAINT)
        elif tag in _GAPS:
            self.transcript.space(_GAPS[tag], node, source)
        elif tag == f"{W}noBreakHyphen":
            self.transcript.stand_in("-", node, source)
        elif tag == f"{W}sym":
            self.transcript.stand_in(_symbol(node), node, source)
        elif tag == f"{W}commentReference":
            self.notices.add(Caution.COMMENTED)
        elif tag in _NOTES:
            self._note(_NOTES[tag], node)
        elif tag in _GRAPHICS:
            self._asides += [_Aside(box, self._part) for box in _text_boxes(node)]
            if notice := graphic_notice(node, in_margin=self._in_margin, is_first=not self.transcript.length):
                self.notices.add(notice)
        elif tag == f"{W}ruby":
            for base in node.findall(f"{W}rubyBase"):
                self._inline(base, source)

    def _note(self, kind: str, reference: Element) -> None:
        part = self._package.name_of(kind)
        if part is None:
            return
        if kind not in self._notes:
            self._notes[kind] = {note.get(f"{W}id"): note for note in self._package.part(part)}
        if (note := self._notes[kind].pop(reference.get(f"{W}id"), None)) is not None:
            self._notes_read += 1
            mark = raised(str(self._notes_read))
            self.transcript.write(mark)
            self._asides.append(_Aside(note, part, mark))

    def _deleted(self) -> None:
        self.notices.add(Caution.REVISED)
        self.deletions.append(self.transcript.length)

    def _shows_text(self, paragraph: Element) -> bool:
        return any(
            (run.findtext(_T) or "").strip()
            and not self._styles.hides(self._style, run.find(_RPR))
            and next(run.iterancestors(*DELETED), None) is None
            for run in paragraph.iter(_R)
        )

    def _look(self, properties: Element | None) -> Look:
        look = self._style.look
        if properties is not None and len(properties):
            for style in properties.iterchildren(_RUN_STYLE):
                look = look.under(self._styles[style.get(f"{W}val")].look)
            look = look.under(look_of(properties))
        return look


def _shown_children(parent: Element) -> Iterator[Element]:
    """Where the file holds one thing twice, for newer and older programs, only the first."""
    for child in parent:
        if child.tag != _ALTERNATIVES:
            yield child
        elif len(child):
            yield from child[0]


def _text_boxes(parent: Element) -> Iterator[Element]:
    for child in _shown_children(parent):
        if child.tag == f"{W}txbxContent":
            yield child
        else:
            yield from _text_boxes(child)


def _as_shown(text: str, look: Look) -> str:
    if look.font and is_symbol_font(look.font):
        return "".join(each if each.isspace() else box_in(look.font, each) or "•" for each in text)
    if look.is_superscript or look.is_lifted:
        return raised(text)
    return text if text.isascii() else text.translate(BOXES)


def _symbol(node: Element) -> str:
    code, font = node.get(f"{W}char", "").upper(), node.get(f"{W}font", "")
    try:
        character = chr(int(code, 16) & 0xFF if code.startswith("F0") else int(code, 16)).encode().decode()
    except (ValueError, OverflowError):
        return "•"
    if is_symbol_font(font) or font == "Symbol":
        return box_in(font, character) or "•"
    return one_line(character).translate(BOXES)
