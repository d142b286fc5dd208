"""A figure as it stands in the text, before anyone has decided what it is the figure of."""

from typing import Literal, NamedTuple

from firstread.domain.clause import Value, ValueKind
from firstread.domain.document import Document

NOT_PLAIN = "a figure that is not a plain number"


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
        stated = {name: value for name, value in self._asdict().items() if name not in ("start", "end")}
        return Value(**stated, quote=document.quote(self.start, self.end))
