"""A playbook file as its author laid it out: paragraphs and tables, in order."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Line:
    text: str
    is_heading: bool = False


@dataclass(frozen=True)
class Grid:
    name: str  # "Sheet Data", "Table 2"; empty if the file has only this one
    rows: tuple[tuple[int, tuple[str, ...]], ...]  # each with the number by which its author knows it
    wraps: bool = False  # a row may go on at the top of the next page


Block = Line | Grid
