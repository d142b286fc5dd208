"""What a line's place says of it: whether it was wrapped, and whether it begins a paragraph."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import inf

from firstread.documents.pdf.geometry import Strip
from firstread.documents.structure.flow import Line
from firstread.documents.text.characters import cells_of, plain

_TIGHT_NUMBER = re.compile(r"\d{1,2}(?:\.\d{1,2})+\.?(?=[A-Z“][A-Za-z])")  # a wide number leaves no room for its space
_PROSE = 25  # characters in a line that may have been wrapped
_NEAR = 6  # lines on either side that show where the margin is


def lines_in(rows: Sequence[Strip], page: int | None, body: tuple[float, float] = (-inf, inf)) -> Iterator[Line]:
    """`body` is the bottom and top of the page, less its margins."""
    steps = sorted(step for above, row in pairwise(rows) if (step := above.bottom - row.bottom) > row.height * 0.7)
    pitch = steps[len(steps) // 4] if len(steps) > 3 else rows[0].height * 1.3
    rights = [row.right for row in rows]
    for index, row in enumerate(rows):
        if not (text := shown(row)):
            continue
        margin, height = max(rights[max(index - _NEAR, 0) : index + _NEAR + 1]), row.height
        is_long = len(text) >= _PROSE or (len(text) > 12 and _is_beside_narrow_prose(rows, index))
        next_word = rows[index + 1].text.find(" ") if index + 1 < len(rows) else -1
        room = (margin - row.right) * len(row.text) / max(row.width, 1)  # in characters
        is_full = is_long and room < (next_word if next_word > 0 else 12) * 1.2 + 4
        step = rows[index - 1].bottom - row.bottom if index else 0
        after_gap = step > max(pitch, height) * 1.25 or step < -height or _is_indented(rows, index)
        yield Line(text, is_full, after_gap, in_margin=row.top < body[0] or row.bottom > body[1], page=page)


def _is_beside_narrow_prose(rows: Sequence[Strip], index: int) -> bool:
    neighbours = rows[max(index - 1, 0) : index + 2]
    return any(len(other.text) >= _PROSE and other.width < rows[index].width * 1.5 for other in neighbours)


def _is_indented(rows: Sequence[Strip], index: int) -> bool:
    """The first line of a paragraph, where no space sets paragraphs apart."""
    if not 0 < index < len(rows) - 1 or not rows[index - 1].text.endswith("."):
        return False
    return rows[index].left - max(rows[index - 1].left, rows[index + 1].left) > rows[index].height


def shown(strip: Strip) -> str:
    text = plain(strip.text.replace("\ufffe", "-"))
    if number := _TIGHT_NUMBER.match(text):
        text = f"{number[0]} {text[number.end() :]}"
    if "\t" not in text:
        return " ".join(text.split()) if "  " in text or "\n" in text else text.strip()
    return "\t".join(cells_of(text))
