"""A vector for each word and common pair of words. Summed, they place a passage near the questions that it answers."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from Stemmer import Stemmer

from firstread.readers.local.models.features import Floats, Ints
from firstread.readers.local.models.folder import arrays, model_folder

WORD = re.compile(r"[^\W\d_ⓒⓟ]{2,}|\d+(?:[,.]\d+)*|[$£€%]")
# One word to a lawyer, and two to the stemmer.
_SPELLINGS = {
    "licenc": "licens", "defenc": "defens", "favour": "favor", "wil": "will",
    "indemnifi": "indemn", "indemnif": "indemn", "liabl": "liabil",
}  # fmt: skip


@lru_cache(maxsize=50_000)
def term(word: str) -> str:
    stem = str(Stemmer("english", 0).stemWord(word))  # one each time, since a stemmer can't be shared by threads
    return _SPELLINGS.get(stem, stem)


def terms(text: str) -> list[str]:
    return list(map(term, WORD.findall(text.casefold())))


def general(stem: str) -> str:
    """One number means much the same as another."""
    return "0" if stem[:1].isdigit() else stem


class Vectors:
    def __init__(self, words: NDArray[np.str_], pairs: Ints, table: NDArray[np.int8], scales: Floats, rarity: Floats):
        """`table` has a row for each word, then for each pair: its two words' rows as one number, in order."""
        self.words, self.pairs, self.table, self.scales, self.rarity = words, pairs, table, scales, rarity
        self._row = {word: row for row, word in enumerate(words.tolist())}

    def arrays(self) -> dict[str, NDArray[np.generic]]:
        return {name: array for name, array in vars(self).items() if isinstance(array, np.ndarray)}

    def rows(self, stems: Iterable[str]) -> Ints:
        """-1 for a word that has none."""
        return np.array([self._row.get(general(stem), -1) for stem in stems], np.int64)

    def bags(self, texts: Sequence[Sequence[str]]) -> tuple[Ints, Ints]:
        """The rows of each text's words and pairs, one text after another, and where each text's begin."""
        rows, owners = self.rows(chain(*texts)), np.repeat(np.arange(len(texts)), [len(text) for text in texts])
        joined = np.where((owners[1:] == owners[:-1]) & (rows[1:] >= 0), rows[:-1] * len(self.words) + rows[1:], -1)
        places = np.searchsorted(self.pairs, joined).clip(max=len(self.pairs) - 1)
        paired = self.pairs[places] == joined
        rows, owners = (
            np.concatenate([rows[rows >= 0], len(self.words) + places[paired]]),
            np.concatenate([owners[rows >= 0], owners[1:][paired]]),
        )
        order = np.argsort(owners, kind="stable")
        return rows[order], np.searchsorted(owners[order], np.arange(len(texts)))

    def of(self, texts: Sequence[Sequence[str]]) -> Floats:
        """A unit vector for each text's terms, or zeros where none is known."""
        rows, starts = self.bags(texts)
        summed = np.zeros((len(texts), self.table.shape[1]), np.float32)
        for at, own in enumerate(np.split(rows, starts[1:]) if texts else ()):
            summed[at] = self.scales[own] @ self.table[own]
        return unit(summed)

    def rarities(self, stems: Sequence[str]) -> Floats:
        """The inverse document frequency of each, among contracts' sentences."""
        rows = self.rows(stems)
        return np.where(rows >= 0, self.rarity[rows], self.rarity.max())


@cache
def vectors() -> Vectors:
    return Vectors(**arrays(model_folder(), "vectors"))


def sketches(rows: Floats) -> NDArray[np.uint8]:
    """A bit for each dimension, which is enough to pick the few that are worth scoring."""
    return np.packbits(rows > 0, axis=-1)


def likeness(sketched: NDArray[np.uint8], vector: Floats) -> Floats:
    """Roughly the cosine of each with the vector."""
    words = sketched.view(np.uint64) ^ sketches(vector).view(np.uint64)
    differing = sum(np.bitwise_count(column).astype(np.float32) for column in words.T)
    cosines: Floats = np.cos(differing * np.float32(np.pi / len(vector)))
    return cosines


def unit(rows: Floats) -> Floats:
    scaled: Floats = rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(min=1e-9)
    return scaled
