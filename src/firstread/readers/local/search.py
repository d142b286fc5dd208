"""The sentences of a contract that best answer some words. A heading counts for its sentences."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from firstread.documents.cache import per_document
from firstread.domain.document import Document, Span
from firstread.readers.local.models.features import Floats, stem
from firstread.readers.local.models.features import words as words_of
from firstread.readers.local.models.ranking import Query, Ranker
from firstread.readers.local.models.vectors import vectors
from firstread.readers.local.passages import Passages

RELATED = 0.6  # the score below which a sentence has nothing to do with the words

_IDLE = frozenset(
    words_of(
        "a about above after again against all an and any are as at be been before being below between both but by can "
        "did do does down during each few for from further had has have he her him his how i if in into is it its "
        "more most my no nor not of off on once only or other our ours out over own s same she should so some such t "
        "than that the their theirs them then there these they this those through to too under until up very was we "
        "were what when where which while who whom why will with you your "
        "agreement contract clause party say says mean must may many much get ⓒ ⓟ"
    )
)


class Found(NamedTuple):
    """For each sentence. A heading scores nothing."""

    meaning: Floats
    coverage: Floats
    lack: Floats  # the most that it loses for want of one word

    @property
    def score(self) -> Floats:
        return self.meaning + self.coverage

    def best(self, limit: int) -> list[int]:
        score = self.score
        return [at for at in np.argsort(-score, kind="stable")[:limit].tolist() if score[at] > RELATED]


def found(passages: Passages, words: str) -> Found:
    query, body = Query.of(vectors(), words), [not sentence.is_heading for sentence in passages.outline]
    match = _ranker(passages).match(query)
    lack = ((1 - match.nearness) * query.weights).max(axis=1, initial=0)
    return Found(match.meaning * body, match.coverage * body, lack)


def search(document: Document, query: str, limit: int) -> Sequence[Span]:
    passages = _unnamed(document)
    best = (passages.outline[at] for at in found(passages, query).best(limit))
    return [Span(start=sentence.start, end=sentence.end) for sentence in best]


def search_terms(text: str) -> list[str]:
    """The stems that say what a text is about."""
    return [stem(word) for word in words_of(text) if word not in _IDLE]


@per_document
def _ranker(passages: Passages) -> Ranker:
    return Ranker(vectors(), [passages.whole(at) for at in range(len(passages.outline))])


@per_document
def _unnamed(document: Document) -> Passages:
    return Passages.of(document, ())
