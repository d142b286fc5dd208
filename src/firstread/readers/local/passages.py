"""The few sentences of a contract that are worth reading for a clause type or a query."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from firstread.documents.structure.sentences import Sentence, outline
from firstread.domain.clause import ClauseType
from firstread.domain.document import Document, Span
from firstread.readers.local.custom import resemblance
from firstread.readers.local.features import Floats, stem, words
from firstread.readers.local.heads import denial, heads
from firstread.readers.local.model import Scores, score

_OF_ANY_QUESTION = (
    "agreement",
    "contract",
    "clause",
    "party",
    "say",
    "says",
    "mean",
    "must",
    "may",
    "many",
    "much",
    "get",
)
WORTH_READING = 0.0091  # the chance that a sentence of 250 characters needs; a longer one needs more
MOST = 14  # sentences for one type


def passages(
    document: Document, types: Sequence[str], custom: Sequence[ClauseType] = ()
) -> Mapping[str, Sequence[Span]]:
    """Candidate sentences for each of these types, best first."""
    scores, own = score(document), {kind.name: kind for kind in custom}
    return {
        name: _best(scores, resemblance(document, scores.outline, own[name]))
        if name in own
        else candidates(scores, name)
        for name in types
    }


def candidates(scores: Scores, name: str) -> list[Span]:
    columns = [heads()[head] for head in (name, denial(name)) if head in heads()]
    return _best(scores, scores.sentences[:, columns].max(axis=1)) if columns else []


def _best(scores: Scores, chances: Floats) -> list[Span]:
    ranked = np.argsort(-chances, kind="stable")[:MOST].tolist()
    spans = [(Span(start=scores.outline[at].start, end=scores.outline[at].end), chances[at]) for at in ranked]
    return [span for span, chance in spans if chance >= WORTH_READING * ((span.end - span.start) / 250) ** 0.5]


def search(document: Document, query: str, limit: int) -> Sequence[Span]:
    """The sentences that best match the query's words by BM25, best first. A heading counts for its sentences."""
    body, index = _indexed(document)
    terms = [term for term in search_terms(query) if body and term in index.vocab_dict]
    if not terms:
        return []
    relevance = index.get_scores(terms)
    ranked = np.argsort(-relevance, kind="stable")[:limit].tolist()
    return [Span(start=body[at].start, end=body[at].end) for at in ranked if relevance[at] > 0]


def search_terms(query: str) -> list[str]:
    from bm25s.stopwords import STOPWORDS_EN_PLUS

    return [stem(word) for word in words(query) if word not in STOPWORDS_EN_PLUS and word not in _OF_ANY_QUESTION]


@lru_cache(maxsize=2)
def _indexed(document: Document) -> tuple[list[Sentence], Any]:
    import bm25s

    body = [sentence for sentence in outline(document) if not sentence.is_heading]
    corpus = [[*map(stem, words(f"{s.heading} {document.text[s.start : s.end]}"))] for s in body]
    if not any(corpus):
        return [], None
    index = bm25s.BM25()
    index.index(corpus, show_progress=False)
    return body, index
