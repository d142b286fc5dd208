"""One pass over a contract: the linear model picks the sentences worth reading, and the encoder reads them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from firstread.readers.local.models.features import Floats, Ints, features
from firstread.readers.local.models.linear import Linear
from firstread.readers.local.models.networks import Encoded, Encoder
from firstread.readers.local.passages import Passages
from firstread.readers.local.topics import SAYS, main_statements, public, sought, topics

READ_WHOLE = 6000  # characters; a contract this short is read to its last sentence
# The linear score that a topic's best sentence needs, then its next best, and so on. At -1 it is plainly not the
# topic, and 0 is the boundary.
FOR_A_RULE = (-0.85, -0.85, -0.6, -0.6, -0.6, -0.6)
FOR_AN_NDA = (-0.65, -0.4, -0.4, -0.4, -0.4, -0.4)  # learned from NDAs alone, so they are seen in any contract
FOR_THE_REST = (-0.8, -0.55, -0.55, -0.55, -0.55, -0.55)
STRETCH = 600  # sentences that compete for those places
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
    chosen = set[int]()
    for first in range(0, len(scores), STRETCH):
        stretch = scores[first : first + STRETCH, sought()]
        ranked = np.argsort(-stretch, axis=0, kind="stable")[: len(_bars())]
        chosen.update((first + ranked[np.take_along_axis(stretch, ranked, axis=0) > _bars()[: len(ranked)]]).tolist())
    return sorted(chosen)


@cache
def _bars() -> Floats:
    """[rank, topic]."""
    own = dict.fromkeys(main_statements(), FOR_A_RULE) | dict.fromkeys(public()["contractnli"], FOR_AN_NDA)
    return np.array([own.get(name, FOR_THE_REST) for name in topics()], np.float32).T[:, sought()]
