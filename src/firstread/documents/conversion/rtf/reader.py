"""A Rich Text file as a Word file, with its tracked changes, hidden text, notes and pictures."""

import re
from binascii import unhexlify
from functools import lru_cache

from firstread.documents.conversion.body import Body
from firstread.documents.conversion.package import EMBEDDED_FILE, WordCopy
from firstread.documents.conversion.rtf.formatting import FORMATTING, Formatting
from firstread.documents.conversion.rtf.groups import (
    Binary,
    Group,
    Word,
    destination,
    inner,
    parsed,
    plain_text,
    settings,
)
from firstread.documents.conversion.rtf.header import Header
from firstread.documents.conversion.sections import MARGIN_KINDS, MarginPages
from firstread.documents.conversion.styling import CellStyle, TextStyle

_CHARACTERS = {
    "tab": "\t", "line": "\n", "page": "\f", "emdash": "—", "endash": "–", "bullet": "•", "lquote": "‘", "rquote": "’",
    "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ", "qmspace": " ", "~": "\xa0", "_": "\u2011",
    "pmartabqc": "\t", "pmartabqr": "\t",
}  # fmt: skip
_UNSHOWN = {
    "fonttbl", "colortbl", "stylesheet", "info", "listtable", "listoverridetable", "revtbl", "filetbl", "xe", "tc",
    "pn", "nonshppict", "nonesttables", "shprslt", "mmathPict", "ftnsep", "ftnsepc", "aftnsep", "aftnsepc",
    "fldinst",
}  # fmt: skip
_SHOWN = {"shppict", "shpinst", "nesttableprops", "do", "moMath", "moMathPara", "cs"}  # though marked as optional
_PAGES: dict[str, MarginPages] = {"": "default", "r": "default", "l": "even", "f": "first"}
_MARGINS = {kind + letter: (kind, pages) for kind in MARGIN_KINDS for letter, pages in _PAGES.items()}
_PAGE = {"paperw": "w", "paperh": "h", "margt": "top", "margr": "right", "margb": "bottom", "margl": "left"}
_PICTURES = {"pngblip": "png", "jpegblip": "jpeg", "emfblip": "emf", "wmetafile": "wmf"}
_SYMBOL = re.compile(r'\s*SYMBOL\s+(\d{1,4})\b(?:.*?\\f\s*"([^"]*)")?')
_CHECK_BOX, _MENU, _UNSET = 1, 2, 25
_TWIPS = 15  # to a pixel


def from_rtf(data: bytes) -> bytes:
    document = parsed(data)
    return _Reader(Header(document)).copy_of(document)


