"""A deployed stack as a home."""

from functools import cache

from firstread.aws.blobs import S3Blobs
from firstread.aws.clients import Clients
from firstread.aws.inbox import S3Inbox
from firstread.aws.leases import DynamoLeases
from firstread.aws.mail import SesMail
from firstread.aws.notifier import SnsNotifier
from firstread.aws.queue import SqsQueue
from firstread.aws.secret import Secret
from firstread.aws.settings import Settings
from firstread.aws.table import DynamoTable
from firstread.domain.ports import Home, Ocr


@cache
def running_stack() -> tuple[Clients, Settings]:
    """The stack that this Lambda function belongs to."""
    return Clients(), Settings.from_environment()


@cache
def from_environment() -> Home:
    return wire(*running_stack())


def from_stack(name: str) -> Home:
    """Raises Refused if the stack can't be reached."""
    clients = Clients()
    return wire(clients, Settings.from_stack(clients, name))


def inbox_bucket(stack: str) -> str:
    return Settings.from_stack(Clients(), stack).inbox_bucket


def wire(clients: Clients, settings: Settings) -> Home:
    blobs = S3Blobs(clients, settings.work_bucket)

    def ocr(prefix: str) -> Ocr | None:
        if not settings.textract:
            return None
        from firstread.aws.textract import TextractOcr

        return TextractOcr(blobs, prefix)

    mail = SesMail(clients, settings.mail_domain) if settings.mail_domain else None
    return Home(
        table=DynamoTable(clients, settings.table),
        blobs=blobs,
        results=S3Blobs(clients, settings.results_bucket),
        inbox=S3Inbox(clients, settings.inbox_bucket),
        queue=SqsQueue(clients, settings.review_queue),
        backlog_queue=SqsQueue(clients, settings.backlog_queue),
        notifier=notifier(clients, settings),
        leases=DynamoLeases(clients, settings.table),
        signing_key=Secret(clients, settings.signing_secret).required,
        base_url=lambda: settings.base_url,
        mailbox=mail,
        mailer=mail,
        engine=settings.engine,
        claude_key=Secret(clients, settings.claude_secret).value if settings.claude_secret else lambda: None,
        stack_settings=settings.for_claude,
        ocr=ocr,
    )


def notifier(clients: Clients, settings: Settings) -> SnsNotifier:
    return SnsNotifier(
        clients, settings.reviewer_topics, settings.operator_topic, settings.events_topic, settings.topic_key
    )
