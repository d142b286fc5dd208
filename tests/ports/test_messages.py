from firstread.domain.messages import AdvanceJob, BacklogJob, Notice, ReceiveJob
from firstread.domain.reviews.review import Upload
from firstread.domain.team import Reviewer

COUNSEL, PARALEGAL = Reviewer(email="counsel@example.com", key="1"), Reviewer(email="paralegal@example.com", key="2")


def test_every_job_reaches_its_own_queue(outside):
    many = [ReceiveJob(upload=Upload(key=f"t/契約 {n}+%20.pdf", version="v"), backlog="b") for n in range(23)]
    few = [AdvanceJob(team="t", review="r"), BacklogJob(team="t", backlog="b")]
    outside.home.backlog_queue.send(*many)
    outside.home.queue.send(*few)
    outside.home.queue.send()
    assert sorted(outside.queued(outside.home.backlog_queue), key=repr) == sorted(many, key=repr)
    assert sorted(outside.queued(outside.home.queue), key=repr) == few


def test_a_notice_reaches_its_reviewer_and_nobody_else(outside):
    notifier = outside.home.notifier
    for reviewer in (COUNSEL, PARALEGAL, COUNSEL):
        notifier.subscribe("t", reviewer)
    counsels, paralegals = outside.mail_for("t", COUNSEL), outside.mail_for("t", PARALEGAL)
    notifier.tell("t", COUNSEL, Notice(subject="Müller.pdf is ready", body="https://pages.example.com/r/secret"))
    notifier.alert(Notice(subject="No reviewer", body="Add one."))
    (mail,) = counsels()
    assert "Müller.pdf is ready" in mail
    assert "https://pages.example.com/r/secret" in mail
    assert paralegals() == []


def test_a_reviewer_can_leave_twice_and_come_back(home):
    home.notifier.subscribe("t", COUNSEL)
    home.notifier.unsubscribe("t", COUNSEL)
    home.notifier.unsubscribe("t", COUNSEL)
    home.notifier.subscribe("t", COUNSEL)
    assert home.notifier.is_confirmed("t", COUNSEL)


def test_the_signing_key_is_long_and_stays_the_same(home):
    assert len(home.signing_key()) >= 64
    assert home.signing_key() == home.signing_key()
