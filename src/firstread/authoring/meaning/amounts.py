"""A playbook's figures and places, read as form: "Net 45", "2x ACV", "the lesser of CPI and 4%"."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from firstread.contract.figures import fees
from firstread.contract.figures.figure import Figure
from firstread.contract.figures.limits import as_limit
from firstread.contract.figures.listing import figures_in
from firstread.domain.clause import OTHER_SIDE, Side, ValueKind
from firstread.playbook.formulas import INDEX
from firstread.playbook.limits import Bound, limit_of
from firstread.readers.catalogue.statements import reading_of

MEASURED: tuple[ValueKind, ...] = ("period", "money", "percent", "fee_multiple")
CAPS = ("liability_cap", "super_cap")

_SHORTHAND = {
    r"\b(?:ACV|ARR|annual (?:contract|subscription) value)\b": "annual fees",
    r"(?<=\d)d\b": " days",
    r">\s?of (.+?) ?/ ?": r"the greater of \1 and ",
    r"<\s?of (.+?) ?/ ?": r"the lesser of \1 and ",
    r"\bCPI,? (?:but )?(?:capped at|max\.?|up to) ([\d.]+%)": r"the lesser of CPI and \1",
    r"(?<=\d) ?(?:hrs?|h)\b": " hours",
    r"(?<=\d) ?(?:mos?|mths?)\b": " months",
    r"(?<=\d) ?yrs?\b": " years",
    r"\b[Aa] year's\b": "12 months'",
    r"(?<=%) ?(?:/ ?mo(?:nth)?|p\.?m)\b": " a month",
    r"(?i)\bmulti-year (?=(?:auto\S*\s?)?renewal|term)": "more than 12 months ",
    "≥|>=": "at least ",
    "≤|<=": "at most ",
    r"<(?= ?[$£€\dN])": "less than ",
    r">(?= ?[$£€\dN])": "more than ",
}
_FORMULA = re.compile(
    r"(?i)\b(?:(greater|higher|larger)|lesser|lower|smaller) of\b|whichever is (?:the )?(?:(greater|higher|more)|\w+)"
)


class Amount(NamedTuple):
    limit: str  # as a position writes it
    start: int
    end: int

    def overlaps(self, other: "Amount") -> bool:
        return self.start < other.end and other.start < self.end


class Interest(NamedTuple):
    binds: str  # a side, "us" or "them"
    wants_higher: bool
    is_open: bool

    def bound_side(self, we: Side) -> Side:
        sides: dict[str, Side] = {"us": we, "them": OTHER_SIDE[we], "customer": "customer", "provider": "provider"}
        return sides[self.binds]

    def bound(self, *, binds_us: bool) -> Bound:
        return "at_least" if self.wants_higher == binds_us else "at_most"


@cache
def interests() -> Mapping[str, Interest]:
    listed = yaml.safe_load(Path(__file__).with_name("interests.yaml").read_bytes())
    return {clause: Interest(words.split()[0], "higher" in words, "open" in words) for clause, words in listed.items()}


def spelt_out(text: str) -> str:
    for shorthand, words in _SHORTHAND.items():
        text = re.sub(shorthand, words, text)
    return " ".join(text.split())


def amounts(text: str, clause: str) -> list[Amount]:
    """Those that a clause of this type could be held to. The limbs of a formula are one."""
    limbs = sorted(_limbs(text, clause), key=lambda each: each.start)
    if len(limbs) > 1 and (formula := _FORMULA.search(text)):
        limit = f"the {'greater' if formula[1] or formula[2] else 'lesser'} of {' and '.join(e.limit for e in limbs)}"
        return [Amount(limit, min(limbs[0].start, formula.start()), max(limbs[-1].end, formula.end()))]
    if len(limbs) == 2 and re.search(r"\bor\b", text[limbs[0].end : limbs[1].start]) and clause in CAPS:
        return [Amount(" or ".join(each.limit for each in limbs), limbs[0].start, limbs[1].end)]
    return limbs


def formula_spans(text: str) -> list[tuple[int, int]]:
    every = (each for clause in ("liability_cap", "price_increase") for each in amounts(text, clause))
    return [(each.start, each.end) for each in every if each.limit.startswith("the ")]


def _limbs(text: str, clause: str) -> Iterator[Amount]:
    kinds = [kind for kind in reading_of(clause).kinds if kind in MEASURED]
    found = figures_in(text, 0, len(text), kinds, clause)
    if clause in CAPS and not any(each.kind == "fee_multiple" and each.amount for each in found):
        found = [each for each in found if each.kind == "money"] + _bare_multiples(text)
    indexed = INDEX.search(text) if clause in ("price_increase", "rent_increase") else None
    for figure in found:
        on_top = figure.scope == "margin" and not re.search(r"(?i)(?:greater|higher) of", text)
        if figure.amount is not None and not on_top and limit_of(as_limit(figure.text)):
            yield Amount(as_limit(figure.text), figure.start, figure.end)
    if indexed and not re.search(r"(?i)\+|\bplus\b|\bRPI\b|retail price", text):
        yield Amount("CPI", *indexed.span())


def _bare_multiples(text: str) -> list[Figure]:
    """Under a cap's heading, "2x" and "12 months" are of the fees. A multiple of all the fees is neither."""
    if re.search(r"(?i)\b(?:total|all|TCV|contract value)\b(?! (?:aggregate )?liab)", text):
        return []
    times, lengths = fees.times(text, 0, len(text)), figures_in(text, 0, len(text), ["period"], "")
    years = [(each, each.amount or 0) for each in times] or [(each, (each.amount or 0) / 360) for each in lengths]
    return [each._replace(kind="fee_multiple", text=f"1x P{n * 12:g}M fees", amount=n) for each, n in years]
