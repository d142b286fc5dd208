"""What only AWS does: lost replies, partial replies, versions, encodings and limits. The rest is in tests/ports."""

import base64
import json
import time
from urllib.parse import parse_qs, urlsplit

import pytest
from botocore.stub import Stubber
from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from hypothesis import strategies as st

from firstread.aws.clients import PartlyDone
from firstread.aws.leases import GRACE_SECONDS, DynamoLeases
from firstread.aws.queue import jobs_in
from firstread.aws.secret import Secret
from firstread.domain.messages import AdvanceJob, Event, Notice
from firstread.domain.ports import LeaseLost
from firstread.domain.reviews.review import Upload
from firstread.domain.team import Reviewer
from testbed.mailbox import Mailbox

COUNSEL = Reviewer(email="counsel@example.com", key="1")
few_examples = examples(max_examples=20, suppress_health_check=list(HealthCheck))


def lose_the_next_reply(clients, meanwhile=lambda: None):
    """The request is carried out, and boto3 sends it again."""
    lost = []

    def retry_once(**_):
        if lost:
            return None
        lost.append(True)
        meanwhile()
        return 0

    clients.dynamodb.meta.events.register_first("needs-retry.dynamodb", retry_once)
    return lost


def test_a_swap_whose_reply_was_lost_has_still_won(home, clients):
    lost = lose_the_next_reply(clients)
    assert home.table.swap("p", "k", b"ours", 0)
    assert lost
    assert home.table.get("p", "k").version == 1


def test_it_has_won_even_if_others_wrote_before_the_retry(home, clients):
    home.table.put("p", "k", b"")
    lose_the_next_reply(clients, lambda: [home.table.swap("p", "k", b"theirs", version) for version in (2, 3, 4)])
    assert home.table.swap("p", "k", b"ours", 1)
    assert home.table.get("p", "k")[1:] == (b"theirs", 5)


def test_a_lease_whose_reply_was_lost_is_still_held(home, clients):
    lost = lose_the_next_reply(clients)
    with home.leases.hold("t/r", time.time() + 60) as lease:
        assert lost
        assert lease is not None


def test_a_holder_stops_writing_before_the_next_may_start_and_cannot_release_the_nexts_lease(clients, settings):
    now = [1000]
    leases = DynamoLeases(clients, settings.table, lambda: now[0])
    stalled = leases.hold("t/r", 1060)
    lease = stalled.__enter__()
    now[0] = 1060
    with pytest.raises(LeaseLost):
        lease.check()
    with leases.hold("t/r", 2000) as too_early:
        assert too_early is None
    now[0] += GRACE_SECONDS + 1
    with leases.hold("t/r", 2000) as successor:
        assert successor is not None
        stalled.__exit__(None, None, None)
        with leases.hold("t/r", 2000) as third:
            assert third is None


def test_erasing_leaves_no_version_and_no_delete_marker(home, clients):
    for number in range(1002):
        home.blobs.put(f"t/r/{number % 501}", b"")
    clients.s3.delete_object(Bucket="work", Key="t/r/0")
    home.blobs.erase("t/r/")
    assert not {"Versions", "DeleteMarkers"} & set(clients.s3.list_object_versions(Bucket="work"))


def test_an_erasure_that_s3_did_only_in_part_is_not_called_done(home, clients):
    with Stubber(clients.s3) as s3:
        s3.add_response("list_object_versions", {"Versions": [{"Key": "t/r/a", "VersionId": "v"}]})
        s3.add_response("delete_objects", {"Errors": [{"Key": "t/a", "Code": "AccessDenied"}]})
        with pytest.raises(PartlyDone, match="AccessDenied"):
            home.blobs.erase("t/r/")


def test_the_announced_version_is_read_after_the_object_was_deleted_and_is_no_longer_listed(home, clients):
    home.inbox.put("t/msa.txt", b"text")
    home.inbox.put("t/folder/", b"")
    (upload,) = home.inbox.list("t/")
    clients.s3.delete_object(Bucket="inbox", Key="t/msa.txt")
    assert home.inbox.read(upload, 10).data == b"text"
    assert list(home.inbox.list("t/")) == []


def test_a_download_is_saved_under_its_own_name(home):
    url = urlsplit(home.results.download_url('t/r/Müller "memo".html'))
    query = parse_qs(url.query)
    assert query["X-Amz-Algorithm"] == ["AWS4-HMAC-SHA256"]
    assert query["response-content-disposition"] == ["attachment; filename*=UTF-8''M%C3%BCller%20%22memo%22.html"]


@pytest.mark.parametrize(
    ("header", "meant"),
    [
        ("Acme Inc.", "Acme Inc."),
        ("=?UTF-8?B?TcO8bGxlciBHbWJI?=", "Müller GmbH"),
        ("=?UTF-8?Q?M=C3=BCller?= =?UTF-8?Q?_GmbH?=", "Müller GmbH"),
        ("=?UTF-8?B?TcODwrxsbGVyIEdtYkg=?=", "Müller GmbH"),  # sent as bare UTF-8, which S3 takes for Latin-1
        ("=?nonsense?B?AAAA?=", "=?nonsense?B?AAAA?="),
    ],
)
def test_metadata_is_read_as_it_was_meant(home, clients, header, meant):
    clients.s3.put_object(Bucket="inbox", Key="t/a", Body=b"", Metadata={"Party": header})
    assert home.inbox.read(Upload(key="t/a"), 1).metadata == {"party": meant}


