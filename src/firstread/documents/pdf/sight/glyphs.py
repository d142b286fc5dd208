"""Characters that a page shows otherwise than they are stored: note marks, tick boxes, and bold that is drawn twice."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from itertools import chain, pairwise

from firstread.documents.pdf.geometry import Rect, Strip, mid_height
from firstread.documents.pdf.letters import ECHO, Letters
from firstread.documents.pdf.sight.drawing import Drawing
from firstread.documents.text.symbols import BOXES, OTHER_BOXES, SYMBOL_CODES, box_in, raised

_FIGURE = re.compile(r"[0-9][0-9,]*(?:[a-z]\b|(?<!,))")
_AFTER_A_FIGURE = re.compile(r"[\d%)]\s{1,2}\Z")
_RISE = (0.15, 0.7)  # of the type's size
_SMALLER = 0.9
_ODD_BOX = re.compile(rf"[{''.join(code for code in SYMBOL_CODES if not code.isascii())}{OTHER_BOXES}\uf020-\uf0ff]")
_LONE_LETTER = re.compile(rf" [{re.escape(''.join(filter(str.isascii, SYMBOL_CODES)))}](?=\s|[A-Z][a-z])")
_OVERLAP = 0.6  # of the narrower's width
_SHIFT = 0.12  # of a letter's height: how far its second copy is moved


def note_marks(letters: Letters) -> Iterator[tuple[int, str]]:
    """Digits that are set small and above the line, next to what they follow."""
    text = letters.text
    for figure in _FIGURE.finditer(text):
        start, end = figure.span()
        if start and not text[start - 1].isspace():
            body = start - 1
        else:
            before = _AFTER_A_FIGURE.search(text, max(start - 3, 0), start)
            body = before.start() if before else start
        for beside in {body, start} - {end - 1}:
            if letters.baseline(end - 1) > letters.baseline(beside) + 1:
                marks = (index for index in range(max(start, beside + 1), end) if _is_raised(letters, index, beside))
                yield from ((index, raised(text[index])) for index in marks)


def tick_boxes(letters: Letters) -> Iterator[tuple[int, str]]:
    text = letters.text
    lone = (found.start() for found in _LONE_LETTER.finditer(f" {text} ".replace("\n", " ")))
    for index in chain(lone, (found.start() for found in _ODD_BOX.finditer(text))):
        if text[index] in OTHER_BOXES:
            yield index, text[index].translate(BOXES)
        elif box := box_in(letters.font(index), text[index]):
            yield index, box


def echoes(
    letters: Letters, lines: Sequence[Strip], drawing: Drawing, hidden: Container[int]
) -> Iterator[tuple[int, str]]:
    """Letters drawn again almost in the same place, for bold or a shadow. PDFium drops only some of them."""
    rows = list(_overprinted(lines, drawing.places))
    drawn = defaultdict[str, list[Rect]](list)
    for line in lines if rows else ():
        if not any(bottom < line.top and line.bottom < top for bottom, top in rows):
            continue
        for index, character in enumerate(line.text, line.index):
            if character.isspace() or index in hidden:
                continue
            box = letters.upright_box(index)
            if not any(_coincide(box, other) for other in drawn[character]):
                drawn[character].append(box)
            elif character != "\ufffe":
                yield index, ECHO
                if letters.text[index - 1] == " " and letters.is_generated(index - 1):
                    yield index - 1, ECHO


def _is_raised(letters: Letters, index: int, body: int) -> bool:
    size = letters.size(body)
    rise = letters.baseline(index) - letters.baseline(body)
    gap = letters.upright_box(index)[0] - letters.upright_box(body)[2]
    is_beside = -size < gap < size * (index - body)
    return is_beside and size * _RISE[0] < rise < size * _RISE[1] and letters.size(index) < size * _SMALLER


def _overprinted(lines: Sequence[Strip], places: Sequence[Rect]) -> Iterator[tuple[float, float]]:
    """The bottom and top of each row in which one lettering lies over another. Only those are worth measuring."""
    floors: list[float] = []
    for bottom in sorted(line.bottom for line in lines):
        if not floors or bottom > floors[-1] + 3:
            floors.append(bottom)
    placed = sorted((bisect_right(floors, mid_height(rect)), rect) for rect in places if rect[3] > rect[1])
    found = reach = -1.0
    for (row, before), (next_row, rect) in pairwise(placed):
        reach = max(reach, before[2]) if row == next_row else -1.0
        if row == next_row != found and reach - rect[0] > _OVERLAP * (min(rect[2], rect[0] + 4) - rect[0]):
            found = row
            yield rect[1], rect[3]


def _coincide(a: Rect, b: Rect) -> bool:
    shift = (a[3] - a[1]) * _SHIFT
    return abs(a[0] - b[0]) < min(shift, (a[2] - a[0]) * 0.5) and abs(a[1] - b[1]) < shift
