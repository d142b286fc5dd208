"""Which passages an edit is aimed at."""

from collections.abc import Sequence
from dataclasses import replace

from firstread.domain.clause import Clause, ClauseStatus
from firstread.domain.document import Document, Quote
from firstread.domain.reviews.finding import Finding
from firstread.domain.spans import touches
from firstread.judging.context import JudgingContext
from firstread.judging.scenarios import Scenario, scenarios, side_for
from firstread.judging.verdict import rulings
from firstread.playbook.schema import Position, Rule


def scenario_for(ctx: JudgingContext, rule: Rule, position: Position, finding: Finding) -> Scenario | None:
    """With only the passages to change. None if those would be a guess at which party we are."""
    scenario = _bearing_out(ctx, rule, finding)
    passages = tuple(each for each in scenario.passages if touches(each.quote, finding.quotes))
    side = scenario.about
    if position.binds or position.favours:
        side = side_for(position.binds or ("us" if position.favours == "them" else "them"), scenario.we)
    if side and not ctx.we and any(len(each.binds) == 1 for each in passages):
        return None
    return replace(scenario, passages=tuple(each for each in passages if side in each.binds) or passages)


def clause_in(document: Document, scenario: Scenario, finding: Finding) -> Clause:
    """The passages to change, and how surely each of them is the clause."""
    if finding.verdict == "missing" or not finding.quotes:
        return Clause(type=finding.clause, status="absent")
    status: ClauseStatus = "denied" if scenario.denied else "found"
    own = _joined(document, [each.quote for each in scenario.passages])
    # A position in prose may have been decided by a passage of some other clause.
    if not own or (scenario.prose and not touches(finding.quotes[0], own)):
        return Clause(type=finding.clause, status=status, quotes=finding.quotes, unsure=True, confidence=0)
    return Clause(
        type=finding.clause,
        status=status,
        quotes=tuple(dict.fromkeys(each for quote in finding.quotes for each in own if touches(each, [quote]))),
        values=tuple(scenario.values),
        confidence=min(each.chance for each in scenario.passages),
    )


def _bearing_out(ctx: JudgingContext, rule: Rule, finding: Finding) -> Scenario:
    """The likeliest that gives the verdict, which a model or the reviewer may have put on other passages."""
    every = scenarios(ctx, rule)
    fitting = [s for s in every if s.is_there == (finding.verdict != "missing") or (s.denied and finding.quotes)]
    giving = (s for s in fitting if any(each.verdict == finding.verdict for each in rulings(ctx, rule, s)))
    return next(giving, (fitting or every)[0])


def _joined(document: Document, quotes: Sequence[Quote]) -> list[Quote]:
    """The items of a list are each quoted from the words that open it, and are changed as one passage."""
    joined: list[Quote] = []
    for quote in sorted(quotes, key=lambda each: (each.start, each.end)):
        if not joined or joined[-1].end <= quote.start:
            joined.append(quote)
        elif joined[-1].end < quote.end:
            joined[-1] = document.quote(joined[-1].start, quote.end)
    return joined
