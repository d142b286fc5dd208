import pytest
from botocore.stub import Stubber
from moto.ses.models import ses_backends

from firstread.aws import home as aws
from firstread.aws.clients import Clients
from firstread.aws.mail import SesMail
from firstread.domain.errors import Undelivered
from firstread.domain.messages import ReceiveJob
from firstread.workflow import jobs, reviews, teams
from firstread.workflow.intake.mail import headers, set_aside
from tests.support.mail import SALES, as_ses_stores, body_of, compose, parsed, word_file

DOMAIN = "contracts.example.com"
LEGAL = f"legal@{DOMAIN}"
FORGED = {
    "Authentication_Results": "amazonses.com; dmarc=pass header.from=example.com;",
    "X_SES_Spam_Verdict": "PASS",
    "X_SES_Virus_Verdict": "PASS",
}


@pytest.mark.parametrize(
    ("verdicts", "doubt"),
    [
        ({"virus": "FAIL"}, "viruses"),
        ({"virus": "PROCESSING_FAILED"}, "viruses"),
        ({"spam": "FAIL"}, "spam"),
        ({"dmarc": "fail header.from=example.com"}, "DMARC"),
        ({"dmarc": "none header.from=example.com"}, "DMARC"),
        ({"dmarc": "permerror"}, "DMARC"),
        ({"dmarc": "pass header.from=example.org"}, "DMARC"),
        ({"dmarc": "fail header.from=example.com", "helo": "mx; dmarc=pass header.from=example.com"}, "DMARC"),
    ],
)
def test_only_sess_own_verdicts_count(verdicts, doubt):
    mail = SesMail(Clients(), DOMAIN)
    assert mail.doubt(headers.read(as_ses_stores(compose(), LEGAL)), SALES) is None
    assert doubt in mail.doubt(headers.read(as_ses_stores(compose(**FORGED), LEGAL, **verdicts)), SALES)


def test_a_mail_with_no_verdicts_is_not_trusted():
    assert SesMail(Clients(), DOMAIN).doubt(headers.read(compose().as_bytes()), SALES)


def test_each_team_that_is_addressed_and_knows_the_sender_gets_the_contract_and_answers_by_ses(clients, settings):
    home = aws.wire(clients, settings.but(mail_domain=DOMAIN))
    clients.ses.create_email_identity(EmailIdentity=DOMAIN)
    for team, allowed in {"legal": SALES, "hr": "@example.com", "tax": "@example.org", "other": SALES}.items():
        teams.add_requesters(home, team, [allowed])
    message = compose(word_file(), to=f"HR+urgent@{DOMAIN}, other@example.com", Cc=f"tax@{DOMAIN}, nobody@{DOMAIN}")
    home.inbox.put("_mail/0a1b2c3d", as_ses_stores(message, LEGAL))  # legal is in Bcc
    (upload,) = home.inbox.list("_mail/")
    for _ in range(2):
        jobs.run(home, ReceiveJob(upload=upload))

    counts = {team: len(list(reviews.all_of(home, team))) for team in ("legal", "hr", "tax", "other", "nobody")}
    assert counts == {"legal": 1, "hr": 1, "tax": 0, "other": 0, "nobody": 0}
    assert [each.team for each in set_aside.all_of(home)] == ["tax"]
    sent = [parsed(each.raw_data.encode()) for each in ses_backends["123456789012"]["us-east-1"].sent_messages]
    assert [(each["From"], each["To"]) for each in sent] == [(f"Legal <{t}@{DOMAIN}>", SALES) for t in ("legal", "hr")]
    assert "https://pages.example.com/requests?team=legal" in body_of(sent[0])


@pytest.mark.parametrize(("code", "is_final"), [("MessageRejected", True), ("TooManyRequestsException", False)])
def test_a_refusal_by_ses_is_tried_again_only_if_that_could_help(code, is_final):
    clients = Clients()
    assert code in {each.name for each in clients.ses.meta.service_model.operation_model("SendEmail").error_shapes}
    with Stubber(clients.ses) as stub, pytest.raises(Undelivered, match=code) as raised:
        stub.add_client_error("send_email", code)
        SesMail(clients, DOMAIN).send(LEGAL, SALES, b"Subject: x\r\n\r\n")
    assert raised.value.is_final == is_final
