"""What commands take in: paths, and the options that describe a deal."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.documents.limits import MAX_BYTES
from firstread.documents.wrappers.containers import is_litter
from firstread.domain.deal import EngineName
from firstread.domain.document import File
from firstread.domain.errors import NotFound, Unreadable
from firstread.domain.portfolio.backlog import Backlog
from firstread.local.folders import files_in, name_of, read_file
from firstread.workflow import libraries
from firstread.workflow.backlog import backlog
from firstread.workflow.decisions import restrictions
from firstread.workflow.intake import metadata, precedents
from firstread.workflow.intake.submit import Order

DEAL = "The deal"
Paths = Annotated[list[Path], typer.Argument(metavar="PATH", help="Files or folders.")]
Engine = Annotated[
    EngineName | None, typer.Option(case_sensitive=False, help="local (the default) sends nothing anywhere.")
]
Playbook = Annotated[str | None, typer.Option(help="A file, or the name of one in use, whatever the contract's type.")]
Party = Annotated[list[str] | None, typer.Option(help="Our name in the contract. Repeatable.", rich_help_panel=DEAL)]
Side = Annotated[str | None, typer.Option(help="Ours: customer, vendor, employer, tenant…", rich_help_panel=DEAL)]
Context = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="type=saas, paper=theirs, value=250000, strictness=strict, matter=M-17, follows=ID, instructions=TEXT.",
        rich_help_panel=DEAL,
    ),
]
Precedents = Annotated[
    list[Path] | None,
    typer.Option("--precedent", metavar="FILE", help="A contract whose wording edits may follow. Repeatable."),
]
Restrict = Annotated[
    list[str] | None, typer.Option(metavar="EMAIL", help="Only these reviewers may see it. Repeatable.")
]
Executed = Annotated[bool, typer.Option("--executed", help="Already signed: record it.", rich_help_panel=DEAL)]


def order(
    session: Session,
    engine: EngineName | None,
    playbook: str | None,
    party: Sequence[str] | None,
    side: str | None,
    settings: Sequence[str] | None,
    *,
    executed: bool = False,
    batch: bool = False,
    attached: Sequence[Path] = (),
    restrict: Sequence[str] | None = None,
) -> Order:
    """Whatever is wrong with the options is refused here, before any file is taken in."""
    home, library = session.home, libraries.current(session.home, session.team.name)
    if playbook and (Path(playbook).is_file() or Path(playbook).suffix):
        library, playbook = library.including_file(Path(playbook)), library.name_of(Path(playbook).name)
    context = metadata.typed(settings or (), names=party or (), side=side, playbook=playbook, executed=executed)
    if context.playbook:
        library.playbook(context.playbook)
    if context.follows:
        session.review(context.follows)
    if (chosen := engine or home.engine) != "local":
        from firstread.llm.settings import check_ready

        check_ready(home, chosen, batch=batch)
    files = precedents.checked([load(path.name, path) for path in attached], chosen)
    return Order(
        context=context,
        engine=engine,
        library=library,
        batch=batch,
        precedents=files,
        sent_by=session.viewer.limited_to,
        restricted_to=restrictions.named_by(session.viewer, restrict or ()),
    )


def named_files(session: Session, paths: Sequence[Path]) -> Iterator[tuple[str, Path]]:
    """Each file with its name: relative to the folder, if a folder was given, and longer if it shares that name."""
    if all(is_litter(path.name) and not path.is_dir() for path in paths):
        session.complain(f"{paths[0]} is a lock file or a system's own file, not a contract.")
    files: list[tuple[str, Path]] = []
    for path in paths:
        if not path.is_dir():
            files += [] if is_litter(path.name) else [(path.name, path)]
        elif found := [(name, path / name) for name in files_in(path) if not is_litter(name)]:
            files += found
        else:
            session.complain(f"{path}: The folder holds no files.")
    places = [path.parent.resolve() / path.name for _, path in files]
    sharing = defaultdict[str, set[Path]](set)
    for (name, _), place in zip(files, places, strict=True):
        sharing[name].add(place)
    above = {name: os.path.commonpath(list(found)) for name, found in sharing.items() if len(found) > 1}
    for (name, path), place in zip(files, places, strict=True):
        yield name_of(place.relative_to(above[name]).as_posix() if name in above else name), path


def load(name: str, path: Path, max_bytes: int = MAX_BYTES) -> File:
    try:
        return File(name=name, data=read_file(path, max_bytes))
    except Unreadable as error:
        raise Unreadable(f"{name}: {error}") from None


def backlog_name(path: str) -> str:
    return path if path.startswith("s3://") else str(Path(path).resolve())


def backlog_named(session: Session, typed: str) -> Backlog:
    """By its id, or the latest of that folder."""
    for each in backlog.seen_by(session.viewer):
        if each.id == typed or each.name == backlog_name(typed):
            return each
    raise NotFound(f"No backlog of {typed} has been started.")
