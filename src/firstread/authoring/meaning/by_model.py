"""Rows as a language model reads them. A row whose types or figures fail the check keeps its local reading."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from firstread.authoring.meaning.amounts import MEASURED, amounts, spelt_out
from firstread.authoring.meaning.positions import Positions
from firstread.authoring.meaning.requirement import Requirement, Who
from firstread.authoring.meaning.voice import Voice
from firstread.authoring.sources.columns import POSITIONS
from firstread.authoring.sources.rows import Row
from firstread.contract.figures.places import mentions, place
from firstread.domain.model import Model
from firstread.llm.errors import Fault, Unusable
from firstread.playbook.formulas import limbs_of
from firstread.playbook.limits import limit_of
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.llm.conversation import Chat
from firstread.readers.llm.replies import Text

AT_ONCE = 8  # rows in a request


class Condition(Model):
    ask: Literal[
        "present", "absent", "mutual", "at_least", "at_most", "below", "above", "one_of", "none_of", "says", "silent"
    ]
    clause: str
    x: Literal["us", "them"]
    value: Text
    claim: Literal["any", "data_breach", "confidentiality", "indemnity", "misconduct"]


class RowReading(Model):
    number: int
    standard: tuple[Condition, ...]
    fallbacks: tuple[tuple[Condition, ...], ...]
    never: tuple[Condition, ...]
    for_a_reviewer: tuple[Text, ...]
    optional: bool
    only_if: Text


class Rows(Model):
    rows: tuple[RowReading, ...]


def reread(chat: Chat, voice: Voice, read: Sequence[tuple[Row, Positions]]) -> tuple[list[Positions], list[str]]:
    """And what to tell the team. Guidance, wording and approvers in columns of their own are not sent."""
    texts = [voice.by_role(_shown(row)) for row, _ in read]

    def ask(first: int) -> dict[int, RowReading] | Fault:
        rows = list(enumerate(texts))[first : first + AT_ONCE]
        try:
            return chat.ask("judge", Rows, _by_number, types=_types(), role=voice.role, rows=rows)
        except Fault as fault:
            return fault

    replies = chat.each(ask, range(0, len(read), AT_ONCE))
    better: list[Positions] = []
    kept: dict[str, list[str]] = {}
    for at, (row, local) in enumerate(read):
        reply = replies[at // AT_ONCE]
        try:
            if isinstance(reply, Fault):
                raise reply
            better.append(_positions(reply.get(at), texts[at], local))
        except Fault as fault:
            better.append(local)
            kept.setdefault(str(fault), []).append(row.name)
    return better, [f"{chat.name}'s reading was not used, as {why}: {'; '.join(rows)}." for why, rows in kept.items()]


def _by_number(reply: Rows) -> dict[int, RowReading]:
    return {each.number: each for each in reply.rows}


def _shown(row: Row) -> str:
    cells = (cell for cell in row.cells if cell.role in (*POSITIONS, "prose"))
    return "\n".join(
        [row.issue, *(f"{cell.role.replace('_', '-')}: {cell.text}".removeprefix("prose: ") for cell in cells)]
    )


def _types() -> dict[str, str]:
    def described(name: str) -> str:
        kinds = [kind for kind in reading_of(name).kinds if kind in (*MEASURED, "place")]
        says = statements()[name].says if name in statements() else built_in()[name].description
        return f"{says} [{', '.join(kinds)}]" if kinds else says

    return {name: described(name) for name in built_in() if name in statements() or name.startswith("nda_")}


def _positions(reading: RowReading | None, text: str, local: Positions) -> Positions:
    if reading is None or not reading.standard:
        raise Unusable("it gave no standard")
    return replace(
        local,
        standard=[_requirement(each, text) for each in reading.standard],
        fallbacks=[[_requirement(each, text) for each in fallback] for fallback in reading.fallbacks if fallback],
        walk_aways=[_requirement(each, text, is_barred=True) for each in reading.never],
        tiers=replace(
            local.tiers,
            for_a_reviewer=[each.rstrip(".") for each in reading.for_a_reviewer],
            may_be_silent=reading.optional,
            only_if=f"if {reading.only_if}" if reading.only_if else None,
        ),
    )


def _requirement(condition: Condition, row: str, *, is_barred: bool = False) -> Requirement:
    ask, clause, value = condition.ask, condition.clause, condition.value
    if ask in ("says", "silent") and value:
        return Requirement(value, says=value, absent=ask == "silent")
    if clause not in _types():
        raise Unusable("it named a clause type that there isn't")
    is_a_right = clause in statements() and statements()[clause].x == "favoured"
    bound: Who = "us" if (condition.x == "us") != is_a_right else "them"
    if ask in ("one_of", "none_of"):
        names = tuple(place(each.strip()) or "" for each in value.split(","))
        if "place" not in reading_of(clause).kinds or not set(names) <= {p.text for p in mentions(row, 0, len(row))}:
            raise Unusable("it gave a place that the row doesn't")
        return Requirement(value, clause=clause, one_of=names * (ask == "one_of"), none_of=names * (ask == "none_of"))
    if ask == "at_least" or ask == "at_most" or ask == "below" or ask == "above":
        given = {
            limb
            for line in row.splitlines()
            for each in amounts(spelt_out(line), clause)
            for limb in _limbs(each.limit)
        }
        if not _limbs(value) <= given or (ask in ("below", "above") and not is_barred):
            raise Unusable("it gave a figure that the row doesn't")
        claim = None if condition.claim == "any" or clause != "liability_cap" else condition.claim
        limit = Requirement(value, clause=clause, binds=bound, limit=value, claim=claim)
        if ask == "below" or ask == "above":
            return replace(limit, comparison=ask)
        return replace(limit, comparison="or_more" if ask == "at_least" else "or_less", bound=ask)
    if ask == "mutual":
        return Requirement(value, clause=clause, mutual=True)
    return Requirement(value, clause=clause, absent=ask == "absent", binds=bound)


def _limbs(text: str) -> set[object]:
    each = (part for limb in limbs_of(text) for part in limb.split(" or "))
    return {(limit.kind, limit.amount, limit.currency) if (limit := limit_of(limb)) else limb for limb in each}
