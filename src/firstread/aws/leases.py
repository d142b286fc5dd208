"""Leases, as conditional writes that lapse by the clock."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from secrets import token_hex

from botocore.exceptions import BotoCoreError, ClientError

from firstread.aws.clients import Clients, ignoring
from firstread.aws.table import address
from firstread.domain.ports import Lease, LeaseLost

# A holder stops writing at its deadline, and the next may start this much later: time for a last write to land.
GRACE_SECONDS = 15
LONGEST_SECONDS = 900  # for a holder with no deadline, such as the command line


@dataclass(frozen=True)
class TimedLease:
    until: float
    clock: Callable[[], float]

    def check(self) -> None:
        if self.clock() >= self.until:
            raise LeaseLost


@dataclass(frozen=True)
class DynamoLeases:
    clients: Clients
    table: str
    clock: Callable[[], float] = time.time

    @contextmanager
    def hold(self, name: str, deadline: float | None) -> Iterator[Lease | None]:
        until = self.clock() + LONGEST_SECONDS if deadline is None else deadline
        holder = token_hex(8)
        if not self._take(name, holder, until + GRACE_SECONDS):
            yield None
            return
        try:
            yield TimedLease(until, self.clock)
        finally:
            self._release(name, holder)

    def _take(self, name: str, holder: str, lapses: float) -> bool:
        with ignoring("ConditionalCheckFailedException"):
            self.clients.dynamodb.put_item(
                TableName=self.table,
                Item=address(f"lease#{name}", "lease") | {"holder": {"S": holder}, "lapses": {"N": f"{lapses:.3f}"}},
                # The last test passes boto3's retry of a write that had succeeded.
                ConditionExpression="attribute_not_exists(pk) OR lapses < :now OR holder = :holder",
                ExpressionAttributeValues={":now": {"N": f"{self.clock():.3f}"}, ":holder": {"S": holder}},
            )
            return True
        return False

    def _release(self, name: str, holder: str) -> None:
        with suppress(ClientError, BotoCoreError):  # it is another's by now, or it will lapse by itself
            self.clients.dynamodb.delete_item(
                TableName=self.table,
                Key=address(f"lease#{name}", "lease"),
                ConditionExpression="holder = :holder",
                ExpressionAttributeValues={":holder": {"S": holder}},
            )
