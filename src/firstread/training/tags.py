"""The project's own labels, in labels/. Its README gives their format."""

import json
import re
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import NamedTuple

import yaml

from firstread.domain.clause import OTHER_SIDE, SIDES, ContractType, Side
from firstread.domain.model import Model
from firstread.readers.catalogue.statements import statements

FOLDER = files("firstread.training") / "labels"

_TAG = re.compile(r"(!?)(\w+)(?::([CPB]))?((?:\{[^}]*\})*)")
_X: Mapping[str, tuple[Side, ...]] = {"C": ("customer",), "P": ("provider",), "B": SIDES, "": ()}


class Tag(NamedTuple):
    topic: str
    denies: bool = False
    binds: tuple[Side, ...] = ()  # empty if the label doesn't say
    figures: tuple[tuple[int, int], ...] | None = None  # within the sentence; None if they are not labelled


class TaggedContract(Model):
    source: str
    crc: int  # of the text as it was read, to which the offsets refer
    whole: bool = True  # every sentence was read, so one that is not listed says nothing
    type: ContractType
    customer: tuple[str, ...]
    provider: tuple[str, ...]
    roles: tuple[str | None, str | None]
    sentences: tuple[tuple[int, int, str], ...]
    statements: tuple[tuple[int, int, str, str, str], ...]  # a sentence: what it says, contradicts, and is silent on


def tagged_contracts() -> dict[str, TaggedContract]:
    sets = sorted((file for file in FOLDER.iterdir() if file.name.endswith(".jsonl")), key=lambda file: file.name)
    records = (TaggedContract(**json.loads(line)) for file in sets for line in file.read_bytes().splitlines())
    return {record.source: record for record in records}


def rows(name: str) -> Iterator[list[str]]:
    """The cells of each line of a file of written examples."""
    for line in (FOLDER / name).read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            yield [cell.strip() for cell in line.split("|")]


def listing(name: str) -> Mapping[str, dict[str, list[str]] | str]:
    return dict(yaml.safe_load((FOLDER / name).read_bytes()))


def parsed(tags: str, sentence: str, start: int | None = None) -> tuple[Tag, ...]:
    """A figure is given by its offsets in the contract, where the sentence has a `start`, or else by its words."""

    def span(figure: str) -> tuple[int, int]:
        if start is None:
            return sentence.index(figure), sentence.index(figure) + len(figure)
        first, last = map(int, figure.split("-"))
        return first - start, last - start

    found = []
    for denies, name, x, braces in _TAG.findall(tags):
        favoured = name in statements() and statements()[name].x == "favoured"
        binds = tuple(OTHER_SIDE[side] if favoured else side for side in _X[x])
        figures = None if "{?}" in braces else tuple(map(span, re.findall(r"\{([^}]*)\}", braces)))
        found.append(Tag(name, bool(denies), binds, figures))
    return tuple(found)
