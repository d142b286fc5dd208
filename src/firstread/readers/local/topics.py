"""Which clause type a question is about, by its likeness to questions whose type is known."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from firstread.readers.local.encoder import Encoder
from firstread.readers.local.features import Floats, stem, words

NO_TYPE = "none"
BUCKETS, STEP = 2048, 1 / 280
LEAST_FIT = 0.14  # a question that fits no type better than this is about something else
SHARPNESS = 16.0


@dataclass(frozen=True)
class Topics:
    """Kernel ridge regression over what the encoder makes of a question, and over its words."""

    names: NDArray[np.str_]
    centre: Floats
    rarity: Floats  # [bucket]
    known: NDArray[np.int8]  # [question, dimension], in steps of STEP
    weights: Floats  # [question, type]

    def of(self, encoder: Encoder, question: str) -> dict[str, float]:
        """A probability for each type of the catalogue, and for NO_TYPE."""
        fit = (kernel(vectors(*described(encoder, [question]), self.centre, self.rarity), self._known) @ self.weights)[
            0
        ]
        fit = np.where(self.names == NO_TYPE, np.maximum(fit, LEAST_FIT), fit)
        odds = np.exp(SHARPNESS * (fit - fit.max()))
        return dict(zip(self.names.tolist(), (odds / odds.sum()).tolist(), strict=True))

    @cached_property
    def _known(self) -> Floats:
        return self.known * np.float32(STEP)


def described(encoder: Encoder, questions: Sequence[str]) -> tuple[Floats, Floats]:
    """Each question's meaning, and which buckets its words fall in."""
    bags = np.zeros((len(questions), BUCKETS), np.float32)
    for bag, question in zip(bags, questions, strict=True):
        bag[[crc32(stem(word).encode()) % BUCKETS for word in words(question)]] = 1
    return encoder.meanings(questions), bags


def vectors(meanings: Floats, bags: Floats, centre: Floats, rarity: Floats) -> Floats:
    return np.hstack([unit(meanings - centre).reshape(len(bags), -1) * 0.4**0.5, unit(bags * rarity) * 0.2**0.5])


def kernel(these: Floats, those: Floats) -> Floats:
    likeness: Floats = (these @ those.T + 0.3) ** 2 / 1.7
    return likeness


def unit(rows: Floats) -> Floats:
    scaled: Floats = rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(min=1e-9)
    return scaled
