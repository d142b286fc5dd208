"""The openai engine, through its real SDK."""

import pytest

from firstread.domain.chat import Tokens
from firstread.domain.errors import Refused
from firstread.llm import prices, settings
from firstread.llm.probe import probe
from tests.support.claude_cases import CONTRACT, PLAYBOOK, case, engine, finding, says
from tests.support.claude_server import Response, error, reply, use_tool
from tests.support.cli import Cli
from tests.support.completions_server import CompletionsServer


@pytest.fixture
def server(monkeypatch):
    with CompletionsServer() as made:
        for name, value in {**made.environment, "FIRSTREAD_OPENAI_BACKOFF": "0"}.items():
            monkeypatch.setenv(name, value)
        yield made
    assert made.rejected == []


def judge(home, review="r1", **team):
    return engine(home, review, name="openai", **team).judge(case(), finding())


def test_a_review_runs_from_the_command_line_with_no_key_and_each_phase_picks_its_model(
    server, tmp_path, capfd, monkeypatch
):
    monkeypatch.setenv("FIRSTREAD_OPENAI_DRAFT_MODEL", "our-writer")
    (tmp_path / "services.txt").write_text(CONTRACT)
    (tmp_path / "vendors.yaml").write_text(PLAYBOOK)
    options = ("--playbook", tmp_path / "vendors.yaml", "--side", "customer", "--engine", "openai")
    cli = Cli(tmp_path, capfd)
    [done] = cli.json("review", tmp_path / "services.txt", *options)
    asked = {(request.task, request.body["model"]) for request in server.requests}
    assert asked == {("reading", "our-own"), ("judgement", "our-own"), ("drafts", "our-writer")}
    assert cli.json("approve", done["id"])[0]["status"] == "approved"


def test_tools_a_longer_reply_and_a_correction_all_work_in_one_conversation(server, home):
    cut_off = reply('{"cit', "max_tokens")
    server.script("judgement", use_tool("search", query="badge"), cut_off, cut_off, says("standard"))
    assert judge(home).verdict == "meets"
    assert "wear a badge" in server.requests[1].body["messages"][-1]["content"]
    assert [request.body["max_tokens"] for request in server.requests] == [4_000, 4_000, 8_000, 8_000]


@pytest.mark.parametrize(
    ("response", "why"),
    [
        (error(401), "key was refused"),
        (error(500), "error 500"),
        (error(429, error_code="insufficient_quota"), "billing"),
        (error(400, error_code="context_length_exceeded"), "PART_CHARACTERS"),
        (error(400, message="This model's maximum context length is 8192 tokens."), "PART_CHARACTERS"),
        (error(400, message="The valid range of max_tokens is [1, 2048]"), "LONGEST_REPLY"),
        (error(400, message="Unsupported parameter: 'max_tokens' is not supported with this model."), "LIMIT_FIELD"),
        (error(400, message="This response_format type is unavailable now"), "would not enforce"),
        (Response(stop_reason="refusal"), "declined"),
        (Response(raw=b"<html>Sign in</html>"), "could not be read"),
        (Response(raw=b'{"choices": []}'), "could not be read"),
        (reply("It is all fine."), "schema"),
    ],
)
def test_no_failure_is_a_pass(server, home, response, why):
    server.always("judgement", response)
    judged = judge(home)
    assert judged.verdict == "unsure" and why in judged.reason


@pytest.mark.parametrize(
    "said", ["This response_format type is unavailable now", "json mode cannot be combined with tool/function calling"]
)
def test_a_server_that_enforces_no_schema_is_asked_without_and_its_reply_is_still_checked(server, home, said):
    server.script("judgement", error(400, message=said), reply("It is all fine."), says("standard"))
    assert judge(home).verdict == "meets"
    assert [bool(request.enforced) for request in server.requests] == [True, False, False]


def test_a_gateway_can_be_sent_the_newer_name_for_the_limit(server, home, monkeypatch):
    monkeypatch.setenv("FIRSTREAD_OPENAI_LIMIT_FIELD", "max_completion_tokens")
    judge(home)
    assert [name for name in server.requests[0].body if name.startswith("max_")] == ["max_completion_tokens"]


@pytest.mark.parametrize("cap", ["review_tokens", "daily_tokens"])
def test_a_model_with_no_price_costs_nothing_and_runs_under_the_caps_on_tokens(server, home, cap):
    server.always("judgement", says("standard"))
    assert "cap of 5,000 tokens" in judge(home, **{cap: 5_000}).reason
    assert server.requests == []
    assert judge(home, **{cap: 15_000}).verdict == "meets"
    usage = engine(home).usage()
    assert (usage.cost, usage.input_tokens) == (0, server.requests[0].usage["prompt_tokens"])


def test_a_server_that_does_not_count_tokens_still_reaches_the_cap(server, home):
    server.counts_tokens = False
    server.always("judgement", says("standard"))
    assert [judge(home, review, daily_tokens=15_000).verdict for review in "ab"] == ["meets", "unsure"]


def test_only_a_known_sellers_model_has_a_price(home, monkeypatch):
    def cost():
        return prices.cost(settings.load(home, "openai"), "gpt-4o-mini", Tokens(read=1000), batch=False)

    assert (cost().amount, cost().tokens) == (0, 1000)
    monkeypatch.delenv("OPENAI_BASE_URL")
    assert (cost().amount > 0, cost().tokens) == (True, 0)


@pytest.mark.parametrize("name", ["FIRSTREAD_OPENAI_MODEL", "OPENAI_BASE_URL"])
def test_a_missing_setting_is_named(server, home, monkeypatch, name):
    monkeypatch.delenv(name)
    with pytest.raises(Refused, match=name):
        settings.check_ready(home, "openai")


def test_doctor_prints_the_servers_own_words(server, home):
    server.script("probe", error(404, message="Pull the model first."))
    [(ok, message)] = probe(home, "openai")
    assert not ok and "Pull the model first." in message and "req_1" in message
