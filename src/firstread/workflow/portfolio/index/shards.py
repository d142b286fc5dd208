"""Many cards as arrays, and the first, rough choice among them of reviews and passages."""

from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from firstread.domain.document import Span
from firstread.domain.portfolio.searching import Filters
from firstread.domain.ports import Home, Item
from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.vectors import likeness, terms, vectors
from firstread.workflow.portfolio.index import cards, store
from firstread.workflow.portfolio.index.amounts import value_range
from firstread.workflow.portfolio.index.query import SearchQuery

AT_ONCE = 8
WORTH_OPENING = 0.35  # the rough score below which a review is not opened
HAS_THE_WORDS = 0.75  # the weight, beside its best passage's likeness, of the words that it has anywhere
NOT_THIS = -9.0
MOST_KEPT = 4 * store.SHARDS

Flags = NDArray[np.bool_]

_KEPT: dict[tuple[str, str], tuple[bytes, "Shard"]] = {}


class IndexedClause(NamedTuple):
    span: Span
    flags: int
    type: str
    value: str | None
    in_words: str | None
    is_wanted: bool  # by the filters on type, value and side


class Shard:
    def __init__(self, items: Iterable[Item]) -> None:
        own = {item.key: item.value for item in items}
        self.ids = [key for key, card in own.items() if card.startswith(cards.stamp())]
        self.stale = own.keys() - set(self.ids)
        parsed = [cards.sections_of(own[key]) for key in self.ids]
        by_name = {name: [each[at] for each in parsed] for at, name in enumerate(cards.SECTIONS)}
        self._names, self._labels = ([*map(bytes, by_name[name])] for name in ("names", "labels"))
        self._heads, _ = cards.column(by_name["head"], cards.HEAD)
        self._words, _ = cards.column(by_name["words"], np.dtype(("u1", -(-len(vectors().words) // 8))))
        self._sketches, _ = cards.column(by_name["sketches"], np.dtype(("u1", vectors().table.shape[1] // 8)))
        self._rare, self._rare_edges = cards.column(by_name["rare"], np.dtype("<u4"))
        self._spans, self._edges = cards.column(by_name["spans"], cards.SPAN)
        self._figures, self._figure_edges = cards.column(by_name["figures"], cards.FIGURE)
        self._clauses, self._clause_edges = cards.column(by_name["clauses"], cards.CLAUSE)

    def rough_scores(self, wanted: SearchQuery, filters: Filters) -> Floats:
        """For each review: roughly how well it answers, or NOT_THIS."""
        allowed = self._allowed(filters)
        if filters.are_on_clauses:
            allowed &= _any(self._wanted(self._clauses, filters), self._clause_edges)
        for stem in {stem for phrase in wanted.phrases for stem in terms(phrase)}:
            allowed &= self._have(stem)
        score = np.full(len(self.ids), 1, np.float32)
        if not wanted.is_blank and len(self._spans):
            some, score = np.diff(self._edges) > 0, np.full(len(self.ids), NOT_THIS, np.float32)
            score[some] = np.maximum.reduceat(self._likeness(wanted), self._edges[:-1][some])
            weights = zip(wanted.query.stems, wanted.query.weights, strict=True)
            score += HAS_THE_WORDS * sum(weight * self._have(stem) for stem, weight in weights)
        return np.where(allowed, score, np.float32(NOT_THIS))

    def passages(self, review: int, wanted: SearchQuery) -> list[Span]:
        """Those that have the figures, the likeliest first."""
        first, last = self._edges[review : review + 2]
        like = self._likeness(wanted, review, review + 1)
        return [_span(self._spans[first:last][at]) for at in np.argsort(-like, kind="stable") if like[at] > NOT_THIS]

    def clauses(self, review: int, filters: Filters) -> Iterator[IndexedClause]:
        rows = self._clauses[slice(*self._clause_edges[review : review + 2])]
        labels = cards.labels_of(self._labels[review])
        for row, label, is_wanted in zip(rows, labels, self._wanted(rows, filters).tolist(), strict=True):
            yield IndexedClause(_span(row), int(row["flags"]), label[0], label[1], label[2], is_wanted)

    def _likeness(self, wanted: SearchQuery, first: int = 0, last: int = -1) -> Floats:
        """For each passage of these reviews."""
        last = len(self.ids) if last < 0 else last
        sketched, edges = self._sketches[self._edges[first] : self._edges[last]], self._figure_edges[first : last + 1]
        like = likeness(sketched, wanted.query.vector) if wanted.query.stems else np.ones(len(sketched), np.float32)
        for each in wanted.ranges:
            rows = edges[0] + np.flatnonzero(each.among(self._figures[edges[0] : edges[-1]]))
            owners = first + np.searchsorted(edges, rows, side="right") - 1
            has = np.zeros(len(like), bool)
            has[self._edges[owners] - self._edges[first] + self._figures["passage"][rows]] = True
            like[~has] = NOT_THIS
        return like

    def _have(self, stem: str) -> Flags:
        if not stem[0].isdigit() and (row := int(vectors().rows([stem])[0])) >= 0:
            return np.asarray(self._words[:, row // 8] & (128 >> row % 8) > 0)
        return _any(self._rare == cards.hashed(stem), self._rare_edges)

    def _allowed(self, filters: Filters) -> Flags:
        name, days = " ".join((filters.counterparty or "").casefold().split()), self._heads[filters.date]
        allowed = np.array([name.encode(errors="replace") in names for names in self._names], bool)
        if filters.contract_type:
            allowed &= self._heads["type"] == cards.hashed(filters.contract_type)
        if filters.since:
            allowed &= days >= filters.since.toordinal()
        if filters.until:
            allowed &= (days > 0) & (days <= filters.until.toordinal())
        return allowed

    def _wanted(self, rows: NDArray[Any], filters: Filters) -> Flags:
        wanted = np.ones(len(rows), bool) if filters.value else rows["flags"] & cards.MAIN > 0
        if filters.clause:
            wanted &= rows["type"] == cards.hashed(filters.clause)
        if filters.whose:
            needed = {"ours": cards.OURS, "theirs": cards.THEIRS, "both": cards.OURS | cards.THEIRS}[filters.whose]
            wanted &= rows["flags"] & (needed | cards.DENIED) == needed
        if filters.value:
            wanted &= value_range(filters.value).among(rows)
        return wanted


def opened(home: Home, team: str, tokens: Mapping[str, bytes]) -> list[Shard]:
    """The token is read before its shard, so a change in between is read again next time."""

    def current(name: str) -> Shard:
        token, shard = _KEPT.get((team, name), (None, None))
        if shard is None or token != tokens[name]:
            _KEPT[team, name] = tokens[name], (shard := Shard(store.shard(home, team, name)))
        return shard

    if len(_KEPT) > MOST_KEPT:
        _KEPT.clear()
    cards.stamp()  # once, and not in each thread
    with ThreadPoolExecutor(AT_ONCE) as pool:
        return list(pool.map(current, tokens))


def _any(flags: Flags, edges: NDArray[np.int64]) -> Flags:
    """For each review, whether any of its rows is flagged."""
    found = np.zeros(len(edges) - 1, bool)
    found[np.searchsorted(edges, np.flatnonzero(flags), side="right") - 1] = True
    return found


def _span(row: Any) -> Span:
    return Span(start=int(row["start"]), end=int(row["start"]) + int(row["length"]))
