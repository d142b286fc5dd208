"""The clause types that every review looks for."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import Any

import yaml

from firstread.domain.clause import ClauseType


@cache
def catalogue() -> Mapping[str, ClauseType]:
    entries = packaged_yaml("clause_types.yaml")
    return MappingProxyType({name: ClauseType(name=name, **entry) for name, entry in entries.items()})


def packaged_yaml(name: str) -> Any:
    return yaml.load(files("firstread.readers.catalogue").joinpath(name).read_bytes(), yaml.CSafeLoader)


def catalogue_with(custom: Iterable[ClauseType]) -> Mapping[str, ClauseType]:
    """The built-in types and a team's own."""
    return {**catalogue(), **{kind.name: kind for kind in custom}}
