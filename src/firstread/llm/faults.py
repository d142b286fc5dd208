"""What each error and stop reason of a provider means for a review. None of them is a pass."""

import logging
from collections.abc import Mapping
from types import ModuleType
from typing import Any

import httpx2

from firstread.domain.chat import Stop, Trouble

UNREADABLE = Trouble(phrase="the API's reply could not be read", retryable=True, billed=True, kind="unreadable_reply")

_BY_STATUS: Mapping[int, Trouble] = {
    401: Trouble(phrase="the API key was refused", retryable=False),
    402: Trouble(phrase="the account has a billing problem", retryable=False),
    403: Trouble(phrase="the account may not use this model", retryable=False),
    404: Trouble(phrase="the model is not known to the API", retryable=False),
    408: Trouble(phrase="the request timed out", retryable=True, billed=True),
    409: Trouble(phrase="the API reported a conflict", retryable=True),
    413: Trouble(phrase="the request was too large", retryable=False),
    429: Trouble(phrase="the account's rate limit was reached", retryable=True, rate_limited=True),
    499: Trouble(phrase="the connection was closed", retryable=True, billed=True),
    529: Trouble(phrase="the API was overloaded", retryable=True),
}

NO_SCHEMAS = "the API would not enforce the reply's schema"

# A status says too little of these. Each is known by words in the provider's error, and none is worth another attempt.
_BY_WORDS: Mapping[str, tuple[str, ...]] = {
    "the account's own spend limit was reached": ("spend_limit_reached", "reached your specified"),
    "the account has a billing problem": (
        "insufficient_quota",
        "credit balance is too low",
        "invalid_payment_instrument",
    ),
    "the workspace id is not valid": ("must be a valid workspace id",),
    "the key needs a workspace id (FIRSTREAD_CLAUDE_WORKSPACE_ID, or ClaudeWorkspaceId)": ("anthropic-workspace-id",),
    "the AWS account has not subscribed to this model": ("aws-marketplace",),
    "the AWS account has not sent Anthropic's use-case form, in the Bedrock console": ("use case details",),
    "Bedrock has no such model here: check its name, and the geography": ("model identifier is invalid",),
    "Bedrock serves this model only by an inference profile, such as us.anthropic.claude-…": ("on-demand throughput",),
    "the request did not fit the model's context (lower PART_CHARACTERS)": (
        "context_length_exceeded",  # OpenAI
        "exceed_context_size",  # llama.cpp
        "maximum context length",  # vLLM
        "prompt is too long",  # Claude
    ),
    "the model can't write so long a reply (lower LONGEST_REPLY)": (
        "max_tokens is too large",
        "valid range of max_tokens",
    ),
    "the server refuses max_tokens (set FIRSTREAD_OPENAI_LIMIT_FIELD to max_completion_tokens)": (
        "'max_tokens' is not supported",
    ),
    NO_SCHEMAS: ("output_config.format", "response_format", "json mode cannot be combined"),
}

# The stop reasons that no second attempt would change. The others are handled where the reply is read.
FINAL_STOPS: Mapping[Stop, str] = {"refusal": "it declined to answer", "context": "the text did not fit its context"}

_REQUEST_IDS = ("request-id", "x-request-id", "x-amzn-requestid")


def trouble_with(error: Exception, sdk: ModuleType) -> Trouble:
    """Both SDKs have the same family of errors."""
    if isinstance(error, sdk.APIStatusError):
        return _status_trouble(error)
    if isinstance(error.__cause__, httpx2.ConnectError | httpx2.ConnectTimeout):
        trouble = Trouble(phrase="the API could not be reached", retryable=True)
    elif isinstance(error, sdk.APITimeoutError):
        trouble = _BY_STATUS[408]
    elif isinstance(error, sdk.APIConnectionError | httpx2.HTTPError):
        trouble = _BY_STATUS[499]
    elif isinstance(error, sdk.APIResponseValidationError | ValueError):
        trouble = UNREADABLE
    else:  # signing for Bedrock fails with botocore's errors, or a bare RuntimeError
        trouble = Trouble(phrase=f"the client failed with {type(error).__name__}", retryable=False, billed=True)
    return trouble.but(kind=type(error).__name__, said=str(error.__cause__ or error))


def log(model: str, trouble: Trouble, *, given_up: bool) -> None:
    """On AWS each request that is given up is counted, and rings an alarm."""
    logging.getLogger("firstread.llm").log(
        logging.ERROR if given_up else logging.INFO,
        "A request to %s failed: %s (%s, request id %s).",
        *(model, trouble.phrase, trouble.kind, trouble.request_id or "none"),
        extra={"error": trouble.kind, "request_id": trouble.request_id},
    )


def _status_trouble(error: Any) -> Trouble:
    status, headers, is_our_fault = error.status_code, error.response.headers, error.status_code < 500
    other = Trouble(phrase=f"the API answered with error {status}", retryable=not is_our_fault, billed=not is_our_fault)
    trouble = _BY_STATUS.get(status, other)
    text = str(error.body).lower() if is_our_fault else ""
    if phrase := next((phrase for phrase, signs in _BY_WORDS.items() if any(sign in text for sign in signs)), None):
        trouble = Trouble(phrase=phrase, retryable=False)
    seconds, body = headers.get("retry-after", ""), error.body
    body = body.get("error", body) if isinstance(body, dict) else body
    kind = str(error.type or headers.get("x-amzn-errortype", "")).partition(":")[0]
    return trouble.but(
        wait=float(seconds) if seconds.replace(".", "", 1).isdecimal() else 0.0,
        kind=kind if kind.isidentifier() else f"status {status}",
        request_id=next((headers[name] for name in _REQUEST_IDS if name in headers), None),
        said=str(body.get("message", body) if isinstance(body, dict) else body),
    )
