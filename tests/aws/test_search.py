from firstread.workflow.advance import advance
from firstread.workflow.delete import delete
from firstread.workflow.intake.submit import Order, submit
from firstread.workflow.portfolio.search import search
from firstread.workflow.viewers import Viewer
from tests.support.playbooks import contract


def test_a_review_on_the_stacks_stores_is_found_until_it_is_deleted(home):
    review = advance(home, "default", submit(home, "default", [contract()], Order()).id)
    viewer = Viewer.administrator(home, "default")
    assert [(hit.id, hit.quote.section) for hit in search(viewer, "whose law applies").hits[:1]] == [(review.id, "5")]
    delete(home, review)
    assert not search(viewer, "whose law applies").hits
