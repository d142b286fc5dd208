"""A clause's figures and places against a position's. None means that they can't be compared."""

from collections.abc import Sequence

from firstread.contract.figures.limits import in_words
from firstread.contract.figures.places import place, within
from firstread.domain.clause import Value
from firstread.judging.logic import all_of, any_of
from firstread.playbook.limits import Bound, is_within
from firstread.playbook.words import listed


def formulas(values: Sequence[Value]) -> list[list[Value]]:
    """Each figure alone, but the limbs of "the greater of" together."""
    found: dict[object, list[Value]] = {}
    for index, value in enumerate(values):
        found.setdefault((value.among, value.protects, value.quote.section) if value.among else index, []).append(value)
    return list(found.values())


def meets(limbs: Sequence[Value], bound: Bound, limits: Sequence[Value]) -> bool | None:
    return _combined(limbs, bound, [is_within(limb, bound, limits) for limb in limbs])


def meets_each(limbs: Sequence[Value], bound: Bound, limits: Sequence[Value]) -> bool | None:
    """Every limit has to hold. A sum is meant to hold whatever the fees, so no multiple of them will do for it."""

    def within_one(limb: Value, limit: Value) -> bool | None:
        return (limb.kind, limit.kind) != ("fee_multiple", "money") and is_within(limb, bound, [limit])

    return all_of([_combined(limbs, bound, [within_one(limb, limit) for limb in limbs]) for limit in limits])


def _combined(limbs: Sequence[Value], bound: Bound, results: Sequence[bool | None]) -> bool | None:
    if limbs[0].among == "sum":  # no smaller than any limb; beyond that it can't be told
        decisive = bound == "at_least"
        return decisive if decisive in results else None
    return any_of(results) if (limbs[0].among == "greater") == (bound == "at_least") else all_of(results)


def is_among(value: Value, names: Sequence[str]) -> bool | None:
    """Not known where the contract names only the country of a place that we list."""
    wanted = [place(name) or name for name in names]
    if any(within(value.text, name) for name in wanted):
        return True
    return None if any(within(name, value.text) for name in wanted) else False


def narrowest(places: Sequence[Value]) -> list[Value]:
    """Delaware's law, and the federal law of the United States, is Delaware's."""
    return [one for one in places if not any(o.text != one.text and within(o.text, one.text) for o in places)]


def stated(values: Sequence[Value]) -> str:
    said = (
        f"the {limbs[0].among} of {listed([*map(in_words, limbs)])}" if len(limbs) > 1 else in_words(limbs[0])
        for limbs in formulas(values)
    )
    return listed([*said], "or")
