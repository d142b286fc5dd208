"""What the readers look for in each sentence, and how those statements make the clause types."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from firstread.domain.clause import ValueKind
from firstread.readers.catalogue.clause_types import packaged_yaml


@dataclass(frozen=True)
class Statement:
    """statements.yaml explains the fields."""

    says: str
    x: Literal["bound", "favoured"] | None = None
    note: str = ""
    denied: str = ""
    figure: str = ""
    excludes: str = ""


@dataclass(frozen=True)
class Reading:
    """readings.yaml explains the fields."""

    by: tuple[str, ...] = ()
    wider: tuple[str, ...] = ()
    kinds: tuple[ValueKind, ...] = ()
    figure: str = ""
    with_figure: str = ""
    whose_figure: str = ""
    label: str = ""
    unstated: Literal["unlimited", "zero", "void"] | None = None
    left_to: str = ""
    duty_of: Literal["provider", "us"] | None = None


@cache
def statements() -> Mapping[str, Statement]:
    return {name: Statement(**entry) for name, entry in packaged_yaml("statements.yaml").items()}


@cache
def reading_of(clause_type: str) -> Reading:
    """`by` is empty for a type that only a public data set labels, and for a team's own."""
    entry = {"by": [clause_type] * (clause_type in statements())} | _readings().get(clause_type, {})
    fields: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in entry.items()}
    return Reading(**fields)


@cache
def _readings() -> Mapping[str, dict[str, object]]:
    return dict(packaged_yaml("readings.yaml"))
