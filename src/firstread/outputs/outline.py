"""What a document says, apart from how it looks. The HTML and the Word file are both rendered from this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

Look = Literal["plain", "strong", "muted", "quoted", "removed", "added", "high", "medium", "low"]


class Run(NamedTuple):
    text: str
    look: Look = "plain"


Text = Sequence[Run]


def text(*parts: str | Run | Text | None) -> Text:
    runs: list[Run] = []
    for part in parts:
        if isinstance(part, str):
            runs.append(Run(part))
        elif isinstance(part, Run):
            runs.append(part)
        elif part:
            runs.extend(part)
    return [run for run in runs if run.text]


@dataclass(frozen=True)
class Heading:
    kind: ClassVar[str] = "heading"
    text: str
    level: Literal[1, 2] = 1
    new_page: bool = False


@dataclass(frozen=True)
class Prose:
    kind: ClassVar[str] = "paragraph"
    text: Text
    style: Literal["body", "byline", "lead_in", "quote", "outcome", "alert"] = "body"


@dataclass(frozen=True)
class Bullets:
    kind: ClassVar[str] = "bullets"
    items: Sequence[Text]


@dataclass(frozen=True)
class Facts:
    kind: ClassVar[str] = "facts"
    rows: Sequence[tuple[str, Text]]


class Column(NamedTuple):
    title: str
    width: int  # per cent


@dataclass(frozen=True)
class Table:
    kind: ClassVar[str] = "table"
    columns: Sequence[Column]
    rows: Sequence[Sequence[Text]]


class Bar(NamedTuple):
    label: str
    size: int
    look: Look


@dataclass(frozen=True)
class Chart:
    """Only the HTML page draws it."""

    kind: ClassVar[str] = "chart"
    title: str
    bars: Sequence[Bar]


Block = Heading | Prose | Bullets | Facts | Table | Chart


@dataclass(frozen=True)
class Outline:
    kicker: str  # what kind of document it is
    title: str
    footer: str
    blocks: Sequence[Block]


def paragraph(*parts: str | Run | Text | None) -> Prose:
    return Prose(text(*parts))


def labelled(label: str, *parts: str | Run | Text | None) -> Prose:
    return paragraph(Run(f"{label}: ", "strong"), *parts)


def facts(*rows: tuple[str, str | Text | None]) -> Facts:
    """Those that are known."""
    return Facts([(label, text(value)) for label, value in rows if value])


def table(columns: dict[str, int], rows: Iterable[Iterable[str | Run | Text | None]]) -> list[Block]:
    """Nothing at all if it has no rows."""
    cells = [[text(cell) for cell in row] for row in rows]
    return [Table([Column(*column) for column in columns.items()], cells)] if cells else []


def section(heading: str, blocks: Iterable[Block], level: Literal[1, 2] = 1) -> list[Block]:
    """Nothing at all if it has nothing to say."""
    blocks = list(blocks)
    return [Heading(heading, level), *blocks] if blocks else []
