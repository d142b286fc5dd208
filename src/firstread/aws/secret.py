"""A value in Secrets Manager, kept for a few minutes so that a new one takes hold without a deployment."""

import time
from dataclasses import dataclass

from firstread.aws.clients import Clients, ignoring

KEPT_SECONDS = 300


@dataclass
class Secret:
    clients: Clients
    arn: str
    _value: str | None = None
    _stale: float = 0

    def __repr__(self) -> str:
        return f"Secret({self.arn})"

    def value(self) -> str | None:
        """None while nobody has put one in."""
        if self._value is None or time.monotonic() >= self._stale:
            self._value, self._stale = self._fetch(), time.monotonic() + KEPT_SECONDS
        return self._value

    def required(self) -> str:
        if (value := self.value()) is None:
            raise RuntimeError(f"The secret {self.arn} is empty.")
        return value

    def _fetch(self) -> str | None:
        with ignoring("ResourceNotFoundException"):
            return self.clients.secrets.get_secret_value(SecretId=self.arn).get("SecretString", "").strip() or None
        return None
