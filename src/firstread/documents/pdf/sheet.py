"""One page of a PDF, read."""

from contextlib import closing
from dataclasses import dataclass, field

import pypdfium2

from firstread.documents.garble import is_garbled
from firstread.documents.notices import Caution, PageCaution, Unread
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
    cautions: set[PageCaution] = field(default_factory=set)
    is_scanned: bool = False
    is_garbled: bool = False
    is_damaged: bool = False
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
            applying = {
                PageCaution.COMMENTED: marks.has_comments,
                PageCaution.STRUCK_OUT: view.has_struck_text,
                PageCaution.COVERED: view.has_covered_text,
                PageCaution.FAINT: has_unseen_text(page, letters, level, drawing),
                PageCaution.LAYERED: pdf.has_layers and has_undrawn_text(page, letters, drawing),
                PageCaution.PICTURE: Caution.PICTURE in pictured,
            }
            columns = columns_of(letters, level, marks.fillings)
            return Sheet(
                number,
                lines=[line for rows in columns for line in lines_in(rows, number, body)],
                askew=[Line(text, in_margin=True, page=number) for text in apart],
                line_number=view.line_number,
                cautions={caution for caution, applies in applying.items() if applies},
                is_scanned=Unread.PICTURE in pictured,
                is_garbled=is_garbled(letters.text),
                has_attachment=marks.has_attachment,
            )
    except pypdfium2.PdfiumError:
        return Sheet(number, is_damaged=True)
