"""Part of a page as a person sees it, for what its objects alone don't settle."""

from collections.abc import Iterable
from contextlib import closing

import pypdfium2

from firstread.documents.pdf.geometry import Rect
from firstread.documents.pdf.letters import Letters

_LIGHT = bytes(range(190, 256))
_LEAST_CONTRAST = 24  # of 255


class Rendering:
    """In grey, at `scale` dots to the point. Rectangles are given as if the page were upright."""

    def __init__(self, page: pypdfium2.PdfPage, letters: Letters, area: Rect, scale: int = 1) -> None:
        self._letters = letters
        self._rows: list[bytearray] = []
        bounds, area = page.get_bbox(), letters.on_page(area)
        left, bottom, right, top = *map(max, area[:2], bounds[:2]), *map(min, area[2:], bounds[2:])
        self._left, self._top, self._scale = left, top, scale * min(1, 1000 / max(page.get_size()))
        if min(right - left, top - bottom) * self._scale < 3:
            return
        page.set_rotation(0)  # in memory only, so that the bitmap's axes are the page's
        crop = (left - bounds[0], bottom - bounds[1], bounds[2] - right, bounds[3] - top)
        with closing(page.render(scale=self._scale, crop=crop, grayscale=True, may_draw_forms=False)) as bitmap:
            grey, width = bytes(bitmap.buffer), bitmap.width
            self._rows = [bytearray(grey[at : at + width]) for at in range(0, len(grey), bitmap.stride)]

    def ink_outside(self, rects: Iterable[Rect]) -> int:
        """How many dark dots lie outside these rectangles."""
        for rows, columns in map(self._dots, rects):
            for row in rows:
                row[columns] = b"\xff" * len(row[columns])
        return sum(len(row.translate(None, _LIGHT)) for row in self._rows)

    def is_blank(self, rect: Rect) -> bool:
        """All of one shade."""
        rows, columns = self._dots(rect)
        shades = set().union(*(row[columns] for row in rows))
        return bool(shades) and max(shades) - min(shades) < _LEAST_CONTRAST

    def is_same_as(self, other: "Rendering", rect: Rect) -> bool:
        """Whether another rendering of the same area looks alike within the rectangle."""
        (rows, columns), (others, _) = self._dots(rect), other._dots(rect)
        return all(
            abs(a - b) < _LEAST_CONTRAST
            for row, same in zip(rows, others, strict=True)
            for a, b in zip(row[columns], same[columns], strict=True)
        )

    def _dots(self, rect: Rect) -> tuple[list[bytearray], slice]:
        left, bottom, right, top = self._letters.on_page(rect)
        start, end = (max(round((x - self._left) * self._scale), 0) for x in (left, right))
        first, last = (max(round((self._top - y) * self._scale), 0) for y in (top, bottom))
        return self._rows[first:last], slice(start, end)
