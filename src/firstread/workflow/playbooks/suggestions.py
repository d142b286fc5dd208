"""The rule changes that the team's own decisions imply. They are only ever offered."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firstread.contract.figures.limits import as_limit
from firstread.contract.figures.places import place
from firstread.domain.ports import Home
from firstread.domain.reviews.finding import Risk
from firstread.judging.concerns import catalogued
from firstread.playbook.contradictions import contradictions
from firstread.playbook.library import Library
from firstread.playbook.limits import BOUNDS, Bound, is_within, limit_of, limits_of
from firstread.playbook.schema import Position, Rule
from firstread.playbook.words import describe, standard_of
from firstread.workflow import libraries, reviews
from firstread.workflow.decisions import precedents
from firstread.workflow.decisions.precedents import Precedent
from firstread.workflow.viewers import Viewer

FEWEST = 3  # contracts, and at least half of those in which the point arose
_LOWER: dict[Risk, Risk] = {"high": "medium", "medium": "low"}


class Suggestion(NamedTuple):
    playbook: str
    rule: Rule  # as it would be
    change: str
    why: str


def suggestions(home: Home, team: str) -> list[Suggestion]:
    """A playbook is read by the whole team, so none is drawn from a restricted review."""
    library, latest = libraries.current(home, team), list(precedents.latest(Viewer.whole_team(home, team)))
    chosen = Counter(each.rule for each in latest if each.choice or each.rule.startswith("concern-"))
    names: dict[str, str | None] = {}
    by_rule: dict[tuple[str, str], list[Precedent]] = defaultdict(list)
    for past in (each for each in latest if chosen[each.rule] >= FEWEST):
        if past.review not in names:
            names[past.review] = _playbook_of(home, team, past.review, library)
        if name := names[past.review]:
            by_rule[name, past.rule].append(past)
    return [each for (name, rule), past in by_rule.items() for each in _implied(library, name, rule, past)]


def _playbook_of(home: Home, team: str, review_id: str, library: Library) -> str | None:
    """The one that would judge such a contract today."""
    review = reviews.find(home, team, review_id)
    report = reviews.report(home, review) if review else None
    if not review or not report:
        return None
    if named := review.context.playbook:
        return library.name_of(named) if library.name_of(named) in library.names else None
    return library.name_for(report.contract_type, report.side)


def _implied(library: Library, name: str, rule_id: str, past: Sequence[Precedent]) -> Iterator[Suggestion]:
    rules = {rule.id: rule for rule in library.playbook(name).rules}
    if concern := next((each for each in catalogued() if each.id == rule_id), None):
        taken = [each for each in past if not _let_stand(each)]
        new = concern.but(
            id=rule_id.removeprefix("concern-"), source=f"Taken up as a concern in {len(taken)} contracts."
        )
        if len(taken) >= FEWEST and new.id not in rules and all(each.clause != new.clause for each in rules.values()):
            yield Suggestion(name, new, "Make it a rule", f"It was taken up as a concern in {len(taken)} contracts.")
    elif rule := rules.get(rule_id):
        past = [each for each in past if each.standard in (None, standard_of(rule))]  # what was decided of today's rule
        accepted = [each for each in past if _let_stand(each) and each.decision == "approve"]
        conceded = [
            each for each in past if each.choice and each.choice.action == "fallback" and not each.choice.fallback
        ]
        if _is_a_habit(accepted, past) and (changed := _accepting(rule, accepted)):
            yield Suggestion(name, *changed, f"It was let stand in {len(accepted)} of {len(past)} contracts.")
        elif _is_a_habit(conceded, past) and rule.fallbacks:
            first = rule.but(standard=rule.fallbacks[0], fallbacks=rule.fallbacks[1:], examples=(), comment=None)
            why = f"The first fallback was offered at once in {len(conceded)} of {len(past)} contracts."
            yield Suggestion(name, first, f"Make “{describe(first.standard)}” the standard", why)


def _let_stand(past: Precedent) -> bool:
    return past.is_override and past.choice is not None and past.choice.action in ("reject", "settle")


def _is_a_habit(some: Sequence[Precedent], every: Sequence[Precedent]) -> bool:
    return len(some) >= max(FEWEST, len(every) / 2)


def _accepting(rule: Rule, accepted: Sequence[Precedent]) -> tuple[Rule, str] | None:
    """The least change under which at least two of them would have passed. One odd deal sets no policy."""
    values, last = [each.value for each in accepted if each.value], (rule.standard, *rule.fallbacks)[-1]
    bound = next((each for each in BOUNDS if getattr(last, each)), None)
    if sum((each.read_as or each.verdict) == "missing" for each in accepted) * 2 > len(accepted):
        return None if rule.optional else (rule.but(optional=True, examples=()), "Accept a contract without it")
    if bound and values:
        fallback = _at_the_figure(last, bound, values)
    elif last.one_of:
        known = {place(each) for position in rule.positions for each in position.one_of}
        places = tuple(
            each for each in dict.fromkeys(values) if place(each) not in (None, *known) and values.count(each) > 1
        )
        fallback = Position(one_of=places) if places else None
    else:
        is_lowered = rule.risk not in _LOWER or any(each.risk not in (None, rule.risk) for each in accepted[:1])
        return None if is_lowered else (rule.but(risk=_LOWER[rule.risk]), f"Lower its risk to {_LOWER[rule.risk]}")
    changed = fallback and rule.but(fallbacks=(*rule.fallbacks, fallback), examples=())
    if not fallback or not changed or any(contradictions(changed)):
        return None
    return changed, f"Add the fallback “{describe(fallback)}”"


def _at_the_figure(last: Position, bound: Bound, values: Sequence[str]) -> Position | None:
    ours = limits_of(getattr(last, bound))
    figures = (limit_of(as_limit(text)) for text in values)
    beyond = [each for each in figures if each and is_within(each, bound, ours) is False]
    beyond.sort(key=lambda each: each.amount or 0, reverse=bound == "at_most")
    return last.but(**{bound: (beyond[1].quote.text,)}, wording=None) if len(beyond) > 1 else None
