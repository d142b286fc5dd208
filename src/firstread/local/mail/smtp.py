"""The Mailer port, by the account's own SMTP server."""

import smtplib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from firstread.domain.errors import Undelivered
from firstread.local.mail.settings import SECONDS, MailSettings


@dataclass(frozen=True)
class SmtpMailer:
    settings: MailSettings

    def address(self, team: str) -> str:
        return self.settings.address

    def send(self, sender: str, recipient: str, message: bytes) -> None:
        with self.connected() as server:
            server.sendmail(sender, [recipient], message)

    @contextmanager
    def connected(self) -> Iterator[smtplib.SMTP]:
        host, port = self.settings.smtp_host or "", self.settings.smtp_port
        is_tls = self.settings.smtp_security == "tls"
        try:
            with (
                smtplib.SMTP_SSL(host, port or 465, timeout=SECONDS, context=self.settings.tls())
                if is_tls
                else smtplib.SMTP(host, port or 587, timeout=SECONDS)
            ) as server:
                if not is_tls:
                    server.starttls(context=self.settings.tls())
                server.login(*self.settings.login)
                yield server
        except smtplib.SMTPAuthenticationError:
            raise Undelivered(f"{host} refused the user name or the password.", is_final=False) from None
        except smtplib.SMTPRecipientsRefused as error:
            [(status, _)] = error.recipients.values()
            raise Undelivered(f"{host} refused their address ({status}).", is_final=status >= 500) from None
        except smtplib.SMTPDataError as error:
            raise Undelivered(
                f"{host} refused the mail ({error.smtp_code}).", is_final=error.smtp_code >= 500
            ) from None
        except (OSError, UnicodeError) as error:
            raise Undelivered(f"{host} could not be used: {error}.", is_final=False) from None
