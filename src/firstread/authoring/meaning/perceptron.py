"""A small linear model over words, fitted to labelled examples when it is first needed."""

import random
import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import product

PASSES = 5


def expanded(frames: str) -> list[str]:
    ways = (
        [piece.split("/") if at % 2 else [piece] for at, piece in enumerate(re.split("[()]", frame))]
        for frame in frames.split("|")
    )
    return ["".join(each) for way in ways for each in product(*way)]


class Perceptron:
    """Averaged, so that the order of the examples matters little."""

    def __init__(self, examples: list[tuple[Sequence[str], str]]) -> None:
        self._weights: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        self._labels = list(dict.fromkeys(label for _, label in examples))
        late: dict[tuple[str, str], float] = defaultdict(float)
        order = random.Random(0).sample(examples * PASSES, len(examples) * PASSES)
        for step, (features, label) in enumerate(order):
            scores = self._scores(features)
            rival = max((each for each in self._labels if each != label), key=scores.__getitem__)
            for each, change in ((label, 1), (rival, -1)) if scores[label] - scores[rival] < len(features) / 2 else ():
                for feature in features:
                    self._weights[feature][each] += change
                    late[feature, each] += change * step / len(order)
        for (feature, each), share in late.items():
            self._weights[feature][each] -= share

    def best(self, features: Sequence[str], usual: str, margin: float) -> str:
        scores = self._scores(features)
        return max(self._labels, key=lambda label: scores[label] + margin * (label == usual))

    def _scores(self, features: Sequence[str]) -> dict[str, float]:
        scores = dict.fromkeys(self._labels, 0.0)
        for feature in features:
            for label, weight in self._weights.get(feature, {}).items():
                scores[label] += weight
        return scores
