import string
from contextlib import suppress
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from firstread.domain.errors import NotFound, Refused
from firstread.domain.reviews.review import Answer
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import access
from firstread.workflow.decisions.decide import decide
from firstread.workflow.notices import invitations
from tests.support.homes import COUNSEL, DEPUTY, Office
from tests.support.playbooks import contract


def token_in(notice, marker="/r/"):
    return notice.body.split(marker)[1].split()[0]


@pytest.fixture(scope="module")
def waiting(tmp_path_factory):
    office = Office(tmp_path_factory.mktemp("home"))
    office.review(contract())
    return office


@given(place=st.integers(-40, 60), letter=st.sampled_from(string.ascii_letters + string.digits + "-_.é"))
def test_a_link_with_any_letter_changed_opens_nothing(waiting, place, letter):
    letters = list(token_in(waiting.mail.of()[0]))
    letters[place] = letter if letters[place] != letter else "!"
    with pytest.raises(access.Denied):
        access.open_review_link(waiting.home, "".join(letters))


@pytest.mark.parametrize("purpose", ["sign-in", "cookie", "api"])
def test_a_review_link_is_no_pass_to_the_team(waiting, purpose):
    with pytest.raises(access.Denied):
        access.member(waiting.home, purpose, token_in(waiting.mail.of()[0]))


def test_one_team_cannot_name_anothers_review(waiting):
    with pytest.raises(NotFound):
        reviews.get(waiting.home, "sales", waiting.all()[0].id)


def test_each_reviewer_is_sent_only_their_own_link_and_programs_none(tmp_path):
    office = Office(tmp_path, reviewers=(COUNSEL, DEPUTY))
    office.review(contract())
    assert [(to, office.invitation(notice).reviewer.email) for to, notice in office.mail.told] == [
        (COUNSEL,) * 2,
        (DEPUTY,) * 2,
    ]
    assert "/r/" not in office.mail.events[0].model_dump_json()


def test_a_link_decides_its_own_round_once(office):
    review = office.review(contract())
    (first,) = office.mail.of()
    decide(office.home, review, "revise", COUNSEL, Answer(notes="Again."))
    assert not office.invitation(first).may_decide
    office.work()
    assert not office.invitation(first).may_decide
    with pytest.raises(Refused, match="already sent back"):
        decide(office.home, review, "approve", COUNSEL)
    assert office.invitation(office.mail.of()[-1]).may_decide


def test_an_expired_link_decides_nothing_and_its_reviewer_can_have_a_few_fresh_ones(office):
    office.review(contract())
    office.time += timedelta(days=7)
    old = office.invitation(office.mail.of()[0])
    assert old.expired
    assert not old.may_decide
    for _ in range(10):
        with suppress(Refused):
            invitations.renew(office.home, old)
    assert len(office.mail.of()) == 1 + invitations.LIMIT
    assert office.invitation(office.mail.of()[-1]).may_decide


def test_a_removed_reviewers_link_stays_dead_even_if_they_return(office):
    office.review(contract())
    teams.remove_reviewer(office.home, "default", COUNSEL)
    teams.add_reviewer(office.home, "default", COUNSEL)
    with pytest.raises(access.Denied, match="no longer"):
        office.invitation(office.mail.of()[0])


def test_a_sign_in_link_goes_only_to_a_reviewer_and_works_once(office):
    invitations.send_sign_in(office.home, "default", "stranger@example.com")
    invitations.send_sign_in(office.home, "default", COUNSEL.upper())
    ((_, notice),) = office.mail.told
    token = token_in(notice, "/signin/")
    cookie = access.cookie(office.home, access.member(office.home, "sign-in", token))
    access.spend(office.home, token)
    assert access.member(office.home, "cookie", cookie).reviewer.email == COUNSEL
    with pytest.raises(access.Denied, match="used"):
        access.spend(office.home, token)
