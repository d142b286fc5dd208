"""The part of a clause that a rule is about, and whose burden or benefit each passage is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from firstread.contract.definitions.instruments import precedence
from firstread.contract.parties.sides import bound_by, favours
from firstread.domain.clause import Clause, Party, Value
from firstread.domain.document import Quote
from firstread.domain.spans import home_of
from firstread.judging.context import JudgingContext
from firstread.judging.look_alikes import proper
from firstread.playbook.schema import Rule

Relation = Literal["binds", "favours"]

_DEFINES = re.compile(r"\t|[”\"] (?:shall )?means?\b")


@dataclass(frozen=True)
class Evidence:
    clause: Clause  # narrowed to the rule's side
    others: tuple[Quote, ...] = ()  # passages that are the other side's alone


def readings(ctx: JudgingContext, rule: Rule) -> tuple[Evidence, ...]:
    """One reading; or, where a passage's side can't be told, one with it and one without."""
    clause = proper(ctx.clause(rule.clause))
    if clause.status != "found" or not (rule.binds or rule.favours):
        return (Evidence(_prevailing(ctx, _our_notice(ctx, clause))),)
    answers = {quote: concerns(ctx, rule, quote) for quote in clause.quotes}
    wide = [quote for quote in clause.quotes if answers[quote] is not False]
    narrow = [quote for quote in clause.quotes if answers[quote]]
    return tuple(_narrowed(ctx, rule, clause, kept) for kept in ([wide] if wide == narrow else [wide, narrow]))


def parties_of(ctx: JudgingContext, clause_type: str, quote: Quote, relation: Relation) -> tuple[Party, ...] | None:
    return (bound_by if relation == "binds" else favours)(ctx.document, quote, clause_type, ctx.parties)


def falls_on(ctx: JudgingContext, clause_type: str, quote: Quote, relation: Relation, who: str) -> bool | None:
    """Whether a passage binds or favours us, or them. What holds for every party holds whichever we are."""
    parties = parties_of(ctx, clause_type, quote, relation)
    if parties is None:
        return None
    if set(parties) == set(ctx.parties):
        return True
    return any_of([_is(ctx, party, who) for party in parties])


def any_of(answers: Sequence[bool | None]) -> bool | None:
    return True if True in answers else (None if None in answers else False)


def all_of(answers: Sequence[bool | None]) -> bool | None:
    return False if False in answers else (None if None in answers else True)


def _is(ctx: JudgingContext, party: Party, who: str) -> bool | None:
    ours = ctx.is_us(party)
    return None if ours is None else ours == (who == "us")


def concerns(ctx: JudgingContext, rule: Rule, quote: Quote) -> bool | None:
    """Whether the passage is on the side that the rule is about."""
    filters: list[tuple[Relation, str | None]] = [("binds", rule.binds), ("favours", rule.favours)]
    return all_of([falls_on(ctx, rule.clause, quote, relation, who) for relation, who in filters if who])


def _narrowed(ctx: JudgingContext, rule: Rule, clause: Clause, kept: list[Quote]) -> Evidence:
    others = tuple(quote for quote in clause.quotes if quote not in kept)
    if not kept:
        return Evidence(clause.but(status="absent", quotes=(), values=()), others)
    # A definition or a cover page's row names no side, and serves the sentence that does.
    theirs = [quote for quote in others if not _DEFINES.search(quote.text) or concerns(ctx, rule, quote) is False]
    values = tuple(value for value in clause.values if _bears_on(ctx, rule, value, theirs))
    return Evidence(_prevailing(ctx, clause.but(quotes=tuple(kept), values=values)), others)


def _our_notice(ctx: JudgingContext, clause: Clause) -> Clause:
    """Where each side has its own time to stop a renewal, a rule that names no side is about ours."""
    ours = ctx.us.label if ctx.us and clause.type == "renewal_notice" else None
    if not any(value.protects == (ours,) and not value.scope for value in clause.values):
        return clause
    kept = (value.but(protects=()) for value in clause.values if not value.protects or ours in value.protects)
    return clause.but(values=tuple(kept))


def _prevailing(ctx: JudgingContext, clause: Clause) -> Clause:
    """Where several of a deal's files give the figure, and the deal ranks them, only the first one's counts."""
    general = [value for value in clause.values if not value.scope]
    if len(ctx.document.parts) > 1 and len(general) > 1:
        for part in precedence(ctx.document) or ():
            if won := [value for value in general if part.start <= value.quote.start < part.end]:
                whose = {value.protects for value in won}
                kept = [v for v in clause.values if v in won or v.scope or not (() in whose or v.protects in whose)]
                return clause.but(values=tuple(kept))
    return clause


def _bears_on(ctx: JudgingContext, rule: Rule, value: Value, others: Sequence[Quote]) -> bool:
    if home_of(value.quote, others):
        return False
    holders = [party for party in ctx.parties if party.label in value.protects]
    if not holders or rule.clause not in _HELD_BY_THE_FAVOURED:
        return True
    favoured = rule.favours or ("them" if rule.binds == "us" else "us")
    return any_of([_is(ctx, party, favoured) for party in holders]) is not False


# Where a value's owner is the side that the clause favours: whose liability is capped, or who gives the notice.
_HELD_BY_THE_FAVOURED = ("liability_cap", "termination_for_convenience", "renewal_notice")
