"""`firstread playbook`: for the lawyers who own the policy."""

import json
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError

from firstread.cli.session import Session
from firstread.domain.errors import NotFound, Refused
from firstread.domain.finding import Verdict
from firstread.domain.labelled import LabelledSet
from firstread.domain.model import Model
from firstread.playbook.formats.source import BrokenPlaybook
from firstread.playbook.formats.yaml_text import write_yaml
from firstread.playbook.library import SUFFIXES, Library, read_playbook
from firstread.workflow import libraries

app = typer.Typer(no_args_is_help=True, add_completion=False)

Playbooks = Annotated[list[str] | None, typer.Argument(help="Files, folders or names. Default: the team's.")]
Force = Annotated[bool, typer.Option("--force", help="Replace the target if it exists.")]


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


class Written(Model):
    file: str
    rules: int


@app.command()
def check(ctx: typer.Context, playbooks: Playbooks = None) -> None:
    """Report each mistake with its file, its line and a suggestion."""
    session = Session(ctx)
    for given in _listed(session, playbooks):
        try:
            library, name = _opened(session, given)
        except Refused as error:
            mistakes = tuple(map(str, error.mistakes if isinstance(error, BrokenPlaybook) else [error]))
            session.complain("\n".join(mistakes))
            if session.json:
                session.emit(Checked(file=given, ok=False, mistakes=mistakes), "")
            continue
        book = library.playbook(name)
        text = f"{given}: no mistakes. {book.name}, version {book.version}, {_count(len(book.rules), 'rule')}."
        session.emit(Checked(file=given, ok=True, rules=len(book.rules), hash=book.hash), text)
    session.finish()


@app.command()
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
            library, name = _opened(session, given)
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
        summary = f"{given}: {len(trials) - failed} of {_count(len(trials), 'example')} passed."
        (session.complain if failed else session.say)(summary if trials else f"{given} has no examples.")
        if Path(given).is_file():
            _show_flips(session, library)
    session.finish()


@app.command()
def export(
    ctx: typer.Context,
    playbook: Annotated[str, typer.Argument(help="A file, or a name such as saas-customer.")],
    target: Annotated[Path | None, typer.Argument(help="An .xlsx or .yaml file. Default: NAME.xlsx.")] = None,
    force: Force = False,
) -> None:
    """Write a playbook, inherited rules included, to a spreadsheet or to YAML."""
    from firstread.playbook.formats.sheet import write_sheet

    session = Session(ctx)
    library, name = _opened(session, playbook)
    book, target = library.playbook(name), target or Path(f"{name}.xlsx")
    if target.suffix.casefold() not in (".xlsx", ".yaml", ".yml"):
        raise Refused(f"{target} should end in .xlsx or .yaml.")
    whole = book.model_dump(mode="json", exclude_defaults=True, exclude={"hash", "extends", "remove"})
    data = write_sheet(book) if target.suffix.casefold() == ".xlsx" else write_yaml(whole).encode()
    _write(session, target, data, len(book.rules), force=force)


@app.command("import")
def import_(
    ctx: typer.Context,
    sheet: Annotated[Path, typer.Argument(help="An .xlsx or .csv file.")],
    target: Annotated[Path | None, typer.Argument(help="The YAML to write. Default: beside the sheet.")] = None,
    force: Force = False,
) -> None:
    """Check an edited spreadsheet and write it as YAML."""
    session = Session(ctx)
    library, name = _opened(session, str(sheet))
    book, target = library.playbook(name), target or sheet.with_suffix(".yaml")
    if target.suffix.casefold() not in (".yaml", ".yml"):
        raise Refused(f"{target} should end in .yaml.")
    whole = write_yaml(book.model_dump(mode="json", exclude_defaults=True, exclude={"hash"}))
    text = read_playbook(sheet.name, sheet.read_bytes())[1] if book.extends else whole
    _write(session, target, text.encode(), len(book.rules), force=force)


@app.command()
def schema() -> None:
    """Print the JSON Schema that gives editors completion."""
    from firstread.playbook.formats.editor_schema import json_schema

    print(json.dumps(json_schema(), ensure_ascii=False))


@app.command()
def clauses(ctx: typer.Context) -> None:
    """List the clause types that a rule can judge, and the figures read from each."""
    from firstread.readers.catalogue.clause_types import built_in
    from firstread.readers.catalogue.statements import reading_of

    session = Session(ctx)
    for name, kind in built_in().items():
        figures = f" [{', '.join(kinds)}]" if (kinds := reading_of(name).kinds) else ""
        session.emit(kind, f"{name:32} {kind.description}{figures}")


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


def _opened(session: Session, given: str) -> tuple[Library, str]:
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
    from firstread.workflow.portfolio.questions import flips

    changed = set()
    for review, old, new in flips(session.home, session.team.name, library):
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
    session.say(f"{_count(len(changed), 'past review')} would change." if changed else "No past review would change.")


def _write(session: Session, target: Path, data: bytes, rules: int, *, force: bool) -> None:
    if target.exists() and not force:
        raise Refused(f"{target} exists. Name another file, or add --force to replace it.")
    try:
        target.write_bytes(data)
    except OSError as error:
        raise Refused(f"{target} can't be written: {(error.strerror or 'unknown cause').lower()}.") from None
    session.emit(Written(file=str(target), rules=rules), f"Wrote {_count(rules, 'rule')} to {target}.")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
