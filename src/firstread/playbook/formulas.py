"""A limit with several limbs: "the greater of 12 months' fees and $500,000", "CPI or 4%, whichever is lower"."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

_GREATER, _LESSER = "greater|higher|larger|more|longer", "lesser|lower|smaller|less|shorter"
_OPENING = re.compile(rf"\s*(?:the )?({_GREATER}|{_LESSER}) of:? (.+)", re.IGNORECASE | re.DOTALL)
_CLOSING = re.compile(rf"(.+?),? \(?whichever is (?:the )?({_GREATER}|{_LESSER})\)?\.?\s*", re.IGNORECASE | re.DOTALL)
_BETWEEN = re.compile(r",? (?:and|or) |, ")
_LETTERED = re.compile(r"^\(\w{1,3}\) ")
INDEX = re.compile(r"\b(?:CPI(?:-?[UHW])?|RPI|HICP|inflation|(?:consumer|retail) prices? index)\b", re.IGNORECASE)


class Formula(NamedTuple):
    among: Literal["greater", "lesser"]
    limbs: tuple[str, ...]


def formula_of(text: str) -> Formula | None:
    if found := _OPENING.fullmatch(text):
        way, limbs = found.groups()
    elif found := _CLOSING.fullmatch(text):
        limbs, way = found.groups()
    else:
        return None
    each = tuple(_LETTERED.sub("", limb.strip()) for limb in _BETWEEN.split(limbs))
    return Formula("greater" if way.casefold() in _GREATER.split("|") else "lesser", each)


def limbs_of(text: str) -> tuple[str, ...]:
    return formula.limbs if (formula := formula_of(text)) else (text,)


def is_an_index(limb: str) -> bool:
    """An index of prices alone. "CPI plus 2%" is not one."""
    return bool(INDEX.search(limb)) and not any(map(str.isdigit, limb))


def names_an_index(limits: Sequence[str]) -> bool:
    return any(is_an_index(limb) for text in limits for limb in limbs_of(text))
