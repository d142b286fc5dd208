"""Message Batches: half the price, for a review that can wait.

A step runs as far as its cached replies take it. The requests that it then lacks go out as one batch, and the step
raises Waiting. A later run puts the results in the cache, and so goes further.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import anthropic
import httpx2
from anthropic.resources.messages import Batches
from anthropic.types import Message
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming as Request
from anthropic.types.messages import MessageBatchResult

from firstread.domain.errors import Waiting
from firstread.domain.ports import Home
from firstread.llm import batches, prices
from firstread.llm.batches import BatchedRequest, OpenBatch
from firstread.llm.cache import Cache, Exchange, key_of
from firstread.llm.client import connect, is_whole, pay
from firstread.llm.errors import Fault
from firstread.llm.faults import Trouble, trouble_with
from firstread.llm.ledger import Ledger, OverBudget
from firstread.llm.settings import Settings

_SECONDS_BETWEEN_LOOKS = 60
_TIMEOUT = 30
_LOST = Trouble("its batch was lost", passing=True, billed=True)
_PASSING_ERRORS = ("api_error", "overloaded_error", "rate_limit_error", "timeout_error")
_API_ERRORS = (anthropic.AnthropicError, httpx2.HTTPError, ValueError)


class BatchClient:
    def __init__(self, settings: Settings, home: Home, team: str, review_id: str, ledger: Ledger, cache: Cache):
        self._settings, self._home, self._ledger, self._cache = settings, home, ledger, cache
        self._review = (team, review_id)
        self._queued: dict[str, tuple[Request, BatchedRequest]] = {}
        self._one_step = threading.Lock()

    @contextmanager
    def step(self) -> Iterator[None]:
        with self._one_step:
            self._collect()
            try:
                yield
            finally:
                self._submit()

    def send(self, request: Request) -> Message:
        key = key_of(request)
        exchange = self._cache.get(key)
        if message := exchange.message:
            return message
        if exchange.failures >= self._settings.attempts:
            raise Fault(exchange.phrase)
        self._api()
        try:
            if key not in self._queued:
                reservation = self._ledger.reserve_for_batch(prices.worst_case(request, batch=True))
                self._queued[key] = request, BatchedRequest(model=request["model"], reservation=reservation)
        except OverBudget as over:
            if not (over.only_holds and self._queued):  # else it may fit in the next batch
                raise
        raise Waiting(_SECONDS_BETWEEN_LOOKS)

    def _submit(self) -> None:
        queued, self._queued = self._queued, {}
        if not queued:
            return
        entries = {key: entry for key, (_, entry) in queued.items()}
        try:
            made = self._api().create(
                requests=[{"custom_id": key, "params": request} for key, (request, _) in queued.items()],
                timeout=_TIMEOUT,
            )
        except _API_ERRORS as error:
            trouble = trouble_with(error)
            for key, entry in entries.items():
                if trouble.paced:  # it waits its turn, and loses no attempt
                    self._ledger.settle(entry.reservation, 0)
                else:
                    self._fail(key, entry, trouble)
        else:
            batches.record(self._home, *self._review, OpenBatch(id=made.id, entries=entries))

    def _collect(self) -> None:
        if not (batch := batches.open_batch(self._home, *self._review)):
            return
        results: dict[str, MessageBatchResult] = {}
        try:
            if self._api().retrieve(batch.id, timeout=_TIMEOUT).processing_status != "ended":
                raise Waiting(_SECONDS_BETWEEN_LOOKS)
            results = {line.custom_id: line.result for line in self._api().results(batch.id, timeout=_TIMEOUT)}
        except _API_ERRORS as error:
            if (trouble := trouble_with(error)).passing:
                raise Waiting(max(trouble.wait, _SECONDS_BETWEEN_LOOKS)) from None
        except Fault:
            pass  # the key has gone; each request will say so
        for key, result in results.items():
            if key in batch.entries and result.type == "succeeded" and is_whole(result.message):
                self._cache.keep(key, result.message)
        # Closed before anything is settled: a crash may leave a reservation counted, but never gives one back twice.
        batches.abandon(self._home, *self._review)
        for key, entry in batch.entries.items():
            self._settle(key, entry, results.get(key))

    def _settle(self, key: str, entry: BatchedRequest, result: MessageBatchResult | None) -> None:
        if result and result.type == "succeeded" and is_whole(result.message):
            pay(self._ledger, entry.reservation, entry.model, result.message.usage, batch=True)
        elif result and result.type == "errored":
            passing = result.error.error.type in _PASSING_ERRORS
            self._fail(key, entry, Trouble("its request in a batch failed", passing=passing))
        elif result and result.type in ("expired", "canceled"):
            self._fail(key, entry, Trouble("its batch ended before the request was run", passing=True))
        else:
            self._fail(key, entry, _LOST)

    def _fail(self, key: str, entry: BatchedRequest, trouble: Trouble) -> None:
        failures = self._cache.get(key).failures + 1 if trouble.passing else self._settings.attempts
        self._cache.put(key, Exchange(failures=failures, phrase=trouble.phrase))
        self._ledger.settle(entry.reservation, entry.reservation.amount if trouble.billed else 0)

    def _api(self) -> Batches:
        return connect(self._settings, self._home.claude_key()).messages.batches
