"""Only evidence links two drafts. A guess changes no record."""

import pytest

from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.errors import Refused
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Answer
from firstread.workflow import libraries, teams
from firstread.workflow.advance import advance
from firstread.workflow.decisions import history
from firstread.workflow.decisions.decide import decide
from firstread.workflow.portfolio import dates
from testbed.pdfs import pdf, rewritten
from tests.support.asides import answered, everything_in, output, retyped, word_contract
from tests.support.homes import COUNSEL, US
from tests.support.playbooks import STRICT, contract

LEEDS, YORK = (f"\n6. Site. The services are for the depot at {town}.\n" for town in ("Leeds", "York"))
TEXT = contract().data.decode()
WORD = word_contract(*filter(None, TEXT.splitlines()))


@pytest.fixture(autouse=True)
def strict(office):
    libraries.use(office.home, "default", STRICT)
    teams.update(office.home, "default", lambda team: team.but(context=team.context.but(playbook="strict")))


def approved(office, file, *choices, **context):
    return decide(office.home, office.review(file, **context), "approve", COUNSEL, Answer(choices=choices))


def revised(office, review, **context):
    decide(office.home, office.fresh(review), "revise", COUNSEL, Answer(context=DealContext(**context)))
    office.work()
    return office.fresh(review)


def rerun(office, review, step=1):
    return advance(office.home, "default", history.rerun(office.home, office.fresh(review), step).id)


def test_an_order_for_another_site_is_compared_with_the_first_and_leaves_it_in_force(office):
    first = approved(office, contract("leeds.txt", more=LEEDS), Choice(rule="notice", action="reject"), value=5)
    second = office.review(contract("york.txt", more=YORK))

    assert (office.fresh(first).status, second.supersedes, second.context.value) == ("approved", None, None)
    assert first.id in [row.id for row in dates.in_force(office.viewer())]
    comparison = office.report(second).comparison
    assert (comparison.resembles, ["York" in each.after.text for each in comparison.changes]) == (first.id, [True])
    assert office.finding(second, "renewal_notice").choice is None

    assert revised(office, second, follows=first.id).supersedes == first.id
    assert (office.report(second).comparison.resembles, office.finding(second, "renewal_notice").choice.action) == (
        None,
        "reject",
    )


def test_our_redline_comes_back_linked_by_a_mark_that_names_nothing(office):
    first = approved(office, WORD)
    redline = output(office, first)
    assert first.id not in everything_in(redline)

    second = office.review(File(name="their copy.docx", data=retyped(redline, "Pellucid Surveys", "Renamed Co")))

    assert (second.supersedes, office.fresh(first).status) == (first.id, "superseded")


def test_an_annotated_pdf_comes_back_linked(office):
    first = approved(office, File(name="msa.pdf", data=pdf(TEXT)))
    back = rewritten(output(office, first, "annotated_pdf"), lambda writer: None)
    assert office.review(File(name="back.pdf", data=back)).supersedes == first.id


def test_our_redline_used_as_a_template_for_another_matter_is_not_linked(office):
    redline = output(office, approved(office, WORD, matter="M-1"))
    assert office.review(File(name="other.docx", data=redline), matter="M-2").supersedes is None


@pytest.mark.parametrize("by", ["mark", "matter", "follows"])
def test_a_draft_that_refuses_every_edit_is_linked_and_gets_the_next_fallback(office, by):
    first = approved(office, WORD, matter="M-1")
    data = answered(output(office, first), lambda _: False) if by == "mark" else WORD.data
    context = {"mark": {}, "matter": {"matter": "M-1"}, "follows": {"follows": first.id}}[by]

    second = office.review(File(name="returned.docx", data=data), **context)

    assert second.supersedes == first.id
    assert [each.outcome for each in office.report(second).comparison.edits] == ["refused"]
    assert "(60)" in office.finding(second, "renewal_notice").edits[0].new


def test_a_party_that_was_picked_by_mistake_is_forgotten_when_it_is_corrected(office):
    wrong, right = "Pellucid Surveys, Inc.", "Tidewater Freight LLC"
    review = office.review(File(name="msa.txt", data=TEXT.replace(US, right).encode()))
    teams.remember_names(office.home, "default", [wrong], picked=True)
    revised(office, review, names=(wrong,))

    revised(office, review, names=(right,))

    assert teams.get(office.home, "default").context.names == (US,)


def test_a_name_that_the_team_was_set_up_with_outlives_a_wrong_pick(office):
    revised(office, office.review(contract()), names=("Pellucid Surveys, Inc.",))
    assert teams.get(office.home, "default").context.names == (US,)


def test_a_rerun_of_a_second_round_keeps_the_comparison_and_the_carried_decisions(office):
    approved(office, contract(), Choice(rule="notice", action="reject", note="Fine."), matter="M-1")
    second = office.review(contract("second.txt", more=YORK), matter="M-1")

    again = rerun(office, rerun(office, second))

    assert office.report(again).comparison == office.report(second).comparison is not None
    assert office.finding(again, "renewal_notice").choice.note == "Fine."


def test_a_contract_has_one_open_review_however_often_it_is_rerun(office):
    original = office.review(contract())
    rerun(office, original)
    last = rerun(office, original, step=3)

    assert [each.id for each in office.all() if each.is_open_for_decision] == [last.id]
    with pytest.raises(Refused, match="superseded"):
        decide(office.home, office.fresh(original), "approve", COUNSEL)


def test_a_draft_that_answers_a_redline_retires_the_rerun_of_its_review(office):
    first = approved(office, WORD)
    again = rerun(office, first)

    second = office.review(File(name="back.docx", data=answered(output(office, first))))

    assert (second.supersedes, office.fresh(again).superseded_by) == (first.id, second.id)
