import pytest

from firstread.domain.deal import DealContext
from firstread.domain.document import File, Span
from firstread.domain.labelled import NotBound
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Addition, Answer
from firstread.workflow import libraries, reviews
from firstread.workflow.advance import advance
from firstread.workflow.decisions import corrections, precedents
from firstread.workflow.decisions.decide import decide
from firstread.workflow.intake.submit import Order, submit
from firstread.workflow.playbooks.trials import flips
from firstread.workflow.portfolio import questions
from tests.support.homes import COUNSEL, example
from tests.support.playbooks import STRICT, contract

EXTRA = "\n6. Parking. Customer shall provide Vendor with six parking spaces.\n"


def first_round(office, *choices, additions=()):
    libraries.use(office.home, "default", STRICT)
    review = office.review(contract("first.txt"), playbook="strict", matter="M-1")
    return decide(office.home, review, "approve", COUNSEL, Answer(choices=choices, additions=additions))


def test_a_new_draft_supersedes_the_last_shows_what_changed_and_offers_the_next_fallback(office):
    first = first_round(office)
    second = office.review(contract("quite another name.txt", more=EXTRA), playbook="strict", matter="M-1")

    assert (second.supersedes, office.fresh(first).status) == (first.id, "superseded")
    comparison = office.report(second).comparison
    assert [(change.kind, "parking" in change.after.text) for change in comparison.changes] == [("added", True)]
    assert [(edit.rule, edit.outcome) for edit in comparison.edits] == [("notice", "refused")]
    assert "(60)" in office.finding(second, "renewal_notice").edits[0].new


def test_an_edit_that_was_taken_is_reported(office):
    first_round(office)
    second = office.review(contract("second.txt", notice="thirty (30)"), playbook="strict", matter="M-1")
    assert [edit.outcome for edit in office.report(second).comparison.edits] == ["taken"]


def test_a_decision_on_an_unchanged_clause_is_kept(office):
    first_round(office, Choice(rule="notice", action="reject", note="We can live with it."))
    second = office.review(contract("second.txt", more=EXTRA), playbook="strict", matter="M-1")
    assert office.finding(second, "renewal_notice").choice.action == "reject"


def test_the_same_file_name_or_the_same_form_with_another_party_is_no_new_draft(office):
    first = office.review(contract("msa.txt"))
    office.review(contract("msa.txt", vendor="Other Co Ltd"))
    office.review(File(name="msa.txt", data=example().data))
    assert {each.status for each in office.all()} == {first.status}


def test_files_that_arrive_together_are_not_drafts_of_each_other(office):
    both = [submit(office.home, "default", [contract(more=more)], Order()) for more in ("", EXTRA)]
    assert {advance(office.home, "default", each.id).supersedes for each in both} == {None}


def test_a_matter_or_the_reviewer_links_drafts_whose_parties_differ(office):
    first = office.review(contract(), matter="M-17")
    second = office.review(contract(vendor="Renamed Co Ltd"), matter="m 17")
    third = office.review(contract(vendor="Renamed Again Ltd"))
    decide(office.home, third, "revise", COUNSEL, Answer(context=DealContext(follows=second.id)))
    office.work()
    assert [office.fresh(each).superseded_by for each in (first, second, third)] == [second.id, third.id, None]


def test_precedents_and_the_override_report_show_how_the_team_decided(office):
    first = first_round(office, Choice(rule="notice", action="fallback", fallback=0))
    review = office.review(contract(notice="eighty (80)", vendor="Other Co Ltd"), playbook="strict")

    (past,) = precedents.for_findings(office.viewer(), review, office.report(review).findings)["notice"]
    assert (past.review, past.choice.action, past.by) == (first.id, "fallback", COUNSEL)
    assert [(each.rule, each.overridden, each.raised) for each in precedents.overrides(office.viewer())] == [
        ("notice", 1, 1)
    ]
    assert precedents.overrides(office.viewer(team="sales")) == []


