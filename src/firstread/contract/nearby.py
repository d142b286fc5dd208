"""The sentence or line around an offset."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence

from firstread.contract.cue import Cue
from firstread.documents.structure.sentences import Sentence, outline
from firstread.domain.document import Document, Section

REACH = 1200


def sentences_in(document: Document, start: int, end: int) -> Sequence[Sentence]:
    """Those that lie, whole or in part, between the offsets."""
    every = outline(document)
    return every[_index(document, start) : bisect_left(every, end, key=lambda sentence: sentence.start)]


def sentence_at(document: Document, offset: int) -> tuple[int, int]:
    """The line, for what is in no sentence: a clause's number, a contents table or a page header."""
    sentences, at = outline(document), _index(document, offset)
    start, end = line_at(document.text, offset)
    if at < len(sentences) and sentences[at].start <= end:
        return sentences[at].start, sentences[at].end
    return start, end


def sentences_with(document: Document, cue: Cue) -> Iterator[tuple[int, int]]:
    at = 0
    while match := cue.within(document.text, at):
        start, end = sentence_at(document, match.start())
        yield start, end
        at = max(end, match.end())


def lineage(document: Document, offset: int) -> Iterator[Section]:
    """The section at the offset, and then each that holds it."""
    level = None
    for section in reversed(document.sections[: bisect_right(document.sections, offset, key=lambda each: each.start)]):
        if level is None or section.level < level:
            level = section.level
            yield section


def line_at(text: str, offset: int) -> tuple[int, int]:
    floor, ceiling = max(offset - REACH, 0), min(offset + REACH, len(text))
    end = text.find("\n", offset, ceiling)
    return max(text.rfind("\n", floor, offset) + 1, floor), ceiling if end < 0 else end


def trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    words = text[start:end]
    start += len(words) - len(words.lstrip())
    return start, start + len(words.strip())


def _index(document: Document, offset: int) -> int:
    """Of the first sentence that ends after the offset."""
    return bisect_right(outline(document), offset, key=lambda sentence: sentence.end)
