"""One request to Claude: from the cache if it can be, else reserved, sent, settled and tried again as needed."""

import json
import logging
import random
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import anthropic
from anthropic.types import Message, Usage
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming as Request

from firstread.domain.errors import Waiting
from firstread.llm import prices
from firstread.llm.cache import Cache, Exchange, key_of
from firstread.llm.errors import Fault
from firstread.llm.faults import UNREADABLE, Trouble, trouble_with
from firstread.llm.ledger import Ledger, Reservation
from firstread.llm.settings import Settings

Api = anthropic.Anthropic | anthropic.AnthropicBedrock

_KEPT_FOR_SAVING = 3.0  # seconds before the deadline
_SHORTEST_ATTEMPT = 10.0
_LONGEST_SLEEP = 60.0
_PATIENCE_WITH_RATE_LIMITS = 3


@lru_cache(maxsize=4)
def connect(settings: Settings, key: str | None) -> Api:
    """The SDK's own retries are off, because each attempt has to be reserved. So are its traces and debug log,
    which can hold the request."""
    logging.getLogger("anthropic").setLevel(logging.WARNING)
    if settings.provider == "bedrock":
        return anthropic.AnthropicBedrock(base_url=settings.base_url, max_retries=0, open_telemetry=False)
    if not key:  # the SDK would look for other credentials
        raise Fault("no API key is set")
    return anthropic.Anthropic(api_key=key, base_url=settings.base_url, max_retries=0, open_telemetry=False)


def timeout_for(request: Request) -> float:
    """Longer for a phase that may write more, and for a longer prompt."""
    return 15 + request["max_tokens"] / 50 + len(json.dumps(request["messages"])) / 10_000


def pay(ledger: Ledger, reservation: Reservation, model: str, usage: Usage, *, batch: bool) -> None:
    ledger.settle(reservation, prices.cost(model, usage, batch=batch), prices.tokens_read(usage), usage.output_tokens)


class Client:
    def __init__(
        self, settings: Settings, key: Callable[[], str | None], ledger: Ledger, cache: Cache, deadline: float | None
    ) -> None:
        self._settings, self._key, self._ledger, self._cache, self._deadline = settings, key, ledger, cache, deadline
        self._slots = threading.Semaphore(settings.parallelism)
        self._first_of: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        self._warm: set[str] = set()

    def send(self, request: Request) -> Message:
        """Raises Fault, or Waiting if the next attempt does not fit before the deadline."""
        key = key_of(request)
        exchange = self._cache.get(key)
        if message := exchange.message:
            return message
        api = connect(self._settings, self._key() if self._settings.provider == "anthropic" else None)
        while True:
            with self._after_the_first(request), self._slots:
                outcome = self._attempt(api, request, key)
            if isinstance(outcome, Message):
                return outcome
            exchange = Exchange(failures=exchange.failures + 1, phrase=outcome.phrase)
            self._cache.put(key, exchange)
            attempts = self._settings.attempts * (_PATIENCE_WITH_RATE_LIMITS if outcome.paced else 1)
            if not outcome.passing or exchange.failures >= attempts:
                raise Fault(outcome.phrase)
            self._back_off(outcome, exchange.failures)

    def _attempt(self, api: Api, request: Request, key: str) -> Message | Trouble:
        reservation = self._ledger.reserve(prices.worst_case(request, batch=False))
        try:
            timeout = min(timeout_for(request), self._settings.longest_timeout, self._seconds_left())
            if self._seconds_left() < _SHORTEST_ATTEMPT:
                self._ledger.settle(reservation, 0)
                raise Waiting(1)
            outcome = _create(api, request, timeout)
            if isinstance(outcome, Trouble):
                self._ledger.settle(reservation, reservation.amount if outcome.billed else 0)
            else:
                self._cache.keep(key, outcome)
                pay(self._ledger, reservation, request["model"], outcome.usage, batch=False)
            return outcome
        finally:
            self._ledger.landed()

    def _back_off(self, trouble: Trouble, failures: int) -> None:
        seconds = max(trouble.wait, self._settings.backoff * 2 ** min(failures - 1, 4) * random.uniform(0.75, 1.25))
        if self._deadline is None and seconds > _LONGEST_SLEEP:
            raise Fault(trouble.phrase)  # someone is waiting at a terminal
        if seconds > min(_LONGEST_SLEEP, self._seconds_left() - _SHORTEST_ATTEMPT):
            raise Waiting(seconds)
        time.sleep(seconds)

    def _seconds_left(self) -> float:
        return float("inf") if self._deadline is None else self._deadline - time.time() - _KEPT_FOR_SAVING

    @contextmanager
    def _after_the_first(self, request: Request) -> Iterator[None]:
        """A prefix is cached only once a reply to it has begun, so one request goes ahead of those that share it."""
        prefix = json.dumps([request["model"], request["system"]])
        with self._first_of[prefix]:
            if prefix not in self._warm:
                self._warm.add(prefix)
                yield
                return
        yield


def _create(api: Api, request: Request, timeout: float) -> Message | Trouble:
    try:
        message = api.messages.create(**request, timeout=timeout)
    except Exception as error:
        return trouble_with(error)
    return message if is_whole(message) else UNREADABLE


def is_whole(message: object) -> bool:
    """The SDK does not validate replies, and a proxy in between may answer 200 with anything."""
    return (
        isinstance(message, Message)
        and isinstance(message.content, list)
        and isinstance(message.usage, Usage)
        and isinstance(message.usage.input_tokens, int)
        and isinstance(message.usage.output_tokens, int)
    )
