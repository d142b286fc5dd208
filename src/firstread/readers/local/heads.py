"""What the model scores each sentence for: every clause type, and for some types also that it is denied."""

from collections.abc import Mapping
from functools import cache

from firstread.readers.catalogue.clause_types import catalogue


def denial(name: str) -> str:
    return f"{name}:denied"


@cache
def heads() -> Mapping[str, int]:
    """Each head's column in the model's arrays."""
    deniable = [name for name in catalogue() if name.startswith("nda_") or name == "ai_training"]
    return {head: column for column, head in enumerate([*catalogue(), *map(denial, deniable)])}


@cache
def opposites() -> tuple[int, ...]:
    """For each column, that of the head which says the opposite, or -1."""
    return tuple(heads().get(denial(head) if ":" not in head else head.partition(":")[0], -1) for head in heads())