def test_the_upload_form_is_good_for_one_key_and_a_bounded_size(home):
    policy = json.loads(base64.b64decode(home.inbox.upload_form("t/a.pdf", 99).fields["policy"]))
    for condition in ({"key": "t/a.pdf"}, ["content-length-range", 0, 99]):
        assert condition in policy["conditions"]


def test_jobs_that_sqs_left_out_of_a_batch_are_sent_again(home, clients):
    jobs = [AdvanceJob(team="t", review=name) for name in "ab"]
    failed = {"Successful": [], "Failed": [{"Id": "1", "SenderFault": False, "Code": "InternalError"}]}
    again = {"QueueUrl": home.queue.url, "Entries": [{"Id": "1", "MessageBody": jobs[1].model_dump_json()}]}
    with Stubber(clients.sqs) as sqs:
        sqs.add_response("send_message_batch", failed)
        sqs.add_response("send_message_batch", {"Successful": [], "Failed": []}, again)
        home.queue.send(*jobs)
        sqs.assert_no_pending_responses()


def s3_event(key):
    return json.dumps(
        {"Records": [{"eventTime": "2027-01-02T10:00:00.000Z", "s3": {"object": {"key": key, "versionId": "v1"}}}]}
    )


def test_an_event_gives_the_decoded_key_the_version_and_the_time():
    (job,) = jobs_in(s3_event("t/a+b%2Bc%2520%E5%A5%91.pdf"))
    assert job.upload == Upload(key="t/a b+c%20契.pdf", version="v1")
    assert job.arrived.isoformat() == "2027-01-02T10:00:00+00:00"


@pytest.mark.parametrize("body", [json.dumps({"Service": "Amazon S3", "Event": "s3:TestEvent"}), s3_event("t/folder/")])
def test_a_test_event_or_a_new_folder_is_no_work(body):
    assert jobs_in(body) == []


@pytest.mark.parametrize("body", ["", "[]", "{}", '{"Records": [1]}', '{"kind": "advance", "format": 2}'])
def test_any_other_message_is_an_error(body):
    with pytest.raises(ValueError):
        jobs_in(body)


@few_examples
@given(st.text(max_size=150) | st.sampled_from(["契" * 99, "a\r\nb", "x" * 100]))
def test_any_file_name_makes_a_subject_that_sns_takes(home, clients, subject):
    sent = []
    clients.sns.meta.events.register("provide-client-params.sns.Publish", lambda params, **_: sent.append(params))
    home.notifier.alert(Notice(subject=subject, body=subject))
    assert 0 < len(sent[0]["Subject"].encode()) < 100
    assert sent[0]["Subject"].isprintable()
    assert sent[0]["Message"]


def test_one_person_in_two_teams_has_two_encrypted_topics(home, clients):
    for team in "ab":
        home.notifier.subscribe(team, COUNSEL)
    home.notifier.unsubscribe("a", COUNSEL)
    assert [home.notifier.is_confirmed(team, COUNSEL) for team in "ab"] == [False, True]
    assert clients.sns.get_topic_attributes(TopicArn=home.notifier.topic("b", COUNSEL))["Attributes"]["KmsMasterKeyId"]


@pytest.mark.parametrize("state", ["PendingConfirmation", "Deleted"])
def test_a_reviewer_who_has_not_confirmed_or_has_unsubscribed_is_not_confirmed(home, clients, state):
    with Stubber(clients.sns) as sns:
        subscriptions = [{"SubscriptionArn": state, "Endpoint": COUNSEL.email}]
        sns.add_response("list_subscriptions_by_topic", {"Subscriptions": subscriptions})
        assert not home.notifier.is_confirmed("t", COUNSEL)


def test_when_a_reviewers_topic_is_gone_the_operator_hears_of_it_but_gets_no_link(home, clients, settings):
    operator = Mailbox(clients, settings.operator_topic)
    home.notifier.tell("t", COUNSEL, Notice(subject="Ready", body="https://pages.example.com/r/secret"))
    (mail,) = operator.about(COUNSEL.email)
    assert "secret" not in mail["Message"]


def test_programs_get_the_event_as_json(home, clients, settings):
    programs, event = Mailbox(clients, settings.events_topic), Event(team="t", id="r", file="a.pdf", status="approved")
    home.notifier.announce(event)
    (mail,) = programs.all()
    assert Event.model_validate_json(mail["Message"]) == event
    assert mail["MessageAttributes"]["status"]["Value"] == "approved"


def test_a_key_that_is_put_in_later_is_picked_up_and_never_printed(clients):
    secret = Secret(clients, clients.secrets.create_secret(Name="claude")["ARN"])
    assert secret.value() is None
    clients.secrets.put_secret_value(SecretId="claude", SecretString="the-key\n")
    assert secret.value() == "the-key"
    assert "the-key" not in repr(secret)


def test_putting_an_unchanged_file_makes_no_new_version(home, clients):
    for data in (b"first", b"first", b"second"):
        home.inbox.put("t/backlog/msa.txt", data)
    assert len(clients.s3.list_object_versions(Bucket="inbox")["Versions"]) == 2
