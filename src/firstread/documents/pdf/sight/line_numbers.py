"""Numbers that count a page's lines in its margin, and would otherwise be read into its sentences."""

import re
from collections.abc import Sequence
from itertools import pairwise

from firstread.documents.pdf.geometry import Strip
from firstread.documents.pdf.letters import Letters

_AT_THE_START = re.compile(r"[0-9]{1,4}(?!\S)")
_AT_THE_END = re.compile(r"(?<!\S)[0-9]{1,4}\Z")
_LEAST = 3
_STEPS = (1, 2, 5, 10)
_ALIGNED = 3  # points


def line_numbers(letters: Letters, lines: Sequence[Strip], earlier: Strip | None) -> list[Strip]:
    """They count evenly, stand clear of the text, and unlike a clause's number fall in the middle of sentences.

    A page of signatures has no such sentence, and is known by where an `earlier` page had its numbers.
    """
    starts = [(line, found) for line in lines if (found := _AT_THE_START.match(line.text))]
    ends = [
        (line, found)
        for line in lines
        if line.text[-1].isdigit() and (found := _AT_THE_END.search(line.text, max(len(line.text) - 5, 0)))
    ]
    for side in (starts, ends):
        if len(side) < (1 if earlier else _LEAST):
            continue
        numbers = [letters.strip(line.index + found.start(), line.index + found.end()) for line, found in side]
        if earlier and (column := _column(numbers, earlier)) and (len(column) == 1 or _counts_evenly(column)):
            return column
        column = _column(numbers, sorted(numbers, key=lambda number: number.right)[len(numbers) // 2])
        if len(column) >= _LEAST and _counts_evenly(column) and _stands_beside_prose(letters, column, lines):
            return column
    return []


def _column(numbers: Sequence[Strip], one: Strip) -> list[Strip]:
    """The numbers that are aligned with `one`, from the top down."""
    aligned = (n for n in numbers if min(abs(n.right - one.right), abs(n.left - one.left)) < _ALIGNED)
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
