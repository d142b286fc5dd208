"""The posted decision form: saved as a draft, or decided."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from werkzeug import Response

from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused
from firstread.domain.reviews.report import Report
from firstread.domain.reviews.review import Action, Answer
from firstread.web.request import whole_number
from firstread.web.responses import HttpError, as_json, redirect
from firstread.web.review import form, review_page
from firstread.web.visits import Visit
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import access, decide, saved_work
from firstread.workflow.decisions.readiness import problems_in
from firstread.workflow.decisions.saved_work import Work

ACTIONS: tuple[Action, ...] = get_args(Action)
ELSEWHERE = "Changes that you saved in another tab or on another device are now shown too. Look them over, then decide."


class Saved(NamedTuple):
    posted: Work
    merged: Work  # with what other tabs have saved


def autosave(visit: Visit) -> Response:
    if not _is_current(visit):
        raise HttpError(409, "This round has been decided. Reload the page.")
    posted, merged = _saved(visit)
    return as_json(
        {
            "problems": list(problems_in(visit.home, visit.review, merged.answer)),
            "seen": posted.digests,
            "elsewhere": merged != posted,
            "regions": review_page.regions(visit, merged.answer),
        }
    )


def posted(visit: Visit) -> Response:
    """The work is saved first, so that a refusal loses none of it."""
    pressed = visit.request.form.get("action")
    action = next((each for each in ACTIONS if each == pressed), "revise" if pressed == "reread" else None)
    if action is None and pressed != "save":
        raise HttpError(400, "Choose Approve, Reject or Ask for a revision.")
    if not _is_current(visit):
        return decided(visit, action, Answer()) if action else redirect(visit.base)
    own, merged = _saved(visit)
    answer = merged.answer
    if action and merged != own:  # nobody decides on what they have not seen
        return review_page.show(visit, [ELSEWHERE], 409)
    problems = list(problems_in(visit.home, visit.review, answer))
    if pressed == "reread" and answer.context == DealContext():
        problems.append("Change the party, the side or the type first. Nothing else makes it read differently.")
    if problems:
        return review_page.show(visit, problems, 422)
    return decided(visit, action, answer) if action else redirect(visit.base)


def decided(visit: Visit, action: Action, answer: Answer) -> Response:
    home, seen = visit.home, visit.review.but(round=_round_seen(visit))
    try:
        review = decide.decide(home, seen, action, visit.reviewer.email, answer, visit.request.deadline)
    except Refused as refusal:
        visit = replace(visit, review=reviews.get(home, seen.team, seen.id))
        return review_page.show(visit, [str(refusal)], 422 if _is_current(visit) else 409)
    if visit.request.form.get("remember") and answer.context.names:
        _remember(visit, answer.context.names)
    if review.decisions[-1].action in ("revise", "sign_off") and visit.by_link:
        # Whoever spent this round's link goes on to the next round without a trip to their mail.
        link = access.review_link(home, visit.team, visit.reviewer, seen.but(round=seen.round + 1))
        return redirect(visit.request.url(link.removeprefix(home.base_url())))
    return redirect(visit.base)


def _remember(visit: Visit, names: Sequence[str]) -> None:
    """Only an entity's own name: "Customer" is someone else in the next contract."""
    report = reviews.report(visit.home, visit.review) or Report()
    entities = [each.name for each in report.parties if each.name in names and each.name]
    teams.remember_names(visit.home, visit.team.name, entities, picked=True)


def _round_seen(visit: Visit) -> int:
    """A link is bound to its round. Signed in, the form says which round it showed."""
    return visit.round if visit.by_link else whole_number(visit.request.form.get("round"))


def _is_current(visit: Visit) -> bool:
    return visit.may_decide and _round_seen(visit) == visit.review.round


def _saved(visit: Visit) -> Saved:
    home, review, fields = visit.home, visit.review, visit.request.form
    work = form.read_work(fields, reviews.report(home, review) or Report(), lambda: reviews.document(home, review))
    return Saved(work, saved_work.save(home, review, visit.reviewer.email, work, form.seen(fields)))
