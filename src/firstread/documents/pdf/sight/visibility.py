"""Text that is in a page but does not stand on it: struck through, white, tiny or in a hidden layer."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence

import pypdfium2

from firstread.documents.pdf.geometry import Rect, Strip, around, mid_height, overlap
from firstread.documents.pdf.letters import Letters
from firstread.documents.pdf.sight.drawing import Drawing
from firstread.documents.pdf.sight.rendering import Rendering

_STRIKE = (0.33, 0.65)  # of a line's height
_TINY = 1.2  # points: the width of a letter of 2.5-point type
_SPECK = 2  # points; a space has no height at all
_WORD = 8  # points wide


def struck(letters: Letters, lines: Sequence[Strip], rules: Sequence[Rect]) -> Iterator[int]:
    """The characters that a line is drawn through. An underline runs lower, and a table's rule past the words."""
    upwards = sorted(rules, key=mid_height)
    heights = list(map(mid_height, upwards))
    for line in lines if rules else ():
        low, high = (bisect_left(heights, line.bottom + line.height * share) for share in _STRIKE)
        within = [rule for rule in upwards[low:high] if rule[0] < line.right and line.left < rule[2]]
        if not within:
            continue
        beside = [other for other in lines if other.is_level_with(line)]  # a rule may run on over the next piece
        left, right = min(other.left for other in beside) - _WORD, max(other.right for other in beside) + _WORD
        words = [word for other in beside for word in letters.words(other)]
        strokes = [rule for rule in within if left < rule[0] and rule[2] < right and _crosses(rule, words)]
        for index, character in enumerate(line.text if strokes else "", line.index):
            start, _, end, _ = letters.upright_box(index)
            if not character.isspace() and any(rule[0] < (start + end) / 2 < rule[2] for rule in strokes):
                yield index


def has_unseen_text(page: pypdfium2.PdfPage, letters: Letters, lines: Sequence[Strip], drawing: Drawing) -> bool:
    bounds = letters.upright(page.get_bbox())
    if any(_is_tiny(line) or not overlap(line.rect, bounds) for line in lines if line.text.count(" ") > 1):
        return True
    unpainted = (rect for rect in drawing.unpainted if not any(overlap(rect, scan) for scan in drawing.pictures))
    return _any_is_blank(page, letters, [*drawing.white, *unpainted])  # white text is seen on a dark ground


def has_undrawn_text(page: pypdfium2.PdfPage, letters: Letters, drawing: Drawing) -> bool:
    """Words in ordinary ink that leave no mark. It draws the whole page, so ask it only of a file with layers."""
    inked = set(drawing.places).difference(drawing.white, drawing.unpainted)
    return _any_is_blank(page, letters, [rect for rect in inked if rect[2] - rect[0] > _SPECK])  # an "I" is one shade


def _any_is_blank(page: pypdfium2.PdfPage, letters: Letters, places: Iterable[Rect]) -> bool:
    if not (doubted := [rect for rect in places if rect[3] - rect[1] > _SPECK]):
        return False
    seen = Rendering(page, letters, around(doubted, margin=2))
    return any(seen.is_blank(rect) and letters.has_words_in(rect) for rect in doubted)


def _crosses(rule: Rect, words: Sequence[Strip]) -> bool:
    crossed = [word for word in words if any(map(str.isalnum, word.text))]  # a blank may be ruled
    length = sum(max(min(word.right, rule[2]) - max(word.left, rule[0]), 0) for word in crossed)
    return length > (rule[2] - rule[0]) / 2


def _is_tiny(line: Strip) -> bool:
    return line.width < _TINY * len(line.text)
