"""For `doctor`: signs in to each mail server, and sends nothing."""

from collections.abc import Iterator

from firstread.domain.errors import FirstreadError
from firstread.local.mail import imap
from firstread.local.mail.settings import MailSettings
from firstread.local.mail.smtp import SmtpMailer


def checks() -> Iterator[tuple[bool, str]]:
    settings = MailSettings.from_environment()
    servers = (
        (settings.imap_host, imap.opened(settings), "fetched from"),
        (settings.smtp_host, SmtpMailer(settings).connected(), "sent through"),
    )
    for host, connection, how in servers:
        if host:
            try:
                with connection:
                    pass
            except FirstreadError as error:
                yield False, str(error)
            else:
                yield True, f"Mail can be {how} {host}."
