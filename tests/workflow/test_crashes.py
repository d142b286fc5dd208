"""Everything may happen twice, or stop halfway."""

import json
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

import pytest

from firstread.domain.errors import Refused
from firstread.domain.ports import LeaseLost
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Answer
from firstread.workflow import delete, libraries, reviews, teams
from firstread.workflow.advance import MAX_STALLS, advance
from firstread.workflow.decisions.decide import decide
from firstread.workflow.intake.submit import Order, requeue, submit
from firstread.workflow.portfolio import dates
from tests.support.homes import COUNSEL, Doomed, Office, with_faults
from tests.support.playbooks import STRICT, contract

FALLBACK = Answer(choices=(Choice(rule="notice", action="fallback", fallback=0),))


def new_office(folder):
    office = Office(folder)
    libraries.use(office.home, "default", STRICT)
    office.home.queue.send(office.drop("default/msa.txt", contract().data))
    return office


def whole_job(office, home):
    """From wherever it stands. The reviewer acts only on a link that they were sent."""
    for round_number, action, answer in ((1, "revise", FALLBACK), (2, "approve", None)):
        office.work(home)
        invitation = office.invitation(office.mail.of()[-1])
        if invitation.round == round_number and invitation.may_decide:
            decide(home, invitation.review, action, COUNSEL, answer)
    office.work(home)


def ending(office):
    (review,) = office.all()
    published = json.loads(office.home.results.get(review.outputs["json"]))
    return {
        "status": review.status,
        "findings": published["findings"],
        "report": review.report,
        "steps": [step.name for step in review.steps],
        "decisions": [decision.action for decision in review.decisions],
        "outputs": {kind: bool(office.home.results.get(key)) for kind, key in review.outputs.items()},
        "told": {(office.invitation(each).round, each.subject) for each in office.mail.of()},
        "announced": {(event.status, event.round) for event in office.mail.events},
    }


def test_a_crash_after_any_write_to_any_port_ends_as_a_calm_run_does(tmp_path):
    calm = new_office(tmp_path / "calm")
    whole_job(calm, calm.home)
    expected = ending(calm)
    assert (expected["status"], len(expected["told"])) == ("approved", 3)

    for writes in count(1):
        office = new_office(tmp_path / str(writes))
        if Doomed(office.home, writes).survives(lambda home, office=office: whole_job(office, home)):
            break
        office.later(minutes=11)
        whole_job(office, office.home)
        assert ending(office) == expected, f"after write {writes}"
    assert writes > 40


def test_a_crash_after_any_write_of_a_deletion_still_erases_everything(tmp_path):
    for writes in count(1):
        office = new_office(tmp_path / str(writes))
        office.work()
        (review,) = office.all()
        survived = Doomed(office.home, writes).survives(lambda home, review=review: delete.delete(home, review))
        office.later(minutes=11)
        if office.all():  # it died before the deletion was recorded
            assert office.report(review).findings
        else:
            assert not [
                path for path in office.folder.rglob("*") if path.is_file() and b"theodolites" in path.read_bytes()
            ]
            assert reviews.records(office.home, "default").get(review.id) is None
        if survived:
            break
    assert writes > 10


def test_the_sweeper_restarts_a_review_that_nobody_is_working_on(office):
    review = submit(office.home, "default", [contract()], Order())
    office.later(minutes=5)
    assert office.fresh(review).status == "queued"
    office.later(minutes=6)
    assert office.invitation(*office.mail.of()).may_decide


def test_near_its_deadline_a_worker_stops_between_steps_and_queues_the_rest(office):
    review = submit(office.home, "default", [contract()], Order())
    assert advance(office.home, "default", review.id, deadline=1).is_working
    office.work()
    assert office.fresh(review).status == "awaiting_review"


def test_a_decision_made_while_the_lease_is_held_is_recorded_and_finished_later(office):
    review = office.review(contract())
    with office.home.leases.hold(f"default/{review.id}", None):
        assert decide(office.home, review, "approve", COUNSEL).is_working
        with pytest.raises(Refused, match="already approved"):
            decide(office.home, review, "reject", COUNSEL)
    office.work()
    assert office.fresh(review).status == "approved"


def test_a_worker_that_has_lost_its_lease_writes_nothing_more(office):
    review, written = submit(office.home, "default", [contract()], Order()), []

    class Expiring:
        def check(self):
            if len(written) >= 3:
                raise LeaseLost

        @contextmanager
        def hold(self, name, deadline):
            yield self

    home = with_faults(office.home, lambda write: (written.append(write), write())[1])
    with pytest.raises(LeaseLost):
        advance(replace(home, leases=Expiring()), "default", review.id)
    assert len(written) == 3


def test_a_review_that_always_stops_at_one_step_fails_and_can_be_retried(office):
    review = submit(office.home, "default", [contract()], Order())

    class Full:
        get = office.home.blobs.get

        def put(self, key, data):
            raise OSError

    for _ in range(MAX_STALLS + 1):
        with pytest.raises(OSError):
            advance(replace(office.home, blobs=Full()), "default", review.id)
    failed = advance(office.home, "default", review.id)
    assert (failed.status, failed.reason in office.mail.of()[0].body) == ("failed", True)
    assert advance(office.home, "default", requeue(office.home, failed).id).status == "awaiting_review"


def test_a_crash_after_any_write_of_round_two_leaves_one_review_waiting_and_told(tmp_path):
    for writes in count(1):
        office = new_office(tmp_path / str(writes))
        teams.update(office.home, "default", lambda team: team.but(context=team.context.but(matter="M-1")))
        office.work()
        office.later(minutes=5)
        office.home.queue.send(office.drop("default/msa-2.txt", contract(notice="eighty (80)").data))
        survived = Doomed(office.home, writes).survives(office.work)
        office.later(minutes=11)
        assert {each.file: each.status for each in office.all()} == {
            "msa.txt": "superseded",
            "msa-2.txt": "awaiting_review",
        }
        assert office.invitation(office.mail.of()[-1]).may_decide, f"after write {writes}"
        assert [row.file for row in dates.in_force(office.viewer())] == ["msa-2.txt"]
        if survived:
            break
    assert writes > 20
