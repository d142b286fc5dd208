"""Signing in and out, and asking for a fresh link. A link that was mailed does nothing until a button is pressed."""

from datetime import timedelta

from aws_lambda_powertools.shared.cookies import Cookie, SameSite

from firstread.domain.team import DEFAULT_TEAM
from firstread.web.exchange import Reply, Request, redirect
from firstread.web.pages import message, page
from firstread.web.visits import COOKIE
from firstread.workflow.decisions import access
from firstread.workflow.notices import invitations


def form(request: Request) -> Reply:
    return page(request, "sign_in.html", team=request.query.get("team", DEFAULT_TEAM))


def send_link(request: Request) -> Reply:
    team = request.form.get("team", "").lower() or DEFAULT_TEAM
    invitations.send_sign_in(request.home, team, request.form.get("email", ""))
    minutes = access.SIGN_IN_LIFE // timedelta(minutes=1)
    text = f"If that is a reviewer in that team, a sign-in link has been sent {_where(request)}."
    return message(request, "Look for your link", f"{text} It works once, within {minutes} minutes.")


def confirm(request: Request, token: str) -> Reply:
    member = access.member(request.home, "sign-in", token)
    text = f"As {member.reviewer.email}, in team {member.team.name}."
    action = request.url(f"/signin/{token}")
    return page(request, "message.html", heading="Sign in", text=text, button="Sign in", action=action)


def sign_in(request: Request, token: str) -> Reply:
    return _with_cookie(request, "/inbox", invitations.sign_in(request.home, token), access.COOKIE_LIFE)


def sign_out(request: Request) -> Reply:
    return _with_cookie(request, "/signin", "", timedelta(0))


def expired(request: Request, base: str) -> Reply:
    return page(
        request,
        "message.html",
        status=410,
        heading="This link has expired",
        text="A fresh one can be sent to the reviewer whose link it is.",
        button="Send a fresh link",
        action=f"{base}/renew",
    )


def renew(request: Request, token: str) -> Reply:
    invitations.renew(request.home, access.open_review_link(request.home, token))
    return message(request, "Look for your link", f"A fresh link has been sent {_where(request)}.")


def _where(request: Request) -> str:
    return "to the terminal that runs firstread serve" if request.home.owner else "by e-mail"


def _with_cookie(request: Request, path: str, value: str, life: timedelta) -> Reply:
    reply = redirect(request.url(path))
    cookie = Cookie(
        COOKIE,
        value,
        path=request.root or "/",
        secure=request.home.base_url().startswith("https:"),
        http_only=True,
        max_age=int(life.total_seconds()),
        same_site=SameSite.LAX_MODE,  # so that it comes along on a link from a mail; GET only shows
    )
    reply.cookies.append(cookie)
    return reply
