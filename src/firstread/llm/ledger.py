"""The hard caps on spending, per review and per team per day.

The worst case is added to both accounts, by conditional writes, before each attempt, and is replaced by the real cost
afterwards. A worker that dies in between leaves it counted, so a cap can be reached early but never passed.
A model with no list price is held to caps on tokens in the same way.
"""

import random
import secrets
import threading
import time
from collections.abc import Callable

from firstread.domain.chat import Tokens
from firstread.domain.errors import Waiting
from firstread.domain.model import Model, Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.report import Usage
from firstread.domain.team import Team
from firstread.llm.errors import Fault

PER_DOLLAR = 10**9  # amounts are whole billionths, so that sums are exact
_REMEMBERED_WRITES = 64
_SECONDS_UNTIL_BATCHES_SETTLE = 300


class Charge(Model):
    amount: int = 0
    tokens: int = 0  # of a model that has no price


class Reservation(Charge):
    day: str


class Account(Stored):
    settled: int = 0
    held: int = 0
    tokens_settled: int = 0
    tokens_held: int = 0
    usage: Usage = Usage()  # a review's; its cost is `spent`
    writes: tuple[str, ...] = ()  # the latest few: a write that landed but was reported as lost is not applied twice

    @property
    def spent(self) -> int:
        return self.settled + self.held

    def releasing(self, charge: Charge) -> "Account":
        return self.but(held=max(0, self.held - charge.amount), tokens_held=max(0, self.tokens_held - charge.tokens))


class OverBudget(Fault):
    def __init__(self, phrase: str, *, may_fit_later: bool) -> None:
        super().__init__(phrase)
        self.may_fit_later = may_fit_later  # once other requests have settled


class Ledger:
    WHOSE = "the review's"

    def __init__(self, home: Home, team: Team, review_id: str) -> None:
        self._home, self._team = home, team
        self._partition, self._review = f"spend#{team.name}", f"review/{review_id}"
        self._room = threading.Condition()
        self._outstanding = 0

    def reserve(self, charge: Charge) -> Reservation:
        """Raises OverBudget, but not while a request of this review is about to give back part of its worst case."""
        with self._room:
            while True:
                try:
                    reservation = self._hold_both(charge)
                except OverBudget as over:
                    if not (over.may_fit_later and self._outstanding):
                        raise
                    self._room.wait()
                else:
                    self._outstanding += 1
                    return reservation

    def release(self) -> None:
        """Call once for each `reserve`, settled or not, so that requests that wait for room try again."""
        with self._room:
            self._outstanding -= 1
            self._room.notify_all()

    def reserve_for_batch(self, charge: Charge) -> Reservation:
        """Batches reserve far more than they will cost, so one that doesn't fit the day's budget yet raises Waiting."""
        return self._hold_both(charge, wait_for_the_day=True)

    def settle(self, reservation: Reservation, cost: Charge | None, tokens: Tokens | None = None) -> None:
        """`tokens` are those of the reply, if one came."""
        charge = cost or Charge()

        def pay(account: Account) -> Account:
            return account.releasing(reservation).but(
                settled=account.settled + charge.amount, tokens_settled=account.tokens_settled + charge.tokens
            )

        def pay_and_count(account: Account) -> Account:
            usage = account.usage
            if tokens:
                read, written = usage.input_tokens + tokens.read, usage.output_tokens + tokens.written
                usage = usage.but(requests=usage.requests + 1, input_tokens=read, output_tokens=written)
            return pay(account).but(usage=usage)

        self._change(f"day/{reservation.day}", pay)
        self._change(self._review, pay_and_count)

    def note(self, change: Callable[[Usage], Usage]) -> None:
        self._change(self._review, lambda account: account.but(usage=change(account.usage)))

    def usage(self) -> Usage | None:
        account, version = self._read(self._review)
        return account.usage.but(cost=account.spent / PER_DOLLAR) if version else None

    def _hold_both(self, charge: Charge, *, wait_for_the_day: bool = False) -> Reservation:
        day, team = self._home.now().date().isoformat(), self._team
        self._hold(self._review, charge, team.review_budget, team.review_tokens, self.WHOSE)
        try:
            self._hold(f"day/{day}", charge, team.daily_budget, team.daily_tokens, "the team's daily")
        except OverBudget as over:
            self._change(self._review, lambda account: account.releasing(charge))
            if wait_for_the_day and over.may_fit_later:
                raise Waiting(_SECONDS_UNTIL_BATCHES_SETTLE) from None
            raise
        return Reservation(day=day, amount=charge.amount, tokens=charge.tokens)

    def _hold(self, key: str, charge: Charge, dollars: float, tokens: int, whose: str) -> None:
        cap = round(dollars * PER_DOLLAR)

        def hold(account: Account) -> Account:
            # A budget of nothing stops every model, since one with no list price may still be paid for.
            if account.spent + charge.amount > cap or not cap:
                fits = bool(cap) and account.settled + charge.amount <= cap
                raise OverBudget(f"{whose} budget of ${dollars:g} was reached", may_fit_later=fits)
            if charge.tokens and account.tokens_settled + account.tokens_held + charge.tokens > tokens:
                fits = account.tokens_settled + charge.tokens <= tokens
                raise OverBudget(f"{whose} cap of {tokens:,} tokens was reached", may_fit_later=fits)
            return account.but(held=account.held + charge.amount, tokens_held=account.tokens_held + charge.tokens)

        self._change(key, hold)

    def _change(self, key: str, change: Callable[[Account], Account]) -> None:
        write, clashes = secrets.token_urlsafe(6), 0
        while True:
            account, version = self._read(key)
            if write in account.writes or (changed := change(account)) == account:
                return
            changed = changed.but(writes=(*account.writes, write)[-_REMEMBERED_WRITES:])
            if self._home.table.swap(self._partition, key, changed.model_dump_json().encode(), version):
                return
            clashes += 1
            time.sleep(random.uniform(0, min(0.2, 0.005 * clashes)))

    def _read(self, key: str) -> tuple[Account, int]:
        item = self._home.table.get(self._partition, key)
        return (Account.model_validate_json(item.value), item.version) if item else (Account(), 0)
