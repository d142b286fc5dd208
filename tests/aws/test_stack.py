"""The real package and the real template on the emulator, over TLS and with IAM enforced."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import pytest
from botocore.exceptions import ClientError

from firstread.aws import doctor
from firstread.aws.clients import Clients
from firstread.domain.document import File
from firstread.domain.messages import AdvanceJob
from firstread.workflow import libraries, reviews, teams
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import access
from firstread.workflow.delete import delete
from firstread.workflow.intake.submit import Order, submit
from infra import tools
from testbed import hosting
from testbed.emulator import wait_for
from testbed.events import posted, sample
from testbed.mailbox import Mailbox, link_in
from testbed.pdfs import pdf
from testbed.stack import NAME, PackageAlone, deployed
from tests.support.claude_replies import draft, reading, sighting
from tests.support.claude_server import ClaudeServer, reply
from tests.support.mail import SALES, as_ses_stores, compose, word_file

pytestmark = pytest.mark.heavy

MAIL_DOMAIN = "contracts.example.com"
PLAYBOOK = """
name: House rules
version: 7
applies_to: [msa, saas]
side: customer
rules:
  - {id: house-law, clause: governing_law, risk: high, standard: {one_of: [Delaware]}}
"""
PROSE_RULE = """\
  - id: consent
    clause: anti_assignment
    risk: high
    standard: {says: Neither party may assign this agreement without the other party's consent.}
"""


@pytest.fixture(scope="module")
def claude():
    with ClaudeServer() as server:
        yield server


@pytest.fixture(scope="module")
def stack(claude):
    parameters = {"OperatorEmail": "operator@example.com", "BacklogSchedule": "cron(0 1 1 1 ? 2199)"}
    with deployed({"FIRSTREAD_CLAUDE_BASE_URL": claude.url}, MailDomain=MAIL_DOMAIN, **parameters) as running:
        yield running


@pytest.fixture(scope="module")
def alone(stack):
    return PackageAlone(stack)


def team(stack, name):
    """Sets one up, and gives its reviewer's mailbox."""
    teams.remember_names(stack.home, name, [hosting.PARTY])
    return stack.add_reviewer(name, f"counsel@{name}.example.com")


def first(mailbox, words):
    return wait_for(f"a mail about {words}", lambda: mailbox.about(words))[0]


def test_a_contract_goes_from_upload_through_its_link_to_a_memo(stack, claude):
    counsel, stranger = team(stack, "legal"), team(stack, "strangers")
    colleague = stack.add_reviewer("legal", "colleague@example.com")
    programs = Mailbox(stack.clients, stack.settings.events_topic)
    for _ in range(2):
        stack.upload("legal/2026/Hosting + Müller.txt", hosting.contract(), side="customer")

    link, colleagues_link = (link_in(first(mailbox, "Hosting + Müller.txt")) for mailbox in (counsel, colleague))
    page = stack.get(link)
    assert page.status_code == 200
    assert "laws of the State of Texas" in page.text
    assert stack.get(link[:-1] + ("A" if link[-1] != "A" else "B")).status_code == 403
    wait_for("the second upload", stack.is_idle)
    (review,) = reviews.all_of(stack.home, "legal")
    assert review.status == "awaiting_review"

    assert stack.post(link, data={"action": "approve"}).status_code == 303
    review = reviews.get(stack.home, "legal", review.id)
    assert review.status == "approved"  # by the page function itself
    memo = stack.clients.s3.get_object(Bucket=stack.settings.results_bucket, Key=review.outputs["memo"])["Body"].read()
    assert b"at least 120 days before the end" in memo
    assert stack.get(stack.get(f"{link}/files/memo").headers["location"]).content == memo
    assert stack.post(colleagues_link, data={"action": "reject"}).status_code == 409

    events = [json.loads(mail["Message"])["status"] for mail in programs.about(review.id)]
    assert events == ["awaiting_review", "approved"]
    assert (stranger.all(), colleague.about(link), programs.about("/r/"), claude.requests) == ([], [], [], [])
    logs = stack.logs()
    assert "Job started" in logs
    for secret in (hosting.GIVEAWAY, link.rpartition("/")[2]):
        assert secret not in logs
    assert counsel.about(hosting.GIVEAWAY) == []


def test_an_approval_and_a_rejection_at_once_have_one_outcome(stack):
    counsel, colleague = team(stack, "race"), stack.add_reviewer("race", "colleague@example.com")
    stack.upload("race/msa.txt", hosting.contract())
    links = {"approve": link_in(first(counsel, "msa.txt")), "reject": link_in(first(colleague, "msa.txt"))}
    with ThreadPoolExecutor() as threads:
        replies = list(threads.map(lambda action: stack.post(links[action], data={"action": action}), links))
    outcomes = {"approved": [303, 409], "rejected": [409, 303]}
    assert [reply.status_code for reply in replies] == outcomes[stack.settled("race", "msa.txt").status]


def test_an_escalated_finding_reaches_its_approver_who_alone_can_approve_it(stack):
    counsel, chief = team(stack, "escalate"), stack.add_reviewer("escalate", "chief@example.com")
    rules = PLAYBOOK.replace("risk: high", "risk: high, approver: chief@example.com")
    libraries.use(stack.home, "escalate", File(name="house.yaml", data=rules.encode()))
    stack.upload("escalate/msa.txt", hosting.contract())
    usual, escalated = first(counsel, "msa.txt"), first(chief, "msa.txt")
    assert ["scalate" in mail["Subject"] + mail["Message"] for mail in (usual, escalated)] == [False, True]
    assert stack.post(link_in(usual), data={"action": "approve"}).status_code == 422
    assert stack.post(link_in(escalated), data={"action": "approve"}).status_code == 303
    review = stack.settled("escalate", "msa.txt")
    assert (review.status, [each.by for each in review.decisions]) == ("approved", ["chief@example.com"])


def test_a_broken_file_ends_with_its_reason_and_the_operator_hears_when_nobody_else_can(stack):
    operator = Mailbox(stack.clients, stack.settings.operator_topic)
    stack.upload("unstaffed/broken.pdf", b"%PDF-1.7 and nothing more")
    mail = first(operator, "broken.pdf")
    review = stack.settled("unstaffed", "broken.pdf")
    assert review.status in ("failed", "manual")
    assert review.reason in mail["Message"]
    assert "/r/" not in mail["Message"]


def test_a_failed_review_runs_again_when_its_file_is_uploaded_again(stack):
    team(stack, "again")
    stack.upload("again/msa.txt", hosting.contract())
    review = stack.settled("again", "msa.txt")
    wait_for("its job to end", stack.is_idle)
    reviews.update(stack.home, review, lambda stored: stored.but(status="failed", round=0))
    stack.home.blobs.put(f"again/{review.id}/checkpoints/spilled", b"")
    stack.upload("again/msa.txt", hosting.contract())
    wait_for("the second run", lambda: reviews.get(stack.home, "again", review.id).status == "awaiting_review")
    assert stack.versions(stack.settings.work_bucket, f"again/{review.id}/checkpoints/spilled") == []


def test_a_playbook_is_changed_by_upload_and_a_broken_one_leaves_the_last_good_one(stack):
    counsel = team(stack, "policy")
    stack.upload("policy/playbooks/house.yaml", PLAYBOOK.encode())
    first(counsel, "house.yaml")
    stack.upload("policy/playbooks/house.yaml", PLAYBOOK.replace("governing_law", "governing_lwa").encode())
    first(counsel, "governing_lwa")
    stack.upload("policy/msa.txt", hosting.contract())
    report = reviews.report(stack.home, stack.settled("policy", "msa.txt"))
    assert [(finding.rule, finding.verdict) for finding in report.findings] == [("house-law", "violates")]


def test_a_browser_uploads_straight_to_the_inbox(stack):
    counsel, origin = team(stack, "browser"), stack.settings.base_url
    reviewer = teams.get(stack.home, "browser").reviewers[0]
    stack.post(f"{origin}/signin", data={"email": reviewer.email, "team": "browser"})
    cookie = stack.post(link_in(first(counsel, "/signin/"), "signin")).headers["set-cookie"].partition(";")[0]
    details = {"name": "msa.txt", "matter": "Projekt Müller"}
    form = stack.post(f"{origin}/upload/forms", data=details, headers={"Cookie": cookie}).json()
    sent = stack.post(form["url"], data=form["fields"], files={"file": hosting.contract()}, headers={"Origin": origin})
    assert (sent.status_code, sent.headers["access-control-allow-origin"]) == (204, origin)
    assert stack.settled("browser", "msa.txt").context.matter == "Projekt Müller"


def test_a_mail_that_ses_stores_becomes_one_review_and_its_sender_gets_the_outcome(stack):
    def answers(words):
        sent = stack.emulator.http.get("/_ministack/ses/messages").json()["messages"].values()
        return [each for account in sent for each in account if words in each["BodyText"]]

    counsel, address = team(stack, "post"), f"post@{MAIL_DOMAIN}"
    teams.add_requesters(stack.home, "post", [SALES])
    stack.clients.ses.create_email_identity(EmailIdentity=MAIL_DOMAIN)
    mail = compose(word_file("hosting.docx", hosting.contract().decode()), to=address)
    stack.upload("_mail/first", as_ses_stores(mail, address))
    link = link_in(first(counsel, "hosting.docx"))
    stack.upload("_mail/again", as_ses_stores(mail, address))
    stack.upload("_mail/forged", as_ses_stores(compose(word_file(), to=address), address, dmarc="fail"))
    first(counsel, "A mail was not taken")
    wait_for("the other mails", stack.is_idle)
    assert len(answers("Legal has this")) == 1, stack.logs()[-3000:]
    assert [each.file for each in reviews.all_of(stack.home, "post")] == ["hosting.docx"]

    assert stack.post(link, data={"action": "approve"}).status_code == 303
    (outcome,) = wait_for("the outcome", lambda: answers("hosting-redline.docx"))
    assert (outcome["Source"], outcome["To"]) == (address, [SALES])


def test_a_scheduled_backlog_ends_in_one_register_and_one_mail(stack):
    counsel = team(stack, "archive")
    files = {"one/msa.txt": hosting.contract(1), "two/msa.txt": hosting.contract(2), "契約 + empty.txt": b""}
    for name, data in files.items():
        stack.upload(f"archive/backlog/{name}", data)
    wait_for("the uploads' events", stack.is_idle)
    assert list(reviews.all_of(stack.home, "archive")) == []
    stack.invoke("BacklogStarter")
    done = wait_for(
        "the register", lambda: [each for each in backlog.all_of(stack.home, "archive") if each.outputs], 300
    )[0]
    register = stack.home.results.get(done.outputs["csv"]).decode()
    assert [name for name in files if name not in register] == []
    assert (done.counts["awaiting_review"], sum(done.counts.values())) == (2, 3)
    assert len(counsel.all()) == 1


def test_the_sweeper_finishes_an_erasure_and_leaves_no_version(stack):
    counsel = team(stack, "erased")
    for _ in range(2):
        stack.upload("erased/msa.txt", hosting.contract())
    link = link_in(first(counsel, "msa.txt"))
    wait_for("the second upload", stack.is_idle)
    stack.post(link, data={"action": "approve"})
    review = stack.settled("erased", "msa.txt")
    places = {
        stack.settings.inbox_bucket: "erased/",
        stack.settings.work_bucket: f"erased/{review.id}/",
        stack.settings.results_bucket: "erased/",
    }
    assert all(stack.versions(*place) for place in places.items())
    with stack.home.leases.hold(f"erased/{review.id}", None):
        assert not delete(stack.home, review)
    stack.sweep()
    wait_for("the erasure", lambda: not reviews.records(stack.home, "erased").get(review.id))
    assert [stack.versions(*place) for place in places.items()] == [[], [], []]
    items = stack.clients.dynamodb.get_paginator("scan").paginate(TableName=stack.settings.table).search("Items[]")
    assert [item["pk"] for item in items if review.id in item["pk"]["S"]] == []


def test_the_command_lines_policies_are_enough_for_it_and_open_nothing_else(stack):
    environment = stack.emulator.environment | stack.command_line_user()

    def firstread(*arguments):
        command = [Path(sys.executable).with_name("firstread"), *arguments, "--stack", NAME, "--team", "cli"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    firstread("team", "set", "--party", hosting.PARTY, "--reviewer", "counsel@example.com")
    (file := stack.emulator.folder / "msa.txt").write_bytes(hosting.contract())
    review = json.loads(firstread("review", file, "--json"))
    assert json.loads(firstread("approve", review["id"], "--json"))["outputs"]["memo"].startswith("s3://")
    firstread("delete", review["id"])
    assert stack.versions(stack.settings.results_bucket, "cli/") == []
    with mock.patch.dict(os.environ, environment):
        assert [text for is_fine, text in doctor.checks(NAME) if not is_fine and not text.startswith("Alarm ")] == []
        with pytest.raises(ClientError, match="AccessDenied"):
            Clients().dynamodb.scan(TableName=stack.settings.table)


def test_a_table_and_research_run_on_the_workers_and_forget_a_deleted_review(stack):
    environment = stack.emulator.environment | stack.command_line_user()

    def firstread(*arguments):
        command = [Path(sys.executable).with_name("firstread"), *arguments, "--stack", NAME, "--team", "room", "--json"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False, timeout=400)
        assert done.returncode == 0, done.stdout + done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    counsel, law = team(stack, "room"), "What is the governing law?"
    (file := stack.emulator.folder / "room.txt").write_bytes(hosting.contract())
    [line] = firstread("table", file, "--ask", law, "--share")
    assert "Texas" in line["answers"][0]["quotes"][0]["text"]
    [table] = firstread("tables", "list")
    [review] = firstread("review", file)
    [study] = firstread("research", "Where would we sue?", "--ask", law, "--as", "counsel@room.example.com")
    assert firstread("research", study["id"], "--approve", "plan")[0]["status"] == "awaiting_report"
    assert study["id"] in first(counsel, "report for you to approve")["Message"]

    room = teams.get(stack.home, "room")
    signed_in = {
        "headers": {"cookie": f"firstread={access.cookie(stack.home, access.Member(room, room.reviewers[0]))}"}
    }
    tables, research = (
        f"{stack.home.base_url()}/tables/{table['id']}",
        f"{stack.home.base_url()}/research/{study['id']}",
    )
    assert "Texas" in stack.get(tables, **signed_in).text
    assert stack.get(f"{tables}/xlsx", **signed_in).content.startswith(b"PK")
    assert stack.post(research, data={"do": "approve", "round": "1"}, **signed_in).status_code == 303
    assert firstread("research", study["id"])[0]["status"] == "approved"
    assert "Texas" in stack.get(f"{research}/report/html", **signed_in).text

    firstread("delete", review["id"])
    assert "Texas" not in stack.get(f"{research}/report/html", **signed_in).text
    assert stack.post(tables, data={"do": "delete"}, **signed_in).status_code == 422  # it is not theirs
    firstread("tables", "delete", table["id"])
    assert stack.versions(stack.settings.work_bucket, f"room/{table['id']}/") == []
    assert "Texas" not in stack.logs()


def test_every_module_of_ours_imports_from_the_package_alone(alone):
    ours = [path.relative_to(alone.folder).with_suffix("").parts for path in alone.folder.glob("firstread/**/*.py")]
    assert {parts[1] for parts in ours} & {"aws", "cli", "local", "training"} == {"aws"}
    alone.run("\n".join(f"import {'.'.join(parts).removesuffix('.__init__')}" for parts in ours))


def test_the_package_alone_reviews_a_pdf_by_a_prose_rule_and_serves_its_approval(stack, alone):
    counsel = team(stack, "alone")
    libraries.use(stack.home, "alone", File(name="house.yaml", data=(PLAYBOOK + PROSE_RULE).encode()))
    review = submit(stack.home, "alone", [File(name="msa.pdf", data=pdf(hosting.contract().decode()))], Order())
    job = sample("worker-job")
    job["Records"][0]["body"] = AdvanceJob(team="alone", review=review.id).model_dump_json()
    assert alone.invoke("worker", job) == [{"batchItemFailures": []}]
    report = reviews.report(stack.home, reviews.get(stack.home, "alone", review.id))
    assert {each.rule: each.verdict for each in report.findings} == {"house-law": "violates", "consent": "meets"}

    token = link_in(first(counsel, "msa.pdf")).rpartition("/")[2]
    page, approval = alone.invoke("pages", sample("pages", token=token), posted(token, "action=approve"))
    assert (page["statusCode"], approval["statusCode"]) == (200, 303)
    assert "laws of the State of Texas" in page["body"]
    memo = reviews.get(stack.home, "alone", review.id).outputs["memo"]
    assert b"laws of the State of Texas" in stack.home.results.get(memo)


def test_cfn_lint_finds_nothing():
    subprocess.run([tools.program("sam", "cfn-lint"), tools.ROOT / "template.yaml"], check=True)


@pytest.fixture(scope="module")
def on_claude(stack, claude):
    """Its tests come last, since it changes the stack."""
    stack.deploy(Engine="claude")
    stack.clients.secrets.put_secret_value(SecretId=stack.settings.claude_secret, SecretString=claude.KEY)


def test_a_review_runs_on_claude_with_the_key_from_secrets_manager(stack, claude, on_claude):
    team(stack, "claude")
    stack.upload("claude/msa.txt", hosting.contract())
    review = stack.settled("claude", "msa.txt")
    assert (review.status, review.engine) == ("awaiting_review", "claude")
    assert claude.asked("reading")
    assert claude.rejected == []
    assert reviews.report(stack.home, review).usage.cost > 0
    assert claude.KEY not in stack.logs()


def test_a_reviewers_notes_are_acted_on_by_the_model_and_come_back_as_a_new_round(stack, claude, on_claude):
    def texas(request):
        return sighting(request, "governed by", "both", "Texas")

    def redrafted(request):
        change = {
            "id": request.id_of("governed by"),
            "old": "Texas",
            "new": "Delaware, whose courts alone decide",
        }
        return reply({"drafts": [draft("house-law", change)]})

    counsel, notes = team(stack, "revised"), "Ask for the Delaware courts too."
    libraries.use(stack.home, "revised", File(name="house.yaml", data=PLAYBOOK.encode()))
    claude.script("reading", lambda request: reply(reading(request, {"governing_law": [texas(request)]})))
    stack.upload("revised/msa.txt", hosting.contract())
    link = link_in(first(counsel, "msa.txt"))
    claude.script("plan", reply({"steps": [{"rule": "house-law", "action": "redraft", "ask": "Add their courts."}]}))
    claude.script("drafts", redrafted)
    assert stack.post(link, data={"action": "revise", "notes": notes}).status_code == 303

    again = link_in(wait_for("the second round", lambda: counsel.about("msa.txt")[1:])[0])
    assert notes in claude.asked("plan")[-1].prompt
    assert "whose courts alone decide" in stack.get(again).text
    assert stack.post(link, data={"action": "approve"}).status_code == 409
    assert stack.post(again, data={"action": "approve"}).status_code == 303
    review = stack.settled("revised", "msa.txt")
    assert (review.status, review.revisions, claude.rejected) == ("approved", 1, [])
    assert b"whose courts alone decide" in stack.home.results.get(review.outputs["json"])
    assert notes not in stack.logs()
