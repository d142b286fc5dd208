"""JSON routes for programs: submit, read and decide. A key acts as the reviewer to whom it was given."""

from typing import TypeVar

from pydantic import ValidationError
from werkzeug import Response

from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused
from firstread.domain.model import Model
from firstread.domain.reviews.review import Action, Answer, Review
from firstread.outputs.summary import summary
from firstread.outputs.words import STATUSES
from firstread.web.request import Request
from firstread.web.responses import HttpError, as_json, download, result_file
from firstread.web.team import uploads
from firstread.web.team.filters import MONTH
from firstread.web.team.listing import ORDERS, listing
from firstread.workflow import reviews
from firstread.workflow.decisions import decide, restrictions
from firstread.workflow.decisions.access import Member
from firstread.workflow.portfolio import questions

M = TypeVar("M", bound=Model)


class PostedDecision(Answer):
    action: Action
    round: int  # the one that the program read, so that it never decides what it hasn't seen


class PostedQuestion(Model):
    question: str


class PostedReaders(Model):
    to: tuple[str, ...]


def submit(request: Request, member: Member) -> Response:
    if request.http.mimetype == "multipart/form-data":
        files, written = request.files, {**request.query, **request.form}
    else:
        files, written = [File(name=request.query.get("name", ""), data=request.http.get_data())], dict(request.query)
    taken = uploads.take(request, member.team.name, files, uploads.order_from(request, member, written), written)
    return as_json({"reviews": [_summary(request, review, brief=True) for review in taken]}, 202)


def index(request: Request, member: Member) -> Response:
    status = request.query.get("status") or "all"
    if status not in ("all", *STATUSES):
        raise Refused(f"The status must be one of {', '.join(STATUSES)}.")
    if request.query.get("month") and not MONTH.fullmatch(request.query["month"]):
        raise Refused("Write the month as 2027-01.")
    order = request.query.get("order") or "newest"
    if order not in ORDERS:
        raise Refused(f"The order must be one of {', '.join(ORDERS)}.")
    found = listing(request, member.viewer(request.home), status, order)
    rows = [_summary(request, review, brief=True) for review in found.reviews]
    return as_json(
        {"reviews": rows, "page": found.page, "pages": found.pages, "total": found.total, "whole": found.is_whole}
    )


def read(request: Request, member: Member, key: str) -> Response:
    return as_json(_summary(request, member.viewer(request.home).get(key)))


def text(request: Request, member: Member, key: str) -> Response:
    document = reviews.document(request.home, member.viewer(request.home).get(key))
    if document is None:
        raise NotFound("This contract has not been read.")
    return download(File(name=f"{key}.txt", data=document.text.encode()), "text/plain")


def file(request: Request, member: Member, key: str, name: str) -> Response:
    return result_file(request.home, member.viewer(request.home).get(key).outputs, name)


def decision(request: Request, member: Member, key: str) -> Response:
    home, posted = request.home, _parsed(request, PostedDecision)
    review = member.viewer(home).get(key).but(round=posted.round)
    answer = Answer(**{name: getattr(posted, name) for name in Answer.model_fields})
    try:
        review = decide.decide(home, review, posted.action, member.reviewer.email, answer, request.deadline)
    except Refused as refusal:
        now = member.viewer(home).get(key)
        raise HttpError(422 if now.is_open_for_decision and now.round == posted.round else 409, str(refusal)) from None
    return as_json(_summary(request, review), 202 if review.is_working else 200)


def ask(request: Request, member: Member, key: str) -> Response:
    review = member.viewer(request.home).get(key)
    [reply] = questions.ask(request.home, review, [_parsed(request, PostedQuestion).question], request.deadline)
    return as_json(reply.model_dump(mode="json"))


def restrict(request: Request, member: Member, key: str) -> Response:
    viewer = member.viewer(request.home)
    review, people = viewer.get(key), _parsed(request, PostedReaders).to
    review = restrictions.restrict(request.home, review, restrictions.named_by(viewer, people))
    return as_json({"id": review.id, "restricted_to": review.restricted_to})


def _parsed(request: Request, kind: type[M]) -> M:
    try:
        return kind.model_validate_json(request.http.get_data())
    except ValidationError as error:
        problem = error.errors()[0]
        raise Refused(f"{'.'.join(map(str, problem['loc'])) or 'The body'}: {problem['msg']}.") from None


def _summary(request: Request, review: Review, *, brief: bool = False) -> object:
    """Its link needs a sign-in: a program never holds a pass that would let another decide."""
    base = request.home.base_url()
    outputs = {name: f"{base}/api/reviews/{review.id}/files/{name}" for name in review.outputs}
    report = None if brief else reviews.report(request.home, review)
    line = summary(review, report, f"{base}/reviews/{review.id}", outputs)
    # An empty list would read as "nothing found".
    unloaded = (
        {"findings", "concerns", "warnings", "not_supplied", "unheeded_notes", "side", "playbook"} if brief else None
    )
    return line.model_dump(mode="json", exclude=unloaded)
