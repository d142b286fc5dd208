"""All that a rule asks of a contract: which clause types it looks at, and which statements in prose."""

from collections.abc import Iterator
from typing import NamedTuple

from firstread.playbook.formulas import names_an_index
from firstread.playbook.schema import NO_CLAUSE, Claim, Position, Rule

INDEXED = "The increase may not exceed the increase in the Consumer Price Index (CPI)."
HIGHER_CAP = "super_cap"


class KindOfClaim(NamedTuple):
    words: str
    uncapped: str  # the clause type that takes it outside the cap
    covered: str  # the statement that the higher cap is for this kind


CLAIMS: dict[Claim, KindOfClaim] = {
    "data_breach": KindOfClaim(
        "a data breach",
        "uncapped_confidentiality",
        "A separate cap applies to liability for a data breach or security incident.",
    ),
    "confidentiality": KindOfClaim(
        "a breach of confidence",
        "uncapped_confidentiality",
        "A separate cap applies to liability for a breach of confidentiality.",
    ),
    "indemnity": KindOfClaim(
        "an indemnity", "uncapped_indemnity", "A separate cap applies to liability for indemnification."
    ),
    "misconduct": KindOfClaim(
        "gross negligence or wilful misconduct",
        "uncapped_misconduct",
        "A separate cap applies to liability for gross negligence or willful misconduct.",
    ),
}


def conditions(rule: Rule) -> list[tuple[str, Position]]:
    """Every position at any depth, and what `when` asks of the contract, each with the clause type that it is about."""
    gate = [rule.when.condition] if rule.when and rule.when.condition else []
    return [found for position in (*rule.positions, *gate) for found in _within(position, rule.clause)]


def clause_types(rule: Rule) -> list[str]:
    """Its own first."""
    found = [rule.clause]
    for clause, position in conditions(rule):
        found += [clause, HIGHER_CAP, CLAIMS[position.claim].uncapped] if position.claim else [clause]
    return [clause for clause in dict.fromkeys(found) if clause != NO_CLAUSE]


def statements(rule: Rule) -> dict[str, str]:
    """Each with the clause type where it is likeliest to stand."""
    found: dict[str, str] = {}
    for clause, position in conditions(rule):
        found |= {position.says: clause} if position.says else {}
        found |= {CLAIMS[position.claim].covered: HIGHER_CAP} if position.claim else {}
        found |= {INDEXED: clause} if names_an_index(position.at_most) else {}
    return found


def on_clause(rule: Rule, clause: str) -> Rule:
    """The rule, so far as it is about one clause type. Its side is for its own type only."""
    if clause == rule.clause:
        return rule
    own = [position for about, position in conditions(rule) if about == clause] or [Position(mutual=False)]
    return Rule(id=rule.id, clause=clause, risk=rule.risk, standard=own[0], fallbacks=tuple(own[1:]))


def _within(position: Position, clause: str) -> Iterator[tuple[str, Position]]:
    clause = position.clause or clause
    yield clause, position
    for part in position.parts:
        yield from _within(part, clause)
