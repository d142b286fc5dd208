"""What a short text means, as a vector: a small pretrained BERT, run in numpy."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firstread.readers.local.features import Floats
from firstread.readers.local.wordpieces import WordPieces

ATTENTION_HEADS = 12


class WordVectors:
    """The encoder's vector for each word piece, before any of its layers: cheap enough for every review."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.pieces = WordPieces(bytes(arrays["pieces"]).decode().split())
        self._words, self._scale = arrays["words"], arrays["words.scale"]

    def of(self, pieces: Sequence[int]) -> Floats:
        vectors: Floats = self._words[pieces] * self._scale[pieces]
        return vectors

    def means(self, texts: Sequence[str]) -> Floats:
        """[text, dimension]."""
        return np.stack([self.of(self.pieces.of(text) or self.pieces.framed("")).mean(axis=0) for text in texts])


class Encoder:
    """`arrays` holds each matrix as bytes, with a scale for each of its rows under "<name>.scale"."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._vectors = WordVectors(arrays)
        self._weights: dict[str, Floats] = {
            name: arrays[name] * arrays[f"{name}.scale"] if f"{name}.scale" in arrays else arrays[name]
            for name in arrays
            if not name.startswith(("pieces", "words")) and not name.endswith(".scale")
        }
        self._layers = sum(name.endswith("qkv.weight") for name in arrays)

    def meanings(self, texts: Sequence[str]) -> Floats:
        """[text, depth, dimension]: from the middle layer, which keeps more of the words, and from the last.

        All texts run as one matrix with no padding; only attention takes them one by one.
        """
        inputs = [self._vectors.pieces.framed(text) for text in texts]
        slices = [slice(*edges) for edges in pairwise(accumulate(map(len, inputs), initial=0))]
        places = np.concatenate([np.arange(len(each)) for each in inputs])
        words = self._vectors.of([piece for each in inputs for piece in each])
        states = self._normed(words + self._weights["places"][places], "norm")
        pooled = []
        for layer in range(self._layers):
            name = f"layers.{layer}"
            attended = _attend(self._dense(states, f"{name}.qkv"), slices)
            states = self._normed(states + self._dense(attended, f"{name}.mix"), f"{name}.mix_norm")
            widened = _gelu(self._dense(states, f"{name}.up"))
            states = self._normed(states + self._dense(widened, f"{name}.down"), f"{name}.down_norm")
            pooled.append(np.stack([states[own].mean(axis=0) for own in slices]))
        return np.stack([pooled[len(pooled) // 2 - 1], pooled[-1]], axis=1)

    def _dense(self, states: Floats, name: str) -> Floats:
        result = states @ self._weights[f"{name}.weight"].T
        result += self._weights[f"{name}.bias"]
        return result

    def _normed(self, states: Floats, name: str) -> Floats:
        states -= states.mean(axis=1, keepdims=True)
        states /= np.sqrt(np.einsum("ij,ij->i", states, states) / states.shape[1] + 1e-12)[:, None]
        states *= self._weights[f"{name}.weight"]
        states += self._weights[f"{name}.bias"]
        return states


def _attend(qkv: Floats, slices: Sequence[slice]) -> Floats:
    split = qkv.reshape(len(qkv), 3, ATTENTION_HEADS, -1).transpose(1, 2, 0, 3)
    split[0] *= split.shape[-1] ** -0.5
    attended = np.empty((len(qkv), ATTENTION_HEADS, split.shape[-1]), np.float32)
    for own in slices:
        queries, keys, values = split[:, :, own]
        attended[own] = (_softmax(queries @ keys.transpose(0, 2, 1)) @ values).transpose(1, 0, 2)
    return attended.reshape(len(qkv), -1)


def _softmax(scores: Floats) -> Floats:
    weights: Floats = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return weights


def _gelu(states: Floats) -> Floats:
    """The tanh form, in place and in blocks that stay in the processor's cache."""
    for first in range(0, len(states), 64):
        block = states[first : first + 64]
        gate = block * block
        gate *= 0.0356774
        gate += 0.7978846
        gate *= block
        np.tanh(gate, out=gate)
        gate += 1
        gate *= 0.5
        block *= gate
    return states
