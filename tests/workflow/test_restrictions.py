from dataclasses import replace

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.errors import NotFound, Refused
from firstread.domain.team import Reviewer
from firstread.workflow import teams
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import access, decide, history, restrictions
from firstread.workflow.intake.submit import Order, submit
from firstread.workflow.viewers import Viewer
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.site import CONTRACT, PLAYBOOK, THEM, behind_gateway, contract

SECOND_DRAFT = CONTRACT.replace("ninety (90)", "sixty (60)")


@pytest.fixture
def office(tmp_path):
    return behind_gateway(tmp_path)


def as_(office, email):
    return access.viewer_named(office.home, "default", email)


def test_a_restricted_review_is_seen_and_announced_only_to_those_named(office):
    review = office.review(contract())
    token = office.mail.of(DEPUTY)[0].body.split("/r/")[1].split()[0]
    review = restrictions.restrict(office.home, review, [COUNSEL])

    assert as_(office, COUNSEL).get(review.id) == as_(office, None).get(review.id) == review
    for outsider in (as_(office, DEPUTY), Viewer.whole_team(office.home, "default")):
        assert (outsider.find(review.id), list(outsider.all()), outsider.hidden) == (None, [], {review.id})
    with pytest.raises(NotFound):
        access.open_review_link(office.home, token)
    team = teams.get(office.home, "default")
    assert [each.email for each in teams.responsible(office.home, team, review)] == [COUNSEL]

    restrictions.restrict(office.home, review, [])
    assert as_(office, DEPUTY).hidden == set()
    assert access.open_review_link(office.home, token).review.id == review.id


def test_all_drafts_and_reruns_of_a_contract_have_the_same_readers(office):
    first = office.review(contract(), matter="M-1")
    second = office.review(contract(text=SECOND_DRAFT), matter="M-1")
    restrictions.restrict(office.home, office.fresh(first), [COUNSEL])
    assert office.fresh(second).restricted_to == (COUNSEL,)

    office.mail.told.clear()
    third = office.review(contract(text=SECOND_DRAFT.replace("New York", "Ohio")), matter="M-1")
    assert (third.supersedes, third.restricted_to, office.mail.of(DEPUTY)) == (second.id, (COUNSEL,), [])
    assert history.rerun(office.home, third, 1).restricted_to == (COUNSEL,)


def test_the_next_draft_of_a_restricted_contract_is_never_shown_to_the_team(office):
    office.review(order=Order(DealContext(matter="M-1"), restricted_to=(COUNSEL,)))
    office.later(minutes=1)
    office.later(minutes=20)  # by now the inbox reads its index
    counsel, deputy = office.program(), office.program(DEPUTY)

    def send(name, text, **context):
        return counsel.post("/api/reviews", params={"name": name, **context}, content=text).json()["reviews"][0]["id"]

    def listed(program):
        listing = program.get("/api/reviews").json()
        return listing["total"], {each["file"] for each in listing["reviews"]}

    draft = send("merger-v2.txt", SECOND_DRAFT, matter="M-1")
    send("merger-v3.pdf", "%PDF-1.7 damaged", matter="M-1")
    send("merger-v4.zip", "PK\x03\x04 damaged", matter="M-1")
    send("hosting.txt", CONTRACT.replace(THEM, "Marlowe Hosting LLC"))
    assert (listed(counsel)[0], listed(deputy)) == (5, (0, set()))
    assert deputy.get(f"/api/reviews/{draft}").status_code == 404

    office.work()
    assert (listed(counsel)[0], listed(deputy)) == (5, (1, {"hosting.txt"}))
    assert [notice.subject.rpartition(" ")[2] for notice in office.mail.of(DEPUTY)] == ["hosting.txt"]
    assert not any("merger" in event.file for event in office.mail.events)


def test_two_reviewers_who_send_one_file_before_it_is_read_share_its_review(office):
    office.review(order=Order(restricted_to=(COUNSEL,)))
    first, second = (submit(office.home, "default", [contract("b.txt")], Order(sent_by=by)) for by in (COUNSEL, DEPUTY))
    assert as_(office, COUNSEL).get(first.id) == as_(office, DEPUTY).get(second.id)


def test_a_review_under_new_playbooks_is_restricted_from_its_first_moment(office):
    first = office.review(order=Order(restricted_to=(COUNSEL,)))
    office.use_playbook(PLAYBOOK.replace("version: 1", "version: 2"))
    again = submit(office.home, "default", [contract()], Order())
    assert (again.supersedes, again.restricted_to) == (first.id, (COUNSEL,))
    assert as_(office, DEPUTY).hidden == {first.id, again.id}


