"""The tables at the head of a Rich Text file: its fonts, colours, styles and revisers."""

import codecs
from collections.abc import Iterator
from typing import NamedTuple

from firstread.documents.conversion.rtf.groups import Group, Word, destination, plain_text, settings

_SYMBOLS = 2  # the character set of a symbol font
_CODE_PAGES = {77: 10000, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256,
               186: 1257, 204: 1251, 222: 874, 238: 1250}  # fmt: skip


class Font(NamedTuple):
    name: str | None
    encoding: str | None  # None for a symbol font

    def decoded(self, text: bytes) -> str:
        if self.encoding is None:  # as Word stores them
            return "".join(chr(0xF000 + code if code > 0x7F else code) for code in text)
        return text.decode(self.encoding, "replace")


class Header:
    def __init__(self, document: Group) -> None:
        tables = {destination(each)[0]: each for each in reversed(document) if isinstance(each, list)}
        own = settings(document[:50])
        self._plain = Font(None, _encoding(own.get("ansicpg", 10000 if "mac" in own else 1252)))
        self._fonts = dict(self._listed_fonts(tables.get("fonttbl", [])))
        self.default_font = own.get("deff", 0)
        self.colours = dict(enumerate(_colours(tables.get("colortbl", []))))
        self.styles = {
            words.get("s", 0): _name(each).lower()
            for each in tables.get("stylesheet", [])
            if isinstance(each, list) and "*" not in (words := settings(each))
        }
        self.revisers = dict(enumerate(_name(each) for each in tables.get("revtbl", []) if isinstance(each, list)))

    def font(self, number: int) -> Font:
        return self._fonts.get(number, self._plain)

    def _listed_fonts(self, table: Group) -> Iterator[tuple[int, Font]]:
        """Each is in a group of its own, or they are all in one."""
        entry: Group = []
        for each in table:
            is_own_group = isinstance(each, list) and not destination(each)[1]
            entry += each if isinstance(each, list) and is_own_group else [each]
            if is_own_group or (isinstance(each, bytes) and b";" in each):
                words = settings(entry)
                page = words.get("cpg") or _CODE_PAGES.get(words.get("fcharset", 0))
                encoding = _encoding(page) if page else self._plain.encoding
                if "f" in words:
                    yield words["f"], Font(_name(entry), None if words.get("fcharset") == _SYMBOLS else encoding)
                entry = []


def _colours(table: Group) -> Iterator[str | None]:
    levels: dict[str, int] = {}
    for each in table:
        if isinstance(each, Word) and each.number is not None:
            levels[each.name] = each.number % 256
        for _ in range(each.count(b";") if isinstance(each, bytes) else 0):
            yield "".join(f"{levels.get(name, 0):02X}" for name in ("red", "green", "blue")) if levels else None
            levels = {}


def _name(entry: Group) -> str:
    return plain_text(entry).partition(";")[0].strip()


def _encoding(code_page: int) -> str:
    try:
        return codecs.lookup("mac_roman" if code_page == 10000 else f"cp{code_page}").name
    except LookupError:
        return "cp1252"
