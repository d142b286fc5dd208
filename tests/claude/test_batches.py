import pytest

from firstread.domain.errors import Waiting
from firstread.judging.assess import assess
from firstread.llm import batches
from tests.support.claude_cases import brief, case, document, engine, finding, says
from tests.support.claude_server import error


def run(home, review="r1", **team):
    """As the graph does it, with a new engine for each run. None while it waits."""
    worker = engine(home, review, batch=True, **team)
    try:
        return [worker.judge(case(), finding(rule)) for rule in worker.to_judge(case(), assess(case()))]
    except Waiting:
        return None


def finish(claude, home, **team):
    for _ in range(10):
        claude.end_batches()
        if (findings := run(home, **team)) is not None:
            return findings
    raise AssertionError("still waiting")


def test_the_rules_go_out_as_one_batch_which_is_collected_and_erased(claude, home):
    assert run(home) is None
    assert run(home) is None
    assert [len(batch["requests"]) for batch in claude.batches.values()] == [2]
    findings = finish(claude, home)
    assert all(request.batch for request in claude.requests)
    assert (claude.batches, claude.batches_made) == ({}, 1)
    assert findings == [engine(home, "r2").judge(case(), finding(each.rule)) for each in findings]


def test_a_batch_costs_half(claude, home):
    with pytest.raises(Waiting):
        engine(home, batch=True).read(document(), brief("governing_law"))
    claude.end_batches()
    reading = engine(home, batch=True).read(document(), brief("governing_law"))
    claude.cached_prefixes.clear()
    assert reading == engine(home, "r2").read(document(), brief("governing_law"))
    assert engine(home).usage().cost == pytest.approx(engine(home, "r2").usage().cost / 2, abs=1e-9)


@pytest.mark.parametrize("outcome", ["expired", "canceled"])
def test_requests_that_never_ran_are_free_and_sent_again(claude, home, outcome):
    claude.always("judgement", says("standard", "Customer"))
    run(home)
    reserved = engine(home).usage().cost
    claude.end_batches(outcome)
    assert run(home) is None
    assert engine(home).usage().cost == reserved
    assert [each.verdict for each in finish(claude, home)] == ["meets", "meets"]


def test_only_the_errored_request_is_sent_again(claude, home):
    claude.script("judgement", error(529))
    claude.always("judgement", says("standard", "Customer"))
    assert [each.verdict for each in finish(claude, home)] == ["meets", "meets"]
    assert len(claude.requests) == 3


@pytest.mark.parametrize(("status", "tries"), [(500, 4), (400, 1)])
def test_a_request_that_keeps_failing_ends_unsure(claude, home, status, tries):
    claude.always("judgement", error(status))
    assert [each.verdict for each in finish(claude, home)] == ["unsure", "unsure"]
    assert (claude.batches_made, claude.batches, engine(home).usage().cost) == (tries, {}, 0)


@pytest.mark.parametrize("calls_before", range(6))
def test_any_call_on_a_batch_may_fail_once(claude, home, calls_before):
    claude.always("judgement", says("standard", "Customer"))
    claude.batch_faults.extend([*[None] * calls_before, error(529)])
    assert [each.verdict for each in finish(claude, home)] == ["meets", "meets"]
    batches.tidy(home)
    assert (claude.batches, len(claude.requests), len(claude.batch_faults)) == ({}, 2, 0)


def test_a_lost_batch_counts_as_spent_and_is_sent_again(claude, home):
    run(home)
    reserved = engine(home).usage().cost
    claude.batches.clear()
    assert run(home) is None
    assert engine(home).usage().cost == pytest.approx(2 * reserved)


def test_reviews_wait_their_turn_when_only_reservations_fill_the_day(claude, home):
    claude.always("judgement", says("standard", "Customer"))
    assert run(home, "r0", daily_budget=0.003) is None
    assert run(home, daily_budget=0.003) is None
    assert claude.batches_made == 1
    claude.end_batches()
    run(home, "r0", daily_budget=0.003)
    assert [each.verdict for each in finish(claude, home, daily_budget=0.003)] == ["meets", "meets"]


def test_a_deleted_reviews_batch_is_cancelled_and_then_erased(claude, home):
    run(home)
    batches.abandon(home, "default", "r1")
    assert claude.batches["msgbatch_1"]["canceling"]
    claude.end_batches("canceled")
    batches.tidy(home)
    assert claude.batches == {}
    assert list(home.table.scan("claude-batches")) == []


def test_a_rate_limit_on_new_batches_costs_no_attempt(claude, home):
    claude.always("judgement", says("standard", "Customer"))
    claude.batch_faults.extend([error(429)] * 6)
    assert [each.verdict for each in finish(claude, home)] == ["meets", "meets"]
