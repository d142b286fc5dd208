"""Who may see one review."""

from werkzeug import Response

from firstread.domain.errors import Refused
from firstread.web.responses import redirect
from firstread.web.team.uploads import people_in
from firstread.web.visits import Visit
from firstread.workflow.decisions import restrictions


def show(visit: Visit, problem: str | None = None) -> Response:
    shut_out = restrictions.shut_out(visit.home, visit.review)
    return visit.page("access.html", 422 if problem else 200, problem=problem, shut_out=shut_out)


def change(visit: Visit) -> Response:
    """Never by a link alone, which may have been forwarded."""
    home, form = visit.home, visit.request.form
    viewer = visit.signed_in().viewer(home)
    try:
        people = restrictions.named_by(viewer, people_in(form, viewer))
    except Refused as refusal:
        return show(visit, str(refusal))
    review = restrictions.restrict(home, visit.review, people)
    if form.get("drop_requester"):
        restrictions.drop_requester(home, review)
    return redirect(f"{visit.base}/access")
