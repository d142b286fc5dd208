"""`references`: the policies and statutes that research reads."""

from pathlib import Path
from typing import Annotated

import typer

from firstread.cli import inputs
from firstread.cli.session import Session
from firstread.local.ocr import local_ocr
from firstread.outputs import words
from firstread.workflow.research import references as library


def references(
    ctx: typer.Context,
    paths: Annotated[list[Path] | None, typer.Argument(metavar="FILE", help="To add, or replace by name.")] = None,
    remove: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Repeatable.")] = None,
) -> None:
    session = Session(ctx)
    home, team = session.home, session.viewer.team
    for name in remove or ():
        library.remove(home, team, name)
    for name, path in inputs.named_files(session, paths) if paths else ():
        library.add(home, team, inputs.load(name, path), local_ocr())
    for each in (found := library.all_of(home, team)):
        session.emit(each, f"{each.name}  {each.characters:,} characters, added {words.day(each.added)}")
    if not found:
        session.say("The team has none; `firstread references FILE` adds one.")
