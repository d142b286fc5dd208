"""Search's own ranking, on a set of passages and queries in BEIR's layout."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import mean

import numpy as np

from firstread.domain.errors import Refused
from firstread.domain.model import Model
from firstread.readers.local.models.ranking import Ranker
from firstread.readers.local.models.vectors import vectors
from firstread.training.sources import records
from firstread.workflow.portfolio.index.query import SearchQuery

SAVED, DEPTH = 1000, 5

Run = Mapping[str, Sequence[tuple[str, float]]]  # by query: every passage and its score, the best first


class Scored(Model):
    split: str
    queries: int
    ndcg_at_5: float


def ranked(folder: Path) -> Run:
    corpus, queries = (records(folder / f"{name}.jsonl", "_id") for name in ("corpus", "queries"))
    if any(len(str(each["_id"]).split()) != 1 for each in (*corpus, *queries)):
        raise Refused(f"An id in {folder} is empty or has a space in it, so a TREC run can't hold it.")
    ids, texts = [each["_id"] for each in corpus], [f"{each.get('title') or ''} {each['text']}" for each in corpus]
    ranker, run = Ranker(vectors(), texts), {}
    for query in queries:
        scores = SearchQuery.of(query["text"]).scores(texts, ranker)
        run[str(query["_id"])] = [(str(ids[at]), float(scores[at])) for at in np.argsort(-scores, kind="stable")]
    return run


def trec(run: Run) -> Iterator[str]:
    for query, passages in run.items():
        for rank, (passage, score) in enumerate(passages[:SAVED], 1):
            yield f"{query} Q0 {passage} {rank} {score:.6f} firstread\n"


def ratings(path: Path) -> dict[str, dict[str, int]]:
    rated: dict[str, dict[str, int]] = defaultdict(dict)
    try:
        for query, passage, rating in (line.split("\t") for line in path.read_text("utf-8").splitlines()[1:] if line):
            rated[query][passage] = int(float(rating))
    except (OSError, ValueError):
        raise Refused(f"{path} can't be read as a header, then a query, a passage and a rating on each line.") from None
    return rated


def scored(split: str, run: Run, rated: Mapping[str, Mapping[str, int]]) -> Scored | None:
    """Over the passages that are rated for each query, with the rating as the gain."""

    def gain(gains: Sequence[int]) -> float:
        return float(sum(each / np.log2(rank) for rank, each in enumerate(gains[:DEPTH], 2)))

    ordered = (
        [own[passage] for passage, _ in run[query] if passage in own] for query, own in rated.items() if query in run
    )
    shares = [gain(gains) / gain(sorted(gains, reverse=True)) for gains in ordered if any(gains)]
    return Scored(split=split, queries=len(shares), ndcg_at_5=round(mean(shares), 4)) if shares else None
