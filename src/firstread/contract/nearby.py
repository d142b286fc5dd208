"""The sentence or line around an offset, found without cutting up the whole contract."""

from collections.abc import Iterator
from itertools import pairwise

from firstread.contract.figures.figure import Cue

REACH = 1200

_STOP = Cue(
    r"\.(?<!\b[A-Z]\.)(?<!Inc\.)(?<!Ltd\.)(?<!Corp\.)(?<!\b(?:Co|No|Rs)\.)[”\"’)]?(?=\s++[“\"(]?(?:[A-Z]|\d\d?[.)]))|\n",
    0,
)


def sentences_in(text: str, start: int, end: int) -> list[tuple[int, int]]:
    cuts = [start, *(stop.end() for stop in _STOP.each(text, start, end) if not _wraps(text, stop.end())), end]
    return [trimmed(text, a, b) for a, b in pairwise(cuts) if text[a:b].strip()]


def sentence_at(text: str, offset: int) -> tuple[int, int]:
    start, end = line_at(text, offset)
    return next(((a, b) for a, b in sentences_in(text, start, end) if offset < b), (start, end))


def sentences_with(text: str, cue: Cue) -> Iterator[tuple[int, int]]:
    at = 0
    while match := cue.within(text, at):
        start, end = sentence_at(text, match.start())
        yield start, end
        at = max(end, match.end())


def line_at(text: str, offset: int) -> tuple[int, int]:
    floor, ceiling = max(offset - REACH, 0), min(offset + REACH, len(text))
    end = text.find("\n", offset, ceiling)
    return max(text.rfind("\n", floor, offset) + 1, floor), ceiling if end < 0 else end


def trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return start, start + len(words.strip())


def _wraps(text: str, at: int) -> bool:
    return text[at - 1] == "\n" and text[at : at + 1].islower()
