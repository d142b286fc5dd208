"""Signed passes: a review link, a sign-in link, a browser's cookie and a program's key.

A pass proves who was given it. Whether they are still a reviewer, or a requester, is checked each time it is used.
"""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from itsdangerous import BadData, URLSafeSerializer

from firstread.domain.errors import Refused
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.team import Reviewer, Team
from firstread.workflow import teams
from firstread.workflow.hashing import digest
from firstread.workflow.requesters.requester import Requester
from firstread.workflow.viewers import Viewer

Purpose = Literal["review", "sign-in", "cookie", "api", "requester sign-in", "requester cookie"]

VERSION = 1
SPENT = "sign-ins"  # the partition that holds the digests of used links and ended cookies
USED = "This sign-in link has been used already."
SIGN_IN_LIFE = timedelta(minutes=15)
COOKIE_LIFE = timedelta(hours=12)
API_KEY_LIFE = timedelta(days=90)


class Denied(Refused):
    pass


@dataclass(frozen=True)
class Member:
    team: Team
    reviewer: Reviewer

    def viewer(self, home: Home) -> Viewer:
        return Viewer.of(home, self.team.name, self.reviewer)


@dataclass(frozen=True)
class Invitation(Member):
    """What a review link opens."""

    review: Review
    round: int
    expired: bool  # then it shows nothing, and only offers a fresh link

    @property
    def may_decide(self) -> bool:
        return not self.expired and self.round == self.review.round and self.review.is_open_for_decision


def viewer_named(home: Home, team: str, email: str | None) -> Viewer:
    """For work that outlives a request: store `Viewer.email`, and ask again at each step. None is the administrator."""
    if email is None:
        return Viewer.administrator(home, team)
    reviewer = next((each for each in teams.members(home, teams.get(home, team)) if each.email == email.lower()), None)
    if reviewer is None:
        raise Denied(f"{email} is not a reviewer in team {team}.")
    return Viewer.of(home, team, reviewer)


def review_link(home: Home, team: Team, reviewer: Reviewer, review: Review) -> str:
    token = _sign(home, "review", Member(team, reviewer), timedelta(days=team.link_days), review.id, review.round)
    return f"{home.base_url()}/r/{token}"


def open_review_link(home: Home, token: str) -> Invitation:
    member, expired, (review_id, round_number) = _verify(home, "review", token)
    review = member.viewer(home).get(str(review_id))
    return Invitation(member.team, member.reviewer, review, int(round_number), expired)


def sign_in_link(home: Home, member: Member, then: str = "") -> str:
    """`then` is the path of the page that was asked for."""
    return f"{home.base_url()}/signin/{_sign(home, 'sign-in', member, SIGN_IN_LIFE, secrets.token_hex(4), then)}"


def page_after(home: Home, sign_in_token: str) -> str:
    _, _, (_, *then) = _verify(home, "sign-in", sign_in_token)
    return str(then[0]) if then else ""


def cookie(home: Home, member: Member) -> str:
    return _sign(home, "cookie", member, COOKIE_LIFE, secrets.token_hex(4))


def api_key(home: Home, member: Member) -> str:
    return _sign(home, "api", member, API_KEY_LIFE)


def member(home: Home, purpose: Literal["sign-in", "cookie", "api"], token: str) -> Member:
    found, expired, _ = _verify(home, purpose, token)
    if purpose != "api":
        _check_unspent(home, token, expired=expired)
    elif expired:
        raise Denied("This key has expired.")
    return found


def requester_sign_in_link(asking: Requester) -> str:
    return f"{asking.home.base_url()}/requests/signin/{_sign_for(asking, 'requester sign-in', SIGN_IN_LIFE)}"


def requester_cookie(asking: Requester) -> str:
    return _sign_for(asking, "requester cookie", COOKIE_LIFE)


def requester(home: Home, purpose: Literal["requester sign-in", "requester cookie"], token: str) -> Requester:
    """Each purpose has its own salt, so a requester's pass is never taken for a reviewer's."""
    _, team, email, expires, _ = _payload(home, purpose, token)
    if not teams.get(home, team).takes_from(email):
        raise Denied("This link was for someone who can no longer send contracts to this team.")
    _check_unspent(home, token, expired=home.now().timestamp() >= expires)
    return Requester(home, team, email)


def spend(home: Home, token: str) -> None:
    """Ends a sign-in link or a cookie for good. Of two who try at once, one is denied."""
    if not home.table.swap(SPENT, digest(token), str(VERSION).encode(), 0):
        raise Denied(USED)


def _check_unspent(home: Home, token: str, *, expired: bool) -> None:
    if expired:
        raise Denied("This sign-in has expired.")
    if home.table.get(SPENT, digest(token)):
        raise Denied(USED)


def _sign(home: Home, purpose: Purpose, holder: Member, life: timedelta, *claims: str | int) -> str:
    expires = int((home.now() + life).timestamp())
    return _serializer(home, purpose).dumps([VERSION, holder.team.name, holder.reviewer.key, expires, *claims])


def _sign_for(asking: Requester, purpose: Purpose, life: timedelta) -> str:
    expires = int((asking.home.now() + life).timestamp())
    return _serializer(asking.home, purpose).dumps([VERSION, asking.team, asking.email, expires, secrets.token_hex(4)])


def _payload(home: Home, purpose: Purpose, token: str) -> list[Any]:
    serializer = _serializer(home, purpose)
    try:
        payload = serializer.loads(token)
    except BadData:
        payload = None
    # Base64 ignores the spare bits of its last character, so an altered token can still carry a good signature.
    if payload is None or serializer.make_signer().sign(token.rpartition(".")[0]).decode() != token:
        raise Denied("This link is not valid. It may have been cut short or altered.")
    return list(payload)


def _verify(home: Home, purpose: Purpose, token: str) -> tuple[Member, bool, list[str | int]]:
    _, team_name, key, expires, *claims = _payload(home, purpose, token)
    team = teams.get(home, team_name)
    reviewer = next((reviewer for reviewer in teams.members(home, team) if reviewer.key == key), None)
    if reviewer is None:
        raise Denied("This link was for someone who is no longer a reviewer.")
    return Member(team, reviewer), home.now().timestamp() >= expires, claims


def _serializer(home: Home, purpose: Purpose) -> URLSafeSerializer:
    return URLSafeSerializer(home.signing_key(), salt=purpose, signer_kwargs={"digest_method": hashlib.sha256})
