from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.domain.team import Team
from firstread.llm.ledger import PER_DOLLAR, Charge, Ledger, OverBudget
from firstread.local.home import open_home
from tests.support.claude_cases import case, engine, finding, says
from tests.support.claude_replies import cite, judgement
from tests.support.claude_server import error, reply


def billed(requests):
    """In dollars, at the small model's list prices, worked out apart from the engine."""
    rates = {"input_tokens": 0.1, "cache_creation_input_tokens": 0.125, "cache_read_input_tokens": 0.01}
    rates["output_tokens"] = 0.5
    return (
        sum(request.usage[kind] * rate for request in requests if request.usage for kind, rate in rates.items()) / 1e6
    )


def dearest(request):
    return reply(judgement("standard", cite(request, "notify")), output_tokens=10**6)


def test_a_review_carries_its_requests_tokens_and_cost_across_a_restart(claude, home):
    claude.script("judgement", error(429), says("standard"))
    engine(home).judge(case(), finding())
    usage = engine(home).usage()
    assert usage.cost == pytest.approx(billed(claude.requests))
    assert usage.input_tokens + usage.output_tokens == sum(claude.requests[1].usage.values())
    assert usage.requests == 1


def test_a_repeated_step_pays_nothing_and_another_review_shares_no_reply(claude, home):
    first = engine(home).judge(case(), finding())
    calls, cost = len(claude.requests), engine(home).usage().cost
    assert engine(home).judge(case(), finding()) == first
    assert (len(claude.requests), engine(home).usage().cost) == (calls, cost)
    engine(home, "r2").judge(case(), finding())
    assert len(claude.requests) == 2 * calls


def test_every_rule_shares_one_cached_prefix(claude, home):
    for rule in ("breach-notice", "encryption"):
        engine(home).judge(case(), finding(rule))
    first, second = (request.usage for request in claude.asked("judgement"))
    assert second["cache_read_input_tokens"] == first["cache_creation_input_tokens"] >= 512


def test_at_the_reviews_cap_the_finding_stays_unsure_and_the_review_says_so(claude, home):
    judged = engine(home, review_budget=0.001).judge(case(), finding())
    assert (judged.verdict, judged.quotes, claude.requests) == ("unsure", finding().quotes, [])
    assert any("budget of $0.001 was reached" in w and "left unsure" in w for w in engine(home).usage().warnings)


def test_fifty_reviews_at_once_never_spend_past_the_daily_cap(claude, home, tmp_path):
    cap, one_case, one_finding = 0.02, case(), finding()
    claude.always("judgement", dearest)

    def review(number):
        return engine(open_home(tmp_path / "home"), f"r{number}", daily_budget=cap).judge(one_case, one_finding)

    with ThreadPoolExecutor(50) as pool:
        verdicts = [judged.verdict for judged in pool.map(review, range(50))]
    assert cap / 3 < billed(claude.requests) <= cap
    assert verdicts.count("meets") == len(claude.requests)
    assert verdicts.count("unsure") == 50 - len(claude.requests) > 0


def test_workers_wait_for_each_others_reservations_before_giving_up(claude, home):
    claude.always("judgement", says("standard"))
    worker, cases = engine(home, review_budget=0.005), [case(instructions=f"Deal {n}") for n in range(4)]
    with ThreadPoolExecutor(4) as pool:  # the budget holds one worst case at a time
        assert {f.verdict for f in pool.map(lambda each: worker.judge(each, finding()), cases)} == {"meets"}


def hold(home, review, dollars, **team):
    ledger = Ledger(home, Team(**team), review)
    reservation = ledger.reserve(Charge(amount=round(dollars * PER_DOLLAR)))
    ledger.release()
    return ledger, reservation


def test_a_dead_workers_reservation_counts_as_spent_for_its_team_and_day_alone(home):
    assert hold(home, "r1", 0.8, daily_budget=1)[0].usage().cost == 0.8
    with pytest.raises(OverBudget, match="daily budget"):
        hold(home, "r2", 0.3, daily_budget=1)
    assert Ledger(home, Team(), "r2").usage().cost == 0
    hold(home, "r2", 0.3, daily_budget=1, name="other")
    hold(replace(home, now=lambda: home.now() + timedelta(days=1)), "r2", 0.3, daily_budget=1)


class LosesAcknowledgements:
    """As when a conditional write lands, its reply is lost, and the retry fails the condition."""

    def __init__(self, table):
        self.get, self._swap = table.get, table.swap

    def swap(self, *arguments):
        self._swap(*arguments)
        return False


def test_a_write_that_seems_lost_is_not_applied_twice(home):
    ledger, reservation = hold(replace(home, table=LosesAcknowledgements(home.table)), "r1", 0.5)
    ledger.settle(reservation, Charge(amount=PER_DOLLAR // 10))
    assert ledger.usage().cost == 0.1


@settings(max_examples=20)
@given(st.lists(st.tuples(st.sampled_from("abc"), st.integers(1, 60), st.none() | st.floats(0, 1)), max_size=12))
def test_whatever_is_settled_or_lost_both_caps_hold(tmp_path_factory, attempts):
    home, spent = open_home(tmp_path_factory.mktemp("home")), dict.fromkeys("abc", 0)
    for review, cents, share in attempts:
        fits = spent[review] + cents * 10**7 <= PER_DOLLAR and sum(spent.values()) + cents * 10**7 <= 2 * PER_DOLLAR
        try:
            ledger, reservation = hold(home, review, cents / 100, review_budget=1, daily_budget=2)
        except OverBudget:
            assert not fits
            continue
        assert fits
        cost = reservation.amount if share is None else int(reservation.amount * share)
        if share is not None:
            ledger.settle(reservation, Charge(amount=cost))
        spent[review] += cost
        assert ledger.usage().cost == spent[review] / PER_DOLLAR
