"""What one condition comes to in one scenario."""

from dataclasses import dataclass
from typing import Literal

from firstread.domain.clause import Side, Value
from firstread.judging.scenarios import Scenario

Condition = Literal[
    "presence", "at_least", "at_most", "formula", "claim", "place", "mutual", "binds", "favours", "says", "parts"
]


@dataclass(frozen=True)
class Outcome:
    condition: Condition
    holds: bool | None
    fact: str  # a sentence without its full stop
    values: tuple[Value, ...] = ()
    side: Side | None = None  # the one that it has to bind
    statement: str | None = None  # the one in prose that decides it
    parts: tuple[tuple[Scenario, "Outcome"], ...] = ()  # those that decide a group, each in its own clause's scenario

    def is_stated(self, scenario: Scenario) -> bool:
        """It rests on what the contract says, and not on its silence."""
        if self.parts:
            return any(part.is_stated(own) for own, part in self.parts)
        if self.statement:
            return scenario.said(self.statement) != "silent"
        return scenario.is_there or scenario.denied
