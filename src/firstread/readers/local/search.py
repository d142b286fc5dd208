"""The sentences that best match some words, by BM25. A heading counts for its sentences."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from firstread.documents.cache import per_document
from firstread.domain.document import Document, Span
from firstread.readers.local.models.features import stem, words
from firstread.readers.local.passages import Passages

_OF_ANY_QUESTION = frozenset("agreement contract clause party say says mean must may many much get ⓒ ⓟ".split())  # noqa: SIM905


class Index:
    def __init__(self, passages: Passages) -> None:
        import bm25s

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


def search(document: Document, query: str, limit: int) -> Sequence[Span]:
    passages = _unnamed(document)
    best = (passages.outline[at] for at in Index.of(passages).best(query, limit))
    return [Span(start=sentence.start, end=sentence.end) for sentence in best]


def search_terms(query: str) -> list[str]:
    from bm25s.stopwords import STOPWORDS_EN_PLUS

    return [stem(word) for word in words(query) if word not in STOPWORDS_EN_PLUS and word not in _OF_ANY_QUESTION]


@per_document
def _unnamed(document: Document) -> Passages:
    return Passages.of(document, ())
