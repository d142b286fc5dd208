"""Rich Text's control words for how text looks. Each holds until its group ends."""

from typing import Any, NamedTuple

from firstread.documents.conversion.rtf.header import Font, Header
from firstread.documents.conversion.styling import ParagraphStyle, Revision, TextStyle

_SWITCHES = {"b": "bold", "i": "italic", "caps": "capitals", "v": "hidden", "strike": "struck", "striked": "struck"}
_SWITCHES |= dict.fromkeys(("ul", "uldb", "ulw", "ulth", "uld"), "underlined")
_TEXT: dict[str, dict[str, Any]] = {
    "ulnone": {"underlined": False},
    "super": {"position": "superscript"},
    "sub": {"position": "subscript"},
    "nosupersub": {"position": None},
}
_COLOURS = {"cf": "colour", "cb": "shade", "chcbpat": "shade", "highlight": "shade"}
_LENGTHS = {"li": "left", "fi": "first", "sb": "before", "sa": "after"}
_ALIGNMENTS = {"ql": None, "qc": "center", "qr": "right", "qj": "both"}
_DELETED, _INSERTED = ("deleted", "mvf"), ("revised", "mvt")
_AUTHORS = ("revauth", "revauthdel", "mvauth")
_LEVELS = 9
_OTHERS = ("plain", "pard", "f", "fs", "up", "s", "outlinelevel", "pagebb", "cbpat", "intbl", "itap", "uc")
FORMATTING = frozenset().union(
    _SWITCHES, _TEXT, _COLOURS, _LENGTHS, _ALIGNMENTS, _DELETED, _INSERTED, _AUTHORS, _OTHERS
)


class Formatting(NamedTuple):
    font: Font
    text: TextStyle
    paragraph: ParagraphStyle = ParagraphStyle()
    depth: int = 0  # tables around the paragraph
    stand_ins: int = 1  # characters that follow each \u, for older readers

    @classmethod
    def plain(cls, header: Header) -> "Formatting":
        font = header.font(header.default_font)
        return cls(font, TextStyle(font.name, size=24))

    def after(self, name: str, number: int | None, header: Header) -> "Formatting":
        amount = number or 0
        if name == "plain":
            return self._replace(font=(plain := Formatting.plain(header)).font, text=plain.text)
        if name == "pard":
            return self._replace(paragraph=ParagraphStyle(), depth=0)
        if name == "f":
            return self._replace(font=(font := header.font(amount)), text=self.text._replace(font=font.name))
        if name in ("intbl", "itap"):
            return self._replace(depth=max(amount if name == "itap" else self.depth or 1, 0))
        if name == "uc":
            return self._replace(stand_ins=amount)
        if changes := self._of_text(name, number, header):
            return self._replace(text=self.text._replace(**changes))
        return self._replace(paragraph=self.paragraph._replace(**_of_paragraph(name, amount, header)))

    def _of_text(self, name: str, number: int | None, header: Header) -> dict[str, Any]:
        revision = self.text.revision
        if name in _SWITCHES:
            return {_SWITCHES[name]: number != 0}
        if name in _COLOURS:
            return {_COLOURS[name]: header.colours.get(number or 0)}
        if name == "fs":
            return {"size": abs(number or 24)}
        if name == "up":
            return {"lift": 6 if number is None else number or None}
        if name in _AUTHORS and revision:
            return {"revision": revision._replace(author=header.revisers.get(number or 0, revision.author))}
        if name in _DELETED:
            return {"revision": None if number == 0 else Revision("del", "Unknown")}
        if name in _INSERTED and not (revision and revision.kind == "del"):  # what is both was deleted last
            return {"revision": None if number == 0 else Revision("ins", "Unknown")}
        return _TEXT.get(name, {})


def _of_paragraph(name: str, number: int, header: Header) -> dict[str, Any]:
    if name in _LENGTHS:
        return {_LENGTHS[name]: number}
    if name in _ALIGNMENTS:
        return {"alignment": _ALIGNMENTS[name]}
    if name == "s":
        style = header.styles.get(number, "")
        return {
            "is_contents": style.startswith("toc "),
            "outline": 0 if style.startswith(("heading ", "title")) else None,
        }
    if name == "outlinelevel":
        return {"outline": number if 0 <= number < _LEVELS else None}
    if name == "cbpat":
        return {"shade": header.colours.get(number)}
    return {"on_new_page": True} if name == "pagebb" else {}