def test_corrections_export_only_what_the_reviewer_settled(office):
    missed = Addition(title="Fees", reason="Too soon.", clause="payment_terms", passage=Span(start=0, end=6))
    review = first_round(office, Choice(rule="law", action="settle", verdict="missing"), additions=(missed,))
    (entry,) = corrections.labelled_set(office.viewer()).data
    labels = {label.id.split("__")[1]: [each.text for each in label.answers] for label in entry.paragraphs[0].qas}
    assert labels == {"governing_law": [], "payment_terms": ["MASTER"]}
    assert (entry.verdicts, entry.paragraphs[0].context) == (
        {"law": "missing"},
        reviews.document(office.home, review).text,
    )


def corrected(office, rule, verdict):
    """The export, once a reviewer has settled one more rule."""
    libraries.use(
        office.home, "default", STRICT.but(data=STRICT.data + f"  - {{id: own, risk: high, {rule}}}".encode())
    )
    indemnity = "\n6. Indemnity. Customer shall indemnify and defend Vendor against all third-party claims.\n"
    review = office.review(contract(more=indemnity), playbook="strict")
    decide(
        office.home, review, "approve", COUNSEL, Answer(choices=(Choice(rule="own", action="settle", verdict=verdict),))
    )
    (entry,) = corrections.labelled_set(office.viewer()).data
    assert entry.verdicts == {"own": verdict}
    return entry


@pytest.mark.parametrize(
    "rule", ["binds: them, standard: present", "favours: us, standard: present", "standard: {binds: them}"]
)
def test_no_indemnity_binding_them_is_exported_for_that_side_and_not_as_an_absent_clause(office, rule):
    entry = corrected(office, f"clause: indemnity, {rule}", "missing")
    assert (entry.not_bound, entry.paragraphs[0].qas) == ((NotBound(clause="indemnity", side="provider"),), ())


@pytest.mark.parametrize("verdict", ["missing", "violates"])
def test_a_verdict_on_a_position_in_prose_is_exported_as_no_label(office, verdict):
    entry = corrected(office, "clause: indemnity, binds: us, standard: {says: We indemnify them.}", verdict)
    assert (entry.not_bound, entry.paragraphs[0].qas) == ((), ())


def test_a_question_is_answered_with_a_quote_or_not_at_all(office):
    law, escrow = questions.ask(
        office.home, office.review(contract()), ["Which law governs?", "Is the source code held in escrow?"]
    )
    assert (law.answered, "New York" in law.quotes[0].text) == (True, True)
    assert not escrow.answered


def test_a_playbook_change_names_the_past_reviews_that_it_would_flip(office):
    review = first_round(office)
    looser = libraries.current(office.home, "default").including(
        "strict.yaml", STRICT.data.replace(b"30 days", b"90 days")
    )
    ((flipped, [(before, after)]),) = flips(office.viewer(), looser)
    assert (flipped.id, before.verdict, after.verdict) == (review.id, "violates", "meets")


@pytest.mark.parametrize(
    ("first_matter", "second_matter", "is_linked"),
    [("M-1", "m 1", True), ("M-1", None, False), (None, None, False), ("M-1", "M-2", False)],
)
def test_like_drafts_are_linked_only_within_one_matter(office, first_matter, second_matter, is_linked):
    first = office.review(contract(), matter=first_matter)
    second = office.review(contract(more=EXTRA), matter=second_matter)
    assert second.supersedes == (first.id if is_linked else None)


def test_a_new_draft_answers_the_review_whose_redline_was_sent(office):
    sent = first_round(office)
    office.review(contract("a colleague's copy.txt"))
    assert office.review(contract(more=EXTRA), matter="M-1").supersedes == sent.id


def test_a_new_draft_keeps_the_deal_context_of_the_last_unless_it_has_its_own(office):
    libraries.use(office.home, "default", STRICT)
    first = office.review(contract(), playbook="strict", matter="M-1", value=5)
    decide(office.home, first, "revise", COUNSEL, Answer(context=DealContext(strictness="strict")))
    office.work()
    office.review(contract(more=EXTRA), value=7, matter="M-1")
    third = office.review(contract(notice="sixty (60)", more=EXTRA), matter="M-1")

    assert (third.context.matter, third.context.value, office.report(third).playbook.name) == ("M-1", 7, "Strict")
    assert office.finding(third, "renewal_notice").verdict == "violates"
    approved = decide(office.home, third, "approve", COUNSEL, Answer())
    assert (approved.status, office.report(approved).playbook.name) == ("approved", "Strict")
