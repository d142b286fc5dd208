"""The mail account of one machine, from FIRSTREAD_MAIL_ variables."""

import ssl
from pathlib import Path
from typing import Literal, Self

from pydantic import SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from firstread.domain.errors import Refused
from firstread.domain.team import is_address

Security = Literal["tls", "starttls"]  # never in the clear: both the password and the contracts are secret
SECONDS = 20


class MailSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FIRSTREAD_MAIL_", env_ignore_empty=True)

    address: str
    user: str | None = None  # if it is not the address
    password: SecretStr
    imap_host: str | None = None
    imap_port: int | None = None
    imap_security: Security = "tls"
    folder: str = "INBOX"
    poll_seconds: float = 30
    smtp_host: str | None = None
    smtp_port: int | None = None
    smtp_security: Security = "starttls"
    ca_file: Path | None = None

    @classmethod
    def from_environment(cls) -> Self:
        try:
            settings = cls()
        except ValidationError as error:
            problem = error.errors()[0]
            raise Refused(f"FIRSTREAD_MAIL_{str(problem['loc'][0]).upper()}: {problem['msg'].lower()}.") from None
        if not is_address(settings.address.lower()):
            raise Refused("FIRSTREAD_MAIL_ADDRESS is not an e-mail address.")
        return settings

    @property
    def login(self) -> tuple[str, str]:
        return self.user or self.address, self.password.get_secret_value()

    def tls(self) -> ssl.SSLContext:
        return ssl.create_default_context(cafile=self.ca_file)
