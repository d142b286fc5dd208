"""Text that is in a page but does not stand on it: struck through, white, tiny or covered."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice

import pypdfium2

from firstread.documents.pdf.drawing import Drawing
from firstread.documents.pdf.letters import Letters, Rect, Strip
from firstread.documents.pdf.rendering import Rendering

_STRIKE = (0.33, 0.65)  # of a line's height
_TINY = 1.2  # points: the width of a letter of 2.5-point type
_MOST_COVERED = 1000  # pieces of one page that are looked at
_SPECK = 2  # points; a space has no height at all
_WORD = 8  # points wide


def has_struck_text(letters: Letters, lines: Sequence[Strip], rules: Sequence[Rect]) -> bool:
    """As in a redline printed to PDF. An underline runs lower, and a table's rule between or past the words."""
    upwards = sorted(rules, key=_middle)
    heights = list(map(_middle, upwards))
    for line in lines if rules else ():
        low, high = (bisect_left(heights, line.bottom + line.height * share) for share in _STRIKE)
        within = [rule for rule in upwards[low:high] if line.left - 2 < rule[0] and rule[2] < line.right + _WORD]
        if within and (words := letters.words(line)) and any(_crosses(rule, words) for rule in within):
            return True
    return False


def has_unseen_text(page: pypdfium2.PdfPage, letters: Letters, lines: Sequence[Strip], drawing: Drawing) -> bool:
    bounds = letters.upright(page.get_bbox())
    if any(
        _is_tiny(line) or not _overlap((line.left, line.bottom, line.right, line.top), bounds)
        for line in lines
        if line.text.count(" ") > 1
    ):
        return True
    unpainted = (rect for rect in drawing.unpainted if not any(_overlap(rect, scan) for scan in drawing.pictures))
    covered = islice(_covered(drawing), _MOST_COVERED)
    doubted = [rect for rect in (*drawing.white, *unpainted, *covered) if rect[3] - rect[1] > _SPECK]
    if not doubted:
        return False
    # White text is seen on a dark ground, and a box may be clipped, so the printed page decides.
    lefts, bottoms, rights, tops = zip(*doubted, strict=True)
    seen = Rendering(page, letters, (min(lefts) - 2, min(bottoms) - 2, max(rights) + 2, max(tops) + 2))
    return any(seen.is_blank(rect) and letters.has_words_in(rect) for rect in doubted)


def _covered(drawing: Drawing) -> Iterator[Rect]:
    """The parts of letterings that a box is later drawn over."""
    if not drawing.covers:
        return
    earlier = (drawing.rect(*lettering) for lettering in drawing.letterings[: drawing.covers[-1][1]])
    upwards = sorted((_middle(rect), order, rect) for order, rect in enumerate(earlier))
    yield from (
        (left, max(rect[1], cover[1]) + 1, right, min(rect[3], cover[3]) - 1)
        for cover, drawn_before in drawing.covers
        for _, order, rect in upwards[bisect_left(upwards, (cover[1],)) : bisect_left(upwards, (cover[3],))]
        if order < drawn_before and (right := min(rect[2], cover[2]) - 1) - (left := max(rect[0], cover[0]) + 1) > _WORD
    )


def _crosses(rule: Rect, words: Sequence[Strip]) -> bool:
    crossed = [word for word in words if any(map(str.isalnum, word.text))]
    length = sum(max(min(word.right, rule[2]) - max(word.left, rule[0]), 0) for word in crossed)
    return length > (rule[2] - rule[0]) / 2


def _is_tiny(line: Strip) -> bool:
    return line.width < _TINY * len(line.text)


def _middle(rect: Rect) -> float:
    return (rect[1] + rect[3]) / 2


def _overlap(a: Rect, b: Rect) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
