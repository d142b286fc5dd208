import json
import threading

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.errors import Refused
from firstread.domain.messages import AdvanceJob
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Addition, Answer
from firstread.workflow import jobs, libraries, teams
from firstread.workflow.decisions import history
from firstread.workflow.decisions.decide import decide, reassign
from tests.support.homes import COUNSEL, DEPUTY, Office, example
from tests.support.playbooks import STRICT, contract


def test_a_dropped_contract_is_reviewed_approved_by_link_and_published(office):
    jobs.run(office.home, office.drop("default/in/vendor-saas.md", example().data))

    (notice,) = office.mail.of()
    invitation = office.invitation(notice)
    assert invitation.may_decide
    assert (invitation.review.file, invitation.review.contract_type) == ("in/vendor-saas.md", "saas")

    review = decide(office.home, invitation.review, "approve", COUNSEL)
    assert review.status == "approved"
    assert COUNSEL.encode() in office.home.results.get(review.outputs["memo"])
    published = json.loads(office.home.results.get(review.outputs["json"]))
    assert published["status"] == "approved"
    assert [event.status for event in office.mail.events] == ["awaiting_review", "approved"]


def test_every_quote_is_a_slice_of_the_contract_and_none_is_in_a_notice_or_a_checkpoint(office):
    from firstread.review.checkpoints import TableSaver
    from firstread.workflow import reviews

    review = office.review()
    text = reviews.document(office.home, review).text
    quotes = [quote for finding in office.report(review).findings for quote in finding.quotes]
    assert quotes
    assert all(text[quote.start : quote.end] == quote.text for quote in quotes)
    config = {"configurable": {"thread_id": f"default/{review.id}"}}
    elsewhere = repr([office.mail, list(TableSaver(office.home.table, office.home.blobs).list(config))])
    assert not any(quote.text[:40] in elsewhere for quote in quotes)


def test_a_paused_review_survives_a_restart(office):
    review = office.review()
    restarted = Office(office.folder)
    assert decide(restarted.home, restarted.fresh(review), "reject", COUNSEL).status == "rejected"


def test_the_same_upload_twice_is_one_review(office):
    event = office.drop("default/a.md", example().data)
    jobs.run(office.home, event)
    jobs.run(office.home, event)
    jobs.run(office.home, office.drop("default/a.md", example().data))
    assert len(office.all()) == len(office.mail.told) == 1


def test_an_approve_and_a_reject_at_once_give_one_outcome_and_the_loser_is_told(office):
    review, start, results = office.review(), threading.Barrier(2), {}

    def act(action, by):
        start.wait()
        try:
            results[action] = decide(office.home, review, action, by).status
        except Refused as refusal:
            results[action] = str(refusal)

    threads = [threading.Thread(target=act, args=pair) for pair in (("approve", COUNSEL), ("reject", DEPUTY))]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]

    (decision,) = office.fresh(review).decisions
    loser = results["reject" if decision.action == "approve" else "approve"]
    assert f"already {results[decision.action]} by {decision.by}" in loser
    assert office.fresh(review).status == results[decision.action]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("empty.pdf", b""),
        ("corrupt.pdf", b"%PDF-1.7\nnothing more"),
        ("song.mp3", b"ID3\x03\x00" + bytes(range(256)) * 9),
    ],
    ids=["empty", "corrupt", "unsupported"],
)
def test_a_bad_file_ends_with_its_reason_and_someone_is_told(office, name, data):
    jobs.run(office.home, office.drop(f"default/{name}", data))
    (review,), (notice,) = office.all(), office.mail.of()
    assert review.status in ("failed", "manual")
    assert review.risk is None
    assert review.reason in notice.body


def test_with_no_reviewer_the_operator_is_told_and_gets_no_link(office):
    jobs.run(office.home, office.drop("Sales/a.md", example().data))
    (alert,) = office.mail.alerts
    assert "--team sales" in alert.body
    assert "/r/" not in alert.body
    assert not office.mail.told
    assert not office.all("default")


def test_a_dead_letter_becomes_a_failure_but_never_undoes_a_finished_review(office):
    jobs.give_up(office.home, office.drop("default/poison.md", example().data), "It crashed.")
    finished = office.review()
    jobs.give_up(office.home, AdvanceJob(team="default", review=finished.id), "It crashed.")
    office.work()
    assert {each.file: each.status for each in office.all()} == {
        "poison.md": "failed",
        "vendor-saas.md": "awaiting_review",
    }
    assert "It crashed." in office.mail.of()[-1].body


