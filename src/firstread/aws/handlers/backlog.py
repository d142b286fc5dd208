"""On the stack's backlog schedule: start a backlog over what waits under each team's backlog folder."""

from aws_lambda_powertools.utilities.typing import LambdaContext

from firstread.aws.handlers.telemetry import Event, observed
from firstread.aws.home import from_environment
from firstread.workflow.backlog.backlog import start_scheduled


@observed
def handler(event: Event, context: LambdaContext) -> None:
    start_scheduled(from_environment())
