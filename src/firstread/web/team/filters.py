"""What the inbox, or a program's listing, is narrowed to."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from firstread.domain.errors import Refused
from firstread.workflow.intake import metadata
from firstread.workflow.review_index import IndexLine

LIMITS = ("min_score", "min_broken", "min_value", "max_value")
NAMES = ("q", "risk", "type", "assignee", "month", "backlog", "rule", *LIMITS)
MONTH = re.compile(r"\d\d(\d\d)-(\d\d)")


@dataclass(frozen=True)
class Filters:
    """Whatever is empty or None lets everything pass."""

    words: tuple[str, ...]
    risk: str
    contract_type: str
    assignee: str  # "team" for nobody in particular
    month: str  # as a review's id begins: "2701"
    backlog: str
    rule: str  # the id of one that it breaks
    min_score: int | None
    min_broken: int | None
    min_value: float | None
    max_value: float | None

    @classmethod
    def read(cls, query: Mapping[str, str]) -> Self:
        given = {name: query.get(name, "").strip() for name in NAMES}
        month = MONTH.fullmatch(given["month"])
        return cls(
            words=tuple(given["q"].casefold().split()),
            risk=given["risk"],
            contract_type=given["type"],
            assignee=given["assignee"],
            month=month[1] + month[2] if month else "",
            backlog=given["backlog"],
            rule=given["rule"],
            min_score=_whole(given["min_score"], "least score"),
            min_broken=_whole(given["min_broken"], "least number of broken rules"),
            min_value=_amount(given["min_value"]),
            max_value=_amount(given["max_value"]),
        )

    def passes(self, line: IndexLine) -> bool:
        """All but `month` and `rule`, which the listing applies."""
        return (
            self.risk in ("", line.risk)
            and self.contract_type in ("", line.contract_type)
            and self.assignee in ("", line.assignee or "team")
            and (not self.backlog or self.backlog in line.backlogs)
            and _within(line.score, self.min_score)
            and _within(line.rules_broken, self.min_broken)
            and _within(line.value, self.min_value, self.max_value)
            and all(word in line.names or word in line.id for word in self.words)
        )


def _within(figure: float | None, least: float | None, most: float | None = None) -> bool:
    if figure is None:
        return least is None and most is None
    return (least is None or least <= figure) and (most is None or figure <= most)


def _whole(text: str, what: str) -> int | None:
    if text and not (text.isdecimal() and len(text) < 5):
        raise Refused(f"Write the {what} as a whole number, such as 5.")
    return int(text) if text else None


def _amount(text: str) -> float | None:
    return metadata.context_from({"value": text}).value
