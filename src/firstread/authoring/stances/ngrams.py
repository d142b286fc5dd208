"""A model of how labelled examples are worded. The label whose examples make some words likeliest is theirs."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import product
from math import log
from pathlib import Path
from typing import Any

import yaml

TOKEN = re.compile(r"[^\W_]+(?:['’/-][^\W\d_]+|[.,]\d+)*|[,:_]")
START, END = "<", ">"


class Ngrams:
    """Interpolated Kneser-Ney. The higher the discount, the likelier is wording that no example has."""

    def __init__(self, examples: str, order: int = 2, discount: float = 0.9, unseen: float = 3e-4) -> None:
        self._order, self._discount, self._unseen = order, discount, unseen
        padded = ([*[START] * (order - 1), *words_of(each), END] for each in expanded(examples))
        grams = Counter(gram for words in padded for gram in zip(*(words[at:] for at in range(order)), strict=False))
        self._after: dict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
        for _ in range(order):
            for gram, count in grams.items():
                self._after[gram[:-1]][gram[-1]] = count
            grams = Counter(gram[1:] for gram in grams)
        self._totals = {before: after.total() for before, after in self._after.items()}

    def each(self, words: Sequence[str], before: Sequence[str] = ()) -> list[float]:
        """Each word's log chance, after those before it."""
        padded = [*[START] * self._order, *before, *words]
        grams = (padded[at - self._order + 1 : at + 1] for at in range(len(padded) - len(words), len(padded)))
        return [log(self._chance(tuple(gram[:-1]), gram[-1])) for gram in grams]

    def whole(self, words: Sequence[str], before: Sequence[str] = ()) -> float:
        return sum(self.each([*words, END], before))

    def has(self, word: str, before: Sequence[str] = ()) -> bool:
        return word in self._after.get(tuple(before), ())

    def _chance(self, before: tuple[str, ...], word: str) -> float:
        shorter = self._chance(before[1:], word) if before else self._unseen
        if not (after := self._after.get(before)):
            return shorter
        return (max(after[word] - self._discount, 0) + self._discount * len(after) * shorter) / self._totals[before]


def words_of(text: str) -> list[str]:
    return ["0" if each[0].isdigit() else each.casefold().replace("’", "'") for each in TOKEN.findall(text)]


def expanded(examples: str) -> list[str]:
    """ "A*2|B (c/d)" is "A", "A", "B c" and "B d"."""
    found: list[str] = []
    for example, _, times in (each.partition("*") for each in examples.split("|")):
        choices = [piece.split("/") if at % 2 else [piece] for at, piece in enumerate(re.split("[()]", example))]
        found += ["".join(each) for each in product(*choices)] * int(times or 1)
    return found


@cache
def labelled(path: Path) -> Any:
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)
