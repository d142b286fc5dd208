"""What each error and stop reason of the API means for a review. None of them is a pass."""

from collections.abc import Mapping
from typing import NamedTuple

import anthropic
import httpx2


class Trouble(NamedTuple):
    phrase: str
    passing: bool  # worth another attempt
    billed: bool = False  # the model may have run, so the reservation stays spent
    wait: float = 0.0  # as the server asked
    paced: bool = False  # a rate limit, which a backlog meets as a matter of course


UNREADABLE = Trouble("the API's reply could not be read", passing=True, billed=True)

_BY_STATUS: Mapping[int, Trouble] = {
    401: Trouble("the API key was refused", passing=False),
    402: Trouble("the account has a billing problem", passing=False),
    403: Trouble("the account may not use this model", passing=False),
    404: Trouble("the model is not known to the API", passing=False),
    408: Trouble("the request timed out", passing=True, billed=True),
    409: Trouble("the API reported a conflict", passing=True),
    413: Trouble("the request was too large", passing=False),
    429: Trouble("the account's rate limit was reached", passing=True, paced=True),
    499: Trouble("the connection was closed", passing=True, billed=True),
    529: Trouble("the API was overloaded", passing=True),
}

# The stop reasons that no second attempt would change. The others are handled where the reply is read.
FINAL_STOPS: Mapping[str, str] = {
    "refusal": "it declined to answer",
    "model_context_window_exceeded": "the passages did not fit its context",
}


def trouble_with(error: Exception) -> Trouble:
    """The API's own message is left out: it may repeat the request."""
    if isinstance(error, anthropic.APIStatusError):
        status = error.status_code
        if (error.error_code or "").endswith("spend_limit_reached"):
            return Trouble("the account's own spend limit was reached", passing=False)
        ours = status < 500
        other = Trouble(f"the API answered with error {status}", passing=not ours, billed=not ours)
        return _BY_STATUS.get(status, other)._replace(wait=_retry_after(error.response.headers))
    if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
        return Trouble("the API could not be reached", passing=True)
    if isinstance(error, anthropic.APITimeoutError):
        return _BY_STATUS[408]
    if isinstance(error, anthropic.APIConnectionError | httpx2.HTTPError):
        return _BY_STATUS[499]
    if isinstance(error, anthropic.APIResponseValidationError | ValueError):
        return UNREADABLE
    # Signing for Bedrock fails with botocore's errors, or a bare RuntimeError.
    return Trouble(f"the client failed with {type(error).__name__}", passing=False, billed=True)


def _retry_after(headers: Mapping[str, str]) -> float:
    seconds = headers.get("retry-after", "")
    return float(seconds) if seconds.replace(".", "", 1).isdecimal() else 0.0
