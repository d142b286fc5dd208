"""One page of a PDF, read."""

from contextlib import closing
from dataclasses import dataclass, field

import pypdfium2

from firstread.documents.garble import is_garbled
from firstread.documents.notices import Caution, Unread
from firstread.documents.pdf.geometry import Strip
from firstread.documents.pdf.layout import columns_of
from firstread.documents.pdf.letters import PATCH
from firstread.documents.pdf.pdfium import Pdf
from firstread.documents.pdf.sight.pictures import picture_notices
from firstread.documents.pdf.sight.view import View
from firstread.documents.pdf.sight.visibility import has_undrawn_text, has_unseen_text
from firstread.documents.pdf.spacing import lines_in, shown
from firstread.documents.structure.flow import Line

_MARGIN = 66  # points


@dataclass(slots=True)
class Sheet:
    number: int
    lines: list[Line] = field(default_factory=list)
    askew: list[Line] = field(default_factory=list)  # watermarks and stamps
    line_number: Strip | None = None  # one in the margin of this page or an earlier one
    is_scanned: bool = False
    is_garbled: bool = False
    is_damaged: bool = False
    has_picture: bool = False  # too small for a scan, too wide for a logo
    has_struck_text: bool = False
    has_covered_text: bool = False
    has_unseen_text: bool = False
    has_hidden_layer: bool = False
    has_comments: bool = False
    has_attachment: bool = False

    @property
    def is_patched(self) -> bool:
        """A picture covers some words, and may show others."""
        return any(PATCH in line.text for line in self.lines)


def read_sheet(pdf: Pdf, number: int, line_number: Strip | None) -> Sheet:
    try:
        with closing(pdf[number - 1]) as page, closing(page.get_textpage()) as textpage:
            view = View(pdf, number, page, textpage, line_number)
            letters, marks, drawing, level = view.letters, view.marks, view.drawing, view.level
            _, bottom, _, top = letters.upright(page.get_bbox())
            body = (bottom + _MARGIN, top - _MARGIN)
            pictured = picture_notices(page, letters, view.stored, drawing, marks.stamps)
            apart = filter(None, [*map(shown, view.askew), marks.stamped])
            return Sheet(
                number,
                is_scanned=Unread.PICTURE in pictured,
                has_picture=Caution.PICTURE in pictured,
                has_struck_text=view.has_struck_text,
                has_covered_text=view.has_covered_text,
                has_unseen_text=has_unseen_text(page, letters, level, drawing),
                has_hidden_layer=pdf.has_layers and has_undrawn_text(page, letters, drawing),
                lines=[
                    line for rows in columns_of(letters, level, marks.fillings) for line in lines_in(rows, number, body)
                ],
                askew=[Line(text, in_margin=True, page=number) for text in apart],
                line_number=view.line_number,
                is_garbled=is_garbled(letters.text),
                has_comments=marks.has_comments,
                has_attachment=marks.has_attachment,
            )
    except pypdfium2.PdfiumError:
        return Sheet(number, is_damaged=True)
