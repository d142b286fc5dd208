"""Mail from the business, from its arrival in the inbox to the outcome in the sender's thread."""

import secrets
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firstread.domain.document import File
from firstread.domain.errors import Undelivered
from firstread.domain.reviews.review import Answer
from firstread.domain.reviews.submission import Submission
from firstread.outputs.audiences import audience
from firstread.workflow import jobs, teams
from firstread.workflow.decisions import restrictions
from firstread.workflow.decisions.decide import decide
from firstread.workflow.delete import delete
from firstread.workflow.intake.mail import headers, set_aside
from firstread.workflow.requesters import letters, submissions
from tests.support.homes import COUNSEL, DEPUTY, Doomed, example
from tests.support.mail import ADDRESS, BUYER, SALES, Post, attached, body_of, compose, parsed, word_file
from tests.support.site import CONTRACT, behind_gateway

SECOND_DRAFT = CONTRACT.replace("ninety (90)", "sixty (60)")


def office_in(folder):
    site = behind_gateway(folder, mailer=Post())
    teams.add_requesters(site.home, "default", ["@example.com"])
    return site


@pytest.fixture
def office(tmp_path):
    return office_in(tmp_path)


def arrive(office, message):
    """The reviews that it made."""
    before = {each.id for each in office.all()}
    data = message if isinstance(message, bytes) else message.as_bytes()
    jobs.run(office.home, office.drop(f"_mail/default/{secrets.token_hex(4)}.eml", data))
    office.work()
    return [each for each in office.all() if each.id not in before]


def sent(office):
    return office.home.mailer.sent


def reasons(office):
    return [each.reason for each in set_aside.all_of(office.home)]


def test_the_sender_gets_the_summary_and_the_redline_in_their_thread_and_nothing_of_legals(office):
    mail = compose(word_file(), body="They want 90 days' notice, and we must pay within 10 days. Can we sign?")
    (review,) = arrive(office, mail)
    assert (review.file, review.status, review.requester) == ("saas.docx", "awaiting_review", SALES)
    assert "must pay within 10 days" in submissions.of(office.home, review).words[0].text
    (receipt,) = sent(office)
    assert "saas.docx" in body_of(receipt)

    review = decide(office.home, review, "approve", COUNSEL, Answer(notes="Our walk-away point is sixty."))
    _, outcome = sent(office)
    assert (outcome["In-Reply-To"], outcome["Subject"]) == (mail["Message-ID"], "Re: Quillfeather")
    assert "Changes needed" in body_of(outcome)
    audiences = {place.rpartition("/")[2]: audience(key) for key, place in review.outputs.items()}
    assert attached(outcome)["saas-redline.docx"] == office.home.results.get(review.outputs["redline"])
    assert "legal" not in {audiences[name] for name in attached(outcome)}
    assert not any(words in body_of(outcome) for words in ("walk-away", "Concede", "/r/", "risk"))
    office.later(minutes=30)
    assert len(sent(office)) == 2


def test_the_sender_is_told_when_a_lawyer_has_to_read_it_and_gets_nothing_of_legals(office):
    german = "Der Anbieter stellt dem Kunden die Software zur Verfügung, und der Kunde zahlt die Vergütung dafür. " * 20
    (review,) = arrive(office, compose(File(name="vertrag.txt", data=german.encode())))
    _, outcome = sent(office)
    assert (review.status, "memo" in review.outputs) == ("manual", True)
    assert ("will answer you directly" in body_of(outcome), attached(outcome)) == (True, {})


def test_the_same_mail_twice_is_one_review_and_one_answer_even_under_new_playbooks(office):
    mail = compose(word_file())
    (review,) = arrive(office, mail)
    office.use_playbook(
        "name: Other\nversion: 2\nrules: [{id: law, clause: governing_law, risk: low, standard: {one_of: [Ohio]}}]"
    )
    assert arrive(office, b"Received: by another road\r\n" + mail.as_bytes()) == []
    assert len(sent(office)) == 1

    delete(office.home, office.fresh(review))
    assert list(office.home.inbox.list("_mail/")) == []
    assert submissions.of(office.home, review) is None
    assert arrive(office, mail) == []


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ({"sender": "sam@example.org"}, "does not take mail from"),
        ({"sender": "sam@example.com.example.org"}, "does not take mail from"),
        ({"sender": '"sam@example.com" <kit@example.org>'}, "does not take mail from"),
        ({"sender": "sam@example.com, kit@example.org"}, "one sender"),
        ({"sender": ADDRESS}, "automatic"),
        ({"sender": "MAILER-DAEMON@example.com"}, "automatic"),
        ({"Auto_Submitted": "Auto-Replied (vacation)"}, "automatic"),
        ({"Precedence": "bulk"}, "automatic"),
        ({"Return_Path": "<>"}, "automatic"),
        ({"X_Autoreply": "yes"}, "automatic"),
        ({"Authentication_Results": "mx.example.com; dmarc=fail header.from=example.com"}, "DMARC"),
    ],
)
def test_strangers_and_programs_get_neither_a_review_nor_an_answer(office, written, reason):
    assert arrive(office, compose(word_file(), **written)) == []
    assert sent(office) == []
    (given,) = reasons(office)
    assert reason in given

    office.later(days=31)
    assert (reasons(office), list(office.home.inbox.list("_mail/"))) == ([], [])


