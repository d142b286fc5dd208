"""One spelling for characters that look alike on the page, so that the same words always read the same."""

import re
import unicodedata

LIGATURES = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "ﬅ": "st", "ﬆ": "st"}

_SPACES = "\r\x0b\x0c\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_INVISIBLE = "\x7f\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\ufffe\uffff" + "".join(
    chr(code) for code in [*range(0x20), *range(0x202A, 0x202F), *range(0x2066, 0x206A)] if chr(code) not in "\t\n"
)
_SYMBOL_BULLETS = "\uf0a7\uf0b7\uf0d8\uf076"  # from the Symbol and Wingdings fonts
_PLAIN = {
    **dict.fromkeys(_INVISIBLE, ""),
    **dict.fromkeys(_SPACES, " "),
    **dict.fromkeys(_SYMBOL_BULLETS, "•"),
    **dict.fromkeys("\u2010\u2011", "-"),
    **LIGATURES,
}
_ODD = re.compile(f"[{''.join(_PLAIN)}]")
CHANGES_LENGTH = "".join(odd for odd, shown in _PLAIN.items() if len(shown) != 1)


def plain(text: str) -> str:
    """Accents composed, ligatures spelled out, odd spaces made ordinary and invisible marks removed."""
    text = text.replace("\xa0", " ")  # some PDFs have one between every two words, and the pattern is slower
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _ODD.sub(lambda odd: _PLAIN[odd[0]], text))


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def cells_of(row: str) -> list[str]:
    """What stands between its tabs, with single spaces."""
    return [" ".join(words) for cell in row.split("\t") if (words := cell.split())]
