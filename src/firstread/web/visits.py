"""Who is asking, and which review they may see."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from werkzeug import Response

from firstread.domain.ports import Home
from firstread.domain.reviews.submission import Submission
from firstread.web.pages import page
from firstread.web.request import Request
from firstread.web.responses import HttpError
from firstread.workflow.decisions import access
from firstread.workflow.decisions.access import Invitation, Member
from firstread.workflow.requesters import submissions
from firstread.workflow.requesters.requester import Requester

COOKIE = "firstread"


class SignInNeeded(HttpError):
    def __init__(self) -> None:
        super().__init__(401, "Sign in again.")


class Expired(HttpError):
    def __init__(self, base: str) -> None:
        super().__init__(410, "This link has expired.")
        self.base = base


@dataclass(frozen=True)
class Visit(Invitation):
    """One reviewer at one review, through its link or signed in."""

    request: Request
    base: str  # the path of the review's page
    member: Member | None  # only one who is signed in may see the team's other reviews
    by_link: bool

    @property
    def home(self) -> Home:
        return self.request.home

    @property
    def submission(self) -> Submission | None:
        return submissions.of(self.home, self.review)

    def signed_in(self) -> Member:
        if self.member is None:
            raise HttpError(403, "A link opens only its own review. Sign in to reach the team's others.")
        return self.member

    def page(self, template: str, status: int = 200, **values: Any) -> Response:
        return page(self.request, template, status=status, visit=self, review=self.review, member=self.member, **values)


def by_link(request: Request, token: str) -> Visit:
    invitation, base = access.open_review_link(request.home, token), request.url(f"/r/{token}")
    if invitation.expired:
        raise Expired(base)
    member = None
    with suppress(SignInNeeded):
        member = signed_in(request)
    is_same = member == Member(invitation.team, invitation.reviewer)
    return Visit(**vars(invitation), request=request, base=base, member=member if is_same else None, by_link=True)


def by_sign_in(request: Request, review_id: str) -> Visit:
    member = signed_in(request)
    review = member.viewer(request.home).get(review_id)
    base = request.url(f"/reviews/{review.id}")
    return Visit(member.team, member.reviewer, review, review.round, False, request, base, member, by_link=False)


def cookie(request: Request) -> str:
    return request.http.cookies.get(COOKIE, "")


def signed_in(request: Request) -> Member:
    if sent := cookie(request):
        with suppress(access.Denied):
            return access.member(request.home, "cookie", sent)
    raise SignInNeeded


def requester(request: Request) -> Requester:
    """A signed-in reviewer counts too, since they may have sent contracts by mail."""
    with suppress(access.Denied):
        return access.requester(request.home, "requester cookie", cookie(request))
    member = signed_in(request)
    return Requester(request.home, member.team.name, member.reviewer.email)


def is_only_a_requester(request: Request) -> bool:
    with suppress(access.Denied):
        return bool(access.requester(request.home, "requester cookie", cookie(request)))
    return False


def by_key(request: Request) -> Member:
    sent = request.http.authorization
    if not sent or sent.type != "bearer":
        raise HttpError(401, "Send an API key, as `Authorization: Bearer KEY`.")
    try:
        return access.member(request.home, "api", sent.token or "")
    except access.Denied:
        raise HttpError(401, "This key is not valid, or no longer is.") from None
