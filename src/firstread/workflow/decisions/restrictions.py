"""Keeping a contract to named reviewers. All its drafts have the same readers, since each quotes the last."""

from collections.abc import Iterable, Iterator

from firstread.domain.errors import Refused
from firstread.domain.messages import AdvanceJob
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.workflow import reviews, teams, timers, viewers
from firstread.workflow.viewers import Viewer


def named_by(viewer: Viewer, people: Iterable[str]) -> tuple[str, ...]:
    """Whoever restricts is one of the people, so that nobody locks themselves out."""
    team, named = teams.get(viewer.home, viewer.team), {each.strip().lower() for each in people} - {""}
    if strangers := sorted(named.difference(each.email for each in teams.members(viewer.home, team))):
        raise Refused(f"{strangers[0]} is not a reviewer in team {team.name}.")
    return tuple(sorted(named | {viewer.limited_to} if named and viewer.limited_to else named))


def restrict(home: Home, review: Review, people: Iterable[str]) -> Review:
    """An empty list opens it to the whole team."""
    named, drafts = tuple(sorted(set(people))), {each.id: each for each in drafts_of(home, review)}
    for each in drafts.values():
        if each.restricted_to != named:
            _restrict_one(home, each, named)
    quoting = (item.key.partition("/")[2] for each in drafts for item in home.table.scan(_quoted(review), f"{each}/"))
    for later in [reviews.find(home, review.team, each) for each in quoting if each not in drafts]:
        if later and (readers := in_common(named, later.restricted_to)) != later.restricted_to:
            restrict(home, later, readers)
    return reviews.get(home, review.team, review.id)


def drop_requester(home: Home, review: Review) -> Review:
    for each in drafts_of(home, review):
        reviews.update(home, each, lambda stored: stored.but(requester=None))
    return reviews.get(home, review.team, review.id)


def join(home: Home, review: Review, earlier: Review) -> None:
    """It turns out to follow `earlier`. A signed contract is no draft of what follows it, and keeps its own readers."""
    home.table.put(_quoted(review), f"{earlier.id}/{review.id}", b"1")
    review, earlier = (reviews.find(home, each.team, each.id) or each for each in (review, earlier))
    if review.restricted_to != earlier.restricted_to:
        for each in (review,) if earlier.context.executed else (review, earlier):
            restrict(home, each, in_common(earlier.restricted_to, review.restricted_to))


def in_common(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    """Where two lists share nobody, the first stands: a later upload can't take a contract from its readers."""
    return tuple(each for each in first if each in second) or first or second


def shut_out(home: Home, review: Review) -> list[str]:
    """The approvers without whom it can't be approved, and who may not see it."""
    team = teams.get(home, review.team)
    approvers = {name: teams.answering_to(home, team, name) for name in review.approvers}
    return [
        " or ".join(each.email for each in people)
        for people in approvers.values()
        if people and not any(Viewer.of(home, team.name, each).may_see(review) for each in people)
    ]


def drafts_of(home: Home, review: Review) -> Iterator[Review]:
    """The review, and each that came before or after it, by a new draft, new playbooks or a rerun."""
    seen, waiting = set[str](), [review.id]
    while waiting:
        if (review_id := waiting.pop()) not in seen and (each := reviews.find(home, review.team, review_id)):
            seen.add(review_id)
            waiting += filter(None, [each.supersedes, each.superseded_by, each.rerun.of if each.rerun else None])
            yield each


def _restrict_one(home: Home, review: Review, named: tuple[str, ...]) -> None:
    from firstread.workflow.backlog import backlog  # which imports intake, and so this

    def restricted(stored: Review) -> Review:
        is_assignee_out = named and stored.assignee not in (None, *named)
        has_newcomers = stored.restricted_to and not (named and set(named) <= set(stored.restricted_to))
        invitation = stored.but(assignee=None).invitation
        told = tuple(each for each in stored.told if each != invitation or not (is_assignee_out or has_newcomers))
        return stored.but(restricted_to=named, assignee=None if is_assignee_out else stored.assignee, told=told)

    if named:
        viewers.mark(home, review.team, review.id)
    timers.watch(home, review.team, review.id)
    backlog.refresh(home, review)  # before, lest a crash leave it in a register; and after, for one begun meanwhile
    review = reviews.update(home, review, restricted)
    backlog.refresh(home, review)
    if review.status == "awaiting_review":
        home.queue.send(AdvanceJob(team=review.team, review=review.id))  # to invite those who can now see it


def _quoted(review: Review) -> str:
    """The partition that maps a review to the later ones that quote it. Not all of them supersede it."""
    return f"followers#{review.team}"
