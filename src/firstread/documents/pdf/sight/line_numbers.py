"""Numbers that count a page's lines in its margin, and would otherwise be read into its sentences."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from firstread.documents.pdf.letters import Letters, Strip

_AT_THE_START = re.compile(r"[0-9]{1,4}(?!\S)")
_AT_THE_END = re.compile(r"(?<!\S)[0-9]{1,4}\Z")
_LEAST = 3
_STEPS = (1, 2, 5, 10)
_ALIGNED = 3  # points


def line_numbers(letters: Letters, lines: Sequence[Strip]) -> Iterator[tuple[int, str]]:
    """They count evenly, stand clear of the text, and unlike a clause's number fall in the middle of sentences."""
    starts = [(line, found) for line in lines if (found := _AT_THE_START.match(line.text))]
    ends = [
        (line, found)
        for line in lines
        if line.text[-1].isdigit() and (found := _AT_THE_END.search(line.text, max(len(line.text) - 5, 0)))
    ]
    for side in (starts, ends):
        if len(side) < _LEAST:
            continue
        numbers = [letters.strip(line.index + found.start(), line.index + found.end()) for line, found in side]
        column = _column(numbers)
        if len(column) >= _LEAST and _counts_evenly(column) and _stands_beside_prose(letters, column, lines):
            yield from ((index, " ") for number in column for index, _ in enumerate(number.text, number.index))
            return


def _column(numbers: Sequence[Strip]) -> list[Strip]:
    """The most that stand one above another, from the top down."""
    middle = sorted(numbers, key=lambda number: number.right)[len(numbers) // 2]
    aligned = (n for n in numbers if min(abs(n.right - middle.right), abs(n.left - middle.left)) < _ALIGNED)
    return sorted(aligned, key=lambda number: -number.top)


def _counts_evenly(column: Sequence[Strip]) -> bool:
    """A blank line's number may be left out."""
    steps = [int(below.text) - int(above.text) for above, below in pairwise(column)]
    return min(steps) in _STEPS and steps.count(min(steps)) * 2 >= len(steps)


def _stands_beside_prose(letters: Letters, column: Sequence[Strip], lines: Sequence[Strip]) -> bool:
    numbered = {number.index for number in column}
    texts = []
    for line in lines:
        if column[-1].bottom < line.top and line.bottom < column[0].top:
            words = [word for word in letters.words(line) if word.index not in numbered]
            if words:
                texts.append(letters.strip(words[0].index, words[-1].index + len(words[-1].text)))
    if not texts:
        return False
    left, right = min(text.left for text in texts), max(text.right for text in texts)
    if not all(n.right < left - n.height / 2 or n.left > right + n.height / 2 for n in column):
        return False
    texts.sort(key=lambda text: (-round(text.top), text.left))
    return any(
        len(above.text) > 40
        and above.text[-1] not in ".:;"
        and text.text[0].islower()
        and any(number.is_level_with(text) for number in column)
        for above, text in pairwise(texts)
    )
