"""Formatting that keeps text from standing as it reads: struck through, raised, in symbols, tiny or white."""

import re
from typing import NamedTuple

from firstread.documents.notices import is_white
from firstread.documents.word.package import Element, W, is_on

_COLOUR = re.compile(r"[0-9A-Fa-f]{6}")
_LIFTED = re.compile(
    r"[5-9]|[12]\d|[3-9](?:\.\d+)?pt"
)  # half points; a converter from PDF nudges ordinary words by less
_TINY = ("1", "2", "3", "4", "5")  # half points


class Look(NamedTuple):
    """None where it is inherited."""

    is_struck: bool | None = None
    is_tiny: bool | None = None
    is_white: bool | None = None
    is_shaded: bool | None = None
    is_superscript: bool | None = None
    is_lifted: bool | None = None  # raised by hand
    font: str | None = None

    def under(self, other: "Look") -> "Look":
        if other == _INHERITED:
            return self
        return Look._make(own if over is None else over for own, over in zip(self, other, strict=True))


_INHERITED = Look()


def look_of(properties: Element | None) -> Look:
    """Of a w:rPr, or of a w:pPr for its shading."""
    is_struck = is_tiny = is_pale = is_shaded = is_superscript = is_lifted = font = None
    for setting in () if properties is None else properties:
        tag = setting.tag
        if tag == f"{W}sz":
            is_tiny = setting.get(f"{W}val") in _TINY
        elif tag == f"{W}color":
            is_pale = _is_white(setting.get(f"{W}val", ""))
        elif tag in (f"{W}strike", f"{W}dstrike"):
            is_struck = is_struck or is_on(setting)
        elif tag in (f"{W}shd", f"{W}highlight"):
            is_shaded = is_shaded or _is_dark(setting)
        elif tag == f"{W}rFonts":
            font = setting.get(f"{W}asciiTheme") or setting.get(f"{W}ascii") or setting.get(f"{W}hAnsi")
        elif tag == f"{W}vertAlign":
            is_superscript = setting.get(f"{W}val") == "superscript"
        elif tag == f"{W}position":
            is_lifted = bool(_LIFTED.fullmatch(setting.get(f"{W}val", "")))
    return Look(is_struck, is_tiny, is_pale, is_shaded, is_superscript, is_lifted, font)


def is_on_white(paragraph: Element) -> bool:
    """A text box, a header and a table with a style of its own may have a dark ground, and are trusted to."""
    if look_of(paragraph.find(f"{W}pPr")).is_shaded:
        return False
    for holder in paragraph.iterancestors(f"{W}tc", f"{W}tbl", f"{W}txbxContent", f"{W}hdr", f"{W}ftr"):
        if holder.tag == f"{W}tc":
            is_dark = look_of(holder.find(f"{W}tcPr")).is_shaded
        elif holder.tag == f"{W}tbl":
            style = holder.find(f"{W}tblPr/{W}tblStyle")
            is_styled = style is not None and style.get(f"{W}val") not in ("TableGrid", "TableNormal")
            is_dark = is_styled or look_of(holder.find(f"{W}tblPr")).is_shaded
        else:
            is_dark = True
        if is_dark:
            return False
    return True


def _is_dark(shading: Element) -> bool:
    fill = shading.get(f"{W}fill", "auto")
    is_patterned = shading.get(f"{W}val") not in ("clear", "nil", "none", "white")
    return is_patterned or not (fill == "auto" or _is_white(fill))


def _is_white(colour: str) -> bool:
    return bool(_COLOUR.fullmatch(colour)) and is_white(*bytes.fromhex(colour))
