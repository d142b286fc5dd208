"""The formatting that a Word copy keeps, and Word's XML for it. Lengths are in twentieths of a point."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple
from xml.sax.saxutils import escape

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Revision(NamedTuple):
    kind: Literal["ins", "del"]
    author: str


class TextStyle(NamedTuple):
    font: str | None = None
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    struck: bool = False
    hidden: bool = False
    colour: str | None = None  # "RRGGBB"
    size: int | None = None  # half points
    lift: int | None = None  # half points
    underlined: bool = False
    shade: str | None = None
    position: Literal["superscript", "subscript"] | None = None
    revision: Revision | None = None


class ParagraphStyle(NamedTuple):
    is_contents: bool = False
    on_new_page: bool = False
    shade: str | None = None
    before: int = 0
    after: int = 0
    left: int = 0
    first: int = 0
    alignment: str | None = None
    outline: int | None = None  # a heading's level, from 0


class CellStyle(NamedTuple):
    width: int = 0
    shade: str | None = None
    is_ruled: bool = False


def escaped(text: str) -> str:
    return escape(_NOT_XML.sub("", text), {'"': "&quot;"})


@lru_cache(maxsize=256)
def text_properties(style: TextStyle) -> str:
    """In the schema's order."""
    font = escaped(style.font or "")
    return "".join(
        (
            f'<w:rFonts w:ascii="{font}" w:hAnsi="{font}"/>' * bool(font),
            "<w:b/>" * style.bold + "<w:i/>" * style.italic + "<w:caps/>" * style.capitals,
            "<w:strike/>" * style.struck + "<w:vanish/>" * style.hidden,
            _valued("color", style.colour) + _valued("position", style.lift) + _valued("sz", style.size),
            '<w:u w:val="single"/>' * style.underlined + _shading(style.shade) + _valued("vertAlign", style.position),
        )
    )


def paragraph_properties(style: ParagraphStyle) -> str:
    heading = None if style.outline is None else f"Heading{style.outline + 1}"
    indent = f'w:left="{style.left}" w:{"hanging" if style.first < 0 else "firstLine"}="{abs(style.first)}"'
    return "".join(
        (
            _valued("pStyle", "TOC1" if style.is_contents else heading) + "<w:pageBreakBefore/>" * style.on_new_page,
            _shading(style.shade),
            f'<w:spacing w:before="{abs(style.before)}" w:after="{abs(style.after)}"/>'
            * bool(style.before or style.after),
            f"<w:ind {indent}/>" * bool(style.left or style.first),
            _valued("jc", style.alignment),
        )
    )


def cell_properties(style: CellStyle, span: int) -> str:
    sides = "".join(f'<w:{side} w:val="single" w:sz="4"/>' for side in ("top", "left", "bottom", "right"))
    width = f'<w:tcW w:w="{style.width}" w:type="dxa"/>{_valued("gridSpan", span if span > 1 else None)}'
    return width + f"<w:tcBorders>{sides}</w:tcBorders>" * style.is_ruled + _shading(style.shade)


def _valued(name: str, value: str | int | None) -> str:
    return "" if value is None else f'<w:{name} w:val="{escaped(str(value))}"/>'


def _shading(colour: str | None) -> str:
    return f'<w:shd w:val="clear" w:color="auto" w:fill="{escaped(colour)}"/>' if colour else ""
