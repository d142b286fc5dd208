"""How well each of some passages answers a query, by meaning and by words."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.vectors import Vectors, terms, unit

OF_AN_UNKNOWN_WORD = 1.2  # its weight, on the scale of a vector's length


class Query(NamedTuple):
    stems: list[str]  # each once
    weights: Floats  # how much each matters; they sum to 1
    words: Floats  # a unit vector for each; zeros for a number or an unknown word, which only itself matches
    vector: Floats

    @classmethod
    def of(cls, vectors: Vectors, text: str) -> "Query":
        stems = list(dict.fromkeys(typed := terms(text)))
        words = _words(vectors, stems)
        lengths = np.linalg.norm(words, axis=1)
        weights = vectors.rarities(stems) * np.where(lengths > 0, lengths, OF_AN_UNKNOWN_WORD)
        return cls(stems, weights / max(weights.sum(), 1e-9), unit(words), vectors.of([typed])[0])


class Match(NamedTuple):
    """For each passage."""

    meaning: Floats  # the cosine of the two as wholes
    nearness: Floats  # [passage, the query's word]: the cosine of the passage's nearest word
    coverage: Floats  # the weighted mean of those

    @property
    def score(self) -> Floats:
        """From about 0.4 for an unrelated passage, to 2."""
        return self.meaning + self.coverage


class Ranker:
    def __init__(self, vectors: Vectors, passages: Sequence[str]) -> None:
        stems = [terms(passage) or [""] for passage in passages]
        self._column = {stem: at for at, stem in enumerate(dict.fromkeys(chain(*stems)))}
        held = [[self._column[stem] for stem in set(own)] for own in stems]
        self._held = np.fromiter(chain(*held), np.int64)
        self._starts = np.cumsum([0, *map(len, held)])[:-1]
        self._words, self._passages = unit(_words(vectors, list(self._column))), vectors.of(stems)

    def match(self, query: Query) -> Match:
        nearness = np.zeros((len(self._starts), len(query.stems)), np.float32)
        for at, (stem, word) in enumerate(zip(query.stems, query.words, strict=True)):
            alike = self._words @ word
            if stem in self._column:
                alike[self._column[stem]] = 1
            nearness[:, at] = np.maximum.reduceat(alike[self._held], self._starts)
        return Match(self._passages @ query.vector, nearness, nearness @ query.weights)


def _words(vectors: Vectors, stems: Sequence[str]) -> Floats:
    rows = vectors.rows(stems)
    known = (rows >= 0) & np.array([not stem[:1].isdigit() for stem in stems], bool)
    words: Floats = vectors.table[rows] * (vectors.scales[rows] * known)[:, None]
    return words
