"""Every minute: end the jobs that will never succeed, then restart what is stuck and send what is due."""

import time

from aws_lambda_powertools.metrics import MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext

from firstread.aws.handlers.deadline import deadline
from firstread.aws.handlers.telemetry import Event, count, logger, metrics, observed
from firstread.aws.home import from_environment, running_stack
from firstread.aws.queue import jobs_in
from firstread.domain.messages import Notice
from firstread.domain.ports import Home
from firstread.workflow import jobs, timers
from firstread.workflow.sweep import sweep

DEAD_LETTER_SECONDS = 10  # so that a flood of them leaves time for the sweep
REASON = "Its worker crashed, ran out of time or met an error on every try."


@observed
def handler(event: Event, context: LambdaContext) -> None:
    _end_dead_letters(time.time() + DEAD_LETTER_SECONDS)
    metrics.add_metric("SweeperLag", MetricUnit.Seconds, timers.lag(from_environment()).total_seconds())
    sweep(from_environment(), deadline(context))


def _end_dead_letters(until: float) -> None:
    """They are the jobs that failed every try, or took their worker down with them each time."""
    clients, settings = running_stack()
    url = settings.dead_letter_queue
    while time.time() < until:
        # Without a wait SQS asks only some of its servers, and may miss the one message that it holds.
        letters = clients.sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10, WaitTimeSeconds=1).get("Messages")
        if not letters:
            return
        for letter in letters:
            try:
                _give_up(from_environment(), letter["MessageId"], letter["Body"])
                clients.sqs.delete_message(QueueUrl=url, ReceiptHandle=letter["ReceiptHandle"])
                count("DeadLetters")
            except Exception:
                logger.exception("A dead letter stays in its queue", message_id=letter["MessageId"])


def _give_up(home: Home, message_id: str, message: str) -> None:
    logger.warning("Giving up a job", message_id=message_id)
    try:
        dead = jobs_in(message)
    except ValueError:
        body = f"The message {message_id} was neither a job nor an upload, and has been removed from its queue."
        home.notifier.alert(Notice(subject="Firstread was sent a message that it can't read", body=body))
        return
    for job in dead:
        jobs.give_up(home, job, REASON)
