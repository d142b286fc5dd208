"""The two neural networks, on ONNX Runtime."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnxruntime
from tokenizers import Encoding, Tokenizer

from firstread.readers.local.models.features import Floats, Ints

os.environ.setdefault("TOKENIZERS_PARALLELISM", "false")  # workers are forked, and each has a core to itself

REMEMBERED = 4096  # passages: an edited contract is read again, and most of it has not changed
SAYS_SO, OPPOSITE, SILENT = 1, 0, 2  # the cross-encoder's answers, in the order of the model that it was tuned from
_SLOWER_FUSED = ["SkipLayerNormFusion"]


class Encoded(NamedTuple):
    topics: Floats  # logits, [topic, column]
    figures: Floats  # logits, [token, figure topic, side]
    offsets: Ints  # [token, 2], within the sentence
    question: Floats  # logits, [question type]


class _Network:
    """Takes one passage at a time: a batch is quantised as a whole, so a score would depend on its neighbours."""

    def __init__(self, path: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._session = onnxruntime.InferenceSession(
            path, options, providers=["CPUExecutionProvider"], disabled_optimizers=_SLOWER_FUSED
        )
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._tokenizer = Tokenizer.from_file(str(path.with_suffix(".json")))

    def _run(self, first: str, second: str) -> tuple[Encoding, Sequence[Any]]:
        tokens = self._tokenizer.encode(first, second)
        given = {name: np.array([getattr(tokens, name)], np.int64) for name in self._inputs}
        return tokens, [output[0] for output in self._session.run(None, given)]


class Encoder(_Network):
    """Scores a sentence for every statement of the catalogue in one pass, and marks the words of its figures."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.read = lru_cache(REMEMBERED)(self._read)

    def _read(self, context: str, sentence: str) -> Encoded:
        tokens, (topics, figures, question) = self._run(context, sentence)
        own = [at for at, part in enumerate(tokens.sequence_ids) if part == 1]
        return Encoded(topics, figures[own].astype(np.float16), np.array(tokens.offsets)[own], question)


class CrossEncoder(_Network):
    """Does this passage say that?"""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.compare = lru_cache(REMEMBERED)(self._compare)

    def _compare(self, passage: str, statement: str) -> tuple[float, float]:
        """The chances that it says so, and that it says the opposite."""
        _, (logits,) = self._run(passage, statement)
        odds = np.exp(logits - logits.max())
        return float(odds[SAYS_SO] / odds.sum()), float(odds[OPPOSITE] / odds.sum())
