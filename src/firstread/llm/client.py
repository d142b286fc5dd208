"""One request to a model: from the cache if it can be, else reserved, sent, settled and tried again as needed."""

import random
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from firstread.domain.chat import ChatReply, ChatRequest, Trouble
from firstread.domain.errors import Waiting
from firstread.domain.ports import ChatModel
from firstread.llm import faults, prices
from firstread.llm.cache import Cache, Exchange, key_of
from firstread.llm.errors import Fault
from firstread.llm.ledger import Ledger
from firstread.llm.settings import Settings

_KEPT_FOR_SAVING = 3.0  # seconds before the deadline
_SHORTEST_ATTEMPT = 10.0
_LONGEST_SLEEP = 60.0
_PATIENCE_WITH_RATE_LIMITS = 3


class Client:
    def __init__(
        self, settings: Settings, model: Callable[[], ChatModel], ledger: Ledger, cache: Cache, deadline: float | None
    ) -> None:
        self._settings, self._model, self._deadline = settings, model, deadline
        self._ledger, self._cache = ledger, cache
        self._slots = threading.Semaphore(settings.parallelism)
        self._prefix_locks: defaultdict[tuple[str, ...], threading.Lock] = defaultdict(threading.Lock)
        self._sent_prefixes: set[tuple[str, ...]] = set()

    def send(self, request: ChatRequest) -> ChatReply:
        """Raises Fault, or Waiting if the next attempt does not fit before the deadline."""
        key = key_of(request)
        exchange = self._cache.get(key)
        if exchange.reply:
            return exchange.reply
        model = self._model()
        while True:
            with self._once_prefix_is_cached(request), self._slots:
                outcome = self._attempt(model, request, key)
            if isinstance(outcome, ChatReply):
                return outcome
            exchange = Exchange(failures=exchange.failures + 1, phrase=outcome.phrase)
            self._cache.put(key, exchange)
            attempts = self._settings.attempts * (_PATIENCE_WITH_RATE_LIMITS if outcome.rate_limited else 1)
            seconds = self._pause(outcome, exchange.failures)
            keeps_someone_waiting = self._deadline is None and seconds > _LONGEST_SLEEP  # at a terminal
            given_up = not outcome.retryable or exchange.failures >= attempts or keeps_someone_waiting
            faults.log(request.model, outcome, given_up=given_up)
            if given_up:
                raise Fault(outcome.phrase)
            if seconds > min(_LONGEST_SLEEP, self._seconds_left() - _SHORTEST_ATTEMPT):
                raise Waiting(seconds)
            time.sleep(seconds)

    def _attempt(self, model: ChatModel, request: ChatRequest, key: str) -> ChatReply | Trouble:
        reservation = self._ledger.reserve(prices.worst_case(self._settings, request, batch=False))
        try:
            if self._seconds_left() < _SHORTEST_ATTEMPT:
                self._ledger.settle(reservation, None)
                raise Waiting(1)
            outcome = model.send(request, self._timeout_for(request))
            if isinstance(outcome, Trouble):
                self._ledger.settle(reservation, reservation if outcome.billed else None)
            else:
                self._cache.put(key, Exchange(reply=outcome))
                cost = prices.cost(self._settings, request.model, outcome.tokens, batch=False)
                self._ledger.settle(reservation, cost, outcome.tokens)
            return outcome
        finally:
            self._ledger.release()

    def _timeout_for(self, request: ChatRequest) -> float:
        """Longer for a phase that may write more, and for a longer prompt: 200 characters take about a token's time."""
        tokens = request.max_tokens + len(request.model_dump_json()) / 200
        return min(15 + tokens / self._settings.tokens_a_second, self._settings.longest_timeout, self._seconds_left())

    def _pause(self, trouble: Trouble, failures: int) -> float:
        return max(trouble.wait, self._settings.backoff * 2.0 ** min(failures - 1, 4) * random.uniform(0.75, 1.25))

    def _seconds_left(self) -> float:
        return float("inf") if self._deadline is None else self._deadline - time.time() - _KEPT_FOR_SAVING

    @contextmanager
    def _once_prefix_is_cached(self, request: ChatRequest) -> Iterator[None]:
        """A prefix is cached only once a reply to it has begun, so one request goes ahead of those that share it."""
        prefix = (request.model, request.system, request.prefix)
        with self._prefix_locks[prefix]:
            if prefix not in self._sent_prefixes:
                self._sent_prefixes.add(prefix)
                yield
                return
        yield
