"""`firstread playbook`: for the lawyers who own the policy."""

import json
import shlex
from pathlib import Path
from textwrap import indent, shorten
from typing import Annotated

import typer
from pydantic import ValidationError

from firstread.cli import inputs
from firstread.cli.session import Session
from firstread.domain.deal import DealContext
from firstread.domain.errors import NotFound, Refused
from firstread.domain.labelled import LabelledSet
from firstread.domain.model import Model
from firstread.domain.reviews.finding import Verdict
from firstread.playbook.formats.source import BrokenPlaybook
from firstread.playbook.formats.yaml_text import whole_yaml
from firstread.playbook.library import SUFFIXES, Library
from firstread.playbook.plain import as_text
from firstread.workflow import libraries
from firstread.workflow.playbooks import proposing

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


class Understood(Model):
    rule: str
    source: str
    words: str


class Written(Model):
    file: str
    rules: int
    understood: tuple[Understood, ...] = ()
    notes: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()  # approvers to whom no reviewer answers yet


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
    data = write_sheet(book) if target.suffix.casefold() == ".xlsx" else whole_yaml(book).encode()
    _check_target(target, force=force)
    _write(session, data, Written(file=str(target), rules=len(book.rules)))


@app.command("import")
def import_(
    ctx: typer.Context,
    file: Annotated[Path, typer.Argument(help="A table or prose in Word, Excel, CSV or PDF, or an exported sheet.")],
    target: Annotated[Path | None, typer.Argument(help="The YAML to write. Default: beside the file.")] = None,
    party: inputs.Party = None,
    side: inputs.Side = None,
    engine: inputs.Engine = None,
    force: Force = False,
) -> None:
    """Turn the playbook that the team already has into rules, and say how each row was understood."""
    session = Session(ctx)
    target = _yaml_target(target or file.with_suffix(".yaml"), force=force)
    order, given = inputs.order(session, engine, None, party, side, None), inputs.load(file.name, file)
    if proposing.is_in_our_form(given):
        proposed = proposing.in_our_form(_opened(session, str(file))[0], given)
    else:
        about = _about(session, order.context)
        proposed = proposing.imported(session.home, session.team, given, about, engine or session.home.engine)
    _propose(session, target, proposed)


@app.command()
def draft(
    ctx: typer.Context,
    contracts: Annotated[list[Path], typer.Argument(help="Our template, then signed deals or folders of them.")],
    out: Annotated[Path, typer.Option(help="The YAML to write.", metavar="FILE")],
    signed: Annotated[bool, typer.Option("--signed", help="All are signed deals: there is no template.")] = False,
    party: inputs.Party = None,
    side: inputs.Side = None,
    force: Force = False,
) -> None:
    """Propose a playbook: standards and wording from our template, and fallbacks from signed deals."""
    from firstread.authoring.from_contracts import drafted
    from firstread.documents.read import read
    from firstread.local.ocr import local_ocr

    session = Session(ctx)
    target = _yaml_target(out, force=force)
    about = _about(session, inputs.order(session, "local", None, party, side, None).context)
    documents = [read(inputs.load(*each), local_ocr()) for each in inputs.named_files(session, contracts)]
    template = None if signed or contracts[0].is_dir() else documents.pop(0)
    proposal = drafted(target.stem, template, documents, about)
    _propose(session, target, proposing.checked(proposal.text, target.name, proposal.notes))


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
    session.say(f"{_count(len(changed), 'past review')} would change." if changed else "No past review would change.")


def _about(session: Session, given: DealContext) -> DealContext:
    team = session.team.context
    return DealContext(names=given.names or team.names, side=given.side or team.side)


def _propose(session: Session, target: Path, proposed: proposing.Proposed) -> None:
    sourced = [rule for rule in proposed.playbook.rules if rule.source]
    roles = proposing.roles_to_fill(session.home, session.team, proposed.playbook)
    for rule in () if session.json else sourced:
        where = shorten((rule.source or "").partition("\n")[0], 100, placeholder=" …")
        session.say(f"{rule.id}  <-  {where}\n{indent(as_text(rule), '    ')}\n")
    notes = (*proposed.notes, *([proposing.about_roles(session.team, roles)] if roles else []))
    for note in () if session.json else notes:
        session.say(note)
    understood = tuple(Understood(rule=rule.id, source=rule.source or "", words=as_text(rule)) for rule in sourced)
    count = len(proposed.playbook.rules)
    _write(
        session,
        proposed.text.encode(),
        Written(file=str(target), rules=count, understood=understood, notes=notes, roles=tuple(roles)),
    )
    if sourced:
        session.say(f"Check the rules, then put them in use: firstread team set --playbook {shlex.quote(str(target))}")


def _yaml_target(target: Path, *, force: bool) -> Path:
    if target.suffix.casefold() not in (".yaml", ".yml"):
        raise Refused(f"{target} should end in .yaml.")
    _check_target(target, force=force)
    return target


def _check_target(target: Path, *, force: bool) -> None:
    if target.exists() and not force:
        raise Refused(f"{target} exists. Name another file, or add --force to replace it.")


def _write(session: Session, data: bytes, written: Written) -> None:
    try:
        Path(written.file).write_bytes(data)
    except OSError as error:
        raise Refused(f"{written.file} can't be written: {(error.strerror or 'unknown cause').lower()}.") from None
    session.emit(written, f"Wrote {_count(written.rules, 'rule')} to {written.file}.")


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
