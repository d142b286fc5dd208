"""What a page draws, and where: one walk through its objects, for every check on what a person would see."""

from collections.abc import Iterable
from ctypes import byref, c_float, c_int, c_uint
from functools import partial
from typing import NamedTuple

import pypdfium2.raw as raw
from pypdfium2 import PdfMatrix, PdfPage

from firstread.documents.notices import is_white
from firstread.documents.pdf.letters import Letters, Rect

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
        self.letterings: list[object] = []  # PDFium's handles
        self.places: list[Rect] = []  # of each lettering
        self.white: list[Rect] = []
        self.unpainted: list[Rect] = []  # as OCR lays its text over a scan
        self.pictures: list[Rect] = []
        self.curves: list[tuple[Rect, int]] = []  # each with the number of its segments
        self.rules: list[Rect] = []  # thin and level
        self.covers: list[Cover] = []
        self._letters = letters
        self._images: list[object] = []
        self._sides = c_float(), c_float(), c_float(), c_float()
        self._colour = c_uint(), c_uint(), c_uint(), c_uint(255)
        self._side_addresses, self._colour_addresses = [*map(byref, self._sides)], [*map(byref, self._colour)]
        self._add(map(partial(raw.FPDFPage_GetObject, page.raw), range(raw.FPDFPage_CountObjects(page.raw))), None)

    def rect(self, handle: object, placing: PdfMatrix | None) -> Rect:
        left, bottom, right, top = self._sides
        raw.FPDFPageObj_GetBounds(handle, *self._side_addresses)
        rect = (left.value, bottom.value, right.value, top.value)
        return self._letters.upright(placing.on_rect(*rect) if placing else rect)

    def has_broken_picture(self) -> bool:
        """One that PDFium can't decode, and so leaves blank, though another viewer may show it."""
        for handle in self._images:
            if not (bitmap := raw.FPDFImageObj_GetBitmap(handle)):
                return True
            raw.FPDFBitmap_Destroy(bitmap)
        return False

    def _add(self, handles: Iterable[object], placing: PdfMatrix | None) -> None:
        for handle in handles:
            kind = raw.FPDFPageObj_GetType(handle)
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
                inner = map(partial(raw.FPDFFormObj_GetObject, handle), range(raw.FPDFFormObj_CountObjects(handle)))
                self._add(inner, own.multiply(placing) if placing else own)

    def _add_lettering(self, handle: object, placing: PdfMatrix | None) -> None:
        self.letterings.append(handle)
        self.places.append(rect := self.rect(handle, placing))
        red, green, blue, alpha = self._colour
        raw.FPDFPageObj_GetFillColor(handle, *self._colour_addresses)
        if not alpha.value or raw.FPDFTextObj_GetTextRenderMode(handle) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
            self.unpainted.append(rect)
        elif is_white(red.value, green.value, blue.value):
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
