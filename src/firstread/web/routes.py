"""Every address, by who may use it. GET only ever shows."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from werkzeug import Response

from firstread.web import api, requester_pages, sign_in, visits
from firstread.web.playbooks import pages as playbook_pages
from firstread.web.playbooks import rules as playbook_rules
from firstread.web.request import Request
from firstread.web.responses import redirect
from firstread.web.review import access_page, decisions, follow_up, review_page
from firstread.web.tables import research_pages, table_pages
from firstread.web.team import dates_pages, inbox, search_page, team_pages, uploads

Handler = Callable[..., Response]
JSON = True


class Route(NamedTuple):
    method: str
    rule: str
    handler: Handler
    is_json: bool = False  # and so are its errors


PUBLIC = (
    Route("GET", "/", lambda request: redirect(request.url("/inbox"))),
    Route("GET", "/signin", sign_in.form),
    Route("POST", "/signin", sign_in.send_link),
    Route("GET", "/signin/<token>", sign_in.confirm),
    Route("POST", "/signin/<token>", sign_in.sign_in),
    Route("GET", "/requests/signin/<token>", sign_in.confirm_requester),
    Route("POST", "/requests/signin/<token>", sign_in.sign_in_requester),
    Route("POST", "/signout", sign_in.sign_out),
    Route("POST", "/r/<token>/renew", sign_in.renew),
)
# Under /r/<token> for the holder of a link, and under /reviews/<id> for whoever is signed in.
REVIEW = (
    Route("GET", "", review_page.show),
    Route("POST", "", decisions.posted),
    Route("POST", "/draft", decisions.autosave, JSON),
    Route("GET", "/progress", review_page.progress, JSON),
    Route("GET", "/files/<name>", review_page.file),
    Route("POST", "/ask", follow_up.ask),
    Route("GET", "/changes", follow_up.changes),
    Route("POST", "/follows", follow_up.follows),
    Route("GET", "/history", follow_up.replay),
    Route("POST", "/rerun", follow_up.rerun),
    Route("POST", "/retry", follow_up.try_again),
    Route("POST", "/dismiss", follow_up.dismiss),
    Route("GET", "/calendar", dates_pages.calendar),
    Route("GET", "/dates", dates_pages.show),
    Route("POST", "/dates", dates_pages.posted),
    Route("GET", "/access", access_page.show),
    Route("POST", "/access", access_page.change),
)
TEAM = (
    Route("GET", "/inbox", inbox.show),
    Route("POST", "/inbox", inbox.act),
    Route("GET", "/inbox/progress", inbox.progress, JSON),
    Route("GET", "/upload", uploads.form),
    Route("POST", "/upload", uploads.upload),
    Route("POST", "/upload/check", uploads.check, JSON),
    Route("POST", "/upload/forms", uploads.presigned, JSON),
    Route("GET", "/search", search_page.find),
    Route("GET", "/deadlines", dates_pages.coming),
    Route("GET", "/deadlines/calendar", dates_pages.team_calendar),
    Route("GET", "/backlogs", team_pages.backlogs),
    Route("GET", "/backlogs/progress", team_pages.backlog_progress, JSON),
    Route("GET", "/backlogs/<key>/files/<name>", team_pages.backlog_file),
    Route("GET", "/overrides", team_pages.overrides),
    Route("GET", "/tables", table_pages.index),
    Route("POST", "/tables", table_pages.create),
    Route("GET", "/tables/<key>", table_pages.show),
    Route("POST", "/tables/<key>", table_pages.change),
    Route("GET", "/tables/<key>/progress", table_pages.progress, JSON),
    Route("GET", "/tables/<key>/xlsx", table_pages.export),
    Route("GET", "/tables/<key>/rows/<row_key>/<asked>", table_pages.cell),
    Route("POST", "/tables/<key>/rows/<row_key>/<asked>", table_pages.correct),
    Route("POST", "/questions/forget", table_pages.forget_questions),
    Route("GET", "/research", research_pages.index),
    Route("POST", "/research", research_pages.create),
    Route("GET", "/research/<key>", research_pages.show),
    Route("POST", "/research/<key>", research_pages.decide),
    Route("GET", "/research/<key>/progress", research_pages.progress, JSON),
    Route("GET", "/research/<key>/report/<kind>", research_pages.report),
    Route("POST", "/references", research_pages.change_references),
    Route("GET", "/playbooks", playbook_pages.index),
    Route("POST", "/playbooks", playbook_pages.upload),
    Route("GET", "/playbooks/<key>", playbook_pages.show),
    Route("POST", "/playbooks/<key>", playbook_pages.act),
    Route("GET", "/playbooks/<key>/file", playbook_pages.as_file),
    Route("GET", "/playbooks/<key>/rule", playbook_rules.show),
    Route("POST", "/playbooks/<key>/rule", playbook_rules.posted),
)
REQUESTER = (
    Route("GET", "/requests", requester_pages.index),
    Route("POST", "/requests", requester_pages.send),
    Route("POST", "/requests/check", requester_pages.check, JSON),
    Route("POST", "/requests/forms", requester_pages.presigned, JSON),
    Route("GET", "/requests/<key>", requester_pages.show),
    Route("GET", "/requests/<key>/files/<name>", requester_pages.file),
)
API = (
    Route("GET", "/reviews", api.index),
    Route("POST", "/reviews", api.submit),
    Route("POST", "/uploads", uploads.presigned),
    Route("GET", "/reviews/<key>", api.read),
    Route("GET", "/reviews/<key>/text", api.text),
    Route("GET", "/reviews/<key>/files/<name>", api.file),
    Route("POST", "/reviews/<key>/decision", api.decision),
    Route("POST", "/reviews/<key>/ask", api.ask),
    Route("POST", "/reviews/<key>/restrict", api.restrict),
)


def guarded() -> Iterator[Route]:
    """Each route behind its check. Every handler then takes the request and the parts of its path."""
    yield from PUBLIC
    for route in REVIEW:
        yield route._replace(rule=f"/r/<key>{route.rule}", handler=_at_review(visits.by_link, route.handler))
        yield route._replace(rule=f"/reviews/<key>{route.rule}", handler=_at_review(visits.by_sign_in, route.handler))
    for route in TEAM:
        yield route._replace(handler=_as_member(visits.signed_in, route.handler))
    for route in REQUESTER:
        yield route._replace(handler=_as_member(visits.requester, route.handler))
    for route in API:
        yield Route(route.method, f"/api{route.rule}", _as_member(visits.by_key, route.handler), JSON)


def _at_review(check: Callable[[Request, str], visits.Visit], handler: Handler) -> Handler:
    return lambda request, key, **parts: handler(check(request, key), **parts)


def _as_member(check: Callable[[Request], object], handler: Handler) -> Handler:
    return lambda request, **parts: handler(request, check(request), **parts)
