"""Every way in which a call can go wrong ends in a later try, or in an unsure finding that says why."""

import time
from typing import get_args

import pytest
from anthropic.types import StopReason

from firstread.domain.errors import Refused, Waiting
from firstread.llm.settings import check_ready
from tests.support.claude_cases import case, engine, finding, says
from tests.support.claude_replies import cite, judgement
from tests.support.claude_rules import objection
from tests.support.claude_server import Response, error, hang, reply


def judge(home, **options):
    return engine(home, **options).judge(case(), finding())


def assert_fell_back(home, judged, why):
    assert judged.verdict == "unsure"
    assert why in judged.reason
    assert any(why in warning and "left unsure" in warning for warning in engine(home).usage().warnings)


@pytest.mark.parametrize("status", [408, 409, 429, 500, 503, 504, 529])
def test_a_passing_error_is_tried_again(claude, home, status):
    claude.script("judgement", error(status), says("standard"))
    assert judge(home).verdict == "meets"
    assert len(claude.requests) == 2


@pytest.mark.parametrize(
    ("status", "why", "tries"), [(429, "rate limit", 12), (529, "overloaded", 4), (500, "error 500", 4)]
)
def test_a_lasting_error_stops_after_our_own_attempts_with_none_added_by_the_sdk(claude, home, status, why, tries):
    claude.always("judgement", error(status))
    assert_fell_back(home, judge(home), why)
    assert len(claude.requests) == tries


@pytest.mark.parametrize(
    ("response", "why"),
    [
        (error(400), "error 400"),
        (error(401), "key was refused"),
        (error(402), "billing"),
        (error(403), "may not use"),
        (error(404), "not known"),
        (error(413), "too large"),
        (error(422), "error 422"),
        (error(429, error_code="enforced_spend_limit_reached"), "spend limit"),
    ],
)
def test_an_error_that_will_not_pass_is_not_repeated_and_costs_nothing(claude, home, response, why):
    claude.always("judgement", response)
    assert_fell_back(home, judge(home), why)
    assert len(claude.requests) == 1
    assert engine(home).usage().cost == 0


def test_a_hang_times_out_and_counts_as_spent(claude, home, monkeypatch):
    monkeypatch.setenv("FIRSTREAD_CLAUDE_LONGEST_TIMEOUT", "0.2")
    monkeypatch.setenv("FIRSTREAD_CLAUDE_ATTEMPTS", "1")
    claude.always("judgement", hang())
    assert_fell_back(home, judge(home), "timed out")
    assert engine(home).usage().cost > 4_000 * 0.5 / 1e6


def test_an_api_that_is_down_costs_nothing(claude, home):
    claude.__exit__()
    assert_fell_back(home, judge(home), "could not be reached")
    assert engine(home).usage().cost == 0


@pytest.mark.parametrize("body", [b"<html>Sign in</html>", b"{}", b"[]", b'{"content": [], "usage": {}}'])
def test_a_reply_that_is_no_message_is_no_pass(claude, home, body):
    claude.always("judgement", Response(raw=body))
    assert_fell_back(home, judge(home), "could not be read")


def test_a_back_off_that_would_outlast_the_deadline_is_left_to_a_later_run(claude, home):
    claude.script("judgement", error(429, retry_after=40), says("standard"))
    with pytest.raises(Waiting) as waiting:
        judge(home, deadline=time.time() + 45)
    assert waiting.value.seconds == 40
    assert judge(home, deadline=time.time() + 45).verdict == "meets"


def test_attempts_are_counted_across_runs_so_an_outage_ends(claude, home):
    claude.always("judgement", error(529, retry_after=600))
    for _ in range(3):
        with pytest.raises(Waiting):
            judge(home, deadline=time.time() + 300)
    assert_fell_back(home, judge(home, deadline=time.time() + 300), "overloaded")


def test_nobody_at_a_terminal_is_kept_waiting_for_an_hour(claude, home):
    claude.always("judgement", error(429, retry_after=3600))
    assert_fell_back(home, judge(home), "rate limit")


def test_no_attempt_starts_just_before_the_deadline(claude, home):
    with pytest.raises(Waiting):
        judge(home, deadline=time.time() + 5)
    assert claude.requests == []
    assert engine(home).usage().cost == 0


