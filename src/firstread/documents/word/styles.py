"""What a paragraph or run inherits from its style."""

from typing import NamedTuple

from firstread.documents.word.looks import Look, look_of
from firstread.documents.word.package import Element, W, integer, is_on, switch, value

_BODY_TEXT = 9  # the outline level of a paragraph that is no heading


class WordStyle(NamedTuple):
    lineage: tuple[str, ...] = ()  # its id, then those of the styles that it is based on
    list_id: int | None = None
    list_level: int | None = None
    is_hidden: bool = False
    is_heading: bool = False
    is_contents: bool = False
    look: Look = Look()


class Styles:
    def __init__(self, root: Element | None) -> None:
        found = [] if root is None else root.findall(f"{W}style")
        self._elements = {style.get(f"{W}styleId", ""): style for style in found}
        self._resolved: dict[str | None, WordStyle] = {None: WordStyle()}
        defaults = (style for style in found if style.get(f"{W}default") in ("1", "true"))
        self.default = next((each.get(f"{W}styleId") for each in defaults if each.get(f"{W}type") == "paragraph"), None)

    def __getitem__(self, style_id: str | None) -> WordStyle:
        if style_id not in self._resolved:
            lineage: list[str] = []
            ancestor = style_id
            while ancestor in self._elements and ancestor not in lineage and len(lineage) < 50:
                lineage.append(ancestor)
                ancestor = value(self._elements[ancestor], "basedOn")
            style = WordStyle(tuple(lineage))
            for ancestor in reversed(lineage):
                style = _overlaid(style, self._elements[ancestor])
            self._resolved[style_id] = style
        return self._resolved[style_id]

    def hides(self, paragraph: WordStyle, properties: Element | None) -> bool:
        """Whether a run with these properties is hidden text, in a paragraph of this style."""
        is_hidden = paragraph.is_hidden
        for setting in () if properties is None else properties.iterchildren(f"{W}rStyle", f"{W}vanish"):
            if setting.tag == f"{W}vanish":
                is_hidden = is_on(setting)
            else:
                is_hidden |= self[setting.get(f"{W}val")].is_hidden
        return is_hidden


def _overlaid(style: WordStyle, element: Element) -> WordStyle:
    name = (value(element, "name") or "").lower()
    numbering = element.find(f"{W}pPr/{W}numPr")
    outline = integer(element.find(f"{W}pPr"), "outlineLvl")
    own = {
        "list_id": integer(numbering, "numId"),
        "list_level": integer(numbering, "ilvl"),
        "is_hidden": switch(element.find(f"{W}rPr"), "vanish"),
        "is_heading": name.startswith(("heading ", "title")) or (None if outline is None else outline < _BODY_TEXT),
        "is_contents": name.startswith("toc "),
        "look": style.look.under(look_of(element.find(f"{W}pPr"))).under(look_of(element.find(f"{W}rPr"))),
    }
    return style._replace(**{key: setting for key, setting in own.items() if setting is not None})  # type: ignore[arg-type]
