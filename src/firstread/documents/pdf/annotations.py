"""What is laid over a page: filled fields, typed notes, stamps and comments."""

from collections.abc import Iterator
from contextlib import closing
from ctypes import byref
from dataclasses import dataclass, field

import pypdfium2
import pypdfium2.raw as raw

from firstread.documents.pdf.geometry import Rect, Strip
from firstread.documents.pdf.letters import Letters, wide_string
from firstread.documents.text.characters import one_line

_NO_MARK_UP = (raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FILEATTACHMENT)
_STAMPS = (raw.FPDF_ANNOT_STAMP, raw.FPDF_ANNOT_WATERMARK)
_LINES = (raw.FPDF_ANNOT_LINE, raw.FPDF_ANNOT_POLYLINE)
_COVERS = (*_STAMPS, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_SQUARE)
_THIN = 2  # points
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)


@dataclass(slots=True)
class Annotations:
    fillings: list[Strip] = field(default_factory=list)
    stamps: list[Rect] = field(default_factory=list)
    rules: list[Rect] = field(default_factory=list)
    covers: list[tuple[Rect, bool]] = field(default_factory=list)  # each with whether it may be a picture
    stamped: str = ""  # their words
    has_comments: bool = False
    has_attachment: bool = False


def annotations(pdf: pypdfium2.PdfDocument, number: int, page: pypdfium2.PdfPage, letters: Letters) -> Annotations:
    found = Annotations()
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        kind, text = raw.FPDFAnnot_GetSubtype(annotation), ""
        raw.FPDFAnnot_GetRect(annotation, byref(rect := raw.FS_RECTF()))
        (left, right), (bottom, top) = sorted((rect.left, rect.right)), sorted((rect.bottom, rect.top))
        upright = letters.upright((left, bottom, right, top))
        is_rule = kind in _LINES and min(right - left, top - bottom) <= _THIN  # it matters only if it crosses words
        if raw.FPDFAnnot_GetFlags(annotation) & (raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW):
            pass
        elif kind == raw.FPDF_ANNOT_FREETEXT:
            text = wide_string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
        elif kind == raw.FPDF_ANNOT_WIDGET:
            text = _field_value(pdf, annotation)
        elif kind in _STAMPS:
            found.stamps.append(upright)
        elif kind == raw.FPDF_ANNOT_STRIKEOUT:
            found.rules += list(_strokes(annotation, letters)) or [upright]
        elif is_rule:
            found.rules.append(upright)
        if kind in _COVERS:
            found.covers.append((upright, kind in _STAMPS))
        found.has_comments |= not (text or is_rule or kind in _NO_MARK_UP or kind in _STAMPS)
        found.has_attachment |= kind == raw.FPDF_ANNOT_FILEATTACHMENT
        raw.FPDFPage_CloseAnnot(annotation)
        if text:
            left, bottom, right, top = upright
            found.fillings.append(Strip(text, left, max(bottom, top - 16), right, top))  # placed by its first line
    if found.stamps:
        found.stamped = _stamped(pdf, number)
        found.has_comments |= not found.stamped
    return found


def _strokes(annotation: object, letters: Letters) -> Iterator[Rect]:
    """The text that a strike-out marks, a line at a time."""
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, byref(quad := raw.FS_QUADPOINTSF()))
        across, up = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
        yield letters.upright((min(across), min(up), max(across), max(up)))


def _stamped(pdf: pypdfium2.PdfDocument, number: int) -> str:
    """PDFium reads only a page's own text, so the stamps are printed on a blank copy of the page."""
    with closing(pypdfium2.PdfDocument.new()) as copy:
        copy.import_pages(pdf, [number - 1])
        with closing(copy[0]) as page:
            for index in reversed(range(raw.FPDFPage_CountObjects(page))):
                raw.FPDFPage_RemoveObject(page, drawn := raw.FPDFPage_GetObject(page, index))
                raw.FPDFPageObj_Destroy(drawn)
            for index in reversed(range(raw.FPDFPage_GetAnnotCount(page))):
                is_stamp = raw.FPDFAnnot_GetSubtype(annotation := raw.FPDFPage_GetAnnot(page, index)) in _STAMPS
                raw.FPDFPage_CloseAnnot(annotation)
                if not is_stamp:
                    raw.FPDFPage_RemoveAnnot(page, index)
            page.gen_content()
            raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        with closing(copy[0]) as page, closing(page.get_textpage()) as textpage:
            return one_line(Letters(textpage).text)


def _field_value(pdf: pypdfium2.PdfDocument, annotation: object) -> str:
    kind = raw.FPDFAnnot_GetFormFieldType(pdf.formenv, annotation) if pdf.formenv else None
    if kind in _TICKED:
        return "☒" if raw.FPDFAnnot_IsChecked(pdf.formenv, annotation) else "☐"
    if kind in _TYPED:
        return wide_string(raw.FPDFAnnot_GetFormFieldValue, pdf.formenv, annotation)
    return wide_string(raw.FPDFAnnot_GetStringValue, annotation, b"V")  # merging PDFs often leaves fields with no form
