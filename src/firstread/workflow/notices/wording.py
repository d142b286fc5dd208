"""The words of each notice. SNS e-mail is plain text."""

from collections.abc import Mapping, Sequence

from firstread.domain.messages import Notice
from firstread.domain.portfolio.ranking import worst_first_key
from firstread.domain.reviews.finding import Verdict
from firstread.domain.reviews.review import Review, Status
from firstread.domain.team import Team
from firstread.outputs import words

HEADLINES: dict[Status, str] = words.STATUSES | {
    "awaiting_review": "Waiting for review",
    "cleared": "Cleared, read by no person",
    "recorded": "Recorded, read by no person",
    "failed": "Could not be reviewed",
}
COUNTED: dict[Verdict, str] = {
    "violates": "against the playbook",
    "missing": "missing",
    "unsure": "unsure",
    "fallback": "at a fallback",
    "meets": "met",
}
LISTED, SHORT = 50, 150  # a digest gives this many in full, and the rest a short line each


def headline(review: Review) -> str:
    score = "" if review.score is None else f", score {review.score}"
    risk = f" ({review.risk} risk{score})" if review.risk and review.status == "awaiting_review" else ""
    return f"{HEADLINES[review.status]}{risk}: {one_line(review.file)}"


def counts(review: Review) -> str:
    rules = [f"{review.counts[verdict]} {label}" for verdict, label in COUNTED.items() if verdict in review.counts]
    others = [words.count(n, noun) for n, noun in ((review.concerns, "concern"), (review.cautions, "warning")) if n]
    return "; ".join([", ".join(rules), *others])


def status(review: Review, team: Team, link: str | None, absent: Sequence[str] = (), *, escalated: bool) -> Notice:
    """`absent` are the approvers that it needs and the team doesn't have."""
    waiting = review.status == "awaiting_review"
    decision = review.decisions[-1] if review.status in ("approved", "rejected") else None
    facts = [
        f"File: {one_line(review.file)}",
        review.risk and f"Risk: {review.risk}" + ("" if review.score is None else f", score {review.score}"),
        review.counts and f"Rules: {counts(review)}",
        review.reason and f"Why: {one_line(review.reason)}",
        review.supersedes and f"It supersedes review {review.supersedes}.",
        decision and f"Decided by: {decision.by}",
        waiting and escalated and "A finding escalates to you: it can't be approved without you.",
        waiting and absent and f"It can't be approved until the team has its approver: {one_line(', '.join(absent))}.",
        review.restricted_to and f"Restricted to: {', '.join(review.restricted_to)}",
        review.requester and f"Sent by: {review.requester}",
        f"Review: {review.id}",
        link and f"\n{'Review and decide' if waiting else 'Open it'}:\n{link}",
        link and f"\nThis link is yours alone and lasts {team.link_days} days. Please don't forward it.",
    ]
    return Notice(subject=headline(review), body="\n".join(str(fact) for fact in facts if fact))


def digest(lines: Sequence[tuple[str, Review, str | None]], inbox: str | None) -> Notice:
    def urgency(line: tuple[str, Review, str | None]) -> tuple[float, ...]:
        text, review, _ = line
        needs_someone = bool(text) or review.status in ("awaiting_review", "manual", "failed")
        return not needs_someone, *worst_first_key(review)

    ordered = sorted(lines, key=urgency)
    listed = [
        "\n".join(filter(None, [headline(review), text or one_line(review.reason or counts(review)), link]))
        for text, review, link in ordered[:LISTED]
    ]
    more = [f"{headline(review)[:SHORT]} ({review.id}) {text}".rstrip() for text, review, _ in ordered[LISTED:]]
    subject = headline(lines[0][1]) if len(lines) == 1 else f"{len(lines)} contracts to know about"
    if len(lines) == 1 and lines[0][0]:
        subject = f"Reminder: {one_line(lines[0][1].file)}"
    return Notice(
        subject=subject, body="\n\n".join([*listed, *more, *([f"The team's inbox: {inbox}/"] if inbox else [])])
    )


def backlog(name: str, by_status: Mapping[Status, int], register: str, inbox: str | None, *, again: bool) -> Notice:
    subject = f"Backlog {'still waiting' if again else 'finished'}: {words.count(sum(by_status.values()), 'file')}"
    lines = [f"Backlog: {one_line(name)}", *(f"{HEADLINES[each]}: {count}" for each, count in by_status.items())]
    lines += ["", f"Register: {register}", *([f"Inbox: {inbox}/"] if inbox else [])]
    return Notice(subject=subject, body="\n".join(lines))


def wrote(sender: str, standing: Notice) -> Notice:
    body = f"{sender} has written again. Their words are on the review's page.\n\n{standing.body}"
    return Notice(subject=f"New message. {standing.subject}", body=body)


def backlog_refused(why: str) -> Notice:
    return Notice(subject="The scheduled backlog did not start", body=one_line(why))


def sign_in(link: str) -> Notice:
    body = f"Open this within 15 minutes to sign in. It works once.\n{link}\n\nIf you did not ask for it, ignore it."
    return Notice(subject="Sign in to Firstread", body=body)


def playbook(file: str, refusal: str | None) -> Notice:
    if refusal:
        return Notice(
            subject=f"Playbook refused: {one_line(file)}", body=f"{refusal}\n\nThe last good version stays in use."
        )
    return Notice(
        subject=f"Playbook in use: {one_line(file)}", body="New reviews use it. Paused ones keep their version."
    )


def nobody_may_see(review: Review) -> Notice:
    fix = f"firstread restrict {review.id} --team {review.team} --to ADDRESS"
    body = f"All who may see review {review.id} have left the team. Name another reviewer: {fix}"
    return Notice(subject="A restricted review has no reviewer", body=body)


def for_operator(team: Team, notice: Notice) -> Notice:
    fix = f"This team has no reviewer to tell. Add one: firstread team set --team {team.name} --reviewer ADDRESS"
    return notice.but(body=f"{notice.body}\n\n{fix}")


def one_line(text: str) -> str:
    """A file's name must not be able to pass for a line of the notice."""
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())
