"""A request in words, where no change to the text is safe."""

from collections.abc import Sequence

from firstread.contract.definitions.instruments import AMENDED
from firstread.domain.document import Quote
from firstread.drafting.context import DraftingContext
from firstread.drafting.habits import habit
from firstread.playbook.schema import Position, Rule
from firstread.playbook.topics import topic
from firstread.playbook.words import listed


def request(ctx: DraftingContext, rule: Rule, position: Position, wording: str | None, quotes: Sequence[Quote]) -> str:
    """`quotes` are the passages to change: none if a clause is to be added."""
    about = topic(rule.clause)
    if quotes and position.wants_none:
        ours = " so far as it applies to us" if rule.binds == "us" and _binds_both(ctx, rule, quotes[0]) else ""
        instead = f" We propose instead: “{wording}”" if wording else ""
        return (habit(rule.clause).ask or f"Please remove the {about.noun}{ours}.") + instead
    if wording and not quotes:
        unless = "Unless the agreement already covers it, please" if AMENDED in ctx.not_supplied else "Please"
        return f"{unless} add this clause: “{wording}”"
    if wording:
        return f"We propose this wording: “{wording}”"
    if said := [each.says.rstrip(".") for each in (position, *position.all) if each.says]:  # never its alternatives
        return f"Please {'revise this' if quotes else 'add a clause'} to meet our requirement: {'; '.join(said)}."
    verb = f"revise the {about.noun}" if quotes else f"add {about.a_noun}"
    return f"Please {verb}{f': we ask for {terms}' if (terms := _terms(position)) else ''}."


def _binds_both(ctx: DraftingContext, rule: Rule, quote: Quote) -> bool:
    return any(each.quote == quote and len(each.binds) > 1 for each in ctx.fact(rule.clause).passages)


def _terms(position: Position) -> str:
    """What we ask for, less the alternatives that we would also take."""
    terms = [
        position.at_least and f"no less than {position.at_least[0]}",
        position.at_most and f"no more than {position.at_most[0]}",
        position.one_of and position.one_of[0],
        position.mutual and "the same terms for both sides",
    ]
    return listed([term for term in terms if isinstance(term, str)])
