"""A figure as it stands in the text, before anyone has decided what it is the figure of."""

import re
from typing import Literal, NamedTuple

from firstread.domain.clause import Value, ValueKind
from firstread.domain.document import Document


class Figure(NamedTuple):
    kind: ValueKind
    text: str
    start: int
    end: int
    amount: float | None = None
    currency: str | None = None
    scope: str | None = None
    among: Literal["greater", "lesser", "sum"] | None = None
    protects: tuple[str, ...] = ()
    caveat: str | None = None

    def value(self, document: Document) -> Value:
        return Value(
            kind=self.kind,
            text=self.text,
            quote=document.quote(self.start, self.end),
            amount=self.amount,
            currency=self.currency,
            scope=self.scope,
            among=self.among,
            protects=self.protects,
            caveat=self.caveat,
        )


class Cue:
    """Words to look for, in any case and across any white space. Compiled when first used: most never are."""

    def __init__(self, pattern: str, flags: int = re.IGNORECASE) -> None:
        self._source = pattern, flags
        self._compiled: re.Pattern[str] | None = None

    @property
    def regex(self) -> re.Pattern[str]:
        if self._compiled is None:
            pattern, flags = self._source
            self._compiled = re.compile(pattern.replace(" ?", r"\s*+").replace(" ", r"\s++"), flags)
        return self._compiled

    def within(self, text: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        return self.regex.search(text, max(start, 0), len(text) if end is None else end)

    def each(self, text: str, start: int = 0, end: int | None = None) -> list[re.Match[str]]:
        return list(self.regex.finditer(text, max(start, 0), len(text) if end is None else end))

    def at(self, text: str, start: int = 0, end: int | None = None) -> re.Match[str] | None:
        return self.regex.match(text, start, len(text) if end is None else end)

    def before(self, text: str, offset: int, reach: int = 80) -> re.Match[str] | None:
        """For a pattern that ends in `$`: whether it runs up to `offset`."""
        return self.regex.search(text, max(offset - reach, 0), offset)
