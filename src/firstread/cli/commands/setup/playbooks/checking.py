"""`firstread playbook check` and `test`."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from firstread.cli.session import Session
from firstread.domain.errors import NotFound, Refused
from firstread.domain.labelled import LabelledSet
from firstread.domain.model import Model
from firstread.domain.reviews.finding import Verdict
from firstread.outputs.words import count
from firstread.playbook.formats.source import BrokenPlaybook
from firstread.playbook.library import SUFFIXES, Library
from firstread.workflow import libraries

Playbooks = Annotated[list[str] | None, typer.Argument(help="Files, folders or names. Default: the team's.")]


class Checked(Model):
    file: str
    ok: bool
    rules: int | None = None
    hash: str | None = None
    mistakes: tuple[str, ...] = ()


class Flip(Model):
    id: str
    file: str
    rule: str
    before: Verdict | None
    after: Verdict | None
    reason: str | None


def check(ctx: typer.Context, playbooks: Playbooks = None) -> None:
    """Report each mistake with its file, its line and a suggestion."""
    session = Session(ctx)
    for given in _listed(session, playbooks):
        try:
            library, name = opened(session, given)
        except Refused as error:
            mistakes = tuple(map(str, error.mistakes if isinstance(error, BrokenPlaybook) else [error]))
            session.complain("\n".join(mistakes))
            if session.json:
                session.emit(Checked(file=given, ok=False, mistakes=mistakes), "")
            continue
        book = library.playbook(name)
        text = f"{given}: no mistakes. {book.name}, version {book.version}, {count(len(book.rules), 'rule')}."
        session.emit(Checked(file=given, ok=True, rules=len(book.rules), hash=book.hash), text)


def test(
    ctx: typer.Context,
    playbooks: Playbooks = None,
    corrections: Annotated[Path | None, typer.Option(help="Also try the file from `firstread corrections`.")] = None,
) -> None:
    """Run the examples beside the rules, and show which past reviews would change."""
    from firstread.review.trials import try_corrections, try_examples

    session = Session(ctx)
    labelled = _corrections(corrections) if corrections else LabelledSet(data=())
    for given in _listed(session, playbooks):
        try:
            library, name = opened(session, given)
        except Refused as error:
            session.complain(str(error))
            continue
        trials = [*try_examples(library, name), *try_corrections(library, name, labelled)]
        for trial in trials:
            result = (
                trial.verdict if trial.passed else f"expected {trial.expected}, got {trial.verdict}. {trial.reason}"
            )
            session.emit(trial, f"{'ok  ' if trial.passed else 'FAIL'} {trial.rule}, {trial.source}: {result}")
        failed = sum(not trial.passed for trial in trials)
        summary = f"{given}: {len(trials) - failed} of {count(len(trials), 'example')} passed."
        (session.complain if failed else session.say)(summary if trials else f"{given} has no examples.")
        if Path(given).is_file():
            _show_flips(session, library)


def _listed(session: Session, given: list[str] | None) -> list[str]:
    if not given:
        library = libraries.current(session.home, session.team.name)
        return [source.name for source in library.own] or list(library.names)
    listed = []
    for each in given:
        inside = sorted(Path(each).iterdir()) if Path(each).is_dir() else []
        files = [str(path) for path in inside if path.suffix.casefold() in SUFFIXES and path.name[0] not in ".~"]
        listed += files or [each]
    return listed


def opened(session: Session, given: str) -> tuple[Library, str]:
    """The team's library as it would be with this playbook."""
    library, path = libraries.current(session.home, session.team.name), Path(given)
    if path.is_dir():
        raise NotFound(f"{path} holds no playbook.")
    if path.suffix or path.exists():
        return library.including_file(path), library.name_of(path.name)
    library.playbook(given)
    return library, library.name_of(given)


def _corrections(path: Path) -> LabelledSet:
    try:
        return LabelledSet.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise Refused(f"{path} is not a file that `firstread corrections` wrote.") from None


def _show_flips(session: Session, library: Library) -> None:
    from firstread.workflow.playbooks.trials import flips

    changed = set()
    for review, (old, new) in ((review, each) for review, found in flips(session.viewer, library) for each in found):
        changed.add(review.id)
        flip = Flip(
            id=review.id,
            file=review.file,
            rule=next(finding.rule for finding in (new, old) if finding),
            before=old.verdict if old else None,
            after=new.verdict if new else None,
            reason=new.reason if new else None,
        )
        change = f"{flip.before or 'no rule'} -> {flip.after or 'no rule'}"
        session.emit(flip, f"flip {review.file} ({review.id}), {flip.rule}: {change}. {flip.reason or ''}".strip())
    session.say(f"{count(len(changed), 'past review')} would change." if changed else "No past review would change.")
