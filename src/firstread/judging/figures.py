"""A contract's figures and places against a playbook's limits. None means that they can't be compared."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from firstread.contract.figures.limits import read_limit
from firstread.contract.figures.places import place, within
from firstread.domain.clause import Value
from firstread.judging.evidence import all_of, any_of
from firstread.playbook.schema import Position

Bound = Literal["at_least", "at_most"]

_SUMS = ("money", "fee_multiple")


@lru_cache(maxsize=1024)
def limit_of(text: str) -> Value | None:
    return read_limit(text)


def limits_of(texts: Sequence[str]) -> list[Value]:
    return [limit for text in texts if (limit := limit_of(text))]


def bounds_of(position: Position) -> list[tuple[Bound, list[Value]]]:
    """Each bound that the position sets, with its limits."""
    bounds: tuple[Bound, ...] = ("at_least", "at_most")
    return [(bound, limits) for bound in bounds if (limits := limits_of(getattr(position, bound)))]


def answering(values: Sequence[Value], limits: Sequence[Value]) -> list[Value]:
    """The values that answer the question which these limits ask."""
    kinds = {"unlimited", *(kind for limit in limits for kind in (_SUMS if limit.kind in _SUMS else [limit.kind]))}
    if kinds == {"unlimited"}:
        kinds |= {"period", *_SUMS}
    return [value for value in values if value.kind in kinds]


def is_within(value: Value, bound: Bound, limits: Sequence[Value]) -> bool | None:
    limit = limit_for(value, limits)
    if limit is None:
        return None
    ours, theirs = _size(limit), _size(value)
    if theirs is None and ours == math.inf:
        return bound == "at_most"
    if ours is None or theirs is None:
        return None
    return math.isclose(theirs, ours) or (theirs > ours) == (bound == "at_least")


def limit_for(value: Value, limits: Sequence[Value]) -> Value | None:
    """The limit that is in the value's own unit."""
    for limit in limits:
        if "unlimited" in (value.kind, limit.kind) or (limit.kind, limit.currency) == (value.kind, value.currency):
            return limit
    return None


def answers(values: Sequence[Value], bound: Bound, limits: Sequence[Value]) -> list[bool | None]:
    """One for each reading of the contract. The limbs of a formula make one reading."""
    formulas: dict[object, list[Value]] = {}
    for index, value in enumerate(values):
        formulas.setdefault((value.among, value.protects, value.quote.section) if value.among else index, []).append(
            value
        )
    return [_formula(limbs, bound, limits) for limbs in formulas.values()]


def is_among(value: Value, names: Sequence[str]) -> bool | None:
    """Not known where the contract names only the country of a place that we list."""
    wanted = [place(name) or name for name in names]
    if any(within(value.text, name) for name in wanted):
        return True
    return None if any(within(name, value.text) for name in wanted) else False


def _formula(limbs: Sequence[Value], bound: Bound, limits: Sequence[Value]) -> bool | None:
    results = [is_within(limb, bound, limits) for limb in limbs]
    if limbs[0].among == "sum":  # no smaller than any limb; beyond that it can't be told
        decisive = bound == "at_least"
        return decisive if decisive in results else None
    return any_of(results) if (limbs[0].among == "greater") == (bound == "at_least") else all_of(results)


def _size(value: Value) -> float | None:
    if value.kind == "unlimited":
        return math.inf
    if value.kind == "period" and value.amount and value.amount % 365 == 0 and value.text.endswith("D"):
        return value.amount / 365 * 360  # a year counts as twelve months of thirty days
    return value.amount
