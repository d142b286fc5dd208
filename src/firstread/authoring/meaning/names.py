"""The words by which playbooks speak of each clause type, from the catalogue and clause_types.yaml."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from firstread.authoring.stances.ngrams import expanded, labelled
from firstread.contract.parties.roles import ROLES
from firstread.playbook.topics import topic
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.catalogue.statements import statements
from firstread.readers.local.models.features import stem, words

_OF_ANY_NAME = frozenset(
    words("a an the any all of on to for and or our their s clause clauses provision right rights")
)


def named(text: str) -> str | None:
    """The type that goes by this very name: "Non-competes", "auto-renewal"."""
    return _names().get(_stems(text))


def named_in(title: str) -> set[str]:
    """The types with the longest names in it: "Limitation of Liability (General Cap)", "Law and venue"."""
    known, own = [*_names().items(), *_listed("about")], _stems(title)
    held = [(name, clause) for name, clause in known if name and name <= own and (name == own or name != {"term"})]
    return {clause for name, clause in held if not any(name < other for other, _ in held)}


def shares_its_name(text: str, clause: str) -> bool:
    return not terms_of(text).isdisjoint(terms_of(built_in()[clause].title))


def terms_of(text: str) -> frozenset[str]:
    """Its stems, but for those that add nothing to any term."""
    return _stems(text) - _fillers()


def beyond_the_type(text: str, clause: str) -> frozenset[str]:
    """Its terms that no example of the type has. Any one of them may be a qualifier, which the type would drop."""
    return terms_of(text) - _vocabulary(clause)


def written_out(text: str) -> str:
    for short, long in _data()["short"].items():
        text = re.sub(rf"(?<![\w/]){re.escape(short)}(?:(?![\w/])(?:\.(?= [a-z]|$))?)", long, text, flags=re.IGNORECASE)
    return text


@cache
def _vocabulary(clause: str) -> frozenset[str]:
    about, kind = statements().get(clause), built_in()[clause]
    known = [kind.title, topic(clause).figure, topic(clause).noun, about.says if about else kind.description]
    known += (each for name in ("same", "examples") for each in expanded(_data()[name].get(clause, "")))
    return _stems(" ".join(known))


@cache
def _fillers() -> frozenset[str]:
    return _stems(" ".join([_data()["fillers"], *(each for each in ROLES if " " not in each)])) - _stems("employee")


@cache
def _names() -> Mapping[frozenset[str], str]:
    own = [(text, clause) for clause, kind in built_in().items() for text in (kind.title, topic(clause).noun, clause)]
    return {_stems(text): clause for text, clause in own if terms_of(text)} | dict(_listed("same"))


@cache
def _listed(kind: str) -> list[tuple[frozenset[str], str]]:
    return [(_stems(name), clause) for clause, names in _data()[kind].items() for name in expanded(names)]


def _data() -> Any:
    return labelled(Path(__file__).with_name("clause_types.yaml"))


def _stems(text: str) -> frozenset[str]:
    plain = text.replace("_", " ").replace("avour", "avor").replace("icence", "icense").replace("wilful", "willful")
    return frozenset(stem(word) for word in words(plain) if word not in _OF_ANY_NAME)
