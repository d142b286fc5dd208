"""Links that people ask for: a fresh review link, and a sign-in. They go to the reviewer, never to whoever asked."""

from datetime import timedelta

from firstread.domain.errors import Refused
from firstread.domain.messages import Notice
from firstread.domain.ports import Home
from firstread.domain.reviews.submission import Submission
from firstread.workflow import teams
from firstread.workflow.decisions import access
from firstread.workflow.decisions.access import Invitation, Member
from firstread.workflow.hashing import digest
from firstread.workflow.notices import notices, wording
from firstread.workflow.requesters import letters, outbox
from firstread.workflow.requesters.requester import Requester

LIMIT, WINDOW = 3, timedelta(minutes=15)
TEAM_LIMIT = 60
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
    team, email = teams.get(home, team_name), email.strip().lower()
    if team.takes_from(email) and not team.reviewer(email):
        _invite_requester(Requester(home, team.name, email))
    for reviewer in teams.members(home, team):
        if reviewer.email == email and notices.may_mail(home, f"{team.name}/{reviewer.key}", LIMIT, WINDOW):
            link = access.sign_in_link(home, Member(team, reviewer), then)
            home.notifier.tell(team.name, reviewer, wording.sign_in(link))


def _invite_requester(asking: Requester) -> None:
    """A team may allow a whole domain, so the form is also limited for the team, or it could mail all of it."""
    home, team = asking.home, asking.team
    own = f"{team}/{digest(asking.email, 24)}/sign-in"
    if notices.may_mail(home, own, LIMIT, WINDOW) and notices.may_mail(home, f"{team}/sign-ins", TEAM_LIMIT, WINDOW):
        letter = letters.sign_in(access.requester_sign_in_link(asking))
        if home.mailer:
            outbox.answer(home, team, Submission(requester=asking.email), letter)
        elif home.owner:  # on its terminal
            home.notifier.alert(Notice(subject=f"To {asking.email}: {letter.subject}", body=letter.body))
