"""The second stage: logistic models that weigh the linear score, the cues and the context.

One gives each sentence its probability for each head. The other gives the contract its own, from its best sentences.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from firstread.documents.structure.sentences import Sentence
from firstread.readers.local.cues import AGAINST, DENIES, HEADED, HINTS, NEAR, NEVER, SAYS
from firstread.readers.local.evidence import STATED
from firstread.readers.local.features import Floats, Ints
from firstread.readers.local.heads import opposites

CANDIDATES = 14  # for each head; its other sentences are given no chance
NO_CHANCE = -12.0
IN_DOUBT, AS_STATED, IF_TENTATIVE, IF_UNFAMILIAR = 0.12, 0.6, 0.3, 0.6  # bounds that the cues put on a probability
SENTENCE_SIGNS = (
    *("bias", "linear", "linear_high", "says", "hints", "headed", "against"),
    *("behind", "previous", "next", "lead_in", "section", "length", "heading", "opens_list", "other_best"),
    *("near", "items"),
)
CONTRACT_SIGNS = (
    *("bias", "best", "second", "count", "linear", "linear_second", "says", "hints", "headed", "against", "length"),
    *("opposite", "denies"),
)


@dataclass(frozen=True)
class Evidence:
    """What is known of a contract's sentences. Arrays are [sentence, head]."""

    outline: Sequence[Sentence]
    linear: Floats
    marks: NDArray[np.uint8]

    @cached_property
    def candidates(self) -> Ints:
        """[rank, head]: indexes of sentences."""
        promise = self.linear + 0.4 * (self.marks & SAYS > 0) + 0.15 * (self.marks & (HINTS | HEADED) > 0)
        promise += (self.marks & STATED > 0) - 9.0 * (self.marks & NEVER > 0)
        return np.argsort(-promise, axis=0, kind="stable")[:CANDIDATES]

    def of_candidates(self, array: NDArray[np.generic]) -> Floats:
        return np.take_along_axis(array, self.candidates, axis=0).astype(np.float32)

    @cached_property
    def sentence_signs(self) -> Floats:
        """[rank, head, sign]."""
        outline, pick, at = self.outline, self.of_candidates, self.candidates
        raised = (self.linear + 1).clip(min=0)  # zero is plainly not the clause, and one is the boundary
        padded = np.pad(raised, ((1, 1), (0, 0)))
        lead_ins = [0 if s.lead_in is None else s.lead_in + 1 for s in outline]
        new_section = np.array([not i or s.heading != outline[i - 1].heading for i, s in enumerate(outline)])
        section = np.maximum.reduceat(raised, np.flatnonzero(new_section))[np.cumsum(new_section) - 1]
        linear = pick(self.linear)
        openers = np.isin(np.arange(len(outline)) + 1, lead_ins)
        items = np.zeros_like(padded)
        np.maximum.at(items, lead_ins, raised)
        signs = {
            "bias": np.ones(at.shape),
            "linear": 2 * linear,
            "linear_high": 2 * linear.clip(min=0),
            "says": pick(self.marks & SAYS) > 0,
            "hints": pick(self.marks & HINTS) > 0,
            "headed": pick(self.marks & HEADED) > 0,
            "against": pick(self.marks & AGAINST) > 0,
            "near": pick(self.marks & NEAR) > 0,
            "behind": 2 * (linear.max(axis=0) - linear),
            "previous": pick(padded[:-2]),
            "next": pick(padded[2:]),
            "lead_in": pick(padded[lead_ins]),
            "items": pick(items[1:-1]),
            "section": pick(section - raised),
            "length": np.log([max(s.end - s.start, 90) / 200 for s in outline])[at],
            "heading": np.array([s.is_heading for s in outline])[at],
            "opens_list": openers[at],
            "other_best": raised.max(axis=1)[at] - pick(raised),
        }
        return np.stack([signs[name] for name in SENTENCE_SIGNS], axis=-1, dtype=np.float32)

    def bounded(self, logits: Floats) -> Floats:
        """The candidates' logits, kept within what a lawyer could tell at a glance."""
        marks = np.take_along_axis(self.marks, self.candidates, axis=0)
        logits = np.where(marks & STATED, np.maximum(logits, _logit(AS_STATED)), logits)
        logits = np.where(self._tentative[self.candidates], np.minimum(logits, _logit(IF_TENTATIVE)), logits)
        return np.where(marks & NEVER, np.float32(NO_CHANCE), logits)

    def bounded_contract(self, contract: Floats, logits: Floats) -> Floats:
        """Whatever the models make of it, a type with a heading or a plain cue is never absent for sure,
        and one whose best sentence has none of its usual words is never found for sure."""
        usable = np.where(self.marks & NEVER, 0, self.marks)
        contract = np.where((usable & SAYS | self.marks & HEADED).any(axis=0), np.maximum(contract, IN_DOUBT), contract)
        contract = np.where((usable[~self._tentative] & STATED).any(axis=0), np.maximum(contract, AS_STATED), contract)
        best = self.candidates[logits.argmax(axis=0), np.arange(len(contract))]
        familiar = self.marks[best, np.arange(len(contract))] & (NEAR | HEADED)
        contract = np.where(familiar, contract, np.minimum(contract, IF_UNFAMILIAR))
        return np.where(self._tentative[best], np.minimum(contract, IF_TENTATIVE), contract)

    @cached_property
    def _tentative(self) -> NDArray[np.bool_]:
        return np.array([sentence.tentative for sentence in self.outline])

    def contract_signs(self, logits: Floats) -> Floats:
        """[head, sign], from the candidates' logits."""
        ranked, linear = (-np.sort(-np.vstack([each, each.min(axis=0)]), axis=0) for each in (logits, self.linear))
        best = self.of_candidates(self.marks)[logits.argmax(axis=0), np.arange(logits.shape[1])].astype(np.uint8)
        seen = np.bitwise_or.reduce(np.where(self.marks & NEVER, 0, self.marks), axis=0)
        signs = {
            "bias": np.ones(len(best)),
            "best": ranked[0],
            "second": ranked[1].clip(min=-6) / 2,
            "count": np.log1p(chance(logits).sum(axis=0)),
            "linear": 2 * linear[0],
            "linear_second": 2 * linear[1],
            "says": seen & SAYS > 0,
            "hints": seen & HINTS > 0,
            "headed": seen & HEADED > 0,
            "against": best & AGAINST > 0,
            "denies": seen & DENIES > 0,
            "opposite": np.append(chance(ranked[0]), 0)[list(opposites())] * 3,
            "length": np.full(len(best), np.log(sum(s.end - s.start for s in self.outline) / 20_000).clip(-0.7, 2)),
        }
        return np.stack([signs[name] for name in CONTRACT_SIGNS], axis=-1, dtype=np.float32)


@dataclass(frozen=True)
class Stack:
    sentence_weights: Floats  # [head, sign]
    contract_weights: Floats

    def weigh(self, evidence: Evidence) -> tuple[Floats, Floats]:
        """Probabilities for the sentences, [sentence, head], and for the contract, [head]."""
        logits = evidence.bounded(np.einsum("rhs,hs->rh", evidence.sentence_signs, self.sentence_weights))
        every = np.full(evidence.linear.shape, NO_CHANCE, np.float32)
        np.put_along_axis(every, evidence.candidates, logits, axis=0)
        contract = chance((evidence.contract_signs(logits) * self.contract_weights).sum(axis=1))
        return chance(every), evidence.bounded_contract(contract, logits)


def _logit(probability: float) -> float:
    return math.log(probability / (1 - probability))


def chance(logits: Floats) -> Floats:
    result: Floats = 1 / (1 + np.exp(-logits.clip(-30, 30)))
    return result
