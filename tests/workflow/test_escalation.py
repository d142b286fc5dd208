"""Each escalated finding is approved by its own approver, or the review waits and says for whom."""

import pytest

from firstread.domain.errors import Refused
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Answer
from firstread.workflow import libraries, teams
from firstread.workflow.decisions.decide import decide
from tests.support.cli import Cli
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.playbooks import STRICT, contract

FINANCE = "finance@example.com"
WAIVE_NOTICE = Choice(rule="notice", action="reject")


def escalated(office, law="Delaware"):
    """The notice goes to the deputy, and the law to whoever is in finance."""
    teams.add_reviewer(office.home, "default", DEPUTY)
    teams.add_reviewer(office.home, "default", FINANCE, ["Finance"])
    rules = STRICT.data.replace(b"risk: high", f"risk: high\n    approver: {DEPUTY}".encode())
    rules = rules.replace(b"risk: low", b"risk: low\n    approver: Finance").replace(b"New York", law.encode())
    libraries.use(office.home, "default", STRICT.but(data=rules))
    return office.review(contract(), playbook="strict")


def approve(office, review, by, *choices):
    return decide(office.home, office.fresh(review), "approve", by, Answer(choices=choices))


def test_one_approver_cannot_waive_anothers_finding(office):
    review = approve(office, escalated(office), FINANCE, WAIVE_NOTICE)

    assert (review.status, review.outputs, review.revisions) == ("awaiting_review", {}, 0)
    assert office.invitation(office.mail.of(DEPUTY)[-1]).may_decide
    for other in (FINANCE, COUNSEL):
        with pytest.raises(Refused, match=f"escalates to {DEPUTY}"):
            approve(office, review, other)

    review = approve(office, review, DEPUTY, Choice(rule="notice", action="accept"))
    assert review.status == "approved"
    assert [len(each.accepted_edits) for each in office.report(review).findings] == [1, 1]
    assert f"Approved in part by {FINANCE}" in office.home.results.get(review.outputs["memo"]).decode()


def test_a_lawyers_choices_go_on_to_the_approvers_and_use_no_revision(office):
    review = approve(office, escalated(office), COUNSEL, WAIVE_NOTICE)

    assert (review.status, review.outputs, review.revisions) == ("awaiting_review", {}, 0)
    assert office.invitation(office.mail.of(DEPUTY)[-1]).may_decide
    assert approve(office, review, FINANCE).status == "awaiting_review"
    review = approve(office, review, DEPUTY)
    assert review.status == "approved"
    assert {each.rule: len(each.accepted_edits) for each in office.report(review).findings} == {"notice": 0, "law": 1}


def test_an_approval_lapses_when_another_changes_that_finding(office):
    review = approve(office, escalated(office), DEPUTY)

    assert approve(office, review, FINANCE, WAIVE_NOTICE).status == "awaiting_review"
    assert approve(office, review, DEPUTY).status == "approved"


def test_a_review_waits_for_an_approver_who_has_left_and_doctor_names_them(office, tmp_path, capfd):
    review = escalated(office, law="New York")
    teams.remove_reviewer(office.home, "default", DEPUTY)

    for anyone in (COUNSEL, FINANCE, DEPUTY):
        with pytest.raises(Refused, match=f"{DEPUTY}, who is not on the team"):
            approve(office, review, anyone)
    checked = Cli(tmp_path, capfd).run("doctor")
    assert (checked.code, f"Findings escalate to {DEPUTY}, who is not on team default" in checked.out) == (1, True)

    teams.add_reviewer(office.home, "default", DEPUTY)
    assert approve(office, review, DEPUTY).status == "approved"


def test_settling_a_passing_finding_as_a_breach_escalates_it(office):
    review = escalated(office, law="New York")

    review = approve(office, review, DEPUTY, Choice(rule="law", action="settle", verdict="violates"))

    assert review.status == "awaiting_review"
    assert approve(office, review, FINANCE).status == "approved"
