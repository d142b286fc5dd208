"""A page's characters and where each stands."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from ctypes import POINTER, byref, c_double, c_ushort, cast, create_string_buffer
from struct import Struct

import pypdfium2
import pypdfium2.raw as raw

from firstread.documents.pdf import calls
from firstread.documents.pdf.geometry import Rect, Strip, turned
from firstread.documents.text.characters import one_line

# Marks that stand in for a character, so that the others keep their indices. The first two are invisible.
GONE = "\u200b"  # struck out or covered: it still takes its room on the line
ECHO = "\u2060"  # a second copy, which takes none
PATCH = "\ufffc"  # the first of some that a picture covers

# PDFium ends a line with CR LF, or with a mark in place of a hyphen that it takes to split a word.
_LINE = re.compile(rf"[^\s\ufffe{ECHO}](?:[^\r\n\ufffe]*[^\s\ufffe{ECHO}])?\ufffe?")
_FOUR_FLOATS = Struct("4f").unpack  # an FS_RECTF, quicker than by its fields
_LONGEST_NAME = 128  # bytes
_DESCENT = 2  # points
_WORD = re.compile(rf"[^\s{ECHO}](?:\S*[^\s{ECHO}])?")
_SPACE = re.compile(r"\s+(?=\S)")


class Letters:
    def __init__(self, textpage: pypdfium2.PdfTextPage) -> None:
        self._textpage = textpage  # the handle dies with it
        self._handle = textpage.raw
        self._rect, self._matrix, self._x, self._y = raw.FS_RECTF(), raw.FS_MATRIX(), c_double(), c_double()
        self._rect_address = byref(self._rect)
        self._origin_address, self._matrix_address = (byref(self._x), byref(self._y)), byref(self._matrix)
        self.text = self._text(max(textpage.count_chars(), 0))
        samples = [_WORD.search(self.text, len(self.text) * part // 6) for part in range(1, 6)]
        turns = [round(self._angle(word.start()) / 90) % 4 for word in samples if word]
        self._turns = max(turns, key=turns.count, default=0)

    def box(self, index: int) -> Rect:
        """A character's box in the page's own coordinates, as high as the font."""
        return self.on_page(self.upright_box(index))

    def ink(self, index: int) -> Rect:
        """A character's upright box, no larger than what is drawn."""
        return self.upright(self._textpage.get_charbox(index))

    def baseline(self, index: int) -> float:
        x, y = self._x, self._y
        calls.origin(self._handle, index, *self._origin_address)
        return self.upright((x.value, y.value, x.value, y.value))[1] if self._turns else y.value

    def size(self, index: int) -> float:
        """In points."""
        raw.FPDFText_GetMatrix(self._handle, index, matrix := self._matrix)
        return abs(float(raw.FPDFText_GetFontSize(self._handle, index))) * math.hypot(matrix.c, matrix.d)

    def font(self, index: int) -> str:
        name = create_string_buffer(_LONGEST_NAME)
        raw.FPDFText_GetFontInfo(self._handle, index, name, _LONGEST_NAME, None)
        return name.value.decode(errors="replace")

    def lettering(self, index: int) -> object:
        """PDFium's handle for the text object that draws a character."""
        return raw.FPDFText_GetTextObject(self._handle, index)

    def text_of(self, lettering: object) -> str:
        return wide_string(raw.FPDFTextObj_GetText, lettering, self._handle)

    def is_generated(self, index: int) -> bool:
        """A space or line end that PDFium supposes, and the file does not draw."""
        return bool(raw.FPDFText_IsGenerated(self._handle, index) == 1)

    def respell(self, changes: Mapping[int, str]) -> None:
        characters = list(self.text)
        for index, character in changes.items():
            characters[index] = "\n" if characters[index] == "\ufffe" else character  # it also ends its line
        self.text = "".join(characters)

    def upright(self, rect: Rect) -> Rect:
        return turned(rect, self._turns) if self._turns else rect

    def on_page(self, upright: Rect) -> Rect:
        return turned(upright, -self._turns % 4)

    def lines(self) -> Iterator[Strip]:
        """In the order in which the file draws them."""
        for line in _LINE.finditer(self.text):
            start, end = line.span()
            first, last = self.upright_box(start), self.upright_box(end - 1)
            if max(abs(first[1] - last[1]), abs(first[3] - last[3])) <= min(first[3] - first[1], last[3] - last[1]):
                yield self._on_baseline(self.strip(start, end, (first, last)))
            else:
                yield from self._untangled(start, end)

    def words(self, strip: Strip) -> list[Strip]:
        if strip.index < 0:
            return [strip]
        return [
            self.strip(*word.span()) for word in _WORD.finditer(self.text, strip.index, strip.index + len(strip.text))
        ]

    def spaces(self, line: Strip, edge: int) -> Iterator[float]:
        """The widths of the spaces in a line, leaving out `edge` characters at each end."""
        for space in _SPACE.finditer(self.text, line.index, line.index + len(line.text) - edge + 1):
            if space.end() > line.index + edge:
                yield self.upright_box(space.end())[0] - self.upright_box(space.start() - 1)[2]

    def has_words_in(self, upright: Rect) -> bool:
        return any(map(str.isalnum, self._textpage.get_text_bounded(*self.on_page(upright))))

    def is_askew(self, strip: Strip) -> bool:
        """A watermark, or a stamp up the margin."""
        return 20 < (self._angle(strip.index) - self._turns * 90) % 360 < 340

    def _on_baseline(self, strip: Strip) -> Strip:
        """In some fonts a box ends where its letter does, which would make the spacing of lines look uneven."""
        baseline = self.baseline(strip.index + len(strip.text) - 1)
        if strip.bottom <= baseline < strip.bottom + strip.height / 2:
            strip.bottom = baseline - _DESCENT
        return strip

    def _untangled(self, start: int, end: int) -> Iterator[Strip]:
        """PDFium runs a line on into whatever is drawn across it, such as a watermark."""
        previous = start
        for index in range(start + 1, end):
            if self.text[index].isspace() or self.text[index] == ECHO:
                continue
            is_turned = 20 < (self._angle(index) - self._angle(previous)) % 360 < 340
            if is_turned or not self.strip(previous, previous + 1).touches(self.strip(index, index + 1)):
                yield self.strip(start, previous + 1)
                start = index
            previous = index
        yield self.strip(start, end)

    def upright_box(self, index: int) -> Rect:
        calls.loose_box(self._handle, index, self._rect_address)
        left, top, right, bottom = _FOUR_FLOATS(self._rect)
        return turned((left, bottom, right, top), self._turns) if self._turns else (left, bottom, right, top)

    def strip(self, start: int, end: int, ends: tuple[Rect, Rect] | None = None) -> Strip:
        first, last = ends or (self.upright_box(start), self.upright_box(end - 1))
        # The first character is often a bullet, and the last a footnote's mark; each is of an odd height.
        body = first if self.text[start].isalnum() and first[3] - first[1] >= last[3] - last[1] else last
        return Strip(self.text[start:end], min(first[0], last[0]), body[1], max(first[2], last[2]), body[3], start)

    def _angle(self, index: int) -> float:
        """Clockwise, in degrees. Taken from the baseline, since FPDFText_GetCharAngle counts the slant of italics."""
        calls.character_matrix(self._handle, index, self._matrix_address)
        return math.degrees(math.atan2(-self._matrix.b, self._matrix.a)) % 360

    def _text(self, count: int) -> str:
        """One character for each of PDFium's, so that offsets are its indices."""
        buffer = bytearray(4 * count + 2)
        written = raw.FPDFText_GetText(self._handle, 0, count, byref(c_ushort.from_buffer(buffer)))
        text = buffer[: 2 * max(written - 1, 0)].decode("utf-16-le", "replace")
        if len(text) == count:
            return text
        codes = (raw.FPDFText_GetUnicode(self._handle, index) for index in range(count))
        return "".join(
            "\ufffe" if code == 2 else chr(code) if code < 0xD800 or 0xDFFF < code < 0x110000 else "\ufffd"
            for code in codes
        )


def wide_string(getter: Callable[..., int], *arguments: object) -> str:
    """Calls one of PDFium's functions that fill a buffer with UTF-16, and returns the text."""
    size = getter(*arguments, None, 0)
    buffer = create_string_buffer(size)
    getter(*arguments, cast(buffer, POINTER(c_ushort)), size)
    return one_line(buffer.raw.decode("utf-16-le", "replace"))
