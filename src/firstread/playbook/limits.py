"""A position's limits as figures, and a contract's figures against them. None means that they can't be compared."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from firstread.contract.figures.limits import read_limit
from firstread.domain.clause import Value
from firstread.playbook.formulas import limbs_of

Bound = Literal["at_least", "at_most"]
BOUNDS: tuple[Bound, ...] = ("at_least", "at_most")

# Currencies are never converted. But one of these is always within this factor of another, so €100 is under $250,000.
_OF_LIKE_WORTH = frozenset({"USD", "EUR", "GBP", "CHF", "CAD", "AUD", "NZD", "SGD"})
_AT_MOST_APART = 3.0
_SUMS = ("money", "fee_multiple")


@lru_cache(maxsize=1024)
def limit_of(text: str) -> Value | None:
    return read_limit(text)


def limits_of(texts: Sequence[str]) -> list[Value]:
    return [limit for text in texts for limb in limbs_of(text) if (limit := limit_of(limb))]


def amount_of(text: str) -> float | None:
    """A deal's value has no currency, so a limit on it may leave that out."""
    limit = limit_of(text) if not text[0].isdigit() or text[-1].isupper() else None
    limit = limit if limit and limit.kind == "money" else limit_of(f"${text}") or limit_of(text)
    return limit.amount if limit and limit.kind == "money" else None


def answering(values: Sequence[Value], limits: Sequence[Value]) -> list[Value]:
    """The values that answer the question which these limits ask."""
    kinds = {"unlimited", *(kind for limit in limits for kind in (_SUMS if limit.kind in _SUMS else [limit.kind]))}
    if kinds == {"unlimited"}:
        kinds |= {"period", *_SUMS}
    return [value for value in values if value.kind in kinds]


def is_within(value: Value, bound: Bound, limits: Sequence[Value]) -> bool | None:
    limit, theirs = limit_for(value, limits), _size(value)
    if limit is None:
        return _roughly(value, bound, limits)
    ours = _size(limit)
    if theirs is None and ours == math.inf:
        return bound == "at_most"
    if ours is None or theirs is None:
        return None
    within = math.isclose(theirs, ours) or (theirs > ours) == (bound == "at_least")
    return None if value.caveat and within else within


def limit_for(value: Value, limits: Sequence[Value]) -> Value | None:
    """The limit that is in the value's own unit."""
    for limit in limits:
        if "unlimited" in (value.kind, limit.kind) or (limit.kind, limit.currency) == (value.kind, value.currency):
            return limit
    return None


def _roughly(value: Value, bound: Bound, limits: Sequence[Value]) -> bool | None:
    if value.amount == 0:
        return bound == "at_most"
    for limit in limits:
        if value.amount and limit.amount and _OF_LIKE_WORTH.issuperset({value.currency, limit.currency}):
            ratio = value.amount / limit.amount
            if max(ratio, 1 / ratio) > _AT_MOST_APART:
                return (ratio > 1) == (bound == "at_least")
    return None


def _size(value: Value) -> float | None:
    """A year counts as twelve months of thirty days, whether it is written as 365 days or as 52 weeks."""
    if value.kind == "unlimited":
        return math.inf
    days = {"D": 365, "W": 364}.get(value.text[-1]) if value.kind == "period" else None
    return value.amount / days * 360 if days and value.amount and value.amount % days == 0 else value.amount
