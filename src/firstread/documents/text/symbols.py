"""Characters that show as something other than their code says: note marks, and tick boxes in symbol fonts."""

import re
from functools import lru_cache

_MARKS = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏᵐ"
_RAISED = str.maketrans("0123456789abcdefghijkm", _MARKS)
_MARKED = re.compile(rf"¹[/⁄][2₂](?!\d)|[{_MARKS}](?:,?[{_MARKS}])*")
_NOTE_MARK = re.compile(r"[\W\d]*|\W*[a-z]\W*")  # and not the "st" of "1st"
_PRIVATE = 0xF000  # a symbol font's character is stored as its own code, or as that and this

_WINGDINGS = {**dict.fromkeys("opqr¨", "☐"), **dict.fromkeys("xýþ", "☒"), "ü": "✓", "û": "✗"}
_WINGDINGS_2 = {**dict.fromkeys("£*05", "☐"), **dict.fromkeys("QRST", "☒"), "P": "✓", "O": "✗"}
_FONTS = {
    "wingdings2": _WINGDINGS_2,
    "wingdings3": {},
    "wingdings": _WINGDINGS,
    "webdings": {"c": "☐"},
    "zapfdingbats": dict.fromkeys("opqr❏❐❑❒", "☐"),
    # LibreOffice draws with this in place of any of the others, and keeps the code.
    "opensymbol": {chr(_PRIVATE + ord(code)): box for code, box in (_WINGDINGS_2 | _WINGDINGS).items()},
}
SYMBOL_CODES = "".join({code for boxes in _FONTS.values() for code in boxes})
_IN_ANY_FONT = {**dict.fromkeys("□◻", "☐"), **dict.fromkeys("⊠⌧🗵🗷🗹", "☒")}
BOXES = str.maketrans(_IN_ANY_FONT)
OTHER_BOXES = "".join(_IN_ANY_FONT)


def raised(text: str) -> str:
    """Text that is set above the line, so that "7" with the note mark "1" is never 71. One character for one."""
    return text.translate(_RAISED) if _NOTE_MARK.fullmatch(text) else text


def unmarked(text: str, start: int, end: int) -> str:
    """The same text with spaces for the note marks in one passage, so that "7¹ days" is found as a period."""
    if not _MARKED.search(text, start, end):
        return text
    passage = _MARKED.sub(lambda mark: ("½" if mark[0][1:2] in ("/", "⁄") else "").ljust(len(mark[0])), text[start:end])
    return text[:start] + passage + text[end:]


def is_symbol_font(font: str) -> bool:
    return _boxes_of(font) is not None


def box_in(font: str, character: str) -> str | None:
    """The box or tick that the font draws for this character, if it is one."""
    boxes = _boxes_of(font) or {}
    code = ord(character)
    return boxes.get(character) or (boxes.get(chr(code - _PRIVATE)) if code >> 8 == _PRIVATE >> 8 else None)


def bullet_in(font: str, character: str) -> str:
    """A list's mark: a tick box stays one, and any other is a plain bullet."""
    shown = box_in(font, character) or character
    return shown if shown in "☐☒☑" else "•"


@lru_cache(maxsize=256)
def _boxes_of(font: str) -> dict[str, str] | None:
    name = "".join(filter(str.isalnum, font.lower()))  # "ABCDEF+Wingdings-Regular", "Wingdings 2"
    return next((boxes for family, boxes in _FONTS.items() if family in name), None)
