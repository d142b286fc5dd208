"""The local model: one pass over a contract gives every sentence a probability for every clause type."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firstread.documents.structure.sentences import Sentence, outline
from firstread.domain.document import Document
from firstread.domain.errors import Refused
from firstread.readers.local.cues import compile_cues
from firstread.readers.local.encoder import Encoder, WordVectors
from firstread.readers.local.everyday import Everyday
from firstread.readers.local.evidence import marks
from firstread.readers.local.features import Floats, features
from firstread.readers.local.heads import heads
from firstread.readers.local.linear import Linear
from firstread.readers.local.stack import Evidence, Stack
from firstread.readers.local.topics import Topics

SHIPPED = Path(__file__).with_name("weights")
FORMAT = 1


@dataclass(frozen=True)
class Scores:
    outline: Sequence[Sentence]
    sentences: Floats  # [sentence, head]: the probability that the sentence is such a clause
    contract: Floats  # [head]: the probability that the contract has one


class LocalModel:
    """The weights in one folder, each part loaded when it is first needed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        stack = self._arrays("stack")
        if stack["format"] != FORMAT or stack["heads"].tolist() != list(heads()):
            raise Refused(f"The model in {folder} was trained by another version of Firstread: train it again.")
        self.stack = Stack(stack["sentence_weights"], stack["contract_weights"])

    @cached_property
    def linear(self) -> Linear:
        return Linear(**self._arrays("linear"))

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self._arrays("encoder"))

    @cached_property
    def vectors(self) -> WordVectors:
        return WordVectors(self._arrays("encoder", only=("pieces", "words", "words.scale")))

    @cached_property
    def everyday(self) -> Everyday:
        return Everyday(**self._arrays("everyday"))

    @cached_property
    def topics(self) -> Topics:
        return Topics(**self._arrays("topics"))

    def score(self, document: Document) -> Scores:
        text, sentences = document.text, outline(document)
        if not sentences:
            return Scores(sentences, np.zeros((0, len(heads())), np.float32), np.zeros(len(heads()), np.float32))
        evidence = Evidence(
            sentences, self.linear.score(features(text, sentences), len(sentences)), marks(text, sentences)
        )
        return Scores(sentences, *self.everyday.doubted(self.vectors, text, evidence, *self.stack.weigh(evidence)))

    def _arrays(self, name: str, only: Sequence[str] = ()) -> dict[str, NDArray[Any]]:
        try:
            with np.load(self._folder / f"{name}.npz") as arrays:
                return {key: arrays[key] for key in only or arrays}
        except FileNotFoundError:
            raise Refused(f"{self._folder} holds no model: {name}.npz is missing.") from None


@cache
def local_model() -> LocalModel:
    return LocalModel(Path(os.environ.get("FIRSTREAD_MODEL") or SHIPPED).expanduser())


def preload() -> None:
    """Load all that a review needs, so that processes forked afterwards share it."""
    score(Document(text="Terms\nEither party may terminate this agreement on notice.", parts=()))
    compile_cues()


@lru_cache(maxsize=2)
def score(document: Document) -> Scores:
    return local_model().score(document)
