"""The posted decision form: saved as a draft, or decided."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from firstread.domain.errors import Refused
from firstread.domain.report import Report
from firstread.domain.review import Action, Answer
from firstread.web import review_page
from firstread.web.exchange import Denied, Reply, as_json, redirect, whole_number
from firstread.web.form import Posted, read_answer
from firstread.web.visits import Visit
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import access, decide


def autosave(visit: Visit) -> Reply:
    if not _is_current(visit):
        raise Denied(409, "This round has been decided. Reload the page.")
    return as_json({"problems": _saved(visit).problems})


def posted(visit: Visit) -> Reply:
    """The work is saved first, so that a refusal loses none of it."""
    pressed = visit.request.form.get("action")
    action = next((action for action in get_args(Action) if action == pressed), None)
    if action is None and pressed != "save":
        raise Denied(400, "Choose Approve, Reject or Ask for a revision.")
    answer, problems = _saved(visit) if _is_current(visit) else Posted(Answer(), [])
    if problems:
        return review_page.show(visit, problems, 422)
    return decided(visit, action, answer) if action else redirect(visit.base)


def decided(visit: Visit, action: Action, answer: Answer) -> Reply:
    home, seen = visit.home, visit.review.but(round=_round_seen(visit))
    try:
        decide.decide(home, seen, action, visit.reviewer.email, answer, visit.request.deadline)
    except Refused as refusal:
        now = replace(visit.invitation, review=reviews.get(home, seen.team, seen.id))
        visit = replace(visit, invitation=now)
        return review_page.show(visit, [str(refusal)], 422 if _is_current(visit) else 409)
    if visit.request.form.get("remember") and answer.context.names:
        _remember(visit, answer.context.names)
    if action == "revise" and visit.by_link:
        # Whoever spent this round's link goes on to the next round without a trip to their mail.
        link = access.review_link(home, visit.team, visit.reviewer, seen.but(round=seen.round + 1))
        return redirect(visit.request.url(link.removeprefix(home.base_url())))
    return redirect(visit.base)


def _remember(visit: Visit, names: Sequence[str]) -> None:
    """Only an entity's own name: "Customer" is someone else in the next contract."""
    report = reviews.report(visit.home, visit.review) or Report()
    teams.remember_names(
        visit.home, visit.team.name, [each.name for each in report.parties if each.name in names and each.name]
    )


def _round_seen(visit: Visit) -> int:
    """A link is bound to its round. Signed in, the form says which round it showed."""
    return visit.round if visit.by_link else whole_number(visit.request.form.get("round"))


def _is_current(visit: Visit) -> bool:
    return visit.may_decide and _round_seen(visit) == visit.review.round


def _saved(visit: Visit) -> Posted:
    home, review = visit.home, visit.review
    report = reviews.report(home, review) or Report()
    read = read_answer(visit.request.form, report, lambda: reviews.document(home, review))
    decide.save_draft(home, review, visit.reviewer.email, read.answer)
    return read