def test_an_outsider_who_sends_the_same_file_gets_a_review_of_their_own_that_tells_nothing(office):
    secret = office.review(order=Order(restricted_to=(COUNSEL,)))
    own = office.review(order=Order(sent_by=DEPUTY))
    assert own.id != secret.id
    assert (own.restricted_to, office.report(own).comparison, office.fresh(secret).superseded_by) == ((), None, None)
    assert office.review(order=Order(sent_by=DEPUTY)).id == own.id
    assert office.review(order=Order(sent_by=COUNSEL)).id == secret.id


def test_sending_a_file_again_with_a_restriction_restricts_the_review_that_it_has(office):
    review = office.review()
    assert office.review(order=Order(restricted_to=(COUNSEL,))).id == review.id
    assert as_(office, DEPUTY).find(review.id) is None


def test_a_similar_contract_stops_being_quoted_once_it_is_restricted(office):
    first = office.review(contract(text=CONTRACT.replace("ninety (90)", "eighty-eight (88)")))
    similar = office.review(contract("order.txt"))
    assert office.report(similar).comparison.resembles == first.id
    similar = decide.decide(office.home, similar, "approve", COUNSEL)

    restrictions.restrict(office.home, first, [COUNSEL])
    assert office.report(similar).comparison is None
    assert not any(b"eighty-eight" in office.home.results.get(key) for key in similar.outputs.values())


def test_a_review_is_never_left_with_someone_who_cannot_see_it(office):
    review = decide.reassign(office.home, office.review(), DEPUTY)
    office.work()
    office.mail.told.clear()
    review = restrictions.restrict(office.home, review, [COUNSEL])
    office.work()
    office.later(days=4)
    assert review.assignee is None
    assert ([each.subject.split()[0] for each in office.mail.of(COUNSEL)], office.mail.of(DEPUTY)) == (
        ["Waiting", "Reminder:"],
        [],
    )
    with pytest.raises(Refused, match="may not see it"):
        decide.reassign(office.home, review, DEPUTY)

    teams.remove_reviewer(office.home, "default", COUNSEL)
    office.later(days=4)
    (alert,) = office.mail.alerts
    assert review.id in alert.body
    assert "saas" not in alert.body + alert.subject


def test_one_machines_owner_is_reminded_of_a_review_that_is_restricted_to_them(office):
    office.home = replace(office.home, owner=Reviewer(email="owner", key="owner"))
    office.review(order=Order(restricted_to=("owner",)))
    office.later(days=4)
    assert [each.subject.split()[0] for each in office.mail.of("owner")] == ["Waiting", "Reminder:"]


def test_an_approver_who_is_shut_out_is_named_and_not_told(office):
    office.use_playbook(PLAYBOOK.replace("    risk: high\n", f"    risk: high\n    approver: {DEPUTY}\n"))
    review = office.review(order=Order(restricted_to=(COUNSEL,)))
    assert (office.mail.of(DEPUTY), office.mail.events[0].file) == ([], "")
    with pytest.raises(Refused, match=f"restricted, and {DEPUTY} may not see it"):
        decide.decide(office.home, review, "approve", COUNSEL)

    restrictions.restrict(office.home, review, [COUNSEL, DEPUTY])
    office.work()
    assert "escalates to you" in office.mail.of(DEPUTY)[0].body


def test_a_register_drops_a_restricted_review_and_the_schedule_leaves_a_restricted_backlog_alone(office):
    for name in ("open/alpha.txt", "open/bravo.txt", "room/charlie.txt"):
        office.home.inbox.put(f"default/backlog/{name}", f"{CONTRACT}\n{name}".encode())
    room = backlog.start(office.home, "default", "default/backlog/room/", "Room", Order(restricted_to=(COUNSEL,)))
    backlog.start_scheduled(office.home)
    office.work()
    office.later(minutes=2)
    restrictions.restrict(office.home, next(each for each in office.all() if "bravo" in each.file), [COUNSEL])
    office.later(minutes=2)

    def listed(each):
        written = office.home.results.get(backlog.get(office.home, "default", each.id).outputs["csv"]).decode()
        return [name for name in ("alpha", "bravo", "charlie") if name in written]

    (whole,) = backlog.seen_by(as_(office, DEPUTY))
    assert (listed(whole), listed(room), len(office.all())) == (["alpha"], ["charlie"], 3)
    assert not any("Room" in each.body for each in office.mail.of(DEPUTY))


def test_what_follows_a_signed_contract_is_restricted_with_it_and_never_the_other_way(office):
    signed = office.review(executed=True)
    renewal = office.review(contract(text=SECOND_DRAFT), follows=signed.id)
    restrictions.restrict(office.home, renewal, [COUNSEL, DEPUTY])
    assert office.fresh(signed).restricted_to == ()
    restrictions.restrict(office.home, signed, [COUNSEL])
    restrictions.restrict(office.home, signed, [])
    assert office.fresh(renewal).restricted_to == (COUNSEL,)
