"""Figures for an engine on a labelled set, with intervals from resampling the contracts.

A decision is one clause type in one contract. Each figure is a ratio of two sums over the contracts.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from firstread.contract.quotes import locate
from firstread.domain.document import Document, Span
from firstread.domain.model import Model
from firstread.training.labelled import CONTRACT_NLI, CUAD, HEADLINE, Label, Labelled
from firstread.training.predictions import Prediction, Said

RESAMPLES = 2000
_RATIOS = {
    "accuracy": ("right", "decisions"),
    "micro_f1": ("found_twice", "found_either"),
    "span_hit": ("touching", "located"),
    "jaccard": ("overlap", "located"),
    "unsure_share": ("unsure", "decisions"),
    "silent_misses": ("silent", "present"),
    "errors_when_sure": ("wrong_and_sure", "sure"),
    "clauses_in_passages": ("reached", "passage_clauses"),
    "spans_in_passages": ("spans_reached", "passage_spans"),
    "text_in_passages": ("sent", "characters"),
}

Tally = dict[str, float]


class Figure(Model):
    value: float
    low: float  # the 95% interval
    high: float


class Group(Model):
    """The figures for one group of types."""

    group: str
    contracts: int
    figures: dict[str, Figure]
    gain: dict[str, Figure] = {}  # noqa: RUF012 (pydantic copies it); over the other run, on the same contracts
    f1_by_type: dict[str, float]


def score(
    contracts: Sequence[Labelled], run: Mapping[str, Prediction], other: Mapping[str, Prediction] | None = None
) -> Iterator[Group]:
    labelled = {name for contract in contracts for name in contract.labels}
    rest = sorted(labelled - {*CUAD, *CONTRACT_NLI})
    for group, types in {"headline": HEADLINE, "cuad": CUAD, "nda": CONTRACT_NLI, "other": rest}.items():
        own = [contract for contract in contracts if not contract.labels.keys().isdisjoint(types)]
        if not own:
            continue
        mine = _samples([_tally(contract, run[contract.title], types) for contract in own])
        theirs = _samples([_tally(contract, other[contract.title], types) for contract in own]) if other else {}
        yield Group(
            group=group,
            contracts=len(own),
            figures={name: _figure(samples) for name, samples in mine.items()},
            gain={name: _figure(samples - theirs[name]) for name, samples in mine.items() if name in theirs},
            f1_by_type={name: f1 for name in types if (f1 := _f1(own, run, name)) is not None},
        )


def _f1(contracts: Sequence[Labelled], run: Mapping[str, Prediction], name: str) -> float | None:
    pairs = [
        (contract.labels[name].status == "found", _status(_said(run[contract.title], name)) == "found")
        for contract in contracts
        if name in contract.labels
    ]
    either = sum(gold + said for gold, said in pairs)
    return round(2 * sum(gold and said for gold, said in pairs) / either, 4) if either else None


def _tally(contract: Labelled, prediction: Prediction, types: Collection[str]) -> Tally:
    tally: Tally = defaultdict(float)
    said = {name: _said(prediction, name) for name in types if name in contract.labels}
    sent = _characters([span for each in said.values() for span in each.passages])
    chosen = any(each.passages for each in prediction.clauses)  # a run of `extract` has none
    if chosen:
        tally["sent"], tally["characters"] = len(sent), len(contract.document.text)
    for name, each in said.items():
        for key, amount in _counts(contract.document, contract.labels[name], each, sent if chosen else None):
            tally[key] += amount
    return tally


def _counts(document: Document, label: Label, said: Said, sent: set[int] | None) -> Iterator[tuple[str, float]]:
    status = _status(said)
    right, present = status == label.status, label.status != "absent"
    yield from {
        "decisions": 1,
        "right": right,
        "found_twice": 2 * (right and status == "found"),
        "found_either": (status == "found") + (label.status == "found"),
        "unsure": said.unsure,
        "sure": not said.unsure,
        "wrong_and_sure": not right and not said.unsure,
        "present": present,
        "silent": present and status == "absent" and not said.unsure,
    }.items()
    if right and label.spans:
        places = [quote if document.holds(quote) else locate(document, quote.text) for quote in said.quotes]
        gold, quoted = _characters(label.spans), _characters([place for place in places if place])
        yield from {
            "located": 1,
            "touching": bool(gold & quoted),
            "overlap": len(gold & quoted) / len(gold | quoted),
        }.items()
    if sent is not None and label.spans:
        # As for span_hit, a span is reached when the passages of the whole group touch it.
        reached = [not sent.isdisjoint(range(span.start, span.end)) for span in label.spans]
        yield from {"passage_clauses": 1, "reached": any(reached)}.items()
        yield from {"passage_spans": len(reached), "spans_reached": sum(reached)}.items()


def _said(prediction: Prediction, name: str) -> Said:
    return next((said for said in prediction.clauses if said.type == name), None) or Said(type=name, status="absent")


def _status(said: Said) -> str:
    """A clause counts only with a quote."""
    return said.status if said.quotes and said.status in ("found", "denied") else "absent"


def _characters(spans: Sequence[Span]) -> set[int]:
    return set[int]().union(*(range(span.start, span.end) for span in spans))


def _samples(tallies: Sequence[Tally]) -> dict[str, NDArray[np.float64]]:
    """Each figure on the set itself, then on each resample. Two runs get the same resamples, which pairs them."""
    count = len(tallies)
    draws = np.vstack([np.ones(count), np.random.default_rng(0).multinomial(count, [1 / count] * count, RESAMPLES)])
    sums = {key: draws @ [float(tally[key]) for tally in tallies] for pair in _RATIOS.values() for key in pair}
    return {
        name: sums[above] / np.where(sums[below] > 0, sums[below], np.nan)
        for name, (above, below) in _RATIOS.items()
        if sums[below][0]
    }


def _figure(samples: NDArray[np.float64]) -> Figure:
    low, high = np.nanquantile(samples[1:], [0.025, 0.975])
    return Figure(value=round(samples[0], 4), low=round(low, 4), high=round(high, 4))
