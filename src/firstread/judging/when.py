"""Whether a rule applies to this deal at all."""

from collections.abc import Iterator

from firstread.contract.parties.roles import same_side
from firstread.judging.context import JudgingContext
from firstread.judging.figures import is_among
from firstread.judging.logic import all_of
from firstread.playbook.limits import amount_of
from firstread.playbook.schema import Range, When
from firstread.playbook.words import listed


def applies(ctx: JudgingContext, when: When | None) -> tuple[bool | None, str]:
    """Yes, no or not known; and why, unless it is yes."""
    tests = list(_tests(ctx, when)) if when else []
    answer = all_of([holds for holds, _, _ in tests])
    if answer:
        return True, ""
    only, subject = next((only, subject) for holds, only, subject in tests if holds is answer)
    return answer, f"The rule applies only {only}" + (f", and {subject} is not known." if answer is None else ".")


def _tests(ctx: JudgingContext, when: When) -> Iterator[tuple[bool | None, str, str]]:
    context, side = ctx.deal, ctx.side
    if when.side:
        ours = any(same_side(side, wanted) for wanted in when.side) if side else None
        yield ours, f"where we are the {listed(when.side, 'or')}", "our side"
    if when.paper:
        on = f"on {'our' if when.paper == 'ours' else 'their'} paper"
        yield context.paper == when.paper if context.paper else None, on, "the paper"
    if when.value:
        bounds = [f"{name.replace('_', ' ')} {text}" for name, text in when.value if text]
        yield _is_in(context.value, when.value), f"to deals worth {listed(bounds)}", "this deal's value"
    if when.contract_type:
        known = None if ctx.contract_type == "unknown" else ctx.contract_type in when.contract_type
        yield known, f"to {listed(when.contract_type, 'and')} contracts", "the type of this one"
    if when.governing_law:
        places = [value for each in ctx.fact("governing_law").passages if each.chance > 0.5 for value in each.values]
        answers = {is_among(value, when.governing_law) if value.kind == "place" else None for value in places}
        under = f"under the law of {listed(when.governing_law, 'or')}"
        yield answers.pop() if len(answers) == 1 else None, under, "the governing law"


def _is_in(value: float | None, bounds: Range) -> bool | None:
    if value is None:
        return None
    least, most = (amount_of(text) if text else None for text in (bounds.at_least, bounds.at_most))
    return (least is None or value >= least) and (most is None or value <= most)
