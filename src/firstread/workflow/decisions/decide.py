"""Decisions: recorded once, before anything resumes."""

import time
from collections import Counter
from contextlib import suppress

from firstread.domain.errors import NotFound, Refused
from firstread.domain.finding import Choice, Finding
from firstread.domain.ports import Home
from firstread.domain.review import Action, Answer, Decision, Review
from firstread.review.files import ReviewFiles
from firstread.workflow import reviews, teams, timers
from firstread.workflow.advance import advance
from firstread.workflow.intake import submit
from firstread.workflow.notices import notices, wording

PAST = {"approve": "approved", "reject": "rejected", "revise": "sent back for revision"}


def decide(
    home: Home, review: Review, action: Action, by: str, answer: Answer | None = None, deadline: float | None = None
) -> Review:
    """Decides `review.round` and no other. If the result `is_working`, the decision stands and a worker finishes it."""
    decision = Decision(action=action, round=review.round, by=by, at=home.now(), answer=answer or Answer())
    _check_open(review, decision)
    _check_answer(home, review, decision)
    timers.watch(home, review.team, review.id)

    def recorded(stored: Review) -> Review:
        _check_open(stored, decision)
        return stored.but(status="running", decisions=(*stored.decisions, decision))

    review = reviews.update(home, review, recorded)
    if action != "revise" and (deadline is None or deadline > time.time()):
        with suppress(Exception):  # the decision stands; the worker meets the fault again, and reports it
            review = advance(home, review.team, review.id, deadline)
    if review.is_working:
        submit.enqueue(home, review)
    return review


def reassign(home: Home, review: Review, email: str | None) -> Review:
    """None gives it back to the whole team."""
    reviewer = teams.get(home, review.team).reviewer(email or "")
    if email and reviewer is None:
        raise NotFound(f"{email} is not a reviewer in team {review.team}.")
    timers.watch(home, review.team, review.id)

    def assigned(stored: Review) -> Review:
        moved = stored.but(assignee=reviewer and reviewer.email)
        told = tuple(notice for notice in stored.told if notice != notices.invitation(moved))
        return stored if moved == stored else moved.but(told=told)

    review = reviews.update(home, review, assigned)
    submit.enqueue(home, review)
    return review


def save_draft(home: Home, review: Review, by: str, answer: Answer) -> None:
    home.blobs.put(_draft_key(home, review, by), answer.model_dump_json().encode())


def draft(home: Home, review: Review, by: str) -> Answer:
    """This reviewer's work in progress on this round."""
    try:
        return Answer.model_validate_json(home.blobs.get(_draft_key(home, review, by)))
    except NotFound:
        return Answer()


def _draft_key(home: Home, review: Review, by: str) -> str:
    return f"{ReviewFiles(home.blobs, review).prefix}draft-{review.round}-{by.encode().hex()[:200]}.json"


def _check_open(review: Review, decision: Decision) -> None:
    if review.status == "superseded":
        raise Refused(f"{review.file} was superseded by review {review.superseded_by}.")
    if 0 < decision.round <= len(review.decisions):
        first = review.decisions[decision.round - 1]
        raise Refused(
            f"{review.file} was already {PAST[first.action]} by {first.by}, so your decision was not recorded."
        )
    if not review.is_open_for_decision or review.round != decision.round:
        raise Refused(f"{review.file} is not waiting for a decision ({wording.HEADLINES[review.status].lower()}).")


def _check_answer(home: Home, review: Review, decision: Decision) -> None:
    answer, team = decision.answer, teams.get(home, review.team)
    approvers = [approver.email for approver in teams.approvers(team, review)]
    if decision.action == "approve" and approvers and decision.by not in approvers:
        raise Refused(f"A finding in {review.file} escalates to {' or '.join(approvers)}, who must approve it.")
    if decision.action == "revise" and answer.but(notes=answer.notes.strip()) == Answer():
        raise Refused(f"Say what to revise in {review.file}: a note, or a choice on a finding.")
    if decision.action != "revise" and answer.context.model_dump(exclude_defaults=True):
        raise Refused("A new type, side or party changes the findings: ask for a revision, then decide.")
    if answer.context.playbook or answer.context.executed or answer.context.from_uploader:
        raise Refused("The playbook, and whether the contract is signed, can't be changed at the gate.")
    if answer.context.follows:
        reviews.get(home, review.team, answer.context.follows)
    files = ReviewFiles(home.blobs, review)
    findings = {each.rule: each for each in files.report(review.report).findings} if answer.choices else {}
    times = Counter(choice.rule for choice in answer.choices)
    for choice in answer.choices:
        if problem := "has two choices" if times[choice.rule] > 1 else _fault_in(choice, findings.get(choice.rule)):
            raise Refused(f"In the review of {review.file}, the rule {choice.rule} {problem}.")
    for passage in filter(None, (addition.passage for addition in answer.additions)):
        if not 0 <= passage.start < passage.end <= len(files.document().text):
            raise Refused(f"An added finding points outside the text of {review.file}.")


def _fault_in(choice: Choice, finding: Finding | None) -> str | None:
    if finding is None:
        return "has no finding"
    if choice.action == "fallback" and choice.fallback not in range(len(finding.fallbacks)):
        return "has no such fallback"
    if choice.action == "reword" and not (choice.wording or "").strip():
        return "needs the new wording"
    if choice.action == "settle" and choice.verdict in (None, "unsure"):
        return "needs a verdict to be settled"
    return None
