"""How findings speak of each clause type, and the subject under which a contract keeps it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from firstread.playbook.schema import NO_CLAUSE
from firstread.readers.catalogue.clause_types import built_in


@dataclass(frozen=True)
class Topic:
    noun: str  # "non-compete"
    figure: str  # "The non-compete lasts {}"
    heading: str
    headings: str  # a pattern for those under which a contract keeps it

    @property
    def a_noun(self) -> str:
        return f"{'an' if re.match('[aeio]|un', self.noun) else 'a'} {self.noun}"


def topic(clause_type: str) -> Topic:
    topics = _loaded()
    if clause_type in topics:
        return topics[clause_type]
    general = topics["governing_law"].headings
    if clause_type == NO_CLAUSE:
        return _topic(["provision", "", "Further Terms"], general)
    known = built_in().get(clause_type)
    title = known.title if known else clause_type.replace("_", " ")
    return _topic([f"clause on {title.lower()}", "The clause gives {}", title.title()], general)


@cache
def _loaded() -> Mapping[str, Topic]:
    topics: dict[str, Topic] = {}
    for entry in yaml.load(Path(__file__).with_name("topics.yaml").read_bytes(), yaml.CSafeLoader).values():
        topics |= {name: _topic(words, entry["headings"]) for name, words in entry["types"].items()}
    return topics


def _topic(words: list[str], headings: str) -> Topic:
    noun, figure, heading = [*words, "", ""][:3]
    return Topic(noun, figure or f"The {noun} gives {{}}", heading or noun.title(), headings)
