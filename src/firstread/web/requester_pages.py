"""For someone in the business: sending a contract to legal, and following their own."""

from itertools import islice

from werkzeug import Response

from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused
from firstread.domain.reviews.submission import MAX_WORDS, Submission, Words
from firstread.web.pages import page
from firstread.web.request import Request, whole_number
from firstread.web.responses import as_json, redirect, result_file
from firstread.web.team import uploads
from firstread.workflow.intake.submit import Order
from firstread.workflow.requesters.requester import Requester

SHOWN = 200


def index(request: Request, requester: Requester, problem: str | None = None) -> Response:
    contracts = sorted(islice(requester.all(), SHOWN), key=lambda each: each.sent, reverse=True)
    sent = whole_number(request.query.get("uploaded"))
    return _page(request, requester, "requester_list.html", problem, contracts=contracts, sent=sent)


def show(request: Request, requester: Requester, key: str) -> Response:
    return _page(request, requester, "requester_contract.html", None, contract=requester.get(key))


def file(request: Request, requester: Requester, key: str, name: str) -> Response:
    return result_file(request.home, requester.files(key), name)


def send(request: Request, requester: Requester) -> Response:
    try:
        taken = uploads.take(request, requester.team, request.files, _order(request, requester), request.form)
    except Refused as refusal:
        return index(request, requester, str(refusal))
    return redirect(request.url(f"/requests/{taken[0].id}" if len(taken) == 1 else "/requests"))


def check(request: Request, requester: Requester) -> Response:
    _order(request, requester)
    return as_json({})


def presigned(request: Request, requester: Requester) -> Response:
    return uploads.bucket_form(request, requester.team, _order(request, requester), request.form)


def _order(request: Request, requester: Requester) -> Order:
    """They describe the deal in words, for a person. They set nothing that a rule reads."""
    words, last = Words.of(request.form.get("words", ""), request.home.now()), request.form.get("after")
    return Order(
        DealContext(from_uploader=True),
        submission=Submission(requester=requester.email, words=words),
        in_reply_to=(requester.get(last).id,) if last else (),
    )


def _page(request: Request, requester: Requester, template: str, problem: str | None, **values: object) -> Response:
    bucket = uploads.bucket_origin(request.home, requester.team)
    return page(
        request,
        template,
        status=422 if problem else 200,
        uploads_to=bucket,
        is_direct=bool(bucket),
        email=requester.email,
        address=request.home.mailer.address(requester.team) if request.home.mailer else None,
        problem=problem,
        typed=request.form,
        max_words=MAX_WORDS,
        megabytes=uploads.MEGABYTES,
        **values,
    )
