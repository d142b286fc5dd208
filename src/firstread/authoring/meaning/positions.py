"""A row's standard, fallbacks and walk-aways."""

from collections.abc import Sequence
from dataclasses import dataclass

from firstread.authoring.meaning.issue import Issue
from firstread.authoring.meaning.requirement import Requirement
from firstread.authoring.stances.tiers import Tiers


@dataclass(frozen=True)
class Positions:
    issue: Issue
    tiers: Tiers  # the words from which they were read, and what is only guidance
    standard: Sequence[Requirement]
    fallbacks: Sequence[Sequence[Requirement]]  # each with all that it leaves of the standard
    walk_aways: Sequence[Requirement]

    @property
    def accepted(self) -> list[Requirement]:
        return [*self.standard, *(each for fallback in self.fallbacks for each in fallback)]
