"""Links that people ask for: a fresh review link, and a sign-in. They go to the reviewer, never to whoever asked."""

from datetime import timedelta

from firstread.domain.errors import Refused
from firstread.domain.ports import Home
from firstread.workflow import teams
from firstread.workflow.decisions import access
from firstread.workflow.decisions.access import Denied, Invitation, Member
from firstread.workflow.notices import notices, wording

LIMIT, WINDOW = 3, timedelta(minutes=15)
RECENTLY = f"{LIMIT} have gone out in the last {WINDOW.seconds // 60} minutes"


def renew(home: Home, invitation: Invitation) -> None:
    """Raises Refused, saying why, if no link goes."""
    team, reviewer = invitation.team, invitation.reviewer
    if not home.notifier.is_confirmed(team.name, reviewer):
        raise Refused("No link was sent: the subscription e-mail from AWS Notifications has to be confirmed first.")
    if not notices.may_mail(home, f"{team.name}/{reviewer.key}/renew", LIMIT, WINDOW):
        raise Refused(f"No link was sent, because {RECENTLY}. Use the latest of them, or ask again later.")
    home.notifier.tell(team.name, reviewer, notices.about(home, team, reviewer, invitation.review))


def send_sign_in(home: Home, team_name: str, email: str, then: str = "") -> None:
    """Silent for a stranger, so that the form doesn't tell who is a reviewer."""
    if not teams.is_name(team_name):
        return
    team = teams.get(home, team_name)
    for reviewer in teams.members(home, team):
        if reviewer.email == email.strip().lower() and notices.may_mail(
            home, f"{team.name}/{reviewer.key}", LIMIT, WINDOW
        ):
            home.notifier.tell(
                team.name, reviewer, wording.sign_in(access.sign_in_link(home, Member(team, reviewer), then))
            )


def sign_in(home: Home, token: str) -> str:
    """Spends a sign-in link, and gives the cookie's value."""
    member = access.member(home, "sign-in", token)
    if not access.spend(home, token):
        raise Denied(access.USED)
    return access.cookie(home, member)
