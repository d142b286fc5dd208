"""Decisions: recorded once, before anything resumes."""

import logging
import time
from collections.abc import Sequence

from firstread.domain.errors import NotFound, NotStored, Refused
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Action, Answer, Decision, Review
from firstread.workflow import reviews, teams, timers
from firstread.workflow.advance import advance
from firstread.workflow.decisions import escalation, preview, restrictions
from firstread.workflow.decisions.readiness import problems_in
from firstread.workflow.intake import submit
from firstread.workflow.notices import wording
from firstread.workflow.viewers import Viewer

log = logging.getLogger(__name__)

PAST = {"approve": "approved", "reject": "rejected", "revise": "sent back for revision", "sign_off": "approved in part"}


def decide(
    home: Home, review: Review, action: Action, by: str, answer: Answer | None = None, deadline: float | None = None
) -> Review:
    """Decides `review.round` and no other. If the result `is_working`, the decision stands and a worker finishes it."""
    decision = Decision(action=action, round=review.round, by=by, at=home.now(), answer=answer or Answer())
    _check_open(review, decision)
    _check_answer(home, review, decision)
    decision = _as_approvers_allow(home, review, decision) if action == "approve" else decision
    timers.watch(home, review.team, review.id)

    def recorded(stored: Review) -> Review:
        _check_open(stored, decision)
        return stored.but(status="running", decisions=(*stored.decisions, decision))

    review = reviews.update(home, review, recorded)
    _forget_wrong_party(home, review, decision.answer.context.names)
    if action != "revise" and (deadline is None or deadline > time.time()):
        try:
            review = advance(home, review.team, review.id, deadline)
        except NotStored as fault:  # its alarm is set, so the sweeper too will finish it
            raise NotStored(f"{fault} The decision is recorded. Mend that, then run: firstread retry") from None
        except Exception as fault:  # the decision stands; whoever finishes it meets the fault again, and reports it
            log.warning("A decision is recorded, and its first try at finishing met %s", type(fault).__name__)
    if review.is_working:
        submit.enqueue(home, review)
    return review


def cut_short(home: Home, review: Review, action: Action, answer: Answer) -> Review | None:
    """The review, ready to be finished, if this very decision was recorded and its work was not completed."""
    last = review.decisions[-1] if review.decisions else None
    if last is None or action != ("approve" if last.action == "sign_off" else last.action):
        return None
    if answer not in (last.answer, Answer()):
        return None
    return submit.requeue(home, review) if review.status == "failed" else review if review.is_working else None


def reassign(home: Home, review: Review, email: str | None) -> Review:
    """None gives it back to the whole team."""
    reviewer = teams.get(home, review.team).reviewer(email or "")
    if email and reviewer is None:
        raise NotFound(f"{email} is not a reviewer in team {review.team}.")
    if reviewer and not Viewer.of(home, review.team, reviewer).may_see(review):
        raise Refused(f"{review.file} is restricted, and {reviewer.email} may not see it.")
    timers.watch(home, review.team, review.id)

    def assigned(stored: Review) -> Review:
        moved = stored.but(assignee=reviewer and reviewer.email)
        told = tuple(notice for notice in stored.told if notice != moved.invitation)
        return stored if moved == stored else moved.but(told=told)

    review = reviews.update(home, review, assigned)
    submit.enqueue(home, review)
    return review


def dismiss(home: Home, review: Review) -> Review:
    """Takes a failed or handed-off file off the list of those that need a person. Nothing is erased."""

    def dismissed(stored: Review) -> Review:
        if stored.status not in ("failed", "manual") or stored.dismissed:
            raise Refused(f"{stored.file} is not waiting for a person, so there is nothing to dismiss.")
        return stored.but(dismissed=True)

    return reviews.update(home, review, dismissed)


def _forget_wrong_party(home: Home, review: Review, ours: Sequence[str]) -> None:
    parties = (reviews.report(home, review) or Report()).parties if ours else ()
    others = [party for party in parties if party.name not in ours and party.label not in ours]
    if len(others) < len(parties):
        teams.forget_picked(home, review.team, [party.name for party in others if party.name])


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


def _as_approvers_allow(home: Home, review: Review, decision: Decision) -> Decision:
    """Whoever approves settles what is theirs to. If an approver's findings are left, the review goes on to them."""
    team = teams.get(home, review.team)
    outcome = preview.outcome(home, review, reviews.report(home, review) or Report(), decision.answer)
    needed = escalation.outstanding(home, team, review, outcome)
    signed = {each.approver: each.digest for each in needed if decision.by in each.people}
    others = [each for each in needed if each.approver not in signed]
    if others and not signed and decision.answer == Answer():  # there is nothing to pass on
        fixes = "".join(f" To add them: {escalation.remedy(team, e.approver)}" for e in others if not e.people)
        fixes += "".join(f" It is restricted, and {who} may not see it." for who in restrictions.shut_out(home, review))
        raise Refused(f"{review.file} waits for an approver. {escalation.in_words(others)}{fixes}")
    return decision.but(signed=signed, action="sign_off" if others else "approve")


def _check_answer(home: Home, review: Review, decision: Decision) -> None:
    answer = decision.answer
    if decision.action == "revise" and answer.but(notes=answer.notes.strip()) == Answer():
        raise Refused(f"Say what to revise in {review.file}: a note, or a choice on a finding.")
    if decision.action != "revise" and answer.context.model_dump(exclude_defaults=True):
        raise Refused("A new type, side or party changes the findings: ask for a revision, then decide.")
    if answer.context.playbook or answer.context.executed or answer.context.from_uploader:
        raise Refused("The playbook, and whether the contract is signed, can't be changed at the gate.")
    if answer.context.follows:
        is_reviewer = teams.get(home, review.team).reviewer(decision.by) is not None
        Viewer(home, review.team, decision.by, sees_all=not is_reviewer).get(answer.context.follows)
    if problem := next(problems_in(home, review, answer), None):
        raise Refused(problem)
