"""How the words of a concession bear on the standard, and who can tell whether a condition holds."""

import re
from functools import cache
from itertools import compress
from pathlib import Path
from typing import Literal, cast

from firstread.authoring.stances.ngrams import END, Ngrams, labelled, words_of
from firstread.authoring.stances.pieces import conditions_in

Bearing = Literal["instead", "excepts", "adds"]
Condition = Literal["term", "deal", "approval"]
MARGIN = 2  # log odds by which another label has to beat the usual one


def bearing_of(text: str, usual: Bearing) -> Bearing:
    return cast("Bearing", _likeliest("bearings", text, usual))


def condition_of(text: str) -> Condition:
    return cast("Condition", _likeliest("conditions", text, "term"))


def is_for_a_person(text: str) -> bool:
    """A concession on a condition that no contract shows. As a fallback it would pass every contract."""
    return any(condition_of(each) != "term" for each in (*conditions_in(text), *re.findall(r"\(([^()]+)\)", text)))


def _likeliest(name: str, text: str, usual: str) -> str:
    models = _models(name)
    # A word that no example has says nothing, and would favour the label with the fewest examples.
    known = [any(model.has(word) for model in models.values()) for word in words_of(text)]
    each = {label: compress(model.each([*words_of(text), END]), [*known, True]) for label, model in models.items()}
    return max(models, key=lambda label: sum(each[label]) + MARGIN * (label == usual))


@cache
def _models(name: str) -> dict[str, Ngrams]:
    listed = labelled(Path(__file__).with_name(f"{name}.yaml"))
    return {label: Ngrams(texts) for label, texts in listed.items()}
