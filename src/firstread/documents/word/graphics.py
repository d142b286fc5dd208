"""Pictures, charts and embedded files in a Word file, which may hold terms."""

import re
from math import inf

from firstread.documents.notices import FileNotice, Unread, picture_notice
from firstread.documents.word.package import Element, W

_DRAWN_TEXT = ".//{http://schemas.openxmlformats.org/drawingml/2006/main}t"  # as in a shape pasted from a slide
_EMU_PER_INCH = 914_400
_INCHES = {"in": 1, "pt": 1 / 72, "cm": 1 / 2.54, "mm": 1 / 25.4, "px": 1 / 96}
_CSS_SIZE = re.compile(r"(?:^|;)\s*(width|height):(\d{1,6}(?:\.\d+)?)(in|pt|cm|mm|px)")


def graphic_notice(graphic: Element, *, in_margin: bool, is_first: bool) -> FileNotice | None:
    """What to tell the reviewer of a w:drawing, w:pict or w:object."""
    if (embedded := graphic.find(".//{*}OLEObject")) is not None:
        return None if embedded.get("ProgID", "").startswith("Equation") else Unread.EMBEDDED
    if graphic.find(f".//{W}objectEmbed") is not None:
        return Unread.EMBEDDED
    if any(data.get("uri", "").endswith(("/diagram", "/chart", "/chartex")) for data in graphic.iter("{*}graphicData")):
        return Unread.DIAGRAM
    if in_margin:  # a letterhead or a watermark
        return None
    if any(path.get("string") for path in graphic.iter("{*}textpath")) or graphic.find(_DRAWN_TEXT) is not None:
        return Unread.DIAGRAM
    if next(graphic.iter("{*}blip", "{*}imagedata"), None) is None:
        return None
    return picture_notice(*_inches(graphic), may_be_letterhead=is_first)


def _inches(graphic: Element) -> tuple[float, float]:
    if (extent := graphic.find(".//{*}extent")) is not None:
        width, height = (extent.get(side, "")[:12] for side in ("cx", "cy"))
        if width.isdecimal() and height.isdecimal():
            return int(width) / _EMU_PER_INCH, int(height) / _EMU_PER_INCH
    style = next((shape.get("style", "") for shape in graphic.iter("{*}group", "{*}shape", "{*}rect")), "")
    sizes = {side: float(size) * _INCHES[unit] for side, size, unit in _CSS_SIZE.findall(style)}
    return sizes.get("width", inf), sizes.get("height", inf)  # of unknown size, it may be large
