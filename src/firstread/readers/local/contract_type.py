"""What kind of contract this is, from the name that it gives itself and the words that it uses."""

import math
import re
from itertools import pairwise
from typing import cast

from firstread.domain.clause import ContractType
from firstread.readers.local.models.bags import Bag, BagClassifier
from firstread.readers.local.models.features import stem, words

OPENING, SAMPLE = 2500, 40_000  # characters: in which a contract names itself, and shows its kind
LIKELY = 0.4

_PAPER = (
    r"agreement|contract|addendum|terms|conditions|lease|letter|licen[sc]e|statement of work|order form|m?nda|dpa|msa"
    r"|eula|deed|undertaking"
)
_TITLE_LINE = re.compile(rf"\b(?:{_PAPER})\b")
_SELF_NAMED = re.compile(rf"\b(?:this|these) ((?:[\w/&,-]+ ){{0,7}}?(?:{_PAPER})(?: agreement)?)\b")


def contract_type(text: str, model: BagClassifier) -> ContractType:
    """ "other" is a contract of none of the known kinds; "unknown" means that the kind can't be told."""
    chances = model.chances(described(text))
    best = max(chances, key=chances.__getitem__)
    return cast(ContractType, best) if chances[best] >= LIKELY else "unknown"


def described(text: str) -> Bag:
    bag = _group("body", set(map(stem, set(words(text[:SAMPLE])))), 1.5)
    bag |= _group("opening", set(map(stem, words(text[:600]))), 0.5)
    for rank, title in enumerate(_titles(text[:OPENING])):
        stems = [word[:7] for word in words(title)]
        bag = _group("title", {*stems, *map(" ".join, pairwise(stems))}, 1 / (1 + rank)) | bag
    return bag


def _group(name: str, members: set[str], weight: float) -> dict[str, float]:
    return {f"{name} {member}": weight / math.sqrt(len(members)) for member in sorted(members)}


def _titles(opening: str) -> list[str]:
    """The first few names that the text gives itself, in title lines or as "this … Agreement"."""
    titles = []
    for line in opening.lower().splitlines():
        if found := _SELF_NAMED.search(line[:400]):
            titles.append(found[1])
        elif len(line) < 110 and _TITLE_LINE.search(line):
            titles.append(line)
    return titles[:3]
