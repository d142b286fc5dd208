"""The names of OpenDocument's XML."""

import re

from firstread.documents.word.package import Element

_OASIS = "urn:oasis:names:tc:opendocument:xmlns"
OFFICE, STYLE, TEXT, TABLE = (f"{{{_OASIS}:{name}:1.0}}" for name in ("office", "style", "text", "table"))
DRAW, FO, SVG = (f"{{{_OASIS}:{name}:1.0}}" for name in ("drawing", "xsl-fo-compatible", "svg-compatible"))
FORM = f"{{{_OASIS}:form:1.0}}"
CREATOR = "{http://purl.org/dc/elements/1.1/}creator"
HREF = "{http://www.w3.org/1999/xlink}href"
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"

_LENGTH = re.compile(r"(-?\d{0,6}\.?\d{1,12})(in|cm|mm|pt|pc|px)")
_TWIPS = {"in": 1440, "cm": 1440 / 2.54, "mm": 144 / 2.54, "pt": 20, "pc": 240, "px": 15}


def local(name: object) -> str:
    return str(name).rpartition("}")[2]


def attributes(*elements: Element) -> dict[str, str]:
    """By local name. Those of a later element replace an earlier one's."""
    return {local(name): str(value) for element in elements for name, value in element.attrib.items()}


def twips(length: str | None) -> int:
    found = _LENGTH.fullmatch(length or "")
    return round(float(found[1]) * _TWIPS[found[2]]) if found else 0


def count(element: Element, attribute: str, default: int = 1) -> int:
    text = element.get(attribute, "")
    return int(text) if text.isdecimal() and len(text) < 10 else default
