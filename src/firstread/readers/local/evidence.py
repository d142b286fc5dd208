"""One pass over a contract: the linear model picks the sentences worth reading, and the encoder reads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from firstread.readers.local.models.features import Floats, Ints, features
from firstread.readers.local.models.linear import Linear
from firstread.readers.local.models.networks import Encoded, Encoder
from firstread.readers.local.passages import Passages
from firstread.readers.local.topics import SAYS, public, sought, topics

READ_WHOLE = 6000  # characters; a contract this short is read to its last sentence
WORTH_READING = -0.55  # the linear score that a sentence needs, where -1 is plainly not and 0 is the boundary
BEST_WORTH_READING = -0.83  # the same, for a topic's best sentence
OVERRATED = 0.15  # an NDA's types: the linear model learned them from NDAs alone, and sees them in any contract
MOST = 6  # sentences for one topic in each stretch
STRETCH = 600  # sentences
MAY_UNDO = -4.0  # a logit


@dataclass(frozen=True)
class Evidence:
    passages: Passages
    linear: Floats  # [sentence, topic]
    encoded: Mapping[int, Encoded]  # by sentence, in order

    @classmethod
    def of(cls, passages: Passages, linear: Linear, encoder: Encoder) -> "Evidence":
        outline = passages.outline
        if not outline:
            return cls(passages, np.zeros((0, len(topics())), np.float32), {})
        scores = linear.score(features(passages.text, outline), len(outline))
        chosen = range(len(outline)) if len(passages.text) <= READ_WHOLE else _worth_reading(scores)
        return cls(passages, scores, {at: encoder.read(passages.context(at), passages.sentence(at)) for at in chosen})

    def passage(self, sentence: int) -> str:
        """For the cross-encoder: with the next sentence, if that may take this one back."""
        following = self.encoded.get(sentence + 1)
        if following is None or following.topics[topics()["undoes"], SAYS] < MAY_UNDO:
            return self.passages.whole(sentence)
        return f"{self.passages.whole(sentence)} {self.passages.sentence(sentence + 1)}"

    @cached_property
    def read(self) -> Ints:
        """The sentences that the encoder read. Its arrays have a row for each."""
        return np.fromiter(self.encoded, np.int64)

    @cached_property
    def logits(self) -> Floats:
        """[row, topic, column]."""
        return np.array([each.topics for each in self.encoded.values()], np.float32).reshape(-1, len(topics()), 6)


def _worth_reading(scores: Floats) -> list[int]:
    scores, chosen = (scores - OVERRATED * _of_an_nda())[:, sought()], set[int]()
    for first in range(0, len(scores), STRETCH):
        stretch = scores[first : first + STRETCH]
        ranked = np.argsort(-stretch, axis=0, kind="stable")[:MOST]
        bars = np.where(np.arange(len(ranked)) == 0, BEST_WORTH_READING, WORTH_READING)[:, None]
        chosen.update((first + ranked[np.take_along_axis(stretch, ranked, axis=0) > bars]).tolist())
    return sorted(chosen)


@cache
def _of_an_nda() -> Floats:
    return np.array([name in public()["contractnli"] for name in topics()], np.float32)