class _Reader:
    def __init__(self, header: Header) -> None:
        self._header, self._copy = header, WordCopy()
        self._rows: dict[int, list[CellStyle]] = {}  # the cells that were last defined, by depth
        self._cell, self._edge = CellStyle(), 0
        self._commenter = ""
        self._after = lru_cache(maxsize=4096)(Formatting.after)

    def copy_of(self, document: Group) -> bytes:
        self._read_whole(document, Formatting.plain(self._header), self._copy.main)
        return self._copy.saved()

    def _read(self, group: Group, look: Formatting, body: Body) -> Formatting:
        skip = 0
        for each in group:
            if isinstance(each, bytes):
                text, skip = each[skip:], max(skip - len(each), 0)
                body.write(look.font.decoded(text), look.text)
            elif isinstance(each, list):
                skip = 0
                self._group(each, look, body)
            elif isinstance(each, Word):
                if skip:
                    skip -= 1
                elif each.name in FORMATTING:
                    look = self._after(look, each.name, each.number, self._header)
                elif each.name == "u":
                    body.write(chr((each.number or 0) % 0x10000), look.text)
                    skip = max(look.stand_ins, 0)
                else:
                    self._act(each, look, body)
        return look

    def _act(self, word: Word, look: Formatting, body: Body) -> None:
        name, number = word.name, word.number or 0
        if name in _CHARACTERS:
            body.write(_CHARACTERS[name], look.text)
        elif name in ("par", "\n", "\r") or (name == "sect" and body.is_in_paragraph):
            body.end_paragraph(look.paragraph, look.depth, look.text.revision)
        elif name in ("cell", "nestcell"):
            depth = 1 if name == "cell" else max(look.depth, 2)
            body.end_paragraph(look.paragraph, depth)
            body.end_cell(depth)
        elif name in ("row", "nestrow"):
            body.end_row(1 if name == "row" else max(look.depth, 2), self._rows.get(max(look.depth, 1), ()))
        elif name == "trowd":
            self._rows[max(look.depth, 1)], self._edge = [], 0
        elif name == "trleft":
            self._edge = number
        elif name == "clcbpat":
            self._cell = self._cell._replace(shade=self._header.colours.get(number))
        elif name == "brdrs":
            self._cell = self._cell._replace(is_ruled=True)
        elif name == "cellx":
            self._rows.setdefault(max(look.depth, 1), []).append(self._cell._replace(width=number - self._edge))
            self._cell, self._edge = CellStyle(), number
        elif name == "chpgn":
            body.page_number("PAGE", "1", look.text)
        elif name in _PAGE:
            self._copy.sections.page[_PAGE[name]] = number

    def _group(self, group: Group, look: Formatting, body: Body) -> None:
        name, is_optional = destination(group)
        if name == "footnote":
            body.add(self._copy.footnote(self._apart(group, look)), look.text._replace(position="superscript"))
        elif name == "annotation":
            body.add(self._copy.comment(self._apart(group, look), self._commenter), TextStyle())
        elif name == "atnauthor":
            self._commenter = plain_text(group)
        elif name in _MARGINS:
            kind, pages = _MARGINS[name]
            self._copy.sections.use(pages, self._copy.sections.add(kind, self._apart(group, look)))
        elif name == "pgdsctbl":  # LibreOffice's page styles
            for word, (kind, _) in _MARGINS.items():
                for margin in inner(group, word):
                    self._copy.sections.add(kind, self._apart(margin, look))
        elif name in ("shptxt", "dptxbxtext"):
            body.add_box(self._apart(group, look))
        elif name in ("listtext", "pntext"):
            self._label(group, look, body)
        elif name == "field":
            self._field(group, look, body)
        elif name == "object":
            body.add(EMBEDDED_FILE, look.text)
        elif name in ("pict", "sp"):  # a shape's property may be its picture
            for picture in [group] if name == "pict" else inner(group, "pict"):
                body.add(self._picture(picture), look.text)
        elif name not in _UNSHOWN and (name in _SHOWN or not is_optional):
            self._read(group, look, body)

    def _apart(self, group: Group, look: Formatting) -> Body:
        plain = Formatting.plain(self._header)._replace(stand_ins=look.stand_ins)
        return self._read_whole(group, plain, self._copy.new_body())

    def _read_whole(self, group: Group, look: Formatting, body: Body) -> Body:
        last = self._read(group, look, body)
        if body.is_in_paragraph:
            body.end_paragraph(last.paragraph)
        return body

    def _label(self, group: Group, look: Formatting, body: Body) -> None:
        label = _Label()
        self._read(group, look, label)
        if text := label.text.strip():
            body.label(text, label.style)

    def _field(self, group: Group, look: Formatting, body: Body) -> None:
        """Word keeps no result for a symbol, a check box or a menu."""
        instruction = "".join(map(plain_text, inner(group, "fldinst")))
        form = next(inner(group, "formfield"), [])
        own = settings(form) | {k: v for each in form if isinstance(each, list) for k, v in settings(each).items()}
        chosen = own.get("ffdefres", 0) if own.get("ffres", _UNSET) == _UNSET else own["ffres"]
        if symbol := _SYMBOL.match(instruction):
            code, font = int(symbol[1]), symbol[2] or look.text.font
            body.write(chr(code + 0xF000 * (font == "Symbol" and code < 0x100)), look.text._replace(font=font))
        elif own.get("fftype") == _CHECK_BOX:
            body.write("☒" if chosen else "☐", look.text._replace(font=None))
        elif own.get("fftype") == _MENU:
            body.write(dict(enumerate(map(plain_text, inner(form, "ffl")))).get(chosen, ""), look.text)
        elif (name := instruction.strip().partition(" ")[0]) in ("PAGE", "NUMPAGES"):
            body.page_number(name, "".join(map(plain_text, inner(group, "fldrslt"))).strip() or "1", look.text)
        else:
            self._read(group, look, body)

    def _picture(self, group: Group) -> str:
        own = settings(group)
        digits = b"".join(each for each in group if isinstance(each, bytes)).replace(b" ", b"")
        try:
            data = b"".join(each.data for each in group if isinstance(each, Binary)) or unhexlify(digits)
        except ValueError:
            data = b""
        width, height = (
            (own.get(f"pic{side}goal") or own.get(f"pic{side}", 1000) * _TWIPS) * own.get(f"picscale{axis}", 100) // 100
            for side, axis in ("wx", "hy")
        )
        extension = next((extension for word, extension in _PICTURES.items() if word in own), "")
        return self._copy.picture(data, extension, width, height)


class _Label(Body):
    """Collects the text of a list's number."""

    def __init__(self) -> None:
        super().__init__(len)
        self.text, self.style = "", TextStyle()

    def write(self, text: str, style: TextStyle) -> None:
        self.text += text
        self.style = style if text.strip() else self.style
