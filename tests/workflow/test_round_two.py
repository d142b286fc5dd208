"""What the next draft's review says of our edits, and what the team's history makes of several rounds."""

import pytest

from firstread.domain.document import File, Span
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Addition, Answer
from firstread.workflow import libraries, reviews, teams
from firstread.workflow.decisions import precedents
from firstread.workflow.decisions.decide import decide
from tests.support.asides import answered, output, retyped, word_contract
from tests.support.homes import COUNSEL
from tests.support.playbooks import STRICT, contract

WORD = word_contract(*filter(None, contract().data.decode().splitlines()))
EQUIPMENT = "Vendor shall keep its theodolites calibrated at its own cost."
RULES = STRICT.data.replace(b"[{at_most: 60 days}]", b"[{at_most: 45 days}, {at_most: 60 days}, {at_most: 75 days}]")


@pytest.fixture(autouse=True)
def strict(office):
    libraries.use(office.home, "default", STRICT.but(data=RULES))
    teams.update(office.home, "default", lambda team: team.but(context=team.context.but(playbook="strict")))


def approve(office, review, *choices, additions=()):
    office.time += office.time.resolution
    return decide(office.home, review, "approve", COUNSEL, Answer(choices=choices, additions=additions))


@pytest.fixture
def redline(office):
    """It changes a figure, deletes a clause and adds one."""
    review = office.review(WORD)
    start = reviews.document(office.home, review).text.index(EQUIPMENT)
    struck = Addition(title="Tools", reason="", passage=Span(start=start, end=start + len(EQUIPMENT)), strike=True)
    added = Addition(title="Insurance", reason="", wording="Vendor shall be insured for one million pounds.")
    return output(office, approve(office, review, additions=(struck, added)))


def returned(office, data):
    return office.report(office.review(File(name="returned.docx", data=data)))


def test_of_our_accepted_edits_and_a_hidden_change_only_that_is_untracked(office, redline):
    report = returned(office, retyped(answered(redline), "forty-five (45)", "five (5)"))

    hidden, *others = report.comparison.by_interest
    assert ("five (5) days" in hidden.after.text, hidden.tracked, hidden.ours) == (True, False, False)
    assert len(others) >= 3
    assert {(each.ours, each.tracked) for each in others} == {(True, None)}
    assert [each.outcome for each in report.comparison.edits] == ["taken"] * 3


@pytest.mark.parametrize(("old", "new"), [("one (1) year", "five (5) year"), ("one million", "one hundred")])
def test_a_change_hidden_in_a_paragraph_that_we_edited_is_still_untracked(office, redline, old, new):
    changes = returned(office, retyped(answered(redline), old, new)).comparison.changes
    assert [new in each.after.text for each in changes if each.tracked is False] == [True]


def test_edits_that_are_still_our_tracked_changes_are_unanswered(office, redline):
    figure = answered(redline, lambda revision: True if "0)" in "".join(revision.itertext()) else None)

    report = returned(office, figure)

    titles = {each.rule: each.title for each in report.findings}
    assert {titles[each.rule]: each.outcome for each in report.comparison.edits} == {
        "Notice to stop renewal": "taken",
        "Tools": "unanswered",
        "Insurance": "unanswered",
    }
    assert any("neither accepted nor rejected" in each for each in report.warnings)


def test_wording_of_ours_that_they_altered_is_pointed_out_though_it_breaks_no_rule(office, redline):
    report = returned(office, retyped(answered(redline), "thirty (30)", "twenty (20)"))
    assert any(each.startswith("They altered our wording for “Notice to stop renewal”") for each in report.warnings)


def test_a_comment_was_taken_if_its_rule_is_now_met(office):
    rules = b"rules: [{id: insured, clause: insurance, risk: low, standard: present}]"
    libraries.use(office.home, "default", STRICT.but(data=rules))
    sent = output(office, approve(office, office.review(WORD)))
    report = returned(office, retyped(sent, EQUIPMENT, "Vendor shall maintain general liability insurance."))
    assert [each.outcome for each in report.comparison.edits] == ["taken"]


def test_our_wording_that_they_tracked_in_themselves_is_taken(office, redline):
    report = returned(office, retyped(redline, "Customer counsel", "Their lawyer"))
    assert [each.outcome for each in report.comparison.edits] == ["taken"] * 3


@pytest.mark.parametrize(
    ("refused", "offered"),
    [("twenty (20)", "(45)"), ("forty (40)", "(45)"), ("sixty (60)", "(75)"), ("eighty (80)", "(80)")],
)
def test_the_next_offer_is_never_tougher_than_the_wording_that_was_refused(office, refused, offered):
    first = office.review(contract(), matter="M-1")
    wording = office.finding(first, "renewal_notice").edits[0].old.replace("ninety (90)", refused)
    approve(office, first, Choice(rule="notice", action="reword", wording=wording))

    second = office.review(contract("returned.txt"), matter="M-1")

    assert [offered in edit.new for edit in office.finding(second, "renewal_notice").accepted_edits] == [True]


def test_overrides_count_a_contract_once_and_no_finding_of_a_breach(office):
    choices = Choice(rule="notice", action="reject"), Choice(rule="law", action="settle", verdict="violates")
    approve(office, office.review(contract(), matter="M-1"), *choices)
    for number in (1, 2):
        approve(office, office.review(contract(more=f"\n6. Parking. There are {number} spaces.\n"), matter="M-1"))

    counted = precedents.overrides(office.viewer())
    assert [(each.rule, each.overridden, each.raised) for each in counted] == [("notice", 1, 1)]


def test_a_precedent_shows_what_was_sent_and_agreed_and_only_under_its_own_rule(office):
    approve(office, office.review(contract(), matter="M-1"))
    approve(office, office.review(contract(notice="thirty (30)"), matter="M-1"))
    other = office.review(contract(notice="eighty (80)", vendor="Other Co Ltd"))
    notice = office.finding(other, "renewal_notice")

    found = precedents.for_findings(office.viewer(), other, [notice, notice.but(rule="another")])

    assert list(found) == ["notice"]
    (past,) = found["notice"]
    assert ["(90)" in past.wording, "(30)" in past.sent[0], "(30)" in past.agreed] == [True] * 3
