"""The pages and the API as one WSGI application, for both homes."""

import gzip
import logging
import time
import traceback
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug import Response
from werkzeug.exceptions import HTTPException
from werkzeug.routing import Map, Rule

from firstread.domain.errors import FirstreadError, NotFound, NotStored
from firstread.domain.ports import Home
from firstread.web import routes, sign_in, visits
from firstread.web.pages import message
from firstread.web.request import HttpRequest, Request
from firstread.web.responses import HttpError, as_json, redirect
from firstread.web.routes import Route
from firstread.workflow.decisions import access

SECONDS = 24  # the function has 29
STATUSES: dict[type[FirstreadError], int] = {NotFound: 404, access.Denied: 403, NotStored: 507}
HEADINGS = {403: "No access", 404: "Not found", 500: "Something went wrong"}
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'; sandbox allow-downloads",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex, nofollow",
}

logger = logging.getLogger(__name__)


def build(home: Home) -> WSGIApplication:
    rules = (Rule(route.rule, methods=[route.method], endpoint=route) for route in routes.guarded())
    urls = Map(rules, merge_slashes=False).bind("")

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        http = HttpRequest(environ)
        try:
            route, parts = urls.match(http.path, http.method)
        except HTTPException:
            route, parts = Route("GET", "", _nothing_here, http.path.startswith("/api/")), {}
        response = _respond(Request(home, http, time.time() + SECONDS), route, **parts)
        for name, value in HEADERS.items():
            response.headers.setdefault(name, value)
        if http.accept_encodings["gzip"] and response.data and response.content_type.startswith("text/"):
            response.data, response.content_encoding = gzip.compress(response.data, 6), "gzip"
        return response(environ, start_response)

    return application


def _respond(request: Request, route: Route, **parts: str) -> Response:
    try:
        if route.method == "POST" and request.is_cross_site:
            raise HttpError(403, "This form was sent from another site.")
        return route.handler(request, **parts)
    except FirstreadError as error:
        return _refusal(request, error, route.is_json)
    except Exception as error:
        # Neither the path nor the error's message is logged: one holds a link, and the other may quote the contract.
        where = "".join(traceback.format_tb(error.__traceback__))
        logger.error("%s %s failed with %s\n%s", route.method, route.rule, type(error).__name__, where)
        text = "That did not work, and the fault has been logged. Reload the page to see where it stands."
        return _refusal(request, HttpError(500, text), route.is_json)


def _refusal(request: Request, error: FirstreadError, is_json: bool) -> Response:
    status = error.status if isinstance(error, HttpError) else STATUSES.get(type(error), 422)
    if is_json:
        response = as_json({"error": str(error)}, status)
        if status == 401:
            response.headers["WWW-Authenticate"] = "Bearer"
        return response
    if isinstance(error, visits.SignInNeeded):
        if visits.is_only_a_requester(request):
            return redirect(request.url("/requests"))
        is_page = request.http.method == "GET" and request.here != "/inbox"
        return redirect(request.url("/signin", team=request.query.get("team"), then=request.here if is_page else None))
    if isinstance(error, visits.Expired):
        return sign_in.expired(request, error.base)
    return message(request, HEADINGS.get(status, "That can't be done"), str(error), status)


def _nothing_here(request: Request) -> Response:
    raise NotFound("There is nothing at this address. If it came in a mail, it may have been cut short.")
