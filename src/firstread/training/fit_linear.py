"""Fit the linear model: a support vector machine for each topic, which learns its denials too."""

import warnings
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from firstread.readers.local.models.features import PLACE_GROUPS, Features, Floats, features
from firstread.readers.local.models.linear import Linear
from firstread.training.examples import Example

GROUP_WEIGHTS = np.array([1, 1.5, 1, 0.6, 0.6, 1.5, 1, 0.5, 0.8, 1, 1, 1], np.float32)  # in the order of `features`
FEWEST_CONTRACTS = 5  # a rarer feature is dropped, which also keeps any one contract's names out of the model
MOST_SLOTS = 32_000
NEAREST = 7000  # most sentences are nothing like a topic and teach nothing, so only these and a sample are kept


def fit_linear(examples: Sequence[Example], seed: int) -> Linear:
    found = [_features(each) for each in examples]
    keys, contracts = np.unique(np.concatenate([np.unique(each.keys) for each in found]), return_counts=True)
    keys = keys[contracts >= FEWEST_CONTRACTS]
    sizes = [len(each.passages.outline) for each in examples]
    rows = np.concatenate([each.rows + first for each, first in zip(found, np.cumsum([0, *sizes]), strict=False)])
    every = np.concatenate([each.keys for each in found])
    at = np.searchsorted(keys, every).clip(max=len(keys) - 1)
    known = keys[at] == every
    rows, at = rows[known].astype(np.int32), at[known].astype(np.int32)
    rarity = (np.log(1 + sum(sizes) / np.bincount(at)) * GROUP_WEIGHTS[keys >> 28]).astype(np.float16)
    matrix = normalize(csr_matrix((rarity[at].astype(np.float32), (rows, at)), shape=(sum(sizes), len(keys))))
    weights, bias = _machines(matrix, examples, np.repeat(np.arange(len(examples)), sizes), seed)
    kept = np.sort(np.argsort(-np.abs(weights).max(axis=1), kind="stable")[:MOST_SLOTS])
    slots = np.full(len(keys), -1, np.int16)
    slots[kept] = np.arange(len(kept))
    scale = (np.abs(weights).max(axis=0) / 127).clip(min=1e-9)
    return Linear(keys, rarity, slots, np.rint(weights[kept] / scale).astype(np.int8), scale, bias)


def _features(example: Example) -> Features:
    """A written clause stands nowhere in a contract."""
    found = features(example.passages.text, example.passages.outline)
    kept = (found.keys >> 28 < PLACE_GROUPS) | (not example.written)
    return Features(found.rows[kept], found.keys[kept])


def _machines(matrix: csr_matrix, examples: Sequence[Example], owner: np.ndarray, seed: int) -> tuple[Floats, Floats]:
    truth = np.concatenate([each.truth.max(axis=-1) for each in examples])
    trust, random = np.array([each.trust for each in examples]), np.random.default_rng(seed)
    weights, bias = np.zeros((matrix.shape[1], truth.shape[1]), np.float32), np.full(truth.shape[1], -1.5, np.float32)
    positives = csr_matrix(truth == 1, dtype=np.float32)
    centres = (matrix.T @ positives).toarray() / np.asarray(positives.sum(axis=0)).clip(min=1)
    closeness = matrix @ np.asarray(centres - matrix.mean(axis=0).T, np.float32)
    for topic in np.flatnonzero((truth == 1).any(axis=0) & (truth == 0).any(axis=0)):
        labels = truth[:, topic]
        near = closeness[:, topic] >= np.sort(closeness[labels >= 0, topic])[-NEAREST:][0]
        rows = np.flatnonzero((labels >= 0) & ((labels == 1) | near | (random.random(len(near)) < 0.04)))
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            machine = LinearSVC(C=0.7, tol=0.03, dual=True, intercept_scaling=3, random_state=seed)
            machine.fit(matrix[rows], labels[rows], np.where(labels[rows] == 1, 1.5, trust[owner[rows], topic]))
        weights[:, topic], bias[topic] = machine.coef_[0], machine.intercept_[0]
    return weights, bias
