"""After the first read of one review: questions, what changed, its history, and running it again."""

from werkzeug import Response

from firstread.domain.deal import DealContext
from firstread.domain.reviews.comparison import Comparison
from firstread.web.request import whole_number
from firstread.web.responses import redirect
from firstread.web.review import decisions
from firstread.web.team.listing import listing
from firstread.web.visits import Visit
from firstread.workflow import reviews
from firstread.workflow.decisions import decide, history, saved_work
from firstread.workflow.intake import submit
from firstread.workflow.portfolio import questions
from firstread.workflow.retry import retry

CHANGES_A_PAGE = 200
CANDIDATES = 8


def ask(visit: Visit) -> Response:
    """Posted, because a question is confidential, and may cost money."""
    question = visit.request.form.get("question", "")
    [reply] = questions.ask(visit.home, visit.review, [question], visit.request.deadline)
    return visit.page("answer.html", reply=reply)


def changes(visit: Visit) -> Response:
    home, review, query = visit.home, visit.review, visit.request.query
    report, viewer, other = reviews.report(home, review), visit.viewer(home), None
    comparison = report.comparison if report else None
    if query.get("with"):
        other = visit.signed_in().viewer(home).get(query["with"])
        comparison = questions.compare(home, other, review)
    untracked_first = (comparison or Comparison()).by_interest
    start = whole_number(query.get("from"))
    candidates = listing(visit.request, viewer, "all", "newest").reviews if visit.member else []
    candidates.sort(key=lambda each: not set(each.counterparties) & set(review.counterparties))
    return visit.page(
        "changes.html",
        comparison=comparison,
        other=other,
        lookalike=viewer.find((comparison and comparison.resembles) or ""),
        changes=untracked_first[start : start + CHANGES_A_PAGE],
        more=start + CHANGES_A_PAGE if start + CHANGES_A_PAGE < len(untracked_first) else None,
        titles={finding.rule: finding.title for finding in report.findings} if report else {},
        candidates=[each for each in candidates if each.id != review.id and each.report][:CANDIDATES],
    )


def follows(visit: Visit) -> Response:
    """Names the last draft, whose text is then shown here. A link's holder may name only the one already suggested."""
    named, report = visit.request.form.get("earlier", ""), reviews.report(visit.home, visit.review)
    if not (report and report.comparison and report.comparison.resembles == named):
        visit.signed_in()
    earlier = visit.viewer(visit.home).get(named)
    answer = saved_work.load(visit.home, visit.review, visit.reviewer.email).answer
    context = answer.context.overridden_by(DealContext(follows=earlier.id))
    return decisions.decided(visit, "revise", answer.but(context=context))


def replay(visit: Visit) -> Response:
    return visit.page("history.html", moments=history.history(visit.home, visit.review))


def rerun(visit: Visit) -> Response:
    visit.signed_in()
    again = history.rerun(visit.home, visit.review, whole_number(visit.request.form.get("step")))
    submit.enqueue(visit.home, again)
    return redirect(visit.request.url(f"/reviews/{again.id}"))


def try_again(visit: Visit) -> Response:
    visit.signed_in()
    again = retry(visit.home, visit.review)
    for review in again:
        submit.enqueue(visit.home, review)
    return redirect(visit.base)


def dismiss(visit: Visit) -> Response:
    decide.dismiss(visit.home, visit.review)
    return redirect(visit.base)
