"""A team's inbox: what is waiting, for how long and for whom; and deciding or reassigning many at once."""

import time
from collections.abc import Iterable

from werkzeug import Response

from firstread.domain.errors import Refused
from firstread.domain.reviews.review import Review
from firstread.outputs.words import count
from firstread.web.pages import page
from firstread.web.request import Request, whole_number
from firstread.web.responses import HttpError, as_json, redirect
from firstread.web.team import filters
from firstread.web.team.listing import ORDERS, PAGE, VIEWS, listing
from firstread.workflow.decisions import decide, escalation, saved_work
from firstread.workflow.decisions.access import Member

FILTERS = ("view", *filters.NAMES, "order")
PAST = {"approve": "approved", "reject": "rejected", "reassign": "reassigned", "dismiss": "dismissed"}
DONE = {  # by the query key that counts them; the page's script takes these out of the address once they are shown
    **{past: past for past in (*PAST.values(), "uploaded")},
    "known": "had been sent before",
    "unreadable": "could not be taken in",
}


def show(
    request: Request, member: Member, refusals: tuple[str, ...] = (), done: dict[str, int] | None = None
) -> Response:
    query = request.query
    view = query["view"] if query.get("view") in (*VIEWS, "all") else "open"
    order = query["order"] if query.get("order") in ORDERS else "worst" if view == "open" else "newest"
    done = done or {name: whole_number(query.get(name)) for name in DONE}
    found = listing(request, member.viewer(request.home), view, order)
    working = [review for review in found.reviews if review.is_working]
    return page(
        request,
        "inbox.html",
        status=409 if refusals else 200,
        member=member,
        listing=found,
        progress=request.url("/inbox/progress", ids=" ".join(review.id for review in working)) if working else None,
        stamp=_stamp(working),
        done_keys=" ".join(DONE),
        view=view,
        order=order,
        reviewers=[(reviewer.email, reviewer.email) for reviewer in member.team.reviewers],
        filters=_filters(request),
        approvers=lambda review: escalation.named(request.home, member.team, review.approvers),
        done=[f"{count(number, 'contract')} {DONE[name]}." for name, number in done.items() if number],
        refusals=refusals,
    )


def progress(request: Request, member: Member) -> Response:
    """What the page polls while any of its rows is being worked on."""
    ids = request.query.get("ids", "").split()[:PAGE]
    return as_json({"stamp": _stamp(filter(None, map(member.viewer(request.home).find, ids)))})


def act(request: Request, member: Member) -> Response:
    """Each is recorded on its own, and workers finish them; one that is refused doesn't stop the rest."""
    action = request.form.get("action", "")
    past = PAST.get(action)
    if past is None:
        raise HttpError(400, "Choose Approve, Reject, Reassign or Dismiss.")
    picked = {name.removeprefix("pick."): seen for name, seen in request.form.items() if name.startswith("pick.")}
    refusals, done = [] if picked else ["Tick the contracts first."], 0
    for number, (review_id, seen) in enumerate(picked.items()):
        if time.time() > request.deadline:
            refusals.append(f"Time ran out with {len(picked) - number} left as they were. Tick them again.")
            break
        try:
            review = member.viewer(request.home).get(review_id)
            if remark := _act_on(request, member, review, action, whole_number(seen)):
                refusals.append(remark)
            else:
                done += 1
        except Refused as refusal:
            refusals.append(str(refusal))
    if refusals:
        return show(request, member, tuple(refusals), {past: done})
    return redirect(request.url("/inbox", **_filters(request), **{past: done}))


def _act_on(request: Request, member: Member, review: Review, action: str, round_seen: int) -> str | None:
    """What to say instead, if it can't be counted as done."""
    home, by = request.home, member.reviewer.email
    if action == "reassign":
        if not review.is_open_for_decision:
            return f"{review.file} is no longer waiting, so it was not reassigned."
        moved = decide.reassign(home, review, request.form.get("to") or None)
        already = f"{review.file} was already with {review.assignee or 'the whole team'}."
        return already if moved.assignee == review.assignee else None
    if action == "dismiss":
        decide.dismiss(home, review)
        return None
    answer = saved_work.load(home, review, by).answer  # choices already made on its page still count
    seen = review.but(round=round_seen)
    review = decide.decide(home, seen, "approve" if action == "approve" else "reject", by, answer, deadline=0)
    is_partial = review.decisions[-1].action == "sign_off"
    return f"{review.file} is approved in part, and now waits for an approver." if is_partial else None


def _stamp(working: Iterable[Review]) -> str:
    return " ".join(review.status for review in working)


def _filters(request: Request) -> dict[str, str]:
    return {name: request.query[name] for name in FILTERS if request.query.get(name)}
