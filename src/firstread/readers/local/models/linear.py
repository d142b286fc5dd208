"""A cheap score for every sentence and topic, which picks the sentences that the encoder reads."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from firstread.readers.local.models.features import Features, Floats, Ints


@dataclass(frozen=True)
class Linear:
    keys: NDArray[np.uint32]  # sorted
    rarity: NDArray[np.float16]  # each feature's value before a sentence is scaled to unit length
    slots: NDArray[np.int16]  # each feature's row of `weights`, or -1 if it counts only toward that length
    weights: NDArray[np.int8]  # [slot, topic]
    scale: Floats  # [topic]
    bias: Floats

    def score(self, features: Features, sentences: int) -> Floats:
        at, known = self._find(features.keys)
        rows, at = features.rows[known], at[known]
        values = self.rarity[at].astype(np.float32)
        values /= np.sqrt(np.bincount(rows, values**2, sentences))[rows]
        slots = self.slots[at]
        rows, values, slots = rows[slots >= 0], values[slots >= 0], slots[slots >= 0]
        edges = np.searchsorted(rows, np.arange(sentences + 1)).tolist()
        scores = np.empty((sentences, len(self.bias)), np.float32)
        for row in range(sentences):
            own = slice(edges[row], edges[row + 1])
            scores[row] = values[own] @ self.weights[slots[own]].astype(np.float32)
        return scores * self.scale + self.bias

    def _find(self, keys: NDArray[np.uint32]) -> tuple[Ints, NDArray[np.bool_]]:
        order, at = np.argsort(keys), np.empty(len(keys), np.int64)  # searching in order is twice as quick
        at[order] = np.searchsorted(self.keys, keys[order]).clip(max=len(self.keys) - 1)
        return at, self.keys[at] == keys
