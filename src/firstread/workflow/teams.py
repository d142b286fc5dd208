"""Teams and their reviewers."""

import re
import secrets
from collections.abc import Callable, Collection, Iterator, Sequence

from firstread.domain.errors import NotFound, Refused
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.team import TEAM_PATTERN, Reviewer, Team, is_address
from firstread.workflow.hashing import digest
from firstread.workflow.records import Records
from firstread.workflow.viewers import Viewer


def is_name(name: str) -> bool:
    return bool(re.fullmatch(TEAM_PATTERN, name))


def name_for(folder: str) -> str:
    """Legal/ is team legal. A folder that can't name a team gets one of its own, so that no other team sees it."""
    if is_name(folder.lower()):
        return folder.lower()
    return f"folder-{digest(folder, 12)}"


def get(home: Home, name: str) -> Team:
    """A team that nobody has set up has the default settings, so that no upload is turned away."""
    if not is_name(name):
        raise Refused(f"{name!r} can't name a team: use up to 40 lower-case letters, digits, - and _.")
    return _records(home).get(name) or Team(name=name)


def all_of(home: Home) -> Iterator[Team]:
    return _records(home).all()


def update(home: Home, name: str, change: Callable[[Team], Team]) -> Team:
    blank = get(home, name)
    return _records(home).update(name, lambda team: change(team or blank))


def remember_names(home: Home, name: str, names: Sequence[str], *, picked: bool = False) -> Team:
    """`picked`: from a contract's parties, where a slip is easy."""

    def remembered(team: Team) -> Team:
        new = [each for each in dict.fromkeys(names) if each not in team.context.names]
        guesses = (*team.picked, *new) if picked else tuple(each for each in team.picked if each not in names)
        return team.but(context=team.context.but(names=(*team.context.names, *new)), picked=guesses)

    return update(home, name, remembered)


def forget_picked(home: Home, name: str, others: Collection[str]) -> None:
    """A reviewer has now said that these are the other side. A name that the team was set up with stays."""

    def forgotten(team: Team) -> Team:
        names = tuple(each for each in team.context.names if not (each in team.picked and each in others))
        return team.but(context=team.context.but(names=names), picked=tuple(n for n in team.picked if n in names))

    if set(others) & set(get(home, name).picked):
        update(home, name, forgotten)


def add_reviewer(home: Home, name: str, email: str, roles: Sequence[str] = ()) -> Reviewer:
    email = email.strip().lower()
    if not re.fullmatch(r"[^@\s]+@[^@\s]+\.[^@\s]+", email):
        raise Refused(f"{email} is not an e-mail address.")
    new = Reviewer(email=email, key=secrets.token_hex(8))

    def added(team: Team) -> Team:
        known = team.reviewer(email) or new
        others = [reviewer for reviewer in team.reviewers if reviewer.email != email]
        return team.but(reviewers=(*others, known.but(roles=tuple(role.lower() for role in roles) or known.roles)))

    reviewer = update(home, name, added).reviewers[-1]
    home.notifier.subscribe(name, reviewer)
    return reviewer


def remove_reviewer(home: Home, name: str, email: str) -> None:
    leaving = get(home, name).reviewer(email)
    if leaving is None:
        raise NotFound(f"{email} is not a reviewer in team {name}.")
    update(home, name, lambda team: team.but(reviewers=tuple(r for r in team.reviewers if r.email != leaving.email)))
    home.notifier.unsubscribe(name, leaving)


def add_requesters(home: Home, name: str, written: Sequence[str]) -> None:
    added = [each.strip().lower() for each in written]
    for each in added:
        if not is_address(f"anyone{each}" if each.startswith("@") else each):
            raise Refused(f"{each} is neither an e-mail address nor a domain written as @example.com.")
    update(home, name, lambda team: team.but(requesters=tuple(dict.fromkeys([*team.requesters, *added]))))


def remove_requester(home: Home, name: str, written: str) -> None:
    if (leaving := written.strip().lower()) not in get(home, name).requesters:
        raise NotFound(f"{written} is not among the requesters of team {name}.")
    update(home, name, lambda team: team.but(requesters=tuple(each for each in team.requesters if each != leaving)))


def members(home: Home, team: Team) -> tuple[Reviewer, ...]:
    """Everyone whose links work."""
    return (*team.reviewers, home.owner) if home.owner else team.reviewers


def answering_to(home: Home, team: Team, approver: str) -> tuple[Reviewer, ...]:
    """Those whom a rule means by this address or role."""
    return tuple(each for each in members(home, team) if approver.lower() in (each.email, *each.roles))


def approvers(home: Home, team: Team, review: Review) -> tuple[Reviewer, ...]:
    """The reviewers to whom its findings escalate."""
    return tuple(reviewer for approver in review.approvers for reviewer in answering_to(home, team, approver))


def responsible(home: Home, team: Team, review: Review | None = None) -> tuple[Reviewer, ...]:
    """Who is told: the assignee, or else the whole team; and the approvers. Only those who may see the review."""
    everyone = team.reviewers or members(home, team)
    if review is None:
        return everyone
    seeing = [each for each in members(home, team) if Viewer.of(home, team.name, each).may_see(review)]
    first = (
        [each for each in seeing if each.email == review.assignee]
        or [each for each in seeing if each in everyone]
        or seeing
    )
    return tuple(dict.fromkeys([*first, *(each for each in approvers(home, team, review) if each in seeing)]))


def _records(home: Home) -> Records[Team]:
    return Records(home.table, "teams", Team)
