"""What a deployment lacks, so that a first one is never silent. Each check that fails says what to do."""

from collections.abc import Iterator

from botocore.exceptions import BotoCoreError, ClientError

from firstread.aws.clients import Clients, code
from firstread.aws.home import notifier
from firstread.aws.secret import Secret
from firstread.aws.settings import Settings
from firstread.domain.errors import Refused

Check = tuple[bool, str]
OTHER_FUNCTIONS = 2  # a page and the sweeper, beside the workers


def checks(stack: str) -> Iterator[Check]:
    """The stack's own. Teams and their reviewers are checked alike in both homes."""
    clients = Clients()
    try:
        settings = Settings.from_stack(clients, stack)
    except Refused as refusal:
        yield False, str(refusal)
        return
    yield (
        True,
        f"The stack {stack} is deployed. Its inbox is s3://{settings.inbox_bucket}, its pages {settings.base_url}.",
    )
    for check in (_operator, _secrets, _dead_letters, _concurrency, _alarms):
        try:
            yield from check(clients, settings, stack)
        except ClientError as error:
            yield False, f"A check could not be made: AWS answered {error.operation_name} with {code(error)}."
        except BotoCoreError as error:
            yield False, f"A check could not be made: {str(error).rstrip('.')}."


def _operator(clients: Clients, settings: Settings, stack: str) -> Iterator[Check]:
    if addresses := notifier(clients, settings).subscribers(settings.operator_topic):
        yield True, f"Alarms go to {', '.join(addresses)}."
    else:
        yield False, "Alarms reach nobody: deploy with OperatorEmail, and confirm the mail that AWS then sends."


def _secrets(clients: Clients, settings: Settings, stack: str) -> Iterator[Check]:
    for what, arn in (("key that signs links", settings.signing_secret), ("Anthropic API key", settings.claude_secret)):
        if arn and Secret(clients, arn).value():
            yield True, f"The {what} is set."
        elif arn:
            yield False, f"The {what} is missing: put it in the secret {arn}."


def _dead_letters(clients: Clients, settings: Settings, stack: str) -> Iterator[Check]:
    reply = clients.sqs.get_queue_attributes(
        QueueUrl=settings.dead_letter_queue,
        AttributeNames=["ApproximateNumberOfMessages", "ApproximateNumberOfMessagesNotVisible"],
    )
    if waiting := sum(map(int, reply["Attributes"].values())):
        yield False, f"Dead letters waiting for the sweeper: {waiting}. If they are there in a minute, read its log."


def _concurrency(clients: Clients, settings: Settings, stack: str) -> Iterator[Check]:
    allowed = clients.functions.get_account_settings()["AccountLimit"]["UnreservedConcurrentExecutions"]
    needed = settings.review_concurrency + settings.backlog_concurrency + OTHER_FUNCTIONS
    if allowed < needed:
        advice = "lower BacklogConcurrency, or ask AWS to raise the quota"
        yield False, f"The account may run {allowed} functions at once and the stack needs {needed}: {advice}."


def _alarms(clients: Clients, settings: Settings, stack: str) -> Iterator[Check]:
    alarms = clients.cloudwatch.describe_alarms(AlarmNamePrefix=f"{stack}/")["MetricAlarms"]
    ringing = [
        alarm
        for alarm in alarms
        if alarm["StateValue"] == "ALARM" or (alarm["StateValue"] != "OK" and alarm.get("InsufficientDataActions"))
    ]
    for alarm in ringing:
        yield False, f"Alarm {alarm['AlarmName']}: {alarm['AlarmDescription']}"
    if not ringing:
        yield True, "No alarm is ringing."
