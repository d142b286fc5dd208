"""Fit the first stage: a linear support vector machine for each head."""

import warnings

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.exceptions import ConvergenceWarning
from sklearn.preprocessing import normalize
from sklearn.svm import LinearSVC

from firstread.readers.local.features import Floats
from firstread.readers.local.linear import Linear
from firstread.training.table import Flags, Table

GROUP_WEIGHTS = np.array([1, 1.5, 1, 0.6, 0.6, 1.5, 1, 0.5, 0.8, 1, 1, 1], np.float32)  # in the order of `features`
FEWEST_CONTRACTS = 4  # a rarer feature is dropped, which also keeps any one contract's names out of the model
MOST_SLOTS = 32_000


class LinearFitter:
    """Holds the feature matrix, which uses no labels and so serves every fold."""

    def __init__(self, table: Table) -> None:
        self.table = table
        entries = table.entries
        own = [np.tile(np.unique(e.features.keys), FEWEST_CONTRACTS if e.written else 1) for e in entries]
        keys, contracts = np.unique(np.concatenate(own), return_counts=True)
        self.keys = keys[contracts >= FEWEST_CONTRACTS]
        firsts = np.cumsum([0, *(len(entry.outline) for entry in entries)])
        rows = np.concatenate([entry.features.rows + first for entry, first in zip(entries, firsts, strict=False)])
        every = np.concatenate([entry.features.keys for entry in entries])
        at = np.searchsorted(self.keys, every).clip(max=len(self.keys) - 1)
        known = self.keys[at] == every
        rows, at = rows[known].astype(np.int32), at[known].astype(np.int32)
        self.counts = np.bincount(at, minlength=len(self.keys))
        self.rarity = (np.log(1 + firsts[-1] / self.counts) * GROUP_WEIGHTS[self.keys >> 28]).astype(np.float16)
        values = self.rarity[at].astype(np.float32)
        self.matrix = normalize(csr_matrix((values, (rows, at)), shape=(firsts[-1], len(self.keys))))

    def fit(self, sentences: Flags, seed: int) -> Linear:
        truth = np.where(sentences[:, None], self.table.truth, -1)
        present = np.array([entry.present for entry in self.table.entries])[self.table.owner]
        written, random = self.table.written, np.random.default_rng(seed)
        positives = (truth == 1).astype(np.float32)
        centres = self.matrix.T @ (positives / positives.sum(axis=0).clip(min=1) - 1 / len(truth))
        closeness = self.matrix @ centres
        weights, bias = np.zeros_like(centres), np.full(truth.shape[1], -1.5, np.float32)
        for head in np.flatnonzero((truth == 1).any(axis=0) & (truth == 0).any(axis=0)):
            labels = truth[:, head]
            # Most sentences are nothing like the clause and teach nothing, so only a sample of those is kept.
            near = closeness[:, head] >= np.sort(closeness[labels >= 0, head])[-7000:][0]
            rows = np.flatnonzero((labels >= 0) & ((labels == 1) | near | written | (random.random(len(near)) < 0.04)))
            # Lawyers mark a clause once and often pass over its repeats, so such negatives are less trusted.
            trust = np.where((labels[rows] == 0) & (present[rows, head] == 1), 0.3, 1.0 + written[rows])
            with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
                machine = LinearSVC(C=0.7, tol=0.03, dual=True, intercept_scaling=3, random_state=seed)
                machine.fit(self.matrix[rows], labels[rows], trust)
            weights[:, head], bias[head] = machine.coef_[0], machine.intercept_[0]
        return self._packed(weights, bias)

    def _packed(self, weights: Floats, bias: Floats) -> Linear:
        """Keep the features that matter most, at a byte a weight."""
        kept = np.sort(np.argsort(-np.abs(weights).max(axis=1), kind="stable")[:MOST_SLOTS])
        slots = np.full(len(self.keys), -1, np.int16)
        slots[kept] = np.arange(len(kept))
        scale = (np.abs(weights).max(axis=0) / 127).clip(min=1e-9)
        return Linear(self.keys, self.rarity, slots, np.rint(weights[kept] / scale).astype(np.int8), scale, bias)
