"""Every minute: end the jobs that will never succeed, then restart what is stuck and send what is due."""

import time

from aws_lambda_powertools.metrics import MetricUnit
from aws_lambda_powertools.utilities.typing import LambdaContext

from firstread.aws.dead_letters import DeadLetter, DeadLetters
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
    clients, settings = running_stack()
    letters = DeadLetters(clients, settings.dead_letter_queue)
    for letter in letters.waiting(time.time() + DEAD_LETTER_SECONDS):
        try:
            give_up(from_environment(), letter)
            letters.remove(letter)
            count("DeadLetters")
        except Exception:
            logger.exception("A dead letter stays in its queue", message_id=letter.id)
    metrics.add_metric("SweeperLag", MetricUnit.Seconds, timers.lag(from_environment()).total_seconds())
    sweep(from_environment(), deadline(context))


def give_up(home: Home, letter: DeadLetter) -> None:
    logger.warning("Giving up a job", message_id=letter.id)
    try:
        dead = jobs_in(letter.body)
    except ValueError:
        body = f"The message {letter.id} was neither a job nor an upload, and has been removed from its queue."
        home.notifier.alert(Notice(subject="Firstread was sent a message that it can't read", body=body))
        return
    for job in dead:
        jobs.give_up(home, job, REASON)
