"""`text` and `compare`: files as they were read. Nothing is stored."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from firstread.cli import display, inputs
from firstread.cli.session import Session, about_file
from firstread.documents.read import read_deal
from firstread.documents.wrappers.containers import unpack
from firstread.domain.document import Document, File
from firstread.domain.errors import Unreadable
from firstread.domain.model import Model
from firstread.local.folders import name_of
from firstread.local.ocr import local_ocr
from firstread.workflow.portfolio.questions import text_of

REVIEW_ID = re.compile(r"\d{6}-[0-9a-f]+")


class Text(Model):
    file: str
    text: str
    warnings: tuple[str, ...]


def text(
    ctx: typer.Context, files: Annotated[list[Path], typer.Argument(metavar="FILE", help="Several are one deal.")]
) -> None:
    session, document = Session(ctx), _read(files)
    if session.json:
        print(
            Text(
                file=name_of(files[0].name), text=document.text, warnings=document.unread + document.warnings
            ).model_dump_json()
        )
    else:
        sys.stdout.buffer.write(document.text.encode() + b"\n" * sys.stdout.isatty())  # offsets must count true


def compare(
    ctx: typer.Context,
    before: Annotated[Path, typer.Argument(metavar="A", help="The earlier file, or its review's id.")],
    after: Annotated[Path, typer.Argument(metavar="B", help="The later one.")],
) -> None:
    from firstread.contract.compare import changes as drafts

    session = Session(ctx)
    earlier, later = _draft(session, before), _draft(session, after)
    changes = drafts.compare(earlier, later, (), later.tracked).changes
    for change in changes:
        print(change.model_dump_json()) if session.json else display.change(change)
    if earlier.unread or later.unread:
        session.complain("Part of a file could not be read, so there may be changes that are not listed.")
    elif not changes:
        session.say("No change of substance.")


def _draft(session: Session, given: Path) -> Document:
    is_an_id = REVIEW_ID.fullmatch(str(given)) and not given.exists()
    return text_of(session.home, session.review(str(given))) if is_an_id else _read([given])


def _read(paths: Sequence[Path]) -> Document:
    try:
        document = read_deal([each for path in paths for each in _files(path)], local_ocr())
    except Unreadable as error:
        raise Unreadable(about_file(", ".join(map(str, paths)), str(error))) from None
    for warning in document.unread + document.warnings:
        print(about_file(paths[0].name, warning), file=sys.stderr)
    return document


def _files(path: Path) -> list[File]:
    """A file inside another is named as its review names it: mail.eml/contract.pdf."""
    outer = next((each for each in path.parents if each.is_file()), path)
    files = unpack(inputs.load(name_of(outer.name), outer))
    if outer == path:
        return files
    wanted = name_of(path.relative_to(outer.parent).as_posix())
    if found := [each for each in files if f"{each.name}/".startswith(f"{wanted}/")]:
        return found
    raise Unreadable(f"{outer.name} holds no such file.")
