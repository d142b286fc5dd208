"""What goes wrong on a first day with a provider, and how the operator learns of it."""

import json
import logging
from dataclasses import replace

import pytest

from firstread.domain.errors import Refused
from firstread.llm import settings
from firstread.llm.probe import probe
from tests.support.claude_cases import case, document, engine, finding
from tests.support.claude_replies import cite, judgement
from tests.support.claude_server import error, reply
from tests.support.cli import Cli

ON_BEDROCK = {"provider": "bedrock", "bedrock_region": "eu-west-1", "answer_model": "claude-sonnet-5-6"}


@pytest.fixture
def bedrock(monkeypatch):
    monkeypatch.setenv("FIRSTREAD_CLAUDE_PROVIDER", "bedrock")


def test_doctor_sends_each_model_one_request_and_prints_the_providers_own_words(claude, tmp_path, capfd):
    claude.script("probe", None, error(404, message="No such model on this plan."))
    *_, small, strong = Cli(tmp_path, capfd).run("doctor", "--engine", "claude").out.splitlines()
    assert small == "ok       claude-haiku-5-5 answers."
    assert all(words in strong for words in ("MISSING", "sonnet", "not_found_error", "req_1", "on this plan."))
    assert len(claude.requests) == 2


def test_doctor_leaves_alone_a_key_that_may_be_another_programs(claude, tmp_path, capfd, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_BASE_URL", claude.url)
    for name in ("FIRSTREAD_CLAUDE_BASE_URL", "FIRSTREAD_CLAUDE_BACKOFF"):
        monkeypatch.delenv(name)
    Cli(tmp_path, capfd).run("doctor")
    assert claude.requests == []


@pytest.mark.parametrize("name", ["FIRSTREAD_CLAUDE_WORKSPACE_ID", "ANTHROPIC_WORKSPACE_ID"])
def test_a_key_that_needs_a_workspace_is_told_so_and_then_works(claude, home, monkeypatch, name):
    claude.workspace = "wrkspc_1"
    assert all(not ok and "needs a workspace id" in message for ok, message in probe(home, "claude"))
    monkeypatch.setenv(name, "wrkspc_1")
    assert [ok for ok, _ in probe(home, "claude")] == [True, True]


@pytest.mark.parametrize(
    ("region", "prefix"),
    [
        ("us-west-2", "us"),
        ("us-gov-west-1", "us-gov"),
        ("ca-central-1", "ca"),
        ("eu-west-1", "eu"),
        ("ap-northeast-1", "jp"),
        ("ap-southeast-2", "au"),
    ],
)
def test_bedrocks_geography_is_the_regions(bedrock, home, monkeypatch, region, prefix):
    monkeypatch.setenv("AWS_REGION", region)
    assert settings.claude(home).model_for("judge") == f"{prefix}.anthropic.claude-haiku-5-5"


def test_the_text_never_goes_global_unasked(bedrock, home, monkeypatch):
    monkeypatch.setenv("AWS_REGION", "sa-east-1")
    with pytest.raises(Refused, match="BEDROCK_GEOGRAPHY"):
        settings.check_ready(home, "claude")


@pytest.mark.parametrize(
    "name", ["claude-haiku-4-5", "claude-haiku-4-5-20251001", "us.anthropic.claude-haiku-4-5-20251001-v1:0"]
)
def test_a_short_model_name_becomes_bedrocks_own_and_has_a_price(bedrock, claude, home, monkeypatch, name):
    monkeypatch.setenv("FIRSTREAD_CLAUDE_JUDGE_MODEL", name)
    engine(home).judge(case(), finding())
    assert claude.requests[0].body["model"] == "us.anthropic.claude-haiku-4-5-20251001-v1:0"
    assert engine(home).usage().cost > 0


@pytest.mark.parametrize(
    ("status", "said", "why"),
    [
        (403, "Not authorized to perform the required actions (aws-marketplace:Subscribe).", "has not subscribed"),
        (404, "Model use case details have not been submitted for this account.", "use-case form"),
        (400, "The provided model identifier is invalid.", "geography"),
        (403, "Model access is denied due to INVALID_PAYMENT_INSTRUMENT.", "billing"),
        (400, "The model returned the following errors: prompt is too long", "PART_CHARACTERS"),
    ],
)
def test_bedrocks_refusals_are_put_in_words_that_say_what_to_do(bedrock, claude, home, status, said, why):
    claude.always("judgement", error(status, message=said))
    assert why in engine(home).judge(case(), finding()).reason


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("Your credit balance is too low to access the Anthropic API.", "billing"),
        ("You have reached your specified workspace API usage limits.", "spend limit"),
        ("anthropic-workspace-id header must be a valid workspace ID.", "id is not valid"),
    ],
)
def test_anthropics_plain_400s_are_told_apart(claude, home, said, why):
    claude.always("judgement", error(400, message=said))
    assert why in engine(home).judge(case(), finding()).reason
    assert len(claude.requests) == 1


def test_a_model_for_which_bedrock_enforces_no_schema_is_shown_it_instead(bedrock, claude, home):
    def answer(request):
        if request.enforced:
            return error(400, message="output_config.format: Extra inputs are not permitted")
        return reply(f"```json\n{json.dumps(judgement('standard', cite(request, 'not required to notify')))}\n```")

    claude.always("judgement", answer)
    assert [engine(home, review).judge(case(), finding()).verdict for review in "ab"] == ["meets", "meets"]
    assert [bool(request.enforced) for request in claude.requests] == [True, False, False]


def test_a_command_on_a_stack_uses_the_stacks_provider_region_and_models(claude, home):
    stack = replace(home, stack_settings=ON_BEDROCK, claude_key=lambda: None)
    engine(stack).answer(document(), case().brief, case().clauses, "Which law governs?")
    assert claude.requests[0].body["model"] == "eu.anthropic.claude-sonnet-5-6"
    with pytest.raises(Refused, match="no Message Batches"):
        settings.check_ready(stack, "claude", batch=True)
    with pytest.raises(Refused, match="one machine only"):
        settings.check_ready(stack, "openai")


def test_a_failure_is_logged_with_its_type_and_request_id_but_never_the_providers_words(claude, home, monkeypatch):
    records, log = [], logging.getLogger("firstread.llm")
    monkeypatch.setattr(log, "handle", records.append)
    claude.always("judgement", error(400, message="Bad text: Vendor is not required"))
    engine(home).judge(case(), finding())
    [record] = records
    assert (record.levelname, record.error, record.request_id) == ("ERROR", "invalid_request_error", "req_1")
    assert "Vendor" not in record.getMessage() + str(engine(home).usage())
