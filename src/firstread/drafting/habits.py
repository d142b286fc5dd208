"""How a lawyer edits each type of clause. habits.yaml explains the fields."""

from functools import cache
from pathlib import Path
from typing import Literal

import yaml

from firstread.domain.model import Model


class Habit(Model):
    joins: tuple[str, ...] = ()
    beside: tuple[str, ...] = ()
    despite: tuple[str, ...] = ()
    mutual: bool = False
    mirror: str | None = None
    goes_with: tuple[str, ...] = ()
    covers: tuple[str, ...] = ()
    one_list: bool = False
    one_place: bool = False
    sequel: bool = False
    grant: bool = False
    woven: bool = False
    ask: str | None = None
    reverses: bool = False
    limited: bool = False
    helps: Literal["discloser", "recipient"] | None = None
    barred_by: tuple[str, ...] = ()


class Habits(Model):
    essential: frozenset[str]
    types: dict[str, Habit]


@cache
def habits() -> Habits:
    return Habits(**yaml.load(Path(__file__).with_name("habits.yaml").read_bytes(), yaml.CSafeLoader))


def habit(clause_type: str) -> Habit:
    return habits().types.get(clause_type) or Habit()


def bearing_on(clause_type: str) -> tuple[str, ...]:
    """The other types that an edit to this one has to know about."""
    own = habit(clause_type)
    return *own.joins, *own.beside, *own.despite, *own.goes_with, *own.barred_by, *["confidentiality"] * bool(own.helps)
