import pytest

from firstread.domain.errors import NotFound
from firstread.workflow import teams
from firstread.workflow.decisions import access, restrictions
from firstread.workflow.viewers import Viewer
from tests.support.homes import COUNSEL, DEPUTY, Office
from tests.support.playbooks import contract


@pytest.fixture
def office(tmp_path):
    return Office(tmp_path, reviewers=(COUNSEL, DEPUTY))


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
