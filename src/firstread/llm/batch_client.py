"""Message Batches: half the price, for a review that can wait.

A step runs as far as its cached replies take it. The requests that it then lacks go out as one batch, and the step
raises Waiting. A later run puts the results in the cache, and so goes further.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

import anthropic
import httpx2
from anthropic.resources.messages import Batches
from anthropic.types.messages import MessageBatchResult

from firstread.domain.chat import ChatReply, ChatRequest, Trouble
from firstread.domain.errors import Waiting
from firstread.domain.ports import Home
from firstread.llm import batches, faults, prices
from firstread.llm.batches import BatchedRequest, OpenBatch
from firstread.llm.cache import Cache, Exchange, key_of
from firstread.llm.errors import Fault
from firstread.llm.ledger import Ledger, OverBudget
from firstread.llm.providers.claude import ClaudeModel, params_of, reply_in
from firstread.llm.settings import ClaudeSettings

_SECONDS_BETWEEN_LOOKS = 60
_TIMEOUT = 30
_LOST = Trouble(phrase="its batch was lost", retryable=True, billed=True, kind="batch_lost")
_RETRYABLE = ("api_error", "overloaded_error", "rate_limit_error", "timeout_error")
_API_ERRORS = (anthropic.AnthropicError, httpx2.HTTPError, ValueError)


class BatchClient:
    def __init__(self, settings: ClaudeSettings, home: Home, team: str, review_id: str, ledger: Ledger, cache: Cache):
        self._settings, self._home, self._ledger, self._cache = settings, home, ledger, cache
        self._review = (team, review_id)
        self._queued: dict[str, tuple[ChatRequest, BatchedRequest]] = {}
        self._one_step = threading.Lock()

    @contextmanager
    def step(self) -> Iterator[None]:
        with self._one_step:
            self._collect()
            try:
                yield
            finally:
                self._submit()

    def send(self, request: ChatRequest) -> ChatReply:
        key = key_of(request)
        exchange = self._cache.get(key)
        if exchange.reply:
            return exchange.reply
        if exchange.failures >= self._settings.attempts:
            raise Fault(exchange.phrase)
        if not self._home.claude_key():
            raise Fault("no API key is set")
        try:
            if key not in self._queued:
                reservation = self._ledger.reserve_for_batch(prices.worst_case(self._settings, request, batch=True))
                self._queued[key] = request, BatchedRequest(model=request.model, reservation=reservation)
        except OverBudget as over:
            if not (over.may_fit_later and self._queued):  # else it may fit in the next batch
                raise
        raise Waiting(_SECONDS_BETWEEN_LOOKS)

    def _submit(self) -> None:
        queued, self._queued = self._queued, {}
        if not queued:
            return
        entries = {key: entry for key, (_, entry) in queued.items()}
        try:
            made = self._api.create(
                requests=[{"custom_id": key, "params": params_of(request)} for key, (request, _) in queued.items()],
                timeout=_TIMEOUT,
            )
        except _API_ERRORS as error:
            trouble = faults.trouble_with(error, anthropic)
            for key, entry in entries.items():
                if trouble.rate_limited:  # it waits its turn, and loses no attempt
                    self._ledger.settle(entry.reservation, None)
                else:
                    self._fail(key, entry, trouble)
        else:
            batches.record(self._home, *self._review, OpenBatch(id=made.id, entries=entries))

    def _collect(self) -> None:
        if not (batch := batches.open_batch(self._home, *self._review)):
            return
        results: dict[str, MessageBatchResult] = {}
        try:
            if self._api.retrieve(batch.id, timeout=_TIMEOUT).processing_status != "ended":
                raise Waiting(_SECONDS_BETWEEN_LOOKS)
            results = {line.custom_id: line.result for line in self._api.results(batch.id, timeout=_TIMEOUT)}
        except _API_ERRORS as error:
            if (trouble := faults.trouble_with(error, anthropic)).retryable:
                raise Waiting(max(trouble.wait, _SECONDS_BETWEEN_LOOKS)) from None
        except Fault:
            pass  # the key has gone; each request will say so
        replies = {key: reply_in(result.message) for key, result in results.items() if result.type == "succeeded"}
        for key, reply in replies.items():
            if key in batch.entries and reply:
                self._cache.put(key, Exchange(reply=reply))
        # Closed before anything is settled: a crash may leave a reservation counted, but never gives one back twice.
        batches.abandon(self._home, *self._review)
        for key, entry in batch.entries.items():
            if reply := replies.get(key):
                cost = prices.cost(self._settings, entry.model, reply.tokens, batch=True)
                self._ledger.settle(entry.reservation, cost, reply.tokens)
            else:
                self._fail(key, entry, _trouble_in(results.get(key)))

    def _fail(self, key: str, entry: BatchedRequest, trouble: Trouble) -> None:
        failures = self._cache.get(key).failures + 1 if trouble.retryable else self._settings.attempts
        self._cache.put(key, Exchange(failures=failures, phrase=trouble.phrase))
        self._ledger.settle(entry.reservation, entry.reservation if trouble.billed else None)
        faults.log(entry.model, trouble, given_up=failures >= self._settings.attempts)

    @cached_property
    def _api(self) -> Batches:
        return batches_of(self._settings, self._home.claude_key())


def batches_of(settings: ClaudeSettings, key: str | None) -> Batches:
    return ClaudeModel.on_anthropic(settings, key).api.messages.batches


def _trouble_in(result: MessageBatchResult | None) -> Trouble:
    if result and result.type == "errored":
        kind, phrase = result.error.error.type, "its request in a batch failed"
        return Trouble(phrase=phrase, retryable=kind in _RETRYABLE, kind=kind, request_id=result.error.request_id)
    if result and result.type in ("expired", "canceled"):
        return Trouble(phrase="its batch ended before the request was run", retryable=True, kind=result.type)
    return _LOST
