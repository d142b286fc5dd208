"""What a page draws, and where: one walk through its objects, for every check on what a person would see."""

from collections.abc import Iterable
from ctypes import byref, c_float, c_int, c_uint
from functools import partial
from typing import NamedTuple

import pypdfium2.raw as raw
from pypdfium2 import PdfMatrix, PdfPage

from firstread.documents.notices import is_white
from firstread.documents.pdf import calls
from firstread.documents.pdf.geometry import Rect
from firstread.documents.pdf.letters import Letters

_BOX = 6  # segments; a path of more is a curve or an outline
_THIN = 3  # points


class Cover(NamedTuple):
    """Something that may hide the text beneath it."""

    rect: Rect
    after: int  # the number of letterings drawn before it
    is_picture: bool = False


class Drawing:
    """Every rectangle is placed as if the page were upright."""

    def __init__(self, page: PdfPage, letters: Letters) -> None:
        self.letterings: list[object] = []  # PDFium's handles for its text objects
        self.places: list[Rect] = []  # of each lettering
        self.white: list[Rect] = []
        self.unpainted: list[Rect] = []  # as OCR lays its text over a scan
        self.pictures: list[Rect] = []
        self.curves: list[tuple[Rect, int]] = []  # each with the number of its segments
        self.rules: list[Rect] = []  # thin and level
        self.covers: list[Cover] = []
        self._letters = letters
        self._images: list[object] = []
        self._sides, self._colour = (c_float * 4)(), (c_uint * 4)(0, 0, 0, 255)
        self._side_addresses = [byref(c_float.from_buffer(self._sides, at)) for at in range(0, 16, 4)]
        self._colour_addresses = [byref(c_uint.from_buffer(self._colour, at)) for at in range(0, 16, 4)]
        self._add(map(partial(calls.page_object, page.raw), range(raw.FPDFPage_CountObjects(page.raw))), None)

    def rect(self, handle: object, placing: PdfMatrix | None) -> Rect:
        """An object's bounds. The usual matrix only scales and moves, and is applied by hand for speed."""
        calls.bounds_of(handle, *self._side_addresses)
        left, bottom, right, top = self._sides[:]
        if not placing:
            return self._letters.upright((left, bottom, right, top))
        a, b, c, d, e, f = placing.get()
        if b or c or a < 0:
            return self._letters.upright(placing.on_rect(left, bottom, right, top))
        if d < 0:
            bottom, top = top, bottom
        return self._letters.upright((left * a + e, bottom * d + f, right * a + e, top * d + f))

    def has_broken_picture(self) -> bool:
        """One that PDFium can't decode, and so leaves blank, though another viewer may show it."""
        for handle in self._images:
            if not (bitmap := raw.FPDFImageObj_GetBitmap(handle)):
                return True
            raw.FPDFBitmap_Destroy(bitmap)
        return False

    def _add(self, handles: Iterable[object], placing: PdfMatrix | None) -> None:
        for handle in handles:
            kind = calls.type_of(handle)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                self._add_lettering(handle, placing)
            elif kind == raw.FPDF_PAGEOBJ_PATH:
                self._add_path(handle, placing)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self.pictures.append(self.rect(handle, placing))
                self._images.append(handle)
                if self.letterings:
                    self.covers.append(Cover(self.pictures[-1], len(self.letterings), is_picture=True))
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                raw.FPDFPageObj_GetMatrix(handle, matrix := raw.FS_MATRIX())
                own = PdfMatrix.from_raw(matrix)
                inner = map(partial(calls.form_object, handle), range(raw.FPDFFormObj_CountObjects(handle)))
                self._add(inner, own.multiply(placing) if placing else own)

    def _add_lettering(self, handle: object, placing: PdfMatrix | None) -> None:
        self.letterings.append(handle)
        self.places.append(rect := self.rect(handle, placing))
        calls.fill_colour(handle, *self._colour_addresses)
        red, green, blue, alpha = self._colour[:]
        if not alpha or calls.render_mode(handle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            self.unpainted.append(rect)
        elif red and is_white(red, green, blue):
            self.white.append(rect)

    def _add_path(self, handle: object, placing: PdfMatrix | None) -> None:
        left, bottom, right, top = rect = self.rect(handle, placing)
        if (segments := raw.FPDFPath_CountSegments(handle)) > _BOX:
            self.curves.append((rect, segments))
        elif top - bottom <= _THIN < right - left:
            self.rules.append(rect)
        elif right - left > _THIN and self.letterings and _is_opaque(handle):
            self.covers.append(Cover(rect, len(self.letterings)))


def _is_opaque(path: object) -> bool:
    raw.FPDFPath_GetDrawMode(path, fill := c_int(), c_int())
    return fill.value != raw.FPDF_FILLMODE_NONE and not raw.FPDFPageObj_HasTransparency(path)
