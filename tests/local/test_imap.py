"""Against Dovecot and an SMTP server on loopback."""

import json
import os
import subprocess
import sys
import time

import pytest

from firstread.domain.errors import Refused, Undelivered
from firstread.domain.messages import ReceiveJob
from firstread.local.mail import checks, imap
from firstread.local.mail.settings import MailSettings
from firstread.local.mail.smtp import SmtpMailer
from firstread.workflow import jobs, teams
from firstread.workflow.intake.mail import set_aside
from tests.support.homes import US
from tests.support.mail import ADDRESS, SALES, attached, body_of, compose, mail_servers, parsed, word_file
from tests.support.site import CONTRACT, PLAYBOOK

pytestmark = pytest.mark.heavy


@pytest.fixture
def servers(monkeypatch):
    with mail_servers() as running:
        for name, value in running.environment.items():
            monkeypatch.setenv(name, value)
        yield running


def subjects(office):
    return sorted(
        parsed(office.home.inbox.read(each, 10**6).data)["Subject"] for each in office.home.inbox.list("_mail/")
    )


def until(found, seconds=180):
    deadline = time.monotonic() + seconds
    while not (result := found()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return result


def test_a_mail_becomes_a_review_under_serve_and_its_sender_gets_the_outcome(servers, tmp_path):
    command = [sys.executable, "-m", "firstread", "--home", tmp_path / "home"]
    without_mail = {name: value for name, value in os.environ.items() if name not in servers.environment}

    def run(*args):
        done = subprocess.run([*command, *args, "--json"], capture_output=True, text=True, env=without_mail, check=True)
        return [json.loads(line) for line in done.stdout.splitlines()]

    (tmp_path / "vendors.yaml").write_text(PLAYBOOK)
    run("team", "set", "--party", US, "--requester", "@example.com", "--playbook", tmp_path / "vendors.yaml")
    mail = compose(word_file())
    with subprocess.Popen([*command, "serve", "--port", "0"], stdout=subprocess.DEVNULL) as serving:
        try:
            servers.deliver(mail)
            until(lambda: servers.sent)
            mail["Received"] = "by another road"
            servers.deliver(mail)
            servers.deliver(compose(word_file(), sender="kit@example.org"))
            until(lambda: run("mail"))
            (review,) = until(lambda: run("status", "--only", "awaiting_review"))
            run("approve", review["id"])
            until(lambda: servers.sent[1:])
            _, outcome = servers.sent
            assert (outcome["To"], outcome["In-Reply-To"]) == (SALES, mail["Message-ID"])
            assert "Changes needed" in body_of(outcome)
            assert attached(outcome).keys() == {"saas-redline.docx", "saas-summary.docx", "saas-cover-note.eml"}
            assert len(run("status")) == 1

            servers.deliver(
                compose(word_file("v2.docx", CONTRACT.replace("ninety (90)", "forty (40)")), answering=outcome)
            )
            (second,) = until(lambda: run("status", "--only", "awaiting_review"))
            assert second["supersedes"] == review["id"]
        finally:
            serving.terminate()
    run("team", "set", "--requester", "kit@example.org")
    assert [each["status"] for each in run("mail", "--again", "kit@example.org")] == ["awaiting_review"]
    assert run("mail") == []


def test_old_read_mail_is_left_alone_and_new_mail_is_taken_even_if_a_person_opens_it_first(servers, office):
    settings = MailSettings.from_environment()
    servers.deliver(compose(subject="unread"))
    servers.deliver(compose(subject="answered long ago"), flags=r"(\Seen)")
    assert imap.poll(office.home, "default", settings) == 1
    servers.deliver(compose(subject="opened at once"), flags=r"(\Seen)")
    assert [imap.poll(office.home, "default", settings) for _ in range(2)] == [1, 0]
    assert subjects(office) == ["opened at once", "unread"]
    with servers.client() as client:
        client.select("INBOX")
        assert client.search(None, "UNSEEN")[1] == [b"1"]


def test_a_folder_that_is_made_anew_loses_no_mail(servers, office):
    changes = {"folder": "Legal", "imap_security": "starttls", "imap_port": servers.starttls_port}
    settings = MailSettings.from_environment().model_copy(update=changes)
    office.time = office.time.replace(year=2020)
    for subject in ("first", "second"):
        with servers.client() as client:
            client.delete("Legal")
            client.create("Legal")
        servers.deliver(compose(subject=subject), "Legal")
        imap.poll(office.home, "default", settings)
    assert subjects(office) == ["first", "second"]


def test_a_mail_past_the_limit_is_not_fetched_and_is_set_aside_with_the_cause(servers, office, monkeypatch):
    monkeypatch.setattr(imap, "MAX_BYTES", 1000)
    teams.add_requesters(office.home, "default", [SALES])
    servers.deliver(compose(word_file()))
    imap.poll(office.home, "default", MailSettings.from_environment())
    (upload,) = office.home.inbox.list("_mail/")
    assert len(office.home.inbox.read(upload, 1000).data) < 1000
    jobs.run(office.home, ReceiveJob(upload=upload))
    assert ["larger than the limit" in each.reason for each in set_aside.all_of(office.home)] == [True]


@pytest.mark.parametrize(
    ("name", "value", "cause"), [("PASSWORD", "wrong", "the password"), ("CA_FILE", "", "certificate verify failed")]
)
def test_a_wrong_password_or_an_unknown_certificate_is_named(servers, office, monkeypatch, name, value, cause):
    assert [ok for ok, _ in checks.checks()] == [True, True]
    monkeypatch.setenv(f"FIRSTREAD_MAIL_{name}", value)
    with pytest.raises(Refused, match=cause):
        imap.poll(office.home, "default", MailSettings.from_environment())
    with pytest.raises(Undelivered, match=cause):
        SmtpMailer(MailSettings.from_environment()).send(ADDRESS, SALES, b"")
    assert servers.sent == []
