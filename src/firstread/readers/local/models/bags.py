"""A classifier over a bag of named features, for what is judged of a whole contract. It keeps hashes, and no text."""

from collections.abc import Mapping
from dataclasses import dataclass
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from firstread.readers.local.models.features import Floats

BUCKETS = 1 << 16

Bag = Mapping[str, float]


def buckets(bag: Bag) -> list[int]:
    return [crc32(feature.encode()) % BUCKETS for feature in bag]


@dataclass(frozen=True)
class BagClassifier:
    classes: NDArray[np.str_]
    weights: NDArray[np.float16]  # [bucket, class]
    bias: Floats

    def chances(self, bag: Bag) -> dict[str, float]:
        logits = np.fromiter(bag.values(), np.float32) @ self.weights[buckets(bag)].astype(np.float32) + self.bias
        odds = np.exp(logits - logits.max())
        return dict(zip(self.classes.tolist(), (odds / odds.sum()).tolist(), strict=True))
