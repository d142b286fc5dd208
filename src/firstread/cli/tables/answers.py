"""Seeing a table through, and giving its answers."""

import time
from collections.abc import Sequence
from pathlib import Path

import typer

from firstread.cli import saving
from firstread.cli.session import Session, about_file
from firstread.cli.tables import printing
from firstread.cli.waiting import FAILURES_NAMED, REPORT_SECONDS, interrupted, turns
from firstread.domain.errors import Refused
from firstread.domain.messages import TableJob
from firstread.domain.model import Model
from firstread.domain.portfolio.tables import QuestionTable, TableRow, column
from firstread.outputs import words
from firstread.outputs.tables import research_report
from firstread.outputs.tables.lines import STANDINGS, STATES, standing
from firstread.workflow.tables import budget, running, showing, store, tables


class ListedTable(Model):
    id: str
    name: str
    state: str
    questions: tuple[str, ...]
    shared: bool


def listed(found: QuestionTable) -> ListedTable:
    return ListedTable(
        id=found.id, name=found.name, state=found.state, questions=found.questions, shared=found.is_shared
    )


def follow(session: Session, table_id: str) -> None:
    """Until the table stops. On one machine this does the work."""
    home, job, reported = session.home, TableJob(team=session.team.name, table=table_id), time.monotonic()
    said = ""
    with turns(session) as turn:
        while (table := store.tables(home, job.team).get(table_id)) and table.is_active:
            if not turn() and not session.stack:  # the jobs went elsewhere, or are waiting for something
                running.move_on(home, job)
                running.send_again(home, table)
            if time.monotonic() > reported + REPORT_SECONDS and table.state == "running":
                rows, reported = showing.rows(session.viewer, table), time.monotonic()
                if (done := _done(table, rows)) != said:
                    session.say(said := done)


def finished(session: Session, started: QuestionTable) -> QuestionTable:
    try:
        follow(session, started.id)
    except KeyboardInterrupt:
        interrupted(session, lambda: tables.pause(session.viewer, started))
        raise typer.Exit(1) from None
    return tables.get(session.viewer, started.id)


def wanted(asked: Sequence[str], where: Sequence[str] | None) -> dict[str, list[str]]:
    """By question, the answers that `--where` lets through."""
    found: dict[str, list[str]] = {}
    for number, _, answer in (each.partition("=") for each in where or ()):
        if not answer.strip():
            raise Refused("Write --where N=ANSWER, such as --where 2=yes.")
        found.setdefault(numbered(asked, number), []).append(answer)
    return found


def numbered(asked: Sequence[str], number: str) -> str:
    by_number = {str(each): question for each, question in enumerate(asked, 1)}
    if number.strip() not in by_number:
        raise Refused(f"The table's questions are numbered from 1 to {len(asked)}.")
    return by_number[number.strip()]


def show(
    session: Session,
    found: QuestionTable,
    asked: Sequence[str],
    wanted: dict[str, list[str]],
    xlsx: Path | None = None,
    *,
    quotes: bool = False,
) -> None:
    chosen = rows = showing.rows(session.viewer, found)
    for question, choices in wanted.items():
        kinds = {cell.kind for row in rows if (cell := row.cells.get(column(question)))}
        if kinds == {"yes_no"} and not {each.strip().lower() for each in choices} <= STANDINGS.keys():
            raise Refused(f"The answer to question {asked.index(question) + 1} is yes, no or unsure.")
        keys = {row.key for each in choices for row in showing.matching(chosen, {question: each})}
        chosen = [row for row in chosen if row.key in keys]
    lines = list(showing.lines(session.viewer, found, chosen, asked))
    if session.json:
        print(*(line.model_dump_json() for line in lines), sep="\n", end="\n" * bool(lines))
    else:
        printing.quotes(lines) if quotes else printing.grid(asked, lines)
    if wanted:
        unsure = sum(any(standing(row, q)[0] == "unsure" for q in wanted) for row in rows if row.key not in keys)
        others = f" Of the others, {unsure:,} unsure." if unsure else ""
        session.say(f"{len(lines):,} of {words.count(len(rows), 'row')}.{others}")
    if xlsx:
        from firstread.outputs.tables.workbook import workbook

        session.say(saving.write(xlsx, workbook(asked, lines)))
    _say_what_is_amiss(session, found, rows)


def _say_what_is_amiss(session: Session, found: QuestionTable, rows: Sequence[TableRow]) -> None:
    if cost := budget.spent(session.home, found.team, found.id):
        session.say(f"It has cost {research_report.dollars(cost)}.")
    failed = [row for row in rows if row.error]
    for row in failed[:FAILURES_NAMED]:
        session.complain(about_file(row.file, str(row.error)))
    if len(failed) > FAILURES_NAMED:
        session.complain(f"{len(failed):,} files were not read; --json and --xlsx give each reason.")
    again = f"`firstread tables resume {found.id}`"
    for fault in {cell.fault for row in rows for cell in row.cells.values() if cell.fault}:
        session.complain(f"Some answers are the local engine's: the model gave none, as {fault}. {again} asks again.")
    if found.state != "finished":
        done = _done(found, rows)
        if found.is_active:
            session.say(f"{STATES[found.state]}: {done}.")
        else:
            session.complain(f"{found.reason or 'It is paused.'} {done}; {again} goes on, and takes a new --cap.")


def _done(table: QuestionTable, rows: Sequence[TableRow]) -> str:
    return f"{sum(not row.unanswered(table) for row in rows):,} of {len(rows):,} done"
