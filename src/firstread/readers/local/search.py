"""The sentences of a contract that best answer some words. A heading counts for its sentences."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from firstread.documents.cache import per_document
from firstread.domain.document import Document, Span
from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.ranking import Query, Ranker
from firstread.readers.local.models.vectors import terms, vectors
from firstread.readers.local.passages import Passages

TELLING = 2.5  # the rarity from which a word says what a text is about
RELATED = 0.6  # the score below which a sentence has nothing to do with the words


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


def search_terms(words: str) -> list[str]:
    stems = terms(words)
    return [stem for stem, rarity in zip(stems, vectors().rarities(stems), strict=True) if rarity >= TELLING]


@per_document
def _ranker(passages: Passages) -> Ranker:
    return Ranker(vectors(), [passages.whole(at) for at in range(len(passages.outline))])


@per_document
def _unnamed(document: Document) -> Passages:
    return Passages.of(document, ())
