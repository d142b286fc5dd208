"""How the words of a concession bear on the standard, by a model fitted to bearings.yaml."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, cast

import yaml

from firstread.authoring.meaning.perceptron import Perceptron, expanded
from firstread.authoring.meaning.stance import words_of

Bearing = Literal["instead", "excepts", "adds", "deal", "approval"]
MARGIN = 2  # by which a bearing has to beat the usual one


def bearing_of(text: str, usual: Bearing = "instead", margin: float = MARGIN) -> Bearing:
    return cast("Bearing", _model().best(_features(text), usual, margin))


@cache
def _model() -> Perceptron:
    listed = yaml.load(Path(__file__).with_name("bearings.yaml").read_bytes(), yaml.CBaseLoader)
    return Perceptron([(_features(text), label) for label, texts in listed.items() for text in expanded(texts)])


def _features(text: str) -> list[str]:
    words = ["<", *words_of(text), ">"]
    return [*words[1:-1], *words[1:-1], *map(" ".join, pairwise(words))]