@pytest.mark.parametrize("stop", [*(stop for stop in get_args(StopReason) if stop != "end_turn"), "newly_invented"])
def test_only_a_finished_turn_can_pass_however_good_its_text(claude, home, stop):
    claude.always("judgement", lambda request: reply(judgement("standard", cite(request, "notify Customer")), stop))
    assert judge(home).verdict == "unsure"
    assert len(claude.requests) <= 3


def test_a_refusal_is_paid_for_and_not_repeated(claude, home):
    claude.always("judgement", Response(stop_reason="refusal"))
    assert_fell_back(home, judge(home), "declined")
    assert len(claude.requests) == 1
    assert engine(home).usage().input_tokens > 0


def test_a_truncated_reply_is_asked_for_again_with_more_room(claude, home):
    claude.script("judgement", reply('{"citations": [{"id', "max_tokens"), says("standard"))
    assert judge(home).verdict == "meets"
    assert [request.body["max_tokens"] for request in claude.requests] == [4_000, 8_000]


BAD_REPLIES = {
    "prose": lambda request: reply("All fine."),
    "empty": lambda request: reply(""),
    "off-schema": lambda request: reply({"verdict": "meets"}),
    "a risk of its own": lambda request: reply({**judgement("standard", cite(request, "notify")), "risk": "low"}),
    "an unknown position": says("fallback-7"),
    "no citation": lambda request: reply(judgement("standard")),
    "a bad id": lambda request: reply(judgement("standard", {"id": 999, "words": "notify Customer"})),
    "a negative id": lambda request: reply(judgement("standard", {"id": -1, "words": "nightly backups"})),
    "an invented quote": lambda request: reply(
        judgement("standard", {"id": request.id_of("notify"), "words": "shall notify Customer within 48 hours"})
    ),
    "not dropped": lambda request: reply(
        judgement("standard", {"id": request.id_of("notify"), "words": "Vendor is required to notify Customer"})
    ),
    "an invented quote in the reason": says("standard", reason="It says “notice is given in two days”."),
}


@pytest.mark.parametrize("bad", BAD_REPLIES.values(), ids=BAD_REPLIES)
def test_a_bad_reply_is_tried_once_more_and_then_is_unsure(claude, home, bad):
    claude.always("judgement", bad)
    judged = judge(home)
    assert judged.verdict == "unsure"
    assert judged.quotes == finding().quotes
    assert len(claude.requests) == 2
    assert "could not be used" in claude.requests[1].body["messages"][-1]["content"]


def test_a_corrected_reply_is_accepted(claude, home):
    claude.script("judgement", BAD_REPLIES["not dropped"], says("fallback-1"))
    assert judge(home).verdict == "fallback"


def test_without_a_key_the_user_is_told_and_nothing_is_sent(claude, home, monkeypatch):
    check_ready(home, "claude")
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    with pytest.raises(Refused, match="needs an API key"):
        check_ready(home, "claude")
    assert_fell_back(home, judge(home), "no API key")
    assert claude.requests == []


def test_a_bad_setting_is_named(home, monkeypatch):
    monkeypatch.setenv("FIRSTREAD_CLAUDE_PARALLELISM", "many")
    with pytest.raises(Refused, match="FIRSTREAD_CLAUDE_PARALLELISM is not valid"):
        check_ready(home, "claude")


def test_bedrock_signs_its_requests_needs_no_key_and_has_no_batches(claude, home, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("FIRSTREAD_CLAUDE_PROVIDER", "bedrock")
    monkeypatch.setenv("FIRSTREAD_CLAUDE_BEDROCK_GEOGRAPHY", "eu")
    check_ready(home, "claude")
    claude.script("judgement", says("standard"))
    assert judge(home).verdict == "meets"
    assert claude.requests[0].body["model"] == "eu.anthropic.claude-haiku-5-5"
    assert engine(home).usage().cost > 0
    with pytest.raises(Refused, match="no Message Batches"):
        check_ready(home, "claude", batch=True)


@pytest.mark.parametrize(
    "change",
    [
        {"temperature": 0},
        {"model": "claude-imaginary"},
        {"model": "claude-sonnet-5-6", "thinking": {"type": "disabled"}},
        {"model": "claude-sonnet-5-6", "tool_choice": {"type": "any"}},
        {"messages": [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "{"}]},
        {"messages": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "x"}]}]},
        {"output_config": {"format": {"type": "json_schema", "schema": {"type": "object"}}}},
    ],
)
def test_the_loopback_server_refuses_what_the_api_would(claude, home, change):
    claude.script("judgement", says("standard"))
    judge(home)
    assert objection(claude.requests[0].body | change)
