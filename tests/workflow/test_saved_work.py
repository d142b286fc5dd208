"""A reviewer's work in progress, as it is stored."""

from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Addition, Answer
from firstread.workflow.decisions import saved_work
from firstread.workflow.decisions.saved_work import Work
from firstread.workflow.delete import delete
from tests.support.homes import COUNSEL
from tests.support.playbooks import contract

FORMAT_1 = (
    b'{"format":1,"notes":"Nearly there.","choices":[{"rule":"notice","action":"reject"}],'
    b'"additions":[{"title":"Escrow","reason":"Missing."}]}'
)


def test_work_that_format_1_saved_is_there_and_is_added_to(office):
    review = office.review(contract())
    office.home.blobs.put(f"default/{review.id}/draft-1-{COUNSEL.encode().hex()}.json", FORMAT_1)
    more = Choice(rule="law", action="accept")

    saved_work.save(office.home, review, COUNSEL, Work.of(Answer(choices=(more,)), {}), {})

    assert saved_work.load(office.home, review, COUNSEL).answer == Answer(
        notes="Nearly there.",
        choices=(Choice(rule="notice", action="reject"), more),
        additions=(Addition(title="Escrow", reason="Missing."),),
    )


def test_deleting_a_review_erases_its_saved_work(office):
    review = office.review(contract())
    saved_work.save(office.home, review, COUNSEL, Work.of(Answer(notes="Our ceiling is 75."), {}), {})

    delete(office.home, review)

    assert saved_work.load(office.home, review, COUNSEL) == Work()
