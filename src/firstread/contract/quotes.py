"""Check words that are said to come from a contract.

Whitespace, quote marks, letter case and page breaks may differ. Words, figures and signs may not: a similarity
score would pass a sentence with "not" dropped, so there is none.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firstread.documents.structure.furniture import without_furniture
from firstread.domain.document import Document, Quote, Span

_QUOTE_MARKS = "\"'`´‘’‚‛“”„‟«»"
_TOKEN = re.compile(
    rf"""\d+(?:[.,]\d+)*
       | [^\W\d_]+(?:(?:['’]|[-‐‑\u00ad]\s{{0,3}})[^\W\d_]+)*   # "can't" and "non-exclusive" are one word each
       | [^\s\u00ad\u200b{_QUOTE_MARKS}]""",
    re.VERBOSE,
)
_JOINS = re.compile(r"(?<=\w)['’\-‐‑\u00ad\s]+")
_DASHES = str.maketrans("‐‑‒–—−", "------")
_LOOSE_ENDS = frozenset(".,;:")


class _Token(NamedTuple):
    word: str
    start: int
    end: int


def words_of(text: str) -> list[str]:
    """The words, figures and signs of a text, in the form in which they are compared."""
    return [token.word for token in _tokens(text, 0, len(text))]


def locate(document: Document, words: str, within: Span | None = None) -> Quote | None:
    """The first slice of the document that holds exactly these words, or None."""
    wanted = _trimmed(words)
    start, end = (within.start, within.end) if within else (0, len(document.text))
    found = _find(wanted, list(_tokens(document.text, start, end)))
    if not found and document.furniture:
        found = _find(wanted, list(_tokens(without_furniture(document), start, end)))
    return document.quote(found.start, found.end) if found else None


def holds_words(text: str, words: str) -> bool:
    """The same test, on text that has no offsets worth keeping."""
    return _find(_trimmed(words), list(_tokens(text, 0, len(text)))) is not None


def _tokens(text: str, start: int, end: int) -> Iterator[_Token]:
    for match in _TOKEN.finditer(text, start, end):
        word = unicodedata.normalize("NFKC", _JOINS.sub("", match[0])).casefold().translate(_DASHES)
        yield _Token(word.replace(" ", ""), match.start(), match.end())


def _trimmed(words: str) -> list[str]:
    """A quotation may end on a stop that the sentence does not have there."""
    wanted = words_of(words)
    while wanted and wanted[-1] in _LOOSE_ENDS:
        wanted.pop()
    return wanted


def _find(wanted: Sequence[str], tokens: Sequence[_Token]) -> Span | None:
    if not any(word[:1].isalnum() for word in wanted):
        return None
    haystack = f" {' '.join(token.word for token in tokens)} "
    at = haystack.find(f" {' '.join(wanted)} ")
    if at < 0:
        return None
    first = haystack.count(" ", 0, at)
    return Span(start=tokens[first].start, end=tokens[first + len(wanted) - 1].end)
