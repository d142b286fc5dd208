"""Fit the last stage. Each head's weights are drawn toward those of its whole data set, which suits the rare types."""

from collections.abc import Mapping, Sequence

import numpy as np

from firstread.readers.local.cues import NEVER
from firstread.readers.local.features import Floats
from firstread.readers.local.heads import heads
from firstread.readers.local.stack import CONTRACT_SIGNS, SENTENCE_SIGNS, Evidence, Stack, chance
from firstread.training.labelled import CONTRACT_NLI, CUAD
from firstread.training.table import Entry

PULL = 40.0  # how strongly a head's weights are held to the shared ones
LOOSER = {"bias": 1.0, "says": 10.0, "denies": 0.5}  # types differ most in how common they are and how good their cues
LOOSER_FOR_NDAS = LOOSER | {"says": 4.0, "hints": 5.0, "against": 5.0, "opposite": 5.0}
POOLED_ROWS = 60_000

# For the types with no public labels: a cue decides, and the linear score vouches for wordings that the cues miss.
BY_CUE = {"bias": -1.4, "linear": 1.4, "linear_high": 0.8, "says": 5.2, "hints": 1.9, "headed": 1.6, "near": 0.6}


def fit_stack(entries: Sequence[Entry], evidence: Sequence[Evidence]) -> Stack:
    """`evidence` holds out-of-fold scores."""
    signs = [each.sentence_signs for each in evidence]
    present = np.array([entry.present for entry in entries])
    truth = [
        np.where(
            (entry.present >= 0) & (each.of_candidates(each.marks & NEVER) == 0), each.of_candidates(entry.truth), -1
        )
        for entry, each in zip(entries, evidence, strict=True)
    ]
    sentence_weights = _fit_heads(np.concatenate(signs), np.concatenate(truth), SENTENCE_SIGNS, BY_CUE)
    contract_signs = [
        each.contract_signs(each.bounded(np.einsum("rhs,hs->rh", own, sentence_weights)))
        for each, own in zip(evidence, signs, strict=True)
    ]
    contract_weights = _fit_heads(np.array(contract_signs), present.astype(np.float32), CONTRACT_SIGNS, {"best": 1})
    return Stack(sentence_weights, contract_weights)


def _fit_heads(signs: Floats, truth: Floats, names: Sequence[str], unlabelled: Mapping[str, float]) -> Floats:
    """`signs` is [row, head, sign], and `truth` is [row, head], negative where it is unknown."""
    weights = np.tile(np.array([unlabelled.get(name, 0) for name in names], np.float32), (len(heads()), 1))
    # Corrections are the cases that went wrong, so they say little of how common a type is: all stays held tight.
    pulls = np.full(weights.shape, PULL, np.float32)
    for types, looser in ((CUAD, LOOSER), (CONTRACT_NLI, LOOSER_FOR_NDAS)):
        own = [column for head, column in heads().items() if head.partition(":")[0] in types]
        rows, columns = np.nonzero(truth[:, own] >= 0)
        if len(rows):
            some = np.random.default_rng(0).permutation(len(rows))[:POOLED_ROWS]
            at = rows[some], np.array(own)[columns[some]]
            weights[own] = _logistic(signs[at], truth[at], np.zeros_like(weights[0]), np.ones_like(weights[0]))
            pulls[own] = [looser.get(name, PULL) for name in names]
    for column in range(len(weights)):
        if (known := truth[:, column] >= 0).any():
            weights[column] = _logistic(signs[known, column], truth[known, column], weights[column], pulls[column])
    return weights


def _logistic(signs: Floats, truth: Floats, prior: Floats, ridge: Floats) -> Floats:
    """Newton's method with a ridge around `prior`, which scikit-learn can only centre on zero."""
    weights = prior.copy()
    for _ in range(12):
        chances = chance(signs @ weights)
        curvature = (signs.T * (chances * (1 - chances) + 1e-3)) @ signs + np.diag(ridge)
        step = np.linalg.solve(curvature, signs.T @ (chances - truth) + ridge * (weights - prior))
        weights -= (step / max(1, np.abs(signs @ step).mean() / 2)).astype(np.float32)
        if np.abs(step).max() < 1e-2:
            break
    return weights
