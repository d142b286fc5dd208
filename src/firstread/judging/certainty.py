"""When a probability is a verdict, and what to check when it is not."""

from collections import defaultdict
from collections.abc import Sequence

from firstread.domain.clause import SIDES, Side
from firstread.domain.document import Quote
from firstread.judging.verdict import ACCEPTED, Ruling
from firstread.playbook.schema import Rule
from firstread.playbook.topics import topic

# A false all-clear is the worse error, so a pass has to be surer than a breach.
SURELY_ACCEPTABLE, SURELY_BROKEN = 0.85, 0.64


def weighed(rulings: Sequence[Ruling]) -> tuple[Ruling, Ruling | None]:
    """The likeliest ruling; and, unless that is sure, the likeliest one that goes the other way."""
    acceptable = _acceptable(rulings)
    passes, fails = ([each for each in rulings if (each.verdict in ACCEPTED) == way] for way in (True, False))
    if acceptable >= SURELY_ACCEPTABLE:
        return _likeliest(passes), None
    if 1 - acceptable >= SURELY_BROKEN:
        return _likeliest(fails), None
    harmed = {we for we in SIDES if (own := _on_side(rulings, we)) and _acceptable(own) <= 0.5}
    if len(harmed) == 1 and (spared := [each for each in passes if each.scenario.we not in harmed]):
        # Nothing says which party we are, so it is put as if we were the one that it harms.
        return _likeliest(_on_side(fails, *harmed)), _likeliest(spared)
    best, others = (_likeliest(passes), fails) if acceptable > 0.5 else (_likeliest(fails), passes)
    return best, _likeliest(_on_side(others, best.scenario.we) or others)


def supposing(party: str) -> str:
    return f"That supposes that we are {party}: set our name or side."


def to_check(rule: Rule, best: Ruling, rival: Ruling, quotes: Sequence[Quote]) -> str:
    """The one thing on which the two rulings part."""
    one, other, about = best.scenario, rival.scenario, topic(rule.clause)
    passage = quotes[0].citation.partition(", p. ")[0] if quotes else ""
    passage = passage if "§" in passage else "the passage quoted"
    if one.we != other.we:
        return supposing(one.name("us"))
    if one is other:
        return f"Compare {passage} with our standard."
    if differing := next((each for each, said in one.prose if (each, said) not in other.prose), None):
        return (
            f"Check whether {passage} comes to that."
            if differing.rstrip(".") in best.reason
            else f"Check {passage} for: “{differing}”"
        )
    for own, changed in zip(one.others, other.others, strict=True):
        if own.anyone != changed.anyone and one.anyone == other.anyone:
            one, other, about = own, changed, topic(own.fact.subject)
    if not quotes:
        return f"Check whether the contract has {about.a_noun}."
    if bool(one.anyone) != bool(other.anyone):
        return f"Check whether {passage} amounts to {about.a_noun}."
    if one.anyone != other.anyone:
        return f"Check which party {passage} applies to."
    if one.denied != other.denied:
        return f"Check whether {passage} rules out {about.a_noun}."
    return f"Check which of the passages quoted applies, since otherwise: {rival.reason[0].lower()}{rival.reason[1:]}"


def _acceptable(rulings: Sequence[Ruling]) -> float:
    return sum(each.chance for each in rulings if each.verdict in ACCEPTED) / sum(each.chance for each in rulings)


def _on_side(rulings: Sequence[Ruling], we: Side) -> list[Ruling]:
    return [each for each in rulings if each.scenario.we == we]


def _likeliest(rulings: Sequence[Ruling]) -> Ruling:
    """Of those that come to the likeliest verdict for the likeliest reason."""
    totals: dict[object, float] = defaultdict(float)
    for each in rulings:
        totals[each.verdict] += each.chance
        totals[each.reason] += each.chance
    return max(rulings, key=lambda each: (totals[each.verdict], totals[each.reason], each.chance))
