"""The sentences that share most words with a statement, by BM25: the ones that a model might mistake for it."""

from typing import Any

import bm25s
import numpy as np

from firstread.documents.cache import per_document
from firstread.readers.local.models.features import stem, words
from firstread.readers.local.passages import Passages
from firstread.readers.local.search import search_terms


class Index:
    def __init__(self, passages: Passages) -> None:
        self._body = [at for at, sentence in enumerate(passages.outline) if not sentence.is_heading]
        corpus = [[*map(stem, words(passages.whole(at)))] for at in self._body]
        self._index: Any = bm25s.BM25() if any(corpus) else None
        if self._index:
            self._index.index(corpus, show_progress=False)

    @staticmethod
    @per_document
    def of(passages: Passages) -> "Index":
        return Index(passages)

    def best(self, query: str, limit: int) -> list[int]:
        terms = [term for term in search_terms(query) if self._index and term in self._index.vocab_dict]
        if not terms:
            return []
        relevance = self._index.get_scores(terms)
        return [self._body[at] for at in np.argsort(-relevance, kind="stable")[:limit].tolist() if relevance[at] > 0]
