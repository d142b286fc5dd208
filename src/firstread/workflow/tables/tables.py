"""What people do with a table: start it, change its questions, correct it, share it, stop it and delete it."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from firstread.documents.wrappers.containers import unpack
from firstread.domain.deal import DealContext, EngineName
from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused, Unreadable
from firstread.domain.model import Model
from firstread.domain.portfolio.tables import (
    DEFAULT_CAP,
    Correction,
    QuestionTable,
    Scope,
    TableRow,
    checked_cap,
    checked_questions,
    checked_size,
    column,
)
from firstread.workflow.tables import running, store
from firstread.workflow.tables.store import Contents
from firstread.workflow.viewers import Viewer

MAX_NAME, MAX_CORRECTION = 120, 300


@dataclass(frozen=True)
class Settings:
    """How a table is to be made."""

    questions: Sequence[str]
    name: str
    context: DealContext = DealContext()  # noqa: RUF009
    engine: EngineName | None = None
    cap: float | None = None
    is_shared: bool | None = None  # unless it is said: a table over reviews is the team's, one over files its maker's


class Unopened(Model):
    """A file that could not even be loaded. It still gets a row."""

    name: str
    reason: str


def over_reviews(viewer: Viewer, scope: Scope, settings: Settings) -> QuestionTable:
    """The same person, scope and questions make the same table, so starting it again does only what is left."""
    return resume(viewer, _made(viewer, scope, scope.model_dump_json(), settings), cap=settings.cap)


def over_files(viewer: Viewer, origin: str, files: Iterable[File | Unopened], settings: Settings) -> QuestionTable:
    """`origin` says which files these are. Given again, they keep their answers unless they have changed."""
    home = viewer.home
    table = store.update(home, _made(viewer, None, origin, settings), lambda stored: stored.but(state="taking_in"))
    contents = Contents(home, table.team, table.id)
    known, given = {key for key, _ in contents.rows.items()}, set[str]()
    for file in _unpacked(files):
        content = file.data if isinstance(file, File) else file.reason.encode()
        key = f"file-{_hash(file.name.encode(errors='replace') + b'/' + content)}"
        given.add(key)
        checked_size(len(given))
        if key in known:
            continue
        if isinstance(file, File):
            home.blobs.put(f"{contents.prefix(key)}file", file.data)
            contents.add(TableRow(key=key, file=file.name, source="file", content_hash=_hash(file.data)))
        else:
            contents.add(TableRow(key=key, file=file.name, source="file", error=file.reason))
    for key in known - given:
        if not contents.erase(key):
            contents.drop(key)
    return resume(viewer, store.update(home, table, lambda stored: stored.but(state="paused")), cap=settings.cap)


def get(viewer: Viewer, table_id: str) -> QuestionTable:
    table = store.tables(viewer.home, viewer.team).get(table_id) if 0 < len(table_id) < 40 else None
    if table is None or not _may_open(viewer, table):
        raise NotFound(f"Team {viewer.team} has no table {table_id}.")
    return table


def all_of(viewer: Viewer) -> list[QuestionTable]:
    every = (each for each in store.tables(viewer.home, viewer.team).all() if _may_open(viewer, each))
    return sorted(every, key=lambda table: table.created, reverse=True)


def is_theirs(viewer: Viewer, owner: str | None) -> bool:
    return viewer.sees_all or (owner is not None and viewer.email == owner)


def must_own(viewer: Viewer, owner: str | None) -> None:
    if not is_theirs(viewer, owner):
        raise Refused(f"Only {owner or 'the administrator'}, who made it, can do that.")


def resume(viewer: Viewer, table: QuestionTable, *, cap: float | None = None, add: Sequence[str] = ()) -> QuestionTable:
    """Takes in new reviews, and answers whatever is missing or failed. No answer is paid for twice."""

    def going(stored: QuestionTable) -> QuestionTable:
        if stored.state == "taking_in":
            raise Refused("Its files were not all taken in. Give them to it again.")
        questions = checked_questions([*stored.questions, *add])
        return stored.but(questions=questions, cap=stored.cap if cap is None else checked_cap(cap))

    return running.start_run(viewer, table, going)


def pause(viewer: Viewer, table: QuestionTable) -> QuestionTable:
    return running.pause(viewer.home, table)


def remove_question(viewer: Viewer, table: QuestionTable, question: str) -> QuestionTable:
    """Its answers and corrections come back if it is asked again."""
    return store.update(
        viewer.home, table, lambda t: t.but(questions=checked_questions(q for q in t.questions if q != question))
    )


def share(viewer: Viewer, table: QuestionTable, *, is_shared: bool) -> QuestionTable:
    must_own(viewer, table.owner)
    return store.update(viewer.home, table, lambda stored: stored.but(is_shared=is_shared))


def delete(viewer: Viewer, table: QuestionTable) -> QuestionTable:
    """It is gone for users at once. `running.erase` removes what it holds, and the sweeper sees to that."""
    must_own(viewer, table.owner)
    running.watch(viewer.home, table)
    return store.update(viewer.home, table, lambda stored: stored.but(deleted=True))


def correct(
    viewer: Viewer, table: QuestionTable, row: TableRow, question: str, answer: str | None, by: str, note: str = ""
) -> TableRow:
    """An empty answer says that the contract gives no value. None takes the correction back."""
    key = column(question)
    if answer is not None:
        answer, note = " ".join(answer.split()), " ".join(note.split())
        if answer.lower().rstrip(".") in ("yes", "no", "unsure"):
            answer = answer.lower().rstrip(".")
        elif (cell := row.cells.get(key)) and cell.kind == "yes_no":
            raise Refused("The answer to this question is yes, no or unsure.")
        if max(len(answer), len(note)) > MAX_CORRECTION:
            raise Refused(f"An answer or a note may have {MAX_CORRECTION} characters at most.")

    def corrected(stored: TableRow) -> TableRow:
        corrections = {each: kept for each, kept in stored.corrections.items() if each != key}
        if answer is not None:
            corrections[key] = Correction(answer=answer or None, note=note, by=by, at=viewer.home.now())
        return stored.but(corrections=corrections)

    return Contents(viewer.home, table.team, table.id).change(row.key, corrected)


def _made(viewer: Viewer, scope: Scope | None, origin: str, settings: Settings) -> QuestionTable:
    home, questions = viewer.home, checked_questions(settings.questions)
    engine, records = settings.engine or home.engine, store.tables(home, viewer.team)
    identity = [viewer.email, origin, questions, settings.context.model_dump_json(exclude_defaults=True), engine]
    table_id = f"table-{_hash(ascii(identity).encode())[:10]}"
    while (known := records.get(table_id)) and known.deleted:  # its erasure is unfinished, and this is a new table
        table_id = f"table-{_hash(table_id.encode())[:10]}"
    fresh = QuestionTable(
        id=table_id,
        team=viewer.team,
        name=" ".join(settings.name.split())[:MAX_NAME],
        questions=questions,
        scope=scope,
        context=settings.context,
        engine=engine,
        cap=checked_cap(DEFAULT_CAP if settings.cap is None else settings.cap),
        owner=viewer.email,
        runner=viewer.email,
        is_shared=scope is not None if settings.is_shared is None else settings.is_shared,
        created=home.now(),
        updated=home.now(),
        state="paused",
    )

    def merged(stored: QuestionTable | None) -> QuestionTable:
        if stored is None:
            return fresh
        is_shared = stored.is_shared if settings.is_shared is None else settings.is_shared
        return stored.but(questions=checked_questions([*stored.questions, *questions]), is_shared=is_shared)

    running.watch(home, fresh)
    return records.update(table_id, merged)


def _unpacked(files: Iterable[File | Unopened]) -> Iterator[File | Unopened]:
    for file in files:
        try:
            yield from unpack(file) if isinstance(file, File) else [file]
        except Unreadable as error:
            yield Unopened(name=file.name, reason=str(error))


def _may_open(viewer: Viewer, table: QuestionTable) -> bool:
    if table.deleted or table.is_for_research:
        return False
    return is_theirs(viewer, table.owner) or (table.is_shared and not _is_all_restricted(viewer, table))


def _is_all_restricted(viewer: Viewer, table: QuestionTable) -> bool:
    """Then its name and its questions are about those contracts."""
    rows = Contents(viewer.home, table.team, table.id).rows.items()
    return bool(viewer.hidden) and all(key in viewer.hidden for key, _ in rows)


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
