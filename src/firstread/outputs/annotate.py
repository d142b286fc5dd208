"""A PDF contract with each edit highlighted and stated in a note. The other side reads it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from io import BytesIO
from itertools import groupby

from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Highlight, MarkupAnnotation, Text
from pypdf.constants import AnnotationFlag
from pypdf.generic import ArrayObject, FloatObject, NameObject, NumberObject, TextStringObject

from firstread.documents.pdf.highlights import Box, boxes
from firstread.domain.document import Document, Span
from firstread.domain.reviews.edit import Edit
from firstread.outputs.marks import PDF_KEY
from firstread.outputs.memo.passages import request
from firstread.outputs.words import printable

_COLOURS = {"replace": "ffe066", "delete": "ffb3ab", "insert": "a9d4ff", "comment": "ffe066"}
_LEAD_IN = 40  # characters highlighted before the place of a new clause
_ICON = 18  # points


def annotated(
    data: bytes, document: Document, edits: Sequence[Edit], author: str, at: datetime, reference: str
) -> bytes:
    """Notes are numbered like the rows of the table of changes."""
    writer = PdfWriter(clone_from=PdfReader(BytesIO(data)))
    writer.add_metadata({PDF_KEY: reference})
    # Edits at one place share a mark: stacked highlights hide the words, and all notes but the top one.
    places: dict[Span, dict[int, Edit]] = {}
    for number, edit in enumerate(edits, 1):
        places.setdefault(_span(document, edit), {})[number] = edit
    for (span, numbered), lines in zip(places.items(), boxes(data, document, list(places)), strict=True):
        number, edit = next(iter(numbered.items()))
        by_page = groupby(lines, lambda box: box.page)
        marks: list[tuple[int, MarkupAnnotation]] = [(page, _highlight(list(own), edit)) for page, own in by_page]
        if not marks:  # a scanned page has no words to highlight
            page = found.number if (found := document.page_at(span.start)) else 1
            frame = writer.pages[page - 1].cropbox
            top = frame.top - _ICON * (1 + number % 30)
            marks = [(page, Text(rect=(frame.left + 4, top - _ICON, frame.left + 4 + _ICON, top), text=""))]
        for index, (page, mark) in enumerate(marks):
            note = "\n\n".join(f"{n}. {'(continued)' if index else request(each)}" for n, each in numbered.items())
            mark[NameObject("/Contents")] = TextStringObject(printable(note))
            mark[NameObject("/T")] = TextStringObject(printable(author))
            mark[NameObject("/M")] = TextStringObject(f"D:{at.astimezone(UTC):%Y%m%d%H%M%S}Z")
            mark[NameObject("/F")] = NumberObject(AnnotationFlag.PRINT)
            writer.add_annotation(page - 1, mark)
    out = BytesIO()
    writer.write(out)
    return out.getvalue()


def _span(document: Document, edit: Edit) -> Span:
    if edit.kind != "insert":
        return Span(start=edit.start, end=edit.end)
    line = document.text.rfind("\n", 0, edit.start) + 1
    return Span(start=max(line, document.text.rfind(" ", 0, max(edit.start - _LEAD_IN, 0)) + 1), end=edit.start)


def _highlight(lines: Sequence[Box], edit: Edit) -> Highlight:
    _, lefts, bottoms, rights, tops = zip(*lines, strict=True)
    corners = [n for b in lines for n in (b.left, b.top, b.right, b.top, b.left, b.bottom, b.right, b.bottom)]
    return Highlight(
        rect=(min(lefts), min(bottoms), max(rights), max(tops)),
        quad_points=ArrayObject(map(FloatObject, corners)),
        highlight_color=_COLOURS[edit.kind],
    )
