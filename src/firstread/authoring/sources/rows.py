"""A playbook's rows, however its file laid them out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from firstread.authoring.sources.columns import (
    POSITIONS,
    Role,
)


class Cell(NamedTuple):
    header: str
    role: Role
    text: str


@dataclass
class Row:
    place: str  # "Row 7", "Table 2, row 3", "Paragraph 12"
    issue: str
    cells: list[Cell] = field(default_factory=list)

    def texts(self, *roles: Role) -> list[str]:
        return [cell.text for cell in self.cells if cell.role in roles]

    @property
    def is_labelled(self) -> bool:
        return bool(self.texts(*POSITIONS))

    @property
    def name(self) -> str:
        return f"{self.place} (“{self.issue}”)" if self.issue else self.place

    @property
    def source(self) -> str:
        lines = (
            f"{cell.header}: {cell.text}" if cell.header else cell.text for cell in self.cells if cell.role != "number"
        )
        return "\n".join(
            [": ".join(filter(None, [self.place, self.issue])), *(each.replace("\n", "\n  ") for each in lines)]
        )


@dataclass
class Layout:
    rows: list[Row] = field(default_factory=list)
    front: list[str] = field(default_factory=list)  # the title, and whatever else stands before the first row
    columns: dict[str, Role] = field(default_factory=dict)
    headings: list[str] = field(default_factory=list)  # rows that hold only a title
    unused: list[str] = field(default_factory=list)  # tables that hold no positions
