"""An empty Word document in our styles, from which each one that we write starts."""

from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_TAB_ALIGNMENT
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Inches, Pt, RGBColor
from docx.text.font import Font

WIDTH = Inches(6.7)  # between the margins
INK, NAVY, GREY, RED, AMBER, BLUE = "1C2430", "1F3A5F", "586272", "B3261E", "8A5300", "1747A6"
RULE, WASH, WARM = "C9CED6", "EEF2F7", "FDF3DF"
SANS, SERIF = "Arial", "Times New Roman"


class Style(NamedTuple):
    name: str
    size: float | None = None  # points, as are `before` and `after`
    colour: str | None = None
    face: str | None = None
    bold: bool | None = None
    before: float = 0
    after: float = 4
    leads: bool = False  # it stays on the page of what follows it
    bar: str | None = None  # the colour of a line down its left side
    fill: str | None = None


# By the outline's names for them.
PARAGRAPHS = {
    "body": Style("Normal", 10, INK, SANS),
    "kicker": Style("Subtitle", 8.5, GREY, after=0),
    "title": Style("Title", 18, face=SERIF, bold=True, after=2),
    "heading 1": Style("Heading 1", 14, NAVY, SERIF, True, before=15, after=5, leads=True),
    "heading 2": Style("Heading 2", 11, bold=True, before=11, after=1, leads=True),
    "byline": Style("Byline", 9, leads=True),
    "lead_in": Style("Lead-in", 9, after=2, leads=True),
    "quote": Style("Quote", 10.5, face=SERIF, after=6, bar=RULE),
    "outcome": Style("Outcome", before=8, after=9, bar=NAVY, fill=WASH),
    "alert": Style("Alert", before=8, after=9, bar=AMBER, fill=WARM),
    "bullet": Style("List Bullet", after=2),
    "cell": Style("Table Text", 9, before=2, after=2),
    "gap": Style("After Table", 4, after=0),
    "footer": Style("Footer", 8, GREY),
}
LOOKS = {
    "strong": Style("Strong", bold=True),
    "muted": Style("Muted", colour=GREY),
    "quoted": Style("Quoted", 9.5, face=SERIF),
    "removed": Style("Removed", colour=RED),
    "added": Style("Added", colour=BLUE),
    "high": Style("High Risk", colour=RED, bold=True),
    "medium": Style("Medium Risk", colour=AMBER, bold=True),
    "low": Style("Low Risk", colour="3D5A80", bold=True),
}
_KEPT_PARTS = {getattr(RELATIONSHIP_TYPE, name) for name in ("OFFICE_DOCUMENT", "STYLES", "NUMBERING", "SETTINGS")}
_BULLETS = 1  # the list of that number in python-docx's template


def blank() -> Document:
    return docx.Document(BytesIO(_saved()))


def element(tag: str, *children: BaseOxmlElement, **attributes: object) -> Any:
    """For what python-docx has no property for: borders, shading and fields."""
    made = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(each) for name, each in attributes.items()})
    made.extend(children)
    return made


def line(side: str, colour: str, eighths: int = 4, space: int = 0) -> Any:
    return element(side, val="single", sz=eighths, space=space, color=colour)


def shade(colour: str) -> Any:
    return element("shd", val="clear", color="auto", fill=colour)


@cache
def _saved() -> bytes:
    document = docx.Document()
    _strip(document)
    for key, style in PARAGRAPHS.items():
        _add_paragraph_style(document, key, style)
    for style in LOOKS.values():
        added = document.styles.add_style(style.name, WD_STYLE_TYPE.CHARACTER, builtin=style.name == "Strong")
        _set(added.font, style)
    styles = document.styles
    styles["Subtitle"].font.all_caps = styles["Removed"].font.strike = styles["Added"].font.underline = True
    styles["Footer"].paragraph_format.tab_stops.add_tab_stop(WIDTH, WD_TAB_ALIGNMENT.RIGHT)
    page = document.sections[0]
    page.left_margin = page.right_margin = Inches((8.5 - WIDTH.inches) / 2)
    page.top_margin, page.bottom_margin = Inches(0.8), Inches(0.9)
    document.save(saved := BytesIO())
    return saved.getvalue()


def _strip(document: Document) -> None:
    """python-docx's template has an author, a thumbnail and 900 KB of styles, and opens in compatibility mode."""
    for links in (document.part.package.rels, document.part.rels):
        for name in [name for name, link in links.items() if link.reltype not in _KEPT_PARTS]:
            del links[name]
    styles, numbering = document.styles.element, document.part.numbering_part.element
    styles[:] = styles.xpath("w:style[@w:default][not(@w:type='paragraph')]")
    for link in numbering.xpath(".//w:pStyle[@w:val!='ListBullet']"):
        link.getparent().remove(link)
    mode = element("compatSetting", name="compatibilityMode", uri="http://schemas.microsoft.com/office/word", val=15)
    document.settings.element[:] = [element("compat", mode)]


def _add_paragraph_style(document: Document, key: str, style: Style) -> None:
    is_ours = key in ("byline", "lead_in", "outcome", "alert", "cell", "gap")
    added = document.styles.add_style(style.name, WD_STYLE_TYPE.PARAGRAPH, builtin=not is_ours)
    if key == "body":
        added.element.default = True
    else:
        added.base_style = document.styles["Normal"]
    _set(added.font, style)
    # Borders and shading go in first: python-docx then puts what it knows where the schema wants it.
    properties, layout = added.element.get_or_add_pPr(), added.paragraph_format
    if style.bar:
        padding = [line(side, style.fill, space=4) for side in ("top", "bottom") if style.fill]
        properties.append(element("pBdr", *padding[:1], line("left", style.bar, 20, space=8), *padding[1:]))
        layout.left_indent = Pt(11)
    if style.fill:
        properties.insert(1, shade(style.fill))
    if key == "heading 1":
        properties.append(element("pBdr", line("bottom", RULE, space=2)))
    if key.startswith("heading"):
        properties.append(element("outlineLvl", val=int(key[-1]) - 1))
    if key == "bullet":
        properties.get_or_add_numPr().get_or_add_numId().val = _BULLETS
    layout.space_before, layout.space_after = Pt(style.before), Pt(style.after)
    layout.keep_with_next, layout.widow_control = style.leads, True


def _set(font: Font, style: Style) -> None:
    font.bold = style.bold
    if style.face:
        font.name = style.face
    if style.size:
        font.size = Pt(style.size)
    if style.colour:
        font.color.rgb = RGBColor.from_string(style.colour)
