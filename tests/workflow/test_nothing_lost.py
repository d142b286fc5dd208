"""A reviewer's work outlasts each later step, and no waiting contract is retired by mistake."""

from datetime import timedelta

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.document import File, Span
from firstread.domain.errors import Refused
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Addition, Answer
from firstread.workflow import jobs, libraries, reviews, teams
from firstread.workflow.advance import advance
from firstread.workflow.decisions import history
from firstread.workflow.decisions.decide import decide
from firstread.workflow.portfolio import dates
from tests.support.homes import COUNSEL, DEPUTY
from tests.support.playbooks import STRICT, contract

EXTRA = "\n6. Parking. Customer shall provide Vendor with six parking spaces.\n"
COST = "Vendor shall keep its theodolites calibrated at its own cost."
MONTHLY = "Vendor shall calibrate its theodolites every month."
LENIENT = Choice(rule="notice", action="settle", verdict="meets")


@pytest.fixture
def first(office):
    libraries.use(office.home, "default", STRICT)
    return office.review(contract("first.txt"), playbook="strict", matter="M-1")


def revise(office, review, by=COUNSEL, **answer):
    decide(office.home, office.fresh(review), "revise", by, Answer(**answer))
    office.work()
    return office.fresh(review)


def new_playbook(office, old=b"version: 3", new=b"version: 4"):
    libraries.use(office.home, "default", STRICT.but(data=STRICT.data.replace(old, new)))


def for_type(kind, days):
    data = STRICT.data.replace(b"Strict", kind.encode()).replace(b"30 days", f"{days} days".encode())
    return File(name=f"our-{kind}.yaml", data=data.replace(b"rules:", f"applies_to: [{kind}]\nrules:".encode()))


def test_a_choice_made_under_another_standard_does_not_pass_the_new_rule(office):
    for file in (for_type("msa", 30), for_type("supply", 10)):
        libraries.use(office.home, "default", file)
    kept = Choice(rule="law", action="accept", note="As usual.")
    review = revise(
        office, office.review(contract()), choices=(LENIENT, kept), context=DealContext(contract_type="supply")
    )
    assert office.finding(review, "renewal_notice").verdict == "violates"
    assert office.finding(review, "governing_law").choice == kept
    assert sum("no longer applies" in each for each in office.report(review).warnings) == 1


def test_a_rerun_says_that_it_has_not_acted_on_earlier_notes(office, first):
    review = revise(office, first, notes="Be firmer.")
    again = history.rerun(office.home, review, len(history.history(office.home, review)))
    assert office.report(advance(office.home, "default", again.id)).unheeded_notes == ("Be firmer.",)


@pytest.mark.parametrize(
    ("passage", "verdict"), [(COST, "violates"), (MONTHLY, "meets"), (COST.replace("its own", "Customer's"), "unsure")]
)
def test_a_point_that_the_reviewer_added_is_still_there_in_the_next_draft(office, first, passage, verdict):
    start = reviews.document(office.home, first).text.index(COST)
    point = Addition(title="Tools", reason="How often?", passage=Span(start=start, end=start + len(COST)))
    decide(office.home, first, "approve", COUNSEL, Answer(additions=(point.but(wording=MONTHLY),)))
    data = contract(more=EXTRA).data.replace(COST.encode(), passage.encode()).replace(b"surveying", b"land surveying")
    again = office.finding(office.review(File(name="second.txt", data=data), playbook="strict", matter="M-1"), "other")
    assert (again.title, again.verdict, passage in again.quotes[0].text) == ("Tools", verdict, True)
    assert [edit.new for edit in again.edits] == [MONTHLY] * (verdict == "violates")
    doubted = ("violates", "Probably a point to raise. How often?")
    assert (again.leaning, again.reason) == (doubted if verdict == "unsure" else (None, "How often?"))


def test_wording_that_was_never_sent_is_kept_for_the_next_draft(office, first):
    revise(office, first, choices=(Choice(rule="notice", action="reword", wording="It never renews."),))
    second = office.review(contract("second.txt", more=EXTRA), playbook="strict", matter="M-1")
    assert office.finding(second, "renewal_notice").edits[0].new == "It never renews."


def test_judging_again_keeps_the_list_of_changes_and_the_reviewers_choices(office, first):
    second = office.review(contract("second.txt", more=EXTRA), playbook="strict", matter="M-1")
    revise(office, second, choices=(Choice(rule="notice", action="reject"),))
    new_playbook(office)
    again = office.review(contract("second.txt", more=EXTRA), playbook="strict", matter="M-1")
    assert office.report(again).comparison == office.report(second).comparison is not None
    assert office.finding(again, "renewal_notice").choice.action == "reject"


