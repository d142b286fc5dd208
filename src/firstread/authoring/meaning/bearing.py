"""How the words of a concession bear on the standard, and who can tell whether a condition holds."""

from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, cast

import yaml

from firstread.authoring.meaning.perceptron import Perceptron, expanded
from firstread.authoring.meaning.stance import words_of

Bearing = Literal["instead", "excepts", "adds"]
Condition = Literal["term", "deal", "approval"]
MARGIN, SURELY = 2, 4  # by which another label has to beat the usual one


def bearing_of(text: str, usual: Bearing) -> Bearing:
    return cast("Bearing", _model("bearings").best(_features(text), usual, MARGIN))


def condition_of(text: str) -> Condition:
    return cast("Condition", _model("conditions").best(_features(text), "term", SURELY))


@cache
def _model(name: str) -> Perceptron:
    listed = yaml.load(Path(__file__).with_name(f"{name}.yaml").read_bytes(), yaml.CBaseLoader)
    return Perceptron([(_features(text), label) for label, texts in listed.items() for text in expanded(texts)])


def _features(text: str) -> list[str]:
    words = ["<", *words_of(text), ">"]
    return [*words[1:-1], *words[1:-1], *map(" ".join, pairwise(words))]
