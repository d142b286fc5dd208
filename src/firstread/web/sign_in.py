"""Signing in and out, and asking for a fresh link. A link that was mailed does nothing until a button is pressed."""

import re
from contextlib import suppress
from datetime import timedelta

from werkzeug import Response

from firstread.domain.team import DEFAULT_TEAM
from firstread.web.pages import message, page
from firstread.web.request import Request
from firstread.web.responses import redirect
from firstread.web.visits import COOKIE, SignInNeeded, cookie, requester
from firstread.workflow.decisions import access
from firstread.workflow.notices import invitations

_OWN_PAGE = re.compile(r"/[a-z][\w/?&=%+.-]{0,500}", re.ASCII)  # so that no link leads on to another site


def form(request: Request) -> Response:
    query = request.query
    return page(request, "sign_in.html", team=query.get("team", DEFAULT_TEAM), then=query.get("then", ""))


def send_link(request: Request) -> Response:
    """It says the same to a stranger, so it can only say when a link goes, and not whether one did."""
    team, then = request.form.get("team", "").lower() or DEFAULT_TEAM, request.form.get("then", "")
    email, then = request.form.get("email", ""), then if _OWN_PAGE.fullmatch(then) else ""
    invitations.send_sign_in(request.home, team, email, then)
    minutes = access.SIGN_IN_LIFE // timedelta(minutes=1)
    text = (
        f"A sign-in link goes {_where(request)} if that is a reviewer or a requester in team {team}, unless "
        f"{invitations.RECENTLY}: then use the latest. It works once, within {minutes} minutes."
    )
    again = ("Try another address or team", request.url("/signin", team=team, then=then))
    return page(request, "message.html", heading="Look for your link", text=text, onward=[again])


def confirm(request: Request, token: str) -> Response:
    member = access.member(request.home, "sign-in", token)
    return _confirmation(request, f"As {member.reviewer.email}, in team {member.team.name}.")


def sign_in(request: Request, token: str) -> Response:
    home, member = request.home, access.member(request.home, "sign-in", token)
    access.spend(home, token)
    return _with_cookie(request, access.page_after(home, token) or "/inbox", access.cookie(home, member))


def confirm_requester(request: Request, token: str) -> Response:
    asking = access.requester(request.home, "requester sign-in", token)
    return _confirmation(request, f"As {asking.email}, to send and follow your contracts.")


def sign_in_requester(request: Request, token: str) -> Response:
    asking = access.requester(request.home, "requester sign-in", token)
    access.spend(request.home, token)
    return _with_cookie(request, "/requests", access.requester_cookie(asking))


def sign_out(request: Request) -> Response:
    with suppress(SignInNeeded, access.Denied):
        requester(request)
        access.spend(request.home, cookie(request))  # a copy of it may be anywhere
    return _with_cookie(request, "/signin", "", timedelta(0))


def expired(request: Request, base: str) -> Response:
    return page(
        request,
        "message.html",
        status=410,
        heading="This link has expired",
        text="A fresh one can be sent to the reviewer whose link it is.",
        button="Send a fresh link",
        action=f"{base}/renew",
    )


def renew(request: Request, token: str) -> Response:
    invitations.renew(request.home, access.open_review_link(request.home, token))
    return message(request, "Look for your link", f"A fresh link has been sent {_where(request)}.")


def _confirmation(request: Request, text: str) -> Response:
    action = request.url(request.http.path)
    return page(request, "message.html", heading="Sign in", text=text, button="Sign in", action=action)


def _where(request: Request) -> str:
    return "to the terminal that runs firstread serve" if request.home.owner else "by e-mail"


def _with_cookie(request: Request, path: str, value: str, life: timedelta = access.COOKIE_LIFE) -> Response:
    response, is_https = redirect(request.url(path)), request.home.base_url().startswith("https:")
    # Lax, so that it comes along on a link from a mail. GET changes nothing.
    response.set_cookie(COOKIE, value, life, path=request.root or "/", secure=is_https, httponly=True, samesite="Lax")
    return response