def test_a_rejected_contract_does_not_clear_when_it_is_judged_again(office):
    libraries.use(office.home, "default", STRICT)
    decide(office.home, office.review(contract(notice="thirty (30)"), playbook="strict"), "reject", COUNSEL)
    new_playbook(office, b"rules:", b"may_clear: true\nspot_check: 0\nrules:")
    assert office.review(contract(notice="thirty (30)"), playbook="strict").status == "awaiting_review"


@pytest.mark.parametrize("context", [{}, {"side": "customer"}], ids=["new playbook", "other context"])
def test_an_old_draft_sent_again_does_not_supersede_the_new_one(office, first, context):
    second = office.review(contract("second.txt", more=EXTRA), playbook="strict", matter="M-1")
    new_playbook(office)
    office.review(contract("first.txt"), playbook="strict", matter="M-1", **context)
    assert office.fresh(second).is_open_for_decision


def test_files_dropped_together_are_not_drafts_of_each_other_however_long_they_queue(office):
    dropped = [office.drop(f"default/order-{n}.txt", contract(more=more).data) for n, more in enumerate(["", EXTRA])]
    arrived = office.time
    for seconds, job in enumerate(dropped):
        jobs.run(office.home, job.but(arrived=arrived + timedelta(seconds=5 * seconds)))
        office.time += timedelta(minutes=30)
    assert [office.report(each).comparison for each in office.all()] == [None] * 2
    jobs.run(office.home, office.drop("default/later.txt", contract(more=EXTRA + EXTRA).data))
    assert sum(office.report(each).comparison is not None for each in office.all()) == 1


def test_an_amendment_does_not_retire_the_signed_contract_that_it_follows(office):
    signed = office.review(contract(), executed=True)
    amended = office.review(contract("amended.txt", more=EXTRA), follows=signed.id)
    assert (office.fresh(signed).status, amended.supersedes) == ("recorded", None)
    assert office.report(amended).comparison.changes


def test_an_earlier_draft_that_cannot_be_found_is_a_warning(office):
    review = office.review(contract(), follows="270101-0123456789")
    assert any("270101-0123456789" in each for each in office.report(review).warnings)


def test_a_superseded_draft_leaves_the_calendar_at_once_and_the_reviewer_is_told(office, first):
    second = office.review(contract("second.txt", more=EXTRA), playbook="strict", matter="M-1")
    assert [row.id for row in dates.in_force(office.viewer())] == [second.id]
    assert f"supersedes review {first.id}" in office.mail.of()[-1].body


def test_settling_a_finding_does_not_get_round_its_approver(office):
    teams.add_reviewer(office.home, "default", DEPUTY, ["general counsel"])
    new_playbook(office, b"risk: high", b"risk: high\n    approver: general counsel")
    review = revise(office, office.review(contract(), playbook="strict"), choices=(LENIENT,))
    review = revise(office, review, choices=(Choice(rule="notice", action="accept"),))
    with pytest.raises(Refused, match=DEPUTY):
        decide(office.home, review, "approve", COUNSEL)


@pytest.mark.parametrize("exception", ["medium", "notice"])
def test_an_exception_covers_higher_risks_and_a_rule_in_any_letter_case(office, exception):
    new_playbook(office, b"id: notice", b"id: Notice")
    teams.update(office.home, "default", lambda team: team.but(exceptions=(exception,)))
    assert office.review(contract(), playbook="strict", executed=True).status == "awaiting_review"


def test_an_approval_that_is_still_being_published_gets_its_files_though_a_new_draft_arrives(office, first):
    decide(office.home, first, "approve", COUNSEL, deadline=0)
    second = office.review(contract("second.txt", more=EXTRA), playbook="strict", matter="M-1")
    office.work()
    first = office.fresh(first)
    assert (first.status, first.superseded_by, "memo" in first.outputs) == ("superseded", second.id, True)


def test_a_contract_that_was_wrongly_superseded_is_reopened_by_a_rerun(office, first):
    second = office.review(contract("second.txt", more=EXTRA), playbook="strict", matter="M-1")
    again = advance(office.home, "default", history.rerun(office.home, office.fresh(first), 1).id)
    assert again.is_open_for_decision and office.fresh(second).is_open_for_decision
