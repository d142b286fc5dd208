"""The lines that an OCR engine saw, put in reading order like those of any other page."""

from collections.abc import Sequence
from typing import NamedTuple

from firstread.documents.pdf.geometry import Strip
from firstread.documents.pdf.layout import columns_of
from firstread.documents.pdf.spacing import lines_in
from firstread.documents.structure.flow import flow

ILLEGIBLE = "\ufffd"  # ends the text of a page on which a passage could not be made out
_SURE = 50  # per cent
_PASSAGE = 12  # doubtful words: more than signatures and stamps give


class OcrLine(NamedTuple):
    """A line, in points from the page's top left corner. `middle` is taken at its left end, since scans are askew."""

    text: str
    confidence: float  # per cent
    left: float
    right: float
    middle: float
    height: float


def page_text(seen: Sequence[OcrLine]) -> str:
    """A paragraph a line. Empty if most of the page is in doubt."""
    doubtful = sum(len(line.text.split()) for line in seen if line.confidence < _SURE)
    if doubtful * 2 >= sum(len(line.text.split()) for line in seen):
        return ""
    strips = [
        Strip(text, left, -middle - height / 2, right, -middle + height / 2)
        for text, _, left, right, middle, height in seen
    ]
    lines = (line for rows in columns_of(None, strips, ()) for line in lines_in(rows, None))
    text = "\n\n".join(paragraph.text for paragraph in flow(lines))
    return f"{text}\n{ILLEGIBLE}" if doubtful > _PASSAGE else text
