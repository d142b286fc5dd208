"""The reviewer's pages behind API Gateway. An approval or a rejection is carried through to its results here."""

from collections.abc import Callable
from functools import cache
from urllib.parse import quote

from apig_wsgi import make_lambda_handler
from aws_lambda_powertools.utilities.typing import LambdaContext

from firstread.aws.handlers.telemetry import Event, observed
from firstread.aws.home import from_environment
from firstread.web.app import build


@cache
def app() -> Callable[[Event, LambdaContext], Event]:
    return make_lambda_handler(build(from_environment()))


@observed
def handler(event: Event, context: LambdaContext) -> Event:
    # A gateway may have decoded the path already, and WSGI's can hold nothing beyond Latin-1.
    return app()(event | {"rawPath": quote(event["rawPath"], safe="/%")}, context)
