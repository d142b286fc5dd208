"""A rule that accepts what it also calls unacceptable."""

from collections.abc import Iterator

from firstread.playbook.limits import BOUNDS, is_within, limits_of
from firstread.playbook.schema import Position, Rule
from firstread.playbook.words import describe


def contradictions(rule: Rule) -> Iterator[str]:
    for barred in rule.unacceptable:
        for accepted in (rule.standard, *rule.fallbacks):
            if _falls_under(accepted, barred):
                which = "the standard" if accepted is rule.standard else "a fallback"
                yield f"“{describe(accepted)}” is {which}, but “{describe(barred)}” is never accepted. Change one."


def _falls_under(accepted: Position, barred: Position) -> bool:
    """The very figure, place or words that it accepts."""
    if accepted.but(wording=None) == barred.but(wording=None):
        return True
    beyond = barred.beyond
    limit = beyond or barred
    if (
        (accepted.clause, accepted.claim) != (barred.clause, limit.claim)
        or barred.says
        or (barred.parts and not beyond)
    ):
        return False
    if barred.binds or barred.favours or barred.mutual is not None:
        return False
    if set(accepted.one_of) & set(barred.one_of):
        return True
    ours = limits_of([*accepted.at_least, *accepted.at_most])
    tests = [(bound, limits) for bound in BOUNDS if (limits := limits_of(getattr(limit, bound)))]
    return bool(ours and tests) and all(is_within(each, *test) is (not beyond) for each in ours for test in tests)
