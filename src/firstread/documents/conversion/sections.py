"""The pages of a Word copy: their size, and the headers and footers of each stretch of them."""

import re
from typing import Literal

from firstread.documents.conversion.body import Body

Margin = Literal["header", "footer"]
MarginPages = Literal["default", "first", "even"]
MARGIN_KINDS: tuple[Margin, ...] = ("header", "footer")

_TAG = re.compile(r"<(?!a:blip)[^>]*>")


class Sections:
    """A section ends where the header or footer changes."""

    def __init__(self, main: Body) -> None:
        self.page = {"w": 12_240, "h": 15_840, "top": 1_440, "right": 1_440, "bottom": 1_440, "left": 1_440}
        self.parts: dict[str, tuple[Margin, str]] = {}
        self._main = main
        self._names: dict[tuple[Margin, str], str] = {}  # by what each shows
        self._current: dict[tuple[Margin, MarginPages], str] = {}
        self._used = set[str]()
        self._start = 0

    def add(self, kind: Margin, body: Body) -> str | None:
        """Keeps a header or footer, and returns the name of its part; None if it is blank."""
        content = body.finished()
        if not (shown := _TAG.sub("", content).strip()):
            return None
        name = self._names.setdefault((kind, shown), f"{kind}{len(self._names)}")
        self.parts.setdefault(name, (kind, content))
        return name

    def use(self, pages: MarginPages, name: str | None) -> None:
        """Puts a header or footer on these pages, from here on."""
        if name is None or self._current.get(place := (self.parts[name][0], pages)) == name:
            return
        if self._main.length > self._start:
            self._main.end_section(self._properties(self._current))
            self._current = {place: name for place, name in self._current.items() if place[1] == "default"}
            self._start = self._main.length
        self._current[place] = name

    def ending(self) -> str:
        """The last section's properties. An unused header may still state a term, so it gets an empty section."""
        last = self._properties(self._current)
        for name in [name for name in self.parts if name not in self._used]:
            self._main.end_section(last)
            last = self._properties({(self.parts[name][0], "default"): name}, '<w:type w:val="continuous"/>')
        return last

    def _properties(self, margins: dict[tuple[Margin, MarginPages], str], start: str = "") -> str:
        self._used.update(margins.values())
        links = (f'<w:{kind}Reference w:type="{pages}" r:id="{name}"/>' for (kind, pages), name in margins.items())
        edges = " ".join(f'w:{side}="{abs(self.page[side])}"' for side in ("top", "right", "bottom", "left"))
        return (
            f'<w:sectPr>{"".join(links)}{start}<w:pgSz w:w="{abs(self.page["w"])}" w:h="{abs(self.page["h"])}"/>'
            f'<w:pgMar {edges} w:header="720" w:footer="720" w:gutter="0"/>'
            f"{'<w:titlePg/>' * any(pages == 'first' for _, pages in margins)}</w:sectPr>"
        )
