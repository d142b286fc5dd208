"""A playbook file as it was written: plain data that still knows its lines, and the mistakes found in it."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from firstread.documents.text import decoding
from firstread.domain.errors import Refused
from firstread.playbook.phrases import as_key

Path = tuple[str | int, ...]

# Other names that people reach for.
_SYNONYMS = {
    "favors": "favours",
    "escalate_to": "approver",
    "escalate": "approver",
    "fallback": "fallbacks",
    "deal_value": "value",
    "auto_clear": "may_clear",
    "clauses": "clause_types",
    "clause_type": "clause",
}


@dataclass(frozen=True)
class Mistake:
    file: str
    line: int
    message: str
    unit: str = "line"

    def __str__(self) -> str:
        return (
            f"{self.file}, {self.unit} {self.line}: {self.message.rstrip('.')}{'' if self.message[-1] == '?' else '.'}"
        )


class BrokenPlaybook(Refused):
    """Its message is the first mistake; `firstread playbook check` shows them all."""

    def __init__(self, *mistakes: Mistake) -> None:
        self.mistakes = tuple(sorted(dict.fromkeys(mistakes), key=lambda mistake: (mistake.file, mistake.line)))
        more = len(self.mistakes) - 1
        super().__init__(f"{self.mistakes[0]}{f' `firstread playbook check` lists {more} more.' if more else ''}")


@dataclass(frozen=True)
class PlaybookSource:
    file: str
    data: dict[str, Any]
    lines: Mapping[Path, int] = field(default_factory=dict)
    unit: str = "line"

    def mistake(self, path: Sequence[str | int], message: str) -> Mistake:
        """Placed at `path`, or at the nearest thing above it that the file holds."""
        known = (self.lines.get(tuple(path[:depth])) for depth in range(len(path), 0, -1))
        return Mistake(self.file, next(filter(None, known), 1), message, self.unit)


def field_name(text: str) -> str:
    key = as_key(text)
    return _SYNONYMS.get(key, key)


def suggestion(word: str, choices: Iterable[str], otherwise: str | None = None) -> str:
    choices = list(choices)
    if close := get_close_matches(word.casefold(), choices, n=1):
        return f'Did you mean "{close[0]}"?'
    return otherwise or f"Use one of: {', '.join(choices)}."


def decoded(file: str, data: bytes) -> str:
    text = decoding.decoded(data)
    if text is None:
        raise BrokenPlaybook(Mistake(file, 1, "This is not a text file. Save it as UTF-8"))
    # Text pasted from a chat or a wiki may still be inside its code fence.
    lines = ("" if line.startswith("```") else line for line in unicodedata.normalize("NFC", text).splitlines())
    return "\n".join(lines) + "\n"
