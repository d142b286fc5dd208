"""What holds of any facts at all."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.domain.clause import OTHER_SIDE, SIDES, Party, Value
from firstread.domain.deal import DealContext
from firstread.domain.document import Document
from firstread.domain.facts import Fact, Facts, Passage
from firstread.judging.assess import assess
from firstread.judging.context import JudgingContext
from firstread.judging.scenarios import scenarios
from firstread.judging.verdict import ACCEPTED
from tests.support.verdicts import library_with

CLAUSE, STATEMENT = "non_compete", "They pay us meanwhile."
FORBIDDING = ["standard: absent", "binds: us, standard: absent", "standard: {absent: true, binds: us}"]
RULES = [
    *FORBIDDING,
    "standard: present",
    "standard: denied",
    "standard: mutual",
    "standard: {favours: us}",
    "binds: us, standard: {at_most: 30 days}, fallbacks: [{at_most: 60 days}]",
    "favours: us, optional: true, standard: {at_least: 60 days}, unacceptable: [{at_most: 10 days}]",
    f"standard: {{says: {STATEMENT}}}",
    f"standard: absent, fallbacks: [{{at_most: 60 days, says: {STATEMENT}}}]",
]
DOCUMENT = Document(text="One. Two. Six. Ten. Red. Tan.", parts=())

chances = st.integers(0, 100).map(lambda each: each / 100)
sides = st.sampled_from([*SIDES, None])


@st.composite
def passages(draw, first):
    found = []
    for at in range(first, first + draw(st.integers(0, 3))):
        quote, days = DOCUMENT.quote(5 * at, 5 * at + 4), draw(st.sampled_from([None, 10, 45, 90]))
        values = (Value(kind="period", text=f"P{days}D", amount=days, quote=quote),) if days else ()
        binds = draw(st.sampled_from([SIDES[:1], SIDES[1:], SIDES]))
        found.append(Passage(quote=quote, chance=max(draw(chances), 0.04), binds=binds, values=values))
    return tuple(sorted(found, key=lambda each: -each.chance))


@st.composite
def facts(draw, subject):
    chance = draw(chances)
    return Fact(
        subject=subject,
        chance=chance,
        denied=draw(chances),
        binds={side: chance * draw(chances) for side in SIDES},
        passages=draw(passages(0)),
        denials=draw(passages(3)),
        unstated=draw(st.sampled_from([None, "unlimited", "zero", "void"])),
    )


def context(rule, we, *entries):
    return JudgingContext(
        playbook=library_with(f"clause: {CLAUSE}, {rule}").playbook("team"),
        deal=DealContext(),
        facts=Facts(entries=entries),
        us=we and Party(side=we),
    )


def mirrored(fact):
    def turned(passages):
        return tuple(each.but(binds=tuple(OTHER_SIDE[side] for side in each.binds)) for each in passages)

    binds = {OTHER_SIDE[side]: chance for side, chance in fact.binds.items()}
    return fact.but(binds=binds, passages=turned(fact.passages), denials=turned(fact.denials))


any_case = given(st.sampled_from(RULES), sides, facts(CLAUSE), facts(STATEMENT))


@settings(max_examples=100)
@any_case
def test_the_chances_of_the_scenarios_sum_to_one(rule, we, fact, said):
    ctx = context(rule, we, fact, said)
    assert sum(each.chance for each in scenarios(ctx, ctx.playbook.rules[0])) == pytest.approx(1, abs=0.03)


@settings(max_examples=100)
@given(st.sampled_from(FORBIDDING), sides, facts(CLAUSE), chances)
def test_a_likelier_forbidden_clause_never_gets_a_kinder_verdict(rule, we, fact, share):
    rarer = fact.but(chance=fact.chance * share, binds={side: each * share for side, each in fact.binds.items()})
    before, after = (assess(context(rule, we, each))[0].verdict for each in (rarer, fact))
    harshness = ["meets", "unsure", "violates"].index
    assert harshness(after) >= harshness(before)


@settings(max_examples=100)
@any_case
def test_swapping_both_sides_and_our_own_changes_no_verdict(rule, we, fact, said):
    (finding,) = assess(context(rule, we, fact, said))
    (swapped,) = assess(context(rule, OTHER_SIDE.get(we), mirrored(fact), mirrored(said)))
    assert swapped.verdict == finding.verdict


@settings(max_examples=100)
@any_case
def test_a_finding_has_a_leaning_if_and_only_if_it_is_unsure(rule, we, fact, said):
    (finding,) = assess(context(rule, we, fact, said))
    assert (finding.verdict == "unsure") == (finding.leaning not in (None, "unsure"))
    assert finding.reason.startswith("Probably acceptable.") == (finding.leaning in ACCEPTED)
