"""`firstread playbook export`, `import` and `draft`: each writes a playbook to a file."""

import shlex
from pathlib import Path
from textwrap import indent, shorten
from typing import Annotated

import typer

from firstread.cli import inputs, saving
from firstread.cli.commands.setup.playbooks.checking import opened
from firstread.cli.session import Session
from firstread.domain.deal import DealContext
from firstread.domain.errors import Refused
from firstread.domain.model import Model
from firstread.outputs.words import count
from firstread.playbook.formats.yaml_text import whole_yaml
from firstread.playbook.plain import as_text
from firstread.workflow.playbooks import proposing

Force = Annotated[bool, typer.Option("--force", help="Replace the target if it exists.")]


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


def export(
    ctx: typer.Context,
    playbook: Annotated[str, typer.Argument(help="A file, or a name such as saas-customer.")],
    target: Annotated[Path | None, typer.Argument(help="An .xlsx or .yaml file. Default: NAME.xlsx.")] = None,
    force: Force = False,
) -> None:
    """Write a playbook, inherited rules included, to a spreadsheet or to YAML."""
    from firstread.playbook.formats.sheet import write_sheet

    session = Session(ctx)
    library, name = opened(session, playbook)
    book, stem = library.playbook(name), Path(playbook).stem if Path(playbook).is_file() else name
    target = _free(target or Path(f"{stem}.xlsx"), ".xlsx", ".yaml", force=force)
    data = write_sheet(book) if target.suffix.casefold() == ".xlsx" else whole_yaml(book).encode()
    _write(session, data, Written(file=str(target), rules=len(book.rules)))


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
    target = _free(target or file.with_suffix(".yaml"), ".yaml", force=force)
    order, given = inputs.order(session, engine, None, party, side, None), inputs.load(file.name, file)
    if proposing.is_in_our_form(given):
        proposed = proposing.in_our_form(opened(session, str(file))[0], given)
    else:
        about = _about(session, order.context)
        proposed = proposing.imported(session.home, session.team, given, about, engine or session.home.engine)
    _propose(session, target, proposed)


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
    target = _free(out, ".yaml", force=force)
    about = _about(session, inputs.order(session, "local", None, party, side, None).context)
    documents = [read(inputs.load(*each), local_ocr()) for each in inputs.named_files(session, contracts)]
    if session.has_failed:  # a deal that is missing would change the counts, or be taken for the template
        return
    template = None if signed or contracts[0].is_dir() else documents.pop(0)
    proposal = drafted(target.stem, template, documents, about)
    _propose(session, target, proposing.checked(proposal.text, target.name, proposal.notes))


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
    rules = len(proposed.playbook.rules)
    written = Written(file=str(target), rules=rules, understood=understood, notes=notes, roles=tuple(roles))
    _write(session, proposed.text.encode(), written)
    if sourced:
        session.say(f"Check the rules, then put them in use: firstread team set --playbook {shlex.quote(str(target))}")


def _free(target: Path, *suffixes: str, force: bool) -> Path:
    if target.suffix.casefold() not in (*suffixes, ".yml"):
        raise Refused(f"{target} should end in {' or '.join(suffixes)}.")
    saving.check(target)
    if target.exists() and not force:
        raise Refused(f"{target} exists. Name another file, or add --force to replace it.")
    return target


def _write(session: Session, data: bytes, written: Written) -> None:
    try:
        Path(written.file).write_bytes(data)
    except OSError as error:
        raise Refused(f"{written.file} can't be written: {(error.strerror or 'unknown cause').lower()}.") from None
    session.emit(written, f"Wrote {count(written.rules, 'rule')} to {written.file}.")
