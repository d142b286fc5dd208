"""Text that something is laid over: a box, a patch with other words on it, a stamp."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from ctypes import c_void_p, cast
from itertools import islice

import pypdfium2
import pypdfium2.raw as raw

from firstread.documents.pdf.geometry import Rect, Strip, around, mid_height
from firstread.documents.pdf.letters import Letters
from firstread.documents.pdf.sight.drawing import Cover, Drawing
from firstread.documents.pdf.sight.rendering import Rendering

_MOST_COVERED = 1000  # letterings of one page that are looked at
_EDGE = 1  # point
_SCALE = 2  # dots to the point


def covered(
    page: pypdfium2.PdfPage, letters: Letters, lines: Sequence[Strip], drawing: Drawing, covers: Sequence[Cover]
) -> dict[int, Cover]:
    """What hides each hidden character. A cover may be see-through, so the page is drawn with and without the text."""
    beneath = [
        (order, cover)
        for order, cover in islice(_beneath(drawing, covers), _MOST_COVERED)
        if not _is_redrawn(letters, drawing, order, cover)
    ]
    if not beneath:
        return {}
    over: dict[int | None, list[Cover]] = {}
    for order, cover in beneath:
        over.setdefault(_address(drawing.letterings[order]), []).append(cover)
    area = around(cover.rect for _, cover in beneath)
    doubted = [
        (index, cover, shared)
        for line in lines
        if area[1] < line.top and line.bottom < area[3]
        for index, character in enumerate(line.text, line.index)
        if not character.isspace()
        for cover in over.get(_address(letters.lettering(index)), ())
        if (shared := _under(letters.ink(index), cover.rect))
    ]
    if not doubted:
        return {}
    printed = Rendering(page, letters, area, _SCALE)
    _show(drawing, beneath, False)
    without = Rendering(page, letters, area, _SCALE)
    _show(drawing, beneath, True)
    hidden = {index: cover for index, cover, shared in doubted if printed.is_same_as(without, shared)}
    # Over a see-through picture, the odd letter may lie under one of its strokes.
    counts, totals = Counter(hidden.values()), Counter(cover for _, cover, _ in doubted)
    return {index: cover for index, cover in hidden.items() if counts[cover] * 2 > totals[cover]}


def _beneath(drawing: Drawing, covers: Sequence[Cover]) -> Iterator[tuple[int, Cover]]:
    """Each lettering that a cover is later drawn over."""
    if not covers:
        return
    unpainted = set(drawing.unpainted)
    upwards = sorted((mid_height(rect), order, rect) for order, rect in enumerate(drawing.places))
    for cover in covers:
        left, bottom, right, top = cover.rect
        for _, order, rect in upwards[bisect_left(upwards, (bottom,)) : bisect_left(upwards, (top,))]:
            if order < cover.after and min(rect[2], right) - max(rect[0], left) > 2 * _EDGE and rect not in unpainted:
                yield order, cover


def _is_redrawn(letters: Letters, drawing: Drawing, order: int, cover: Cover) -> bool:
    """The same words on top of the cover. PDFium may keep only the first copy, and then has no text for the second."""
    place = drawing.places[order]
    return any(
        letters.text_of(drawing.letterings[later]) in ("", letters.text_of(drawing.letterings[order]))
        for later, rect in enumerate(drawing.places[cover.after :], cover.after)
        if abs(rect[0] - place[0]) < _EDGE and all(abs(a - b) < _EDGE for a, b in zip(rect, place, strict=True))
    )


def _under(ink: Rect, cover: Rect) -> Rect | None:
    """The part of a letter that is well inside the cover, if its middle is."""
    if not (cover[0] < (ink[0] + ink[2]) / 2 < cover[2] and cover[1] < mid_height(ink) < cover[3]):
        return None
    left, bottom = (max(own, edge + _EDGE) for own, edge in zip(ink[:2], cover[:2], strict=True))
    right, top = (min(own, edge - _EDGE) for own, edge in zip(ink[2:], cover[2:], strict=True))
    return left, bottom, right, top


def _show(drawing: Drawing, beneath: Sequence[tuple[int, Cover]], is_shown: bool) -> None:
    for order, _ in beneath:
        raw.FPDFPageObj_SetIsActive(drawing.letterings[order], is_shown)


def _address(handle: object) -> int | None:
    return cast(handle, c_void_p).value  # type: ignore[arg-type]
