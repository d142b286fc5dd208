"""Formatting that keeps text from standing as it reads: struck through, raised, in symbols, tiny or white."""

import re
from functools import lru_cache
from typing import NamedTuple

from firstread.documents.notices import is_white
from firstread.documents.word.package import Element, W, is_on

_COLOUR = re.compile(r"[0-9A-Fa-f]{6}")
_LIFTED = re.compile(r"[5-9]|[12]\d|[3-9](?:\.\d+)?pt")  # half points; a converter from PDF nudges words by less
_TINY = ("1", "2", "3", "4", "5")  # half points
_SIZE, _COLOR, _FONTS, _ALIGN, _POSITION = (W + name for name in ("sz", "color", "rFonts", "vertAlign", "position"))
_VAL, _THEME, _ASCII, _ANSI = (W + name for name in ("val", "asciiTheme", "ascii", "hAnsi"))
_STRIKES, _GROUNDS = (f"{W}strike", f"{W}dstrike"), (f"{W}shd", f"{W}highlight")
_MATTER = {_SIZE, _COLOR, _FONTS, _ALIGN, _POSITION, *_STRIKES, *_GROUNDS}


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
        return _overlaid(self, other)


@lru_cache(maxsize=1024)
def _overlaid(look: Look, other: Look) -> Look:
    return Look._make(own if over is None else over for own, over in zip(look, other, strict=True))


def look_of(properties: Element | None) -> Look:
    """What a w:rPr sets; or a w:pPr, for its shading."""
    is_struck = is_tiny = is_pale = is_shaded = is_superscript = is_lifted = font = None
    for setting in () if properties is None else properties:
        tag = setting.tag
        if tag not in _MATTER:
            continue
        if tag == _SIZE:
            is_tiny = setting.get(_VAL) in _TINY
        elif tag == _COLOR:
            is_pale = _is_white(setting.get(_VAL, ""))
        elif tag in _STRIKES:
            is_struck = is_struck or is_on(setting)
        elif tag in _GROUNDS:
            is_shaded = is_shaded or _is_dark(setting)
        elif tag == _FONTS:
            font = setting.get(_THEME) or setting.get(_ASCII) or setting.get(_ANSI)
        elif tag == _ALIGN:
            is_superscript = setting.get(_VAL) == "superscript"
        elif tag == _POSITION:
            is_lifted = bool(_LIFTED.fullmatch(setting.get(_VAL, "")))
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


@lru_cache(maxsize=256)
def _is_white(colour: str) -> bool:
    return bool(_COLOUR.fullmatch(colour)) and is_white(*bytes.fromhex(colour))
