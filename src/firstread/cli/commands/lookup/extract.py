"""`extract`: every known clause type, with no playbook and nothing stored."""

import atexit
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from firstread.cli import display, inputs
from firstread.cli.session import Session, about_file
from firstread.documents.read import read
from firstread.documents.screening import objection
from firstread.documents.wrappers.containers import unpack
from firstread.domain.clause import Clause, ClauseStatus, ContractType, Value
from firstread.domain.deal import EngineName
from firstread.domain.document import Document, Quote
from firstread.domain.errors import Refused, Unreadable
from firstread.domain.facts import Brief
from firstread.domain.model import Model
from firstread.domain.ports import Home
from firstread.domain.team import Team
from firstread.local.faults import unexpected
from firstread.local.home import open_home
from firstread.local.ocr import local_ocr
from firstread.outputs import words
from firstread.readers.catalogue.clause_types import catalogue
from firstread.review.engine import Engine, LocalEngine

UNREAD = "Perhaps in what could not be read"


class ClauseLine(Model):
    type: str
    status: ClauseStatus
    unsure: bool
    confidence: float
    value: str | None
    values: tuple[Value, ...]
    quotes: tuple[Quote, ...]
    nearest: tuple[Quote, ...]  # where a clause that was not found may be


class Extraction(Model):
    file: str
    contract_type: ContractType = "unknown"
    clauses: tuple[ClauseLine, ...] = ()
    warnings: tuple[str, ...] = ()
    error: str | None = None


def extract(ctx: typer.Context, paths: inputs.Paths, engine: inputs.Engine = None) -> None:
    session, ocr = Session(ctx), local_ocr()
    for name, path in inputs.named_files(session, paths):
        try:
            files = unpack(inputs.load(name, path))
        except Unreadable as error:
            _fail(session, name, error)
            continue
        for file in files:
            try:
                found = _extraction(file.name, read(file, ocr), engine)
            except Refused:
                raise  # the settings are at fault, not the file
            except Exception as error:
                _fail(session, file.name, error)
            else:
                print(found.model_dump_json()) if session.json else _show(found)


def _extraction(name: str, document: Document, engine_name: EngineName | None) -> Extraction:
    trouble = objection(document)
    with scratch_engine(engine_name) as engine:
        kind, clauses = extracted(engine, document, list(catalogue()))
        usage = engine.usage()
    warnings = (*filter(None, [trouble]), *document.unread, *document.warnings, *(usage.warnings if usage else ()))
    lines = tuple(_line(clause, doubtful=bool(trouble)) for clause in clauses)
    return Extraction(file=name, contract_type=kind, clauses=lines, warnings=tuple(dict.fromkeys(warnings)))


def extracted(engine: Engine, document: Document, types: Sequence[str]) -> tuple[ContractType, tuple[Clause, ...]]:
    kind = engine.contract_type(document)
    return kind, engine.clauses(document, Brief(parties=engine.parties(document, kind), types=tuple(types)))


@contextmanager
def scratch_engine(name: EngineName | None) -> Iterator[Engine]:
    if name is None or name == "local":
        yield LocalEngine()
        return
    from firstread.llm.settings import check_ready
    from firstread.review.llm.engine import ModelEngine

    home, team, review_id = _scratch_home(), Team(), secrets.token_hex(8)
    check_ready(home, name)
    try:
        yield ModelEngine(home, team, review_id, name, deadline=None)
    finally:
        home.blobs.erase(f"{team.name}/{review_id}/")  # the cached replies


@cache
def _scratch_home() -> Home:
    """One ledger for the whole run, so that the daily cap holds across its files."""
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    return open_home(Path(folder.name))


def _line(clause: Clause, *, doubtful: bool) -> ClauseLine:
    """In a file that is foreign or no contract, nothing is sure."""
    found = clause.status in ("found", "denied")
    return ClauseLine(
        type=clause.type,
        status=clause.status,
        unsure=clause.unsure or doubtful,
        confidence=round(clause.confidence, 3),
        value=clause.value,
        values=clause.values,
        quotes=clause.quotes if found else (),
        nearest=() if found else clause.quotes,
    )


def _fail(session: Session, name: str, error: Exception) -> None:
    reason = str(error) if isinstance(error, Unreadable) else unexpected(error)
    session.complain(about_file(name, reason))
    if session.json:
        print(Extraction(file=name, error=reason).model_dump_json())


def _show(found: Extraction) -> None:
    display.heading(f"{found.file}  {words.CONTRACT_TYPES[found.contract_type]}")
    display.lines(f"! {warning}" for warning in found.warnings)
    others: dict[str, list[str]] = {}
    for clause in found.clauses:
        title = catalogue()[clause.type].title
        if not clause.quotes:
            heading = UNREAD if clause.status == "unread" else "Unsure" if clause.unsure else "Absent"
            others.setdefault(heading, []).append(title)
            continue
        shown = clause.values if clause.type == "parties" else clause.values[:1]
        notes = [
            "; ".join(map(words.value, shown)),
            clause.status == "denied" and "denied",
            clause.unsure and "unsure",
        ]
        typer.echo()
        display.lines([": ".join([title, *(str(note) for note in notes if note)])])
        display.lines([display.excerpt(clause.quotes[0])], indent=4)
    for heading, titles in others.items():
        typer.echo()
        display.lines([f"{heading}: {'; '.join(titles)}."])
