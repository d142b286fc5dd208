"""Links that people ask for: a fresh review link, and a sign-in. They go to the reviewer, never to whoever asked."""

import hashlib
from datetime import timedelta

from firstread.domain.ports import Home
from firstread.workflow import teams
from firstread.workflow.decisions import access
from firstread.workflow.decisions.access import Denied, Invitation, Member
from firstread.workflow.notices import notices, wording

LIMIT, WINDOW = 3, timedelta(minutes=15)


def renew(home: Home, invitation: Invitation) -> None:
    team, reviewer = invitation.team, invitation.reviewer
    if notices.may_mail(home, f"{team.name}/{reviewer.key}/renew", LIMIT, WINDOW):
        home.notifier.tell(team.name, reviewer, notices.about(home, team, reviewer, invitation.review))


def send_sign_in(home: Home, team_name: str, email: str) -> None:
    """Silent for a stranger, so that the form doesn't tell who is a reviewer."""
    if not teams.is_name(team_name):
        return
    team = teams.get(home, team_name)
    for reviewer in teams.members(home, team):
        if reviewer.email == email.strip().lower() and notices.may_mail(
            home, f"{team.name}/{reviewer.key}", LIMIT, WINDOW
        ):
            home.notifier.tell(team.name, reviewer, wording.sign_in(access.sign_in_link(home, Member(team, reviewer))))


def sign_in(home: Home, token: str) -> str:
    """Spends a sign-in link, and gives the cookie's value."""
    member = access.member(home, "sign-in", token)
    if not home.table.swap("sign-ins", hashlib.sha256(token.encode()).hexdigest(), b"1", 0):
        raise Denied("This sign-in link has been used already.")
    return access.cookie(home, member)
