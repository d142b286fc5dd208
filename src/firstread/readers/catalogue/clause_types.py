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
    """Those that `extract` and the register list."""
    return _types_in("clause_types.yaml")


@cache
def built_in() -> Mapping[str, ClauseType]:
    """All that a rule may judge: the catalogue, and the finer types."""
    return MappingProxyType({**catalogue(), **_types_in("finer_types.yaml")})


def _types_in(file: str) -> Mapping[str, ClauseType]:
    return MappingProxyType({name: ClauseType(name=name, **entry) for name, entry in packaged_yaml(file).items()})


def packaged_yaml(name: str) -> Any:
    return yaml.load(files("firstread.readers.catalogue").joinpath(name).read_bytes(), yaml.CSafeLoader)


def catalogue_with(custom: Iterable[ClauseType]) -> Mapping[str, ClauseType]:
    """The built-in types and a team's own."""
    return {**built_in(), **{kind.name: kind for kind in custom}}