def test_three_revisions_are_allowed_and_a_fourth_request_hands_off(office):
    libraries.use(office.home, "default", STRICT)
    review = office.review(contract(), playbook="strict")
    for days in (10, 20, 25):
        choice = Choice(rule="notice", action="reword", wording=f"It renews unless a party gives {days} days' notice.")
        decide(office.home, review, "revise", COUNSEL, Answer(choices=(choice,)))
        office.work()
        review = office.fresh(review)
        assert review.status == "awaiting_review"
        assert f"{days} days" in office.finding(review, "renewal_notice").edits[0].new
    assert len(office.report(review).findings) == 2

    decide(office.home, review, "revise", COUNSEL, Answer(notes="Once more."))
    office.work()
    assert office.fresh(review).status == "manual"
    assert "memo" in office.fresh(review).outputs


def test_notes_that_cannot_be_acted_on_are_shown_and_cost_no_round(office):
    review = office.review()
    decide(office.home, review, "revise", COUNSEL, Answer(notes="Be firmer on price."))
    office.work()
    assert (office.fresh(review).revisions, office.fresh(review).round) == (0, 2)
    assert office.report(review).unheeded_notes == ("Be firmer on price.",)


def test_setting_the_type_at_the_gate_brings_its_playbook_and_keeps_added_findings(office):
    review = office.review()
    before = office.report(review).playbook
    answer = Answer(context=DealContext(contract_type="nda"), additions=(Addition(title="Odd fee", reason="Ask."),))
    decide(office.home, review, "revise", COUNSEL, answer)
    office.work()
    report = office.report(review)
    assert (report.contract_type, report.playbook != before) == ("nda", True)
    assert [finding.title for finding in report.findings].count("Odd fee") == 1


@pytest.mark.parametrize(
    "choice",
    [
        Choice(rule="nothing", action="accept"),
        Choice(rule="notice", action="fallback", fallback=7),
        Choice(rule="law", action="settle"),
        Choice(rule="notice", action="reword", wording=" "),
    ],
)
def test_a_malformed_choice_is_refused_before_it_is_recorded(office, choice):
    libraries.use(office.home, "default", STRICT)
    review = office.review(contract(), playbook="strict")
    with pytest.raises(Refused, match=choice.rule):
        decide(office.home, review, "approve", COUNSEL, Answer(choices=(choice,)))
    assert office.fresh(review).is_open_for_decision


def test_a_finding_with_an_approver_reaches_them_and_only_they_approve(office):
    teams.add_reviewer(office.home, "default", DEPUTY, ["General Counsel"])
    escalating = STRICT.data.replace(b"risk: high", b"risk: high\n    approver: general counsel")
    libraries.use(office.home, "default", File(name="strict.yaml", data=escalating))
    review = reassign(office.home, office.review(contract(), playbook="strict"), COUNSEL)
    office.work()

    assert "escalates to you" in office.mail.of(DEPUTY)[-1].body
    with pytest.raises(Refused, match=DEPUTY):
        decide(office.home, review, "approve", COUNSEL)
    assert decide(office.home, review, "approve", DEPUTY).status == "approved"


def test_history_replays_what_was_known_seen_and_decided(office):
    libraries.use(office.home, "default", STRICT)
    review = office.review(contract(), playbook="strict")
    seen = office.report(review).findings
    review = decide(office.home, review, "approve", COUNSEL, Answer(choices=(Choice(rule="notice", action="reject"),)))

    moments = history.history(office.home, review)
    assert [m.step for m in moments] == [
        "read",
        "classify",
        "extract",
        "verify",
        "assess",
        "deep_review",
        "gate",
        "publish",
    ]
    assert (moments[1].clauses_found, moments[3].findings) == (0, ())
    gate = moments[-2]
    assert (gate.findings, gate.decision.by, gate.playbook.version) == (seen, COUNSEL, "3")
    assert moments[-1].findings[0].choice.action == "reject"


def test_a_rerun_is_a_new_review_under_todays_playbook(office):
    libraries.use(office.home, "default", STRICT)
    review = office.review(contract(), playbook="strict")
    libraries.use(office.home, "default", STRICT.but(data=STRICT.data.replace(b"30 days", b"120 days")))

    again = history.rerun(office.home, review, 5)
    jobs.run(office.home, AdvanceJob(team="default", review=again.id))
    assert office.finding(again, "renewal_notice").verdict == "meets"
    assert office.finding(review, "renewal_notice").verdict == "violates"
    assert office.fresh(review).superseded_by == again.id
