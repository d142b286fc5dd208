"""Mounts the routes on a resolver: API Gateway's, or the one that serves them on this machine."""

import logging
import time
import traceback
from collections.abc import Callable
from typing import TypeVar

from aws_lambda_powertools.event_handler import ApiGatewayResolver

from firstread.domain.errors import FirstreadError, NotFound, NotStored
from firstread.domain.ports import Home
from firstread.web import routes, sign_in, visits
from firstread.web.exchange import Denied, Reply, Request, as_json, redirect
from firstread.web.pages import HEADERS, message
from firstread.web.routes import Handler, Route
from firstread.workflow.decisions import access

Resolver = TypeVar("Resolver", bound=ApiGatewayResolver)

SECONDS = 24  # API Gateway gives a request 30
SPARE_SECONDS = 3
STATUSES: dict[type[FirstreadError], int] = {NotFound: 404, access.Denied: 403, NotStored: 507}
HEADINGS = {403: "No access", 404: "Not found", 500: "Something went wrong"}

logger = logging.getLogger(__name__)


def build(
    home: Home, resolver: Resolver, adapt: Callable[[Handler], Callable[..., object]] = lambda handler: handler
) -> Resolver:
    """`adapt` lets a server run each handler off its event loop."""

    def bound(route: Route) -> Handler:
        def handle(**parts: str) -> Reply:
            reply = _reply(Request(home, resolver.current_event, _deadline(resolver)), route, parts)
            reply.headers = {**HEADERS, **reply.headers}
            return reply

        return handle

    def not_found(_: Exception) -> Reply:
        return bound(Route("GET", "", _nothing_here, resolver.current_event.path.startswith("/api/")))()

    for route in routes.guarded():
        resolver.route(route.rule, ["GET", "HEAD"] if route.method == "GET" else route.method)(adapt(bound(route)))
    resolver.not_found(not_found)
    return resolver


def _reply(request: Request, route: Route, parts: dict[str, str]) -> Reply:
    try:
        if route.method == "POST" and request.is_cross_site:
            raise Denied(403, "This form was sent from another site.")
        return route.handler(request, **parts)
    except FirstreadError as error:
        return _refusal(request, error, route.is_json)
    except Exception as error:
        # Neither the path nor the error's message is logged: one holds a link, and the other may quote the contract.
        where = "".join(traceback.format_tb(error.__traceback__))
        logger.error("%s %s failed with %s\n%s", route.method, route.rule, type(error).__name__, where)
        fault = Denied(500, "That did not work, and the fault has been logged. Reload the page to see where it stands.")
        return _refusal(request, fault, route.is_json)


def _refusal(request: Request, error: FirstreadError, is_json: bool) -> Reply:
    status = error.status if isinstance(error, Denied) else STATUSES.get(type(error), 422)
    if is_json:
        reply = as_json({"error": str(error)}, status)
        if status == 401:
            reply.headers["WWW-Authenticate"] = "Bearer"
        return reply
    if isinstance(error, visits.SignInNeeded):
        if visits.is_only_a_requester(request):
            return redirect(request.url("/requests"))
        is_page = request.event.http_method == "GET" and request.here != "/inbox"
        return redirect(request.url("/signin", team=request.query.get("team"), then=request.here if is_page else None))
    if isinstance(error, visits.Expired):
        return sign_in.expired(request, error.base)
    return message(request, HEADINGS.get(status, "That can't be done"), str(error), status)


def _deadline(resolver: ApiGatewayResolver) -> float:
    left = resolver.lambda_context.get_remaining_time_in_millis() / 1000 - SPARE_SECONDS
    return time.time() + min(left, SECONDS)


def _nothing_here(request: Request) -> Reply:
    raise NotFound("There is nothing at this address. If it came in a mail, it may have been cut short.")
