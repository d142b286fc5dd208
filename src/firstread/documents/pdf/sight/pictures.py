"""Whether a page shows more than its text says: a scan, a pasted table, or lettering drawn as curves."""

from collections.abc import Iterator, Sequence

import pypdfium2

from firstread.documents.notices import FileNotice, Unread, is_large_picture, picture_notice
from firstread.documents.pdf.geometry import Rect, Strip, around
from firstread.documents.pdf.letters import Letters
from firstread.documents.pdf.sight.drawing import Drawing
from firstread.documents.pdf.sight.rendering import Rendering

OWN_TEXT = 300  # characters; a scan may carry a stamp of fewer

_POINTS = 72  # to the inch
_PROSE = 40  # characters in a line; shorter ones may be typed over a scanned form
_ROOM_FOR_A_PICTURE = 110  # points of a page's height with no line of prose
_LETTERHEAD = 160  # points at the top of a page
_OUTLINED_TEXT = 1500  # segments of drawn curves; a table or a signature has fewer
_LEAST_INK = 60  # dark points on a page that is not blank: about one word
_LEAST_INK_BESIDE_TEXT = 3000  # more than signatures leave
_MARGIN = 50  # points; a picture that reaches into it is part of the stationery


def picture_notices(
    page: pypdfium2.PdfPage, letters: Letters, lines: Sequence[Strip], drawing: Drawing, stamps: Sequence[Rect]
) -> set[FileNotice | None]:
    """It holds Unread.PICTURE if the page should go to OCR."""
    if _is_scanned(page, letters, lines, drawing, stamps):
        return {Unread.PICTURE}
    _, floor, _, ceiling = letters.upright(page.get_bbox())
    notices = set[FileNotice | None]()
    for left, bottom, right, top in drawing.pictures:
        is_first = not any(line.bottom > top for line in lines) and top > ceiling - _LETTERHEAD
        notice = picture_notice((right - left) / _POINTS, (top - bottom) / _POINTS, may_be_letterhead=is_first)
        if notice in (None, *notices) or bottom < floor + _MARGIN or top > ceiling - _MARGIN:
            continue
        is_backdrop = any(bottom < line.bottom and line.top < top and left < line.left < right for line in lines)
        if not is_backdrop and _ink(page, letters, (left, bottom, right, top), lines) > _LEAST_INK:
            notices.add(notice)
    return notices


def _is_scanned(
    page: pypdfium2.PdfPage, letters: Letters, lines: Sequence[Strip], drawing: Drawing, stamps: Sequence[Rect]
) -> bool:
    bounds = letters.upright(page.get_bbox())
    has_own_text = len(letters.text) >= OWN_TEXT
    bare = [band for band in _bare_bands(bounds, lines) if not has_own_text or band[0] < bounds[3] - _LETTERHEAD]
    pictures = [*stamps, *drawing.pictures]
    if drawing.letterings and not lines:  # in a font that names no characters
        pictures.append(bounds)
    segments = sum(count for rect, count in drawing.curves if any(_height_within(rect, band) > 0 for band in bare))
    for band in bare:
        # Scanners may store a page as many strips, so the pictures in a band are taken together.
        if not (inside := [rect for rect in pictures if _height_within(rect, band) > 0]):
            continue
        left, bottom, right, top = around(inside)
        area = (left, max(bottom, band[0]), right, min(top, band[1]))
        covered = sum((rect[2] - rect[0]) * _height_within(rect, band) for rect in inside)
        if is_large_picture((right - left) / _POINTS, covered / _POINTS**2):
            ink = _ink(page, letters, area, lines)
            least = _LEAST_INK_BESIDE_TEXT if has_own_text else _LEAST_INK
            if ink > least or (not ink and drawing.has_broken_picture()):
                return True
    return segments > _OUTLINED_TEXT


def _bare_bands(page: Rect, lines: Sequence[Strip]) -> Iterator[tuple[float, float]]:
    floor = page[1]
    prose = sorted((line.bottom, line.top) for line in lines if len(line.text) >= _PROSE)
    for bottom, top in [*prose, (page[3], page[3])]:
        if bottom - floor > _ROOM_FOR_A_PICTURE:
            yield floor, bottom
        floor = max(floor, top)


def _height_within(rect: Rect, band: tuple[float, float]) -> float:
    return min(rect[3], band[1]) - max(rect[1], band[0])


def _ink(page: pypdfium2.PdfPage, letters: Letters, area: Rect, lines: Sequence[Strip]) -> int:
    """Dark points that no text accounts for. A scanned blank sheet has none, and nor has a scan with its own text."""
    shadow = (area[2] - area[0]) * 0.04  # of the scanner's lid
    seen = Rendering(page, letters, (area[0] + shadow, area[1] + 3, area[2] - shadow, area[3] - 3))
    return seen.ink_outside((line.left - 4, line.bottom - 3, line.right + 4, line.top + 3) for line in lines)
