"""What `table` and `research` share: which reviews, what it may cost, and who may open it."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from firstread.cli import inputs
from firstread.cli.session import Session
from firstread.documents.text.decoding import decoded
from firstread.domain.errors import Refused
from firstread.domain.portfolio.tables import DEFAULT_CAP, Scope
from firstread.workflow.intake import metadata

FILE_NAME = re.compile(r".*\.(?:txt|md|csv|xlsx?|docx?|pdf)", re.IGNORECASE)
WHICH = "Which reviews"
Backlog = Annotated[str | None, typer.Option(metavar="ID", help="A backlog's id or folder.", rich_help_panel=WHICH)]
Types = Annotated[
    list[str] | None, typer.Option("--type", metavar="TYPE", help="nda, saas, dpa… Repeatable.", rich_help_panel=WHICH)
]
Signed = Annotated[bool, typer.Option("--signed", help="Those reviewed with --executed.", rich_help_panel=WHICH)]
Counterparty = Annotated[str | None, typer.Option(metavar="NAME", help="Part of their name.", rich_help_panel=WHICH)]
Cap = Annotated[
    float | None, typer.Option(metavar="DOLLARS", help=f"The most that a model may cost. Default: {DEFAULT_CAP:g}.")
]
Share = Annotated[bool | None, typer.Option("--share/--private", help="Whether the rest of the team may open it.")]
Ask = Annotated[
    list[str] | None,
    typer.Option("--ask", metavar="QUESTION", help="A column, or a .txt file with one a line. Repeatable."),
]
Where = Annotated[
    list[str] | None,
    typer.Option(metavar="N=ANSWER", help="Only rows whose Nth answer is yes, no, unsure or none, or has these words."),
]
Xlsx = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write this workbook.")]
Quotes = Annotated[bool, typer.Option("--quotes", help="Print each answer with its quote, in place of the grid.")]
Wait = Annotated[bool, typer.Option(help="Stay until it has stopped.")]


def scope(
    session: Session, backlog: str | None, types: Sequence[str] | None, signed: bool, counterparty: str | None
) -> Scope:
    kinds = (metadata.context_from({"type": each}).contract_type for each in types or ())
    chosen = Scope(types=tuple(filter(None, kinds)), signed=signed, counterparty=(counterparty or "").strip())
    return chosen.but(backlog=inputs.backlog_named(session, backlog).id) if backlog else chosen


def questions(asked: Sequence[str] | None) -> Iterator[str]:
    """One that names a .txt file stands for that file's lines."""
    for each in asked or ():
        if not FILE_NAME.fullmatch(each):
            yield each
        elif each.lower().endswith(".txt") and (text := decoded(Path(each).read_bytes())):
            yield from filter(str.strip, text.splitlines())
        else:
            raise Refused(f"{each} can't be read for questions. Give a .txt file with one on each line.")
