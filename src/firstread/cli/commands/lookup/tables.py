"""`tables`: looks after the tables that were made."""

from typing import Annotated

import typer

from firstread.cli import saving
from firstread.cli.session import Deleted, Session
from firstread.cli.shared import Id
from firstread.cli.tables import answers, options
from firstread.cli.waiting import say_where_it_runs
from firstread.domain.errors import NotFound
from firstread.outputs import words
from firstread.outputs.tables.lines import STATES
from firstread.workflow.tables import running, saved, showing, tables

app = typer.Typer(no_args_is_help=True, add_completion=False)


@app.command("list")
def list_tables(ctx: typer.Context) -> None:
    """List the tables that you may open."""
    session = Session(ctx)
    for each in (found := tables.all_of(session.viewer)):
        asked = words.count(len(each.questions), "question")
        session.emit(answers.listed(each), f"{each.id}  {STATES[each.state]:<10}{asked:<14}{each.name}")
    if not found:
        session.say("There is none yet; `firstread table` makes one.")


@app.command()
def show(
    ctx: typer.Context,
    table_id: Id,
    where: options.Where = None,
    xlsx: options.Xlsx = None,
    quotes: options.Quotes = False,
) -> None:
    """Print or export a table as it stands."""
    session = Session(ctx)
    saving.check(xlsx, ".xlsx")
    found = tables.get(session.viewer, table_id)
    answers.show(session, found, found.questions, answers.wanted(found.questions, where), xlsx, quotes=quotes)


@app.command()
def resume(
    ctx: typer.Context, table_id: Id, ask: options.Ask = None, cap: options.Cap = None, wait: options.Wait = True
) -> None:
    """Answer what is left, with any new reviews and new questions."""
    session = Session(ctx)
    going = tables.resume(
        session.viewer, tables.get(session.viewer, table_id), cap=cap, add=list(options.questions(ask))
    )
    if wait:
        answers.show(session, answers.finished(session, going), going.questions, {})
    else:
        say_where_it_runs(session)


@app.command()
def pause(ctx: typer.Context, table_id: Id) -> None:
    """Stop a table, keeping its answers."""
    session = Session(ctx)
    paused = tables.pause(session.viewer, tables.get(session.viewer, table_id))
    session.emit(answers.listed(paused), f"{paused.id}: {STATES[paused.state].lower()}.")


@app.command()
def correct(
    ctx: typer.Context,
    table_id: Id,
    file: Annotated[str, typer.Argument(metavar="FILE", help="As the table names it, or its review's id.")],
    number: Annotated[int, typer.Argument(metavar="N", help="The question's number.")],
    answer: Annotated[str | None, typer.Argument(help="Leave it out to take the correction back.")] = None,
    note: Annotated[str, typer.Option(metavar="TEXT")] = "",
) -> None:
    """Put your own answer in a cell."""
    session = Session(ctx)
    viewer, found = session.viewer, tables.get(session.viewer, table_id)
    every = showing.rows(viewer, found)
    rows = [row for row in every if file in (row.file, row.key)] or [r for r in every if r.file.endswith(f"/{file}")]
    if len(rows) != 1:
        ids = " or ".join(row.key for row in rows)
        raise NotFound(f"Several rows are called {file}: give {ids}." if rows else f"The table has no row for {file}.")
    question = answers.numbered(found.questions, str(number))
    row = tables.correct(viewer, found, rows[0], question, answer, viewer.email or session.user, note)
    [line] = showing.lines(viewer, found, [row], [question])
    session.emit(line, f"{line.file}: {question} {line.answers[0].in_words}")


@app.command()
def questions(
    ctx: typer.Context, forget: Annotated[str | None, typer.Option(metavar="NAME", help="Remove this set.")] = None
) -> None:
    """List the team's saved questions."""
    session = Session(ctx)
    if forget:
        saved.forget(session.home, session.viewer.team, forget)
    for each in (found := saved.all_of(session.home, session.viewer.team)):
        session.emit(each, "\n  ".join([each.name, *each.questions]))
    if not found:
        session.say("None is saved; `firstread table --save NAME` saves a table's.")


@app.command()
def delete(ctx: typer.Context, table_id: Id) -> None:
    """Erase a table, and the files that were given to it."""
    session = Session(ctx)
    deleted = tables.delete(session.viewer, tables.get(session.viewer, table_id))
    session.say_deleted(Deleted(id=deleted.id, erased=running.erase(session.home, deleted)))