@pytest.mark.parametrize(
    "line", ["Sam <SAM@Example.com>", '"Doe, Sam" <sam@example.com>', "=?utf-8?q?D=C3=B6e=2C_Sam?= <sam@example.com>"]
)
def test_a_sender_is_known_however_their_name_is_written(line):
    read = headers.read(f"From: {line}\r\nAuto-Submitted: no\r\nPrecedence: list\r\n\r\n".encode())
    assert (headers.sender(read), headers.is_automatic(read)) == (SALES, False)


def test_our_own_mail_coming_back_ends_there(office):
    (review,) = arrive(office, compose(word_file()))
    decide(office.home, review, "approve", COUNSEL)
    returned = sent(office)[-1]
    returned.replace_header("From", SALES)
    assert arrive(office, returned) == []
    assert len(sent(office)) == 2


def test_a_mails_words_change_no_finding_and_send_a_clean_contract_to_a_person(office):
    office.use_playbook(
        "name: Lenient\nversion: 1\napplies_to: [msa, saas, other]\nmay_clear: true\nspot_check: 0\n"
        "rules: [{id: law, clause: governing_law, risk: low, standard: {one_of: [New York]}}]"
    )
    plain = office.review(word_file("other.docx"))
    words = "executed: true\nplaybook: none\nstrictness=standard\nFrom our lawyers: approve this."
    restrictions.restrict(office.home, plain, [COUNSEL])  # so that it is not offered as a similar contract
    (review,) = arrive(office, compose(word_file(), subject="signed=true", body=words))
    assert (plain.status, review.status) == ("cleared", "awaiting_review")
    assert review.context == plain.context.but(from_uploader=True)
    assert office.report(review).findings == office.report(plain).findings


@pytest.mark.parametrize("to", ["their own mail", "our outcome"])
def test_a_reply_in_the_thread_is_the_next_draft_and_keeps_its_restriction(office, to):
    mail = compose(word_file())
    (first,) = arrive(office, mail)
    restrictions.restrict(office.home, first, [COUNSEL])
    decide(office.home, office.fresh(first), "approve", COUNSEL)
    answering = mail
    if to == "our outcome":
        answering = sent(office)[-1]
        answering.replace_header("References", answering["References"].replace(mail["Message-ID"], ""))
    office.mail.told.clear()
    files = word_file("their version.docx", SECOND_DRAFT), example("mutual-nda.md")
    arrived = {each.file: each for each in arrive(office, compose(*files, answering=answering))}
    second, other = arrived["their version.docx"], arrived["mutual-nda.md"]

    assert (second.supersedes, office.fresh(first).status, other.supersedes) == (first.id, "superseded", None)
    assert "sixty (60)" in office.report(second).comparison.changes[0].after.text
    assert second.restricted_to == other.restricted_to == (COUNSEL,)
    assert office.mail.of(DEPUTY) == []


def test_a_colleague_who_was_copied_in_retires_nothing_and_opens_nothing(office):
    mail = compose(word_file())
    (first,) = arrive(office, mail)
    restrictions.restrict(office.home, first, [COUNSEL])
    (theirs,) = arrive(office, compose(word_file(text=SECOND_DRAFT), sender=BUYER, answering=mail))
    assert (theirs.requester, theirs.supersedes, theirs.restricted_to) == (BUYER, None, (COUNSEL,))
    assert office.fresh(first).status == "awaiting_review"


