"""Each handler, given its sample event from events/."""

import io
import json
import logging
import subprocess
import sys
from datetime import timedelta
from urllib.parse import quote

import pytest

from firstread.aws import home as aws
from firstread.aws.handlers import backlog, pages, sweeper, telemetry, worker
from firstread.domain.chat import Trouble
from firstread.domain.messages import AdvanceJob
from firstread.llm import faults
from firstread.workflow import jobs, reviews, teams, timers
from firstread.workflow.decisions import access
from testbed import hosting
from testbed.aws import drain
from testbed.events import CONTEXT, KEY, sample
from testbed.mailbox import Mailbox, link_in


@pytest.fixture(autouse=True)
def cold_start(moto):
    for kept in (aws.running_stack, aws.from_environment, pages.app):
        kept.cache_clear()


@pytest.fixture
def log():
    written = io.StringIO()
    before = telemetry.logger.registered_handler.setStream(written)
    yield written
    telemetry.logger.registered_handler.setStream(before)


@pytest.fixture
def counsel(home, clients):
    teams.remember_names(home, "default", [hosting.PARTY])
    return Mailbox(clients, home.notifier.topic("default", teams.add_reviewer(home, "default", "counsel@example.com")))


@pytest.fixture
def upload(clients):
    return sample(
        "worker-upload", version=clients.s3.put_object(Bucket="inbox", Key=KEY, Body=hosting.contract())["VersionId"]
    )


def test_an_upload_announced_twice_is_one_review_which_its_link_opens(home, counsel, upload, log, capsys):
    for _ in range(2):
        assert worker.handler(upload, CONTEXT) == {"batchItemFailures": []}
    (review,) = reviews.all_of(home, "default")
    assert (review.file, review.status) == ("Hosting + support.txt", "awaiting_review")
    (mail,) = counsel.all()
    token = link_in(mail).rpartition("/")[2]
    page = pages.handler(sample("pages", token=token), CONTEXT)
    assert (page["statusCode"], "Hosting + support.txt" in page["body"]) == (200, True)
    logged = log.getvalue() + capsys.readouterr().out
    assert "Job started" in logged
    assert "JobsDone" in logged
    assert not any(secret in logged for secret in (token, hosting.GIVEAWAY, "Hosting"))


@pytest.mark.parametrize("name", ["worker-s3-test", "worker-job"])
def test_a_test_event_or_a_job_for_a_deleted_review_is_done_with(home, name):
    assert worker.handler(sample(name), CONTEXT) == {"batchItemFailures": []}
    assert list(reviews.all_of(home, "default")) == []


def test_a_failed_job_comes_back_soon_and_its_error_is_logged_without_its_words(clients, settings, log, monkeypatch):
    def fail(*_):
        logging.getLogger("pypdf").warning(hosting.GIVEAWAY)
        raise KeyError(hosting.GIVEAWAY)

    monkeypatch.setattr(jobs, "run", fail)
    asked = []
    sqs = aws.running_stack()[0].sqs
    sqs.meta.events.register(
        "provide-client-params.sqs.ChangeMessageVisibility", lambda params, **_: asked.append(params)
    )
    event = sample("worker-job")
    assert worker.handler(event, CONTEXT) == {
        "batchItemFailures": [{"itemIdentifier": event["Records"][0]["messageId"]}]
    }
    assert [(each["QueueUrl"], each["VisibilityTimeout"]) for each in asked] == [
        (settings.backlog_queue, 135),
        (settings.backlog_queue, 5),
    ]
    failure = json.loads(log.getvalue().splitlines()[-1])
    assert (failure["error"], failure["job"]["review"]) == ("KeyError", "270102-0123456789")
    assert failure["where"][-1].endswith(" fail")
    assert hosting.GIVEAWAY not in log.getvalue()


def test_an_error_that_reaches_lambda_has_lost_its_words(log):
    with pytest.raises(telemetry.InvocationFailed, match=r"^ValueError$") as caught:
        telemetry.observed(lambda event, context: int(hosting.GIVEAWAY))({}, CONTEXT)
    assert caught.value.__context__ is None
    assert hosting.GIVEAWAY not in log.getvalue()


def test_a_dead_letter_becomes_a_failed_review_and_its_reviewer_is_told(home, clients, settings, counsel, upload):
    operator = Mailbox(clients, settings.operator_topic)
    for body in ("not a job", upload["Records"][0]["body"]):
        clients.sqs.send_message(QueueUrl=settings.dead_letter_queue, MessageBody=body)
    sweeper.handler(sample("sweeper"), CONTEXT)
    for body in drain(clients, settings.review_queue):
        worker.handler({"Records": [upload["Records"][0] | {"body": body}]}, CONTEXT)
    (review,) = reviews.all_of(home, "default")
    assert (review.status, review.reason) == ("failed", sweeper.REASON)
    assert counsel.about("Hosting + support.txt")
    assert operator.about("can't read")
    left = clients.sqs.get_queue_attributes(QueueUrl=settings.dead_letter_queue, AttributeNames=["All"])["Attributes"]
    assert left["ApproximateNumberOfMessages"] == left["ApproximateNumberOfMessagesNotVisible"] == "0"


def test_the_sweeper_reports_how_far_behind_it_is(home, capsys):
    timers.set_alarm(home, AdvanceJob(team="default", review="270101-0123456789"), home.now() - timedelta(minutes=20))
    for _ in range(2):
        sweeper.handler(sample("sweeper"), CONTEXT)
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines() if "SweeperLag" in line]
    assert [round(line["SweeperLag"][0] / 60) for line in lines] == [20, 0]


def test_the_schedule_starts_a_backlog_over_what_waits(home, clients, settings, counsel):
    home.inbox.put("default/backlog/one.txt", hosting.contract())
    backlog.handler(sample("backlog"), CONTEXT)
    assert [json.loads(body)["kind"] for body in drain(clients, settings.review_queue)] == ["backlog"]


@pytest.mark.parametrize("path", ["/api/reviews/договор", quote("/api/reviews/договор")])
def test_a_path_in_another_script_is_understood_whether_or_not_the_gateway_decoded_it(home, path):
    reviewer = teams.add_reviewer(home, "default", "counsel@example.com")
    key = access.api_key(home, access.Member(teams.get(home, "default"), reviewer))
    reply = pages.handler(sample("pages") | {"rawPath": path, "headers": {"authorization": f"Bearer {key}"}}, CONTEXT)
    assert json.loads(reply["body"]) == {"error": "Team default has no review договор."}


def test_the_page_function_starts_without_the_graph_or_the_model():
    code = "import sys, firstread.aws.handlers.pages; print(*{'langgraph', 'anthropic', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


@pytest.mark.parametrize("given_up", [True, False])
def test_a_failed_request_to_a_model_is_logged_and_counted_once_it_is_given_up(log, capsys, given_up):
    trouble = Trouble(
        phrase="the API key was refused", retryable=False, kind="authentication_error", request_id="req_1"
    )
    telemetry.observed(lambda *_: faults.log("a-model", trouble, given_up=given_up))({}, CONTEXT)
    line = json.loads(log.getvalue())
    assert (line["error"], line["request_id"]) == ("authentication_error", "req_1")
    assert ("ModelRequestsFailed" in capsys.readouterr().out) == given_up
