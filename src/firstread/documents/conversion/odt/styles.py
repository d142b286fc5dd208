"""An OpenDocument file's styles, with what each inherits."""

import re
from collections.abc import Iterable
from functools import cache

from firstread.documents.conversion.odt.names import OFFICE, STYLE, SVG, TABLE, TEXT, attributes, twips
from firstread.documents.conversion.styling import CellStyle, ParagraphStyle, TextStyle
from firstread.documents.word.package import Element

_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_RISE = re.compile(r"super|sub|-?\d{1,3}")
_LEAST_RISE = 20  # per cent of the type's size
_ALIGNMENTS = {"center": "center", "end": "right", "right": "right", "justify": "both"}
_DEEPEST = 50


class OdtStyles:
    """`automatic` is the file whose automatic styles apply: the body and the headers each have their own."""

    def __init__(self, shared: Element, automatic: Element) -> None:
        found = [*shared.iterfind(f"{OFFICE}styles/*"), *automatic.iterfind(f"{OFFICE}automatic-styles/*")]
        self._styles = {
            (each.get(f"{STYLE}family"), each.get(f"{STYLE}name")): each for each in found if each.get(f"{STYLE}family")
        }
        self._fonts = {
            each.get(f"{STYLE}name"): each.get(f"{SVG}font-family") for each in automatic.iter(f"{STYLE}font-face")
        }
        self.lists = {each.get(f"{STYLE}name"): each for each in found if each.tag == f"{TEXT}list-style"}
        self.outline = shared.find(f"{OFFICE}styles/{TEXT}outline-style")
        self.text = cache(self._text)
        self.paragraph = cache(self._paragraph)

    def _text(self, paragraph: str | None, *spans: str | None) -> TextStyle:
        lineage = [*self._lineage("paragraph", paragraph), *(s for span in spans for s in self._lineage("text", span))]
        own = _properties(lineage, "text")
        rise = found[0] if (found := _RISE.match(own.get("text-position", ""))) else "0"
        height = {"super": 100, "sub": -100}.get(rise) or int(rise)
        return TextStyle(
            font=self.font(own),
            bold=own.get("font-weight", "normal") not in ("normal", "400"),
            italic=own.get("font-style", "normal") != "normal",
            capitals=own.get("text-transform") == "uppercase",
            struck=own.get("text-line-through-style", "none") != "none",
            hidden=own.get("display", "true") != "true",
            colour=None if own.get("use-window-font-color") == "true" else _colour(own.get("color")),
            size=twips(own.get("font-size")) // 10 or None,
            underlined=own.get("text-underline-style", "none") != "none",
            shade=_colour(own.get("background-color")),
            position="superscript" if height >= _LEAST_RISE else "subscript" if height <= -_LEAST_RISE else None,
        )

    def font(self, properties: dict[str, str]) -> str | None:
        name = properties.get("font-name")
        families = self._fonts.get(name) or name or properties.get("font-family", "")
        return families.partition(",")[0].strip("'") or None

    def _paragraph(self, name: str | None) -> ParagraphStyle:
        lineage = self._lineage("paragraph", name)
        own, names = _properties(lineage, "paragraph"), [each.get(f"{STYLE}name", "") for each in lineage]
        return ParagraphStyle(
            is_contents=any(re.fullmatch(r"Contents_20_\d+", each) for each in names),
            on_new_page=own.get("break-before") == "page",
            shade=_colour(own.get("background-color")),
            before=twips(own.get("margin-top")),
            after=twips(own.get("margin-bottom")),
            left=twips(own.get("margin-left")),
            first=twips(own.get("text-indent")),
            alignment=_ALIGNMENTS.get(own.get("text-align", "")),
            outline=0 if any(each.startswith(("Title", "Heading_20_")) for each in names) else None,
        )

    def list_of(self, paragraph: str | None) -> str | None:
        """The list style that a paragraph's style names; "" where it turns numbering off."""
        named = (each.get(f"{STYLE}list-style-name") for each in reversed(self._lineage("paragraph", paragraph)))
        return next((name for name in named if name is not None), None)

    def master_page(self, block: Element) -> str | None:
        """The page style that a paragraph or a table begins."""
        family, names = ("table", TABLE) if block.tag == f"{TABLE}table" else ("paragraph", TEXT)
        style = self._styles.get((family, block.get(f"{names}style-name", "")))
        return None if style is None else style.get(f"{STYLE}master-page-name")

    def cell(self, name: str | None, columns: Iterable[str | None]) -> CellStyle:
        own = _properties(self._lineage("table-cell", name), "table-cell")
        lineages = (self._lineage("table-column", each) for each in columns)
        widths = (_properties(lineage, "table-column").get("column-width") for lineage in lineages)
        is_ruled = any(key.startswith("border") and "solid" in value for key, value in own.items())
        return CellStyle(sum(map(twips, widths)), _colour(own.get("background-color")), is_ruled)

    def _lineage(self, family: str, name: str | None) -> list[Element]:
        """From the default down."""
        found: list[Element] = []
        while name and (style := self._styles.get((family, name))) is not None and len(found) < _DEEPEST:
            found.append(style)
            name = style.get(f"{STYLE}parent-style-name")
        default = self._styles.get((family, None))
        return [*([] if default is None else [default]), *reversed(found)]


def _properties(styles: Iterable[Element], kind: str) -> dict[str, str]:
    return attributes(*(each for style in styles for each in style.iterfind(f"{STYLE}{kind}-properties")))


def _colour(value: str | None) -> str | None:
    return value[1:] if value and _COLOUR.fullmatch(value) else None
