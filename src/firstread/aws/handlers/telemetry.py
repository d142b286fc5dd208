"""Logs and metrics that hold no contract text and no link.

An exception's message or a library's warning can quote what it was reading, so neither is ever written.
"""

import logging
import traceback
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

from aws_lambda_powertools import Logger, Metrics
from aws_lambda_powertools.logging.formatter import LambdaPowertoolsFormatter
from aws_lambda_powertools.metrics import MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext
from botocore.exceptions import ClientError

from firstread.aws.clients import PartlyDone, code

T = TypeVar("T")
Event = dict[str, Any]


class WithoutMessages(LambdaPowertoolsFormatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and (error := record.exc_info[1]):
            record.error = describe(error)
            record.where = [f"{at.filename}:{at.lineno} {at.name}" for at in traceback.extract_tb(error.__traceback__)]
        record.exc_info = record.exc_text = None
        return super().format(record)


def describe(error: BaseException) -> str:
    if isinstance(error, ClientError):
        return f"{error.operation_name}: {code(error)}"
    return str(error) if isinstance(error, PartlyDone) else type(error).__name__


logger = Logger(logger_formatter=WithoutMessages(utc=True, serialize_stacktrace=False))
metrics = Metrics(namespace="Firstread")

logging.captureWarnings(True)
logging.getLogger().handlers = [logging.NullHandler()]  # Lambda's own would print whatever any library logs
logging.getLogger("firstread").handlers = [logger.registered_handler]


class InvocationFailed(Exception):
    """Stands in for the real error, whose message Lambda would log."""


def count(name: str, value: float = 1) -> None:
    metrics.add_metric(name, MetricUnit.Count, value)


class CountFailedRequests(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        count("ModelRequestsFailed")


logging.getLogger("firstread.llm").setLevel(logging.INFO)
logging.getLogger("firstread.llm").handlers = [CountFailedRequests(logging.ERROR)]


def observed(handler: Callable[[Event, LambdaContext], T]) -> Callable[[Event, LambdaContext], T]:
    @wraps(handler)
    def guarded(event: Event, context: LambdaContext) -> T:
        try:
            return handler(event, context)
        except Exception as error:
            logger.exception("The invocation failed")
            failure = InvocationFailed(describe(error))
        finally:
            if metrics.metric_set:
                metrics.flush_metrics()
        raise failure  # out here it has no link to the original

    wrapped: Callable[[Event, LambdaContext], T] = logger.inject_lambda_context(guarded, clear_state=True)
    return wrapped