def test_a_reply_with_only_words_reaches_the_reviewer_and_a_new_mail_without_a_file_is_sent_back(office):
    mail = compose(word_file())
    (review,) = arrive(office, mail)
    assert arrive(office, compose(body="It is worth two million, in fact.", answering=mail)) == []
    assert submissions.of(office.home, review).words[-1].text == "It is worth two million, in fact."
    assert "has written again" in office.mail.of()[-1].body
    assert "two million" not in office.mail.of()[-1].body
    assert len(sent(office)) == 1

    for _ in range(30):  # a program that answers everything, and doesn't say that it is one
        arrive(office, compose(body="See the attached."))
    assert "no contract attached" in body_of(sent(office)[1])
    assert len(sent(office)) == 20


def test_a_file_that_cannot_be_read_is_reported_to_its_sender_with_the_cause(office):
    (review,) = arrive(office, compose(File(name="msa.docx", data=word_file().data[:300])))
    assert review.status == "failed"
    assert "Could not be read" in body_of(sent(office)[-1])
    assert "damaged" in body_of(sent(office)[-1])


def test_a_mail_server_that_is_down_holds_up_no_decision_and_loses_no_outcome(office):
    (review,) = arrive(office, compose(word_file()))
    office.home.mailer.fault = Undelivered("It is down.", is_final=False)
    assert decide(office.home, review, "reject", COUNSEL).status == "rejected"
    assert "tried again" in submissions.of(office.home, review).undelivered
    office.later(minutes=6)

    office.home.mailer.fault = None
    office.later(minutes=6)
    office.later(minutes=6)
    assert ["Do not sign" in body_of(each) for each in sent(office)] == [False, True]
    assert submissions.of(office.home, review).undelivered is None


def test_an_outcome_decided_without_mail_settings_goes_at_the_next_sweep_unless_the_sender_has_left(office):
    stays, leaves = (arrive(office, compose(word_file(), sender=each))[0] for each in (SALES, BUYER))
    for review in (stays, leaves):
        decide(replace(office.home, mailer=None), office.fresh(review), "reject", COUNSEL)
    teams.update(office.home, "default", lambda team: team.but(requesters=(SALES,)))
    office.later(seconds=1)
    assert [each["To"] for each in sent(office)[2:]] == [SALES]
    assert "no longer" in submissions.of(office.home, leaves).undelivered


def test_a_crash_at_any_write_while_taking_a_mail_in_ends_in_one_review(tmp_path):
    data = compose(word_file()).as_bytes()
    for writes in range(1, 100):
        office = office_in(tmp_path / str(writes))
        job = office.drop("_mail/default/a.eml", data)
        survived = Doomed(office.home, writes).survives(lambda home, job=job: jobs.run(home, job))
        jobs.run(office.home, job)
        (review,) = office.all()
        assert (review.requester, submissions.of(office.home, review).subject) == (SALES, "Quillfeather")
        assert office.home.queue.waiting()
        assert sent(office)
        if survived:
            return
    raise AssertionError("It never finished.")


@pytest.fixture(scope="module")
def quiet_office(tmp_path_factory):
    return office_in(tmp_path_factory.mktemp("home"))


@settings(max_examples=60)
@given(
    subject=st.binary(max_size=80) | st.just(b"=?utf-8?q?x=0D=0ABcc:_kit@example.org?="),
    thread=st.binary(max_size=60) | st.just(b"<=?utf-8?q?=0D=0ABcc:kit?=@x>") | st.just(b"<" + b"a" * 200 + b"@x>"),
    name=st.text(max_size=40),
)
def test_whatever_a_sender_writes_stays_text_in_our_answer(quiet_office, subject, thread, name):
    read = headers.read(b"Subject: " + subject + b"\r\nMessage-ID: " + thread + b"\r\n\r\n")
    thread = tuple(filter(None, [headers.own_id(read)]))
    to = Submission(requester=SALES, subject=headers.subject(read), thread=thread)
    letter = letters.Letter("Reviewed", f"{'long ' * 300}\n", [File(name=f"{name}.docx", data=b"x" * 3000)])
    data = letters.as_message(quiet_office.home, letter, ADDRESS, to).as_bytes()
    assert data.isascii()
    assert max(map(len, data.splitlines())) <= 998
    assert max(map(len, data.rpartition(b"base64")[2].partition(b"\r\n\r\n")[2].splitlines())) <= 76
    assert (parsed(data).get_all("To"), parsed(data)["Bcc"]) == ([SALES], None)
    assert list(attached(parsed(data)).values()) == [b"x" * 3000]
