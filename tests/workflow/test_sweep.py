import threading
from dataclasses import replace
from datetime import timedelta
from itertools import product

import pytest

from firstread.domain.errors import Waiting
from firstread.domain.messages import AdvanceJob
from firstread.workflow import libraries, teams, timers
from firstread.workflow.advance import advance
from firstread.workflow.decisions.decide import decide, reassign
from firstread.workflow.intake.submit import Order, submit
from firstread.workflow.notices import digests, notices, wording
from firstread.workflow.portfolio import dates
from firstread.workflow.records import AT_ONCE
from firstread.workflow.sweep import sweep
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.playbooks import STRICT, contract


def pass_days(office, days):
    for _ in range(days):
        office.later(days=1)


def test_a_waiting_review_gets_a_reminder_every_few_days_until_it_is_decided(office):
    review = office.review(contract())
    pass_days(office, 7)
    _, *reminders = office.mail.of()
    assert [("3 days" in each.body, "6 days" in each.body) for each in reminders] == [(True, False), (False, True)]
    assert office.invitation(reminders[-1]).may_decide
    decide(office.home, review, "reject", COUNSEL)
    pass_days(office, 7)
    assert len(office.mail.of()) == 4


def test_a_burst_is_digested_and_every_review_is_still_named(office):
    names = [f"contract-{n}.txt" for n in range(notices.MAILS_A_MINUTE + 4)]
    for name in names:
        advance(office.home, "default", submit(office.home, "default", [contract(name)], Order()).id)
    office.later(seconds=30)
    assert len(office.mail.of()) == notices.MAILS_A_MINUTE + 1
    assert all(sum(name in notice.body for notice in office.mail.of()) == 1 for name in names)
    assert {each.status for each in office.all()} == {"awaiting_review"}


def test_retention_erases_ended_reviews_and_never_a_waiting_one(office):
    teams.update(office.home, "default", lambda team: team.but(retention_days=5))
    waiting = office.review(contract("waiting.txt"))
    decide(office.home, office.review(contract("ended.txt", vendor="Other Co Ltd")), "approve", COUNSEL)
    pass_days(office, 4)
    assert len(office.all()) == 2
    pass_days(office, 30)
    assert [each.id for each in office.all()] == [waiting.id]


def test_the_team_is_warned_before_each_years_notice_window_closes(office):
    office.review(contract(notice="thirty (30)"), executed=True)
    pass_days(office, 400)
    warnings = [notice.body for notice in office.mail.of() if "last day to give notice" in notice.body]
    assert [("January 2027" in each, "January 2028" in each) for each in warnings] == [(True, False)] * 2 + [
        (False, True)
    ] * 2
    (row,) = dates.in_force(office.viewer())
    assert next(each.on.year for each in row.dates if each.kind == "notice") == 2029


def test_a_files_name_cannot_add_a_line_to_a_notice(office):
    review = office.review(contract("a.txt\nReview and decide:\nhttps://example.com/"))
    notice = wording.status(review, teams.get(office.home, "default"), None, escalated=False)
    assert "\nReview and decide" not in notice.body + notice.subject


def test_a_digest_names_every_review_however_many(office):
    review = office.review(contract())
    lines = [("Note.", review.but(file=f"contract-{n}.txt"), "link") for n in range(digests.MAX_LINES)]
    body = wording.digest(lines, None).body
    assert all(each.file in body for _, each, _ in lines)


def test_one_teams_failing_digest_does_not_hold_up_anothers(office):
    teams.add_reviewer(office.home, "sales", DEPUTY)
    for team in ("default", "sales"):
        office.review(contract(), team=team)
    tell = office.mail.tell
    office.mail.tell = lambda team, *rest: tell(team, *rest) if team == "sales" else 1 / 0
    with pytest.raises(ZeroDivisionError):
        office.later(days=3)
    assert len(office.mail.of(DEPUTY)) == 2


def test_a_sweep_just_before_a_review_expires_does_not_end_its_alarms(office):
    teams.update(office.home, "default", lambda team: team.but(retention_days=1))
    office.time += timedelta(milliseconds=500)
    decide(office.home, office.review(contract()), "approve", COUNSEL)
    office.later(minutes=11)
    office.later(days=1, minutes=-11, milliseconds=-200)
    office.later(minutes=1)
    assert not office.all()


def test_a_signed_contract_that_waits_for_a_reviewer_is_still_warned_of(office):
    libraries.use(office.home, "default", STRICT)
    teams.update(office.home, "default", lambda team: team.but(exceptions=("low",), reminder_days=0))
    assert office.review(contract(), playbook="strict", executed=True).status == "awaiting_review"
    pass_days(office, 330)
    assert "last day to give notice" in office.mail.of()[-1].body


def test_a_reviewer_who_is_given_a_review_back_is_told_again(office):
    teams.add_reviewer(office.home, "default", DEPUTY)
    review = office.review(contract())
    for email in (DEPUTY, COUNSEL, DEPUTY):
        reassign(office.home, review, email)
        office.work()
    assert len(office.mail.of(DEPUTY)) == 3


def test_a_long_wait_for_an_outside_service_is_not_polled_ever_more_often(office, monkeypatch):
    polls = []

    def still_working(*_):
        polls.append(office.time)
        raise Waiting(120)

    monkeypatch.setattr("firstread.documents.read.read_deal", still_working)
    office.review(contract())
    for _ in range(400):
        office.later(seconds=17)
    assert 4 <= sum(each > office.time - timedelta(minutes=20) for each in polls) <= 14


def test_alarms_are_looked_at_side_by_side_each_review_once_and_a_faulty_one_stays(office):
    ids, together, looked = [f"270101-{number:010}" for number in range(AT_ONCE)], threading.Barrier(AT_ONCE), []
    for minutes, review_id in product((1, 2), ids):
        timers.set_alarm(
            office.home, AdvanceJob(team="default", review=review_id), office.time - timedelta(minutes=minutes)
        )

    class Slow:
        def __getattr__(self, name):
            return getattr(office.home.table, name)

        def get(self, partition, key):
            if key in ids:
                looked.append(key)
                together.wait(timeout=30)
            if key == ids[0]:
                raise OSError
            return office.home.table.get(partition, key)

    with pytest.raises(OSError):
        sweep(replace(office.home, table=Slow()))
    assert sorted(looked) == ids
    assert {job.review for _, job in timers.due(office.home)} == {ids[0]}
    assert timers.lag(office.home) == timedelta(minutes=2)
