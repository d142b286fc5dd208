"""`table`, which asks the questions, and `tables`, which looks after those that were asked."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from firstread.cli import inputs
from firstread.cli.session import Session, about_file
from firstread.cli.tables import printing, tabling
from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused, Unreadable
from firstread.domain.model import Model
from firstread.domain.portfolio.tables import QuestionTable, Scope, TableRow, checked_questions, checked_size
from firstread.outputs import words
from firstread.outputs.tables import findings
from firstread.outputs.tables.lines import STATES, scope_in_words, standing
from firstread.workflow.tables import budget, running, saved, showing, tables

app = typer.Typer(no_args_is_help=True, add_completion=False)
FAILURES_NAMED = 20
Id = Annotated[str, typer.Argument(metavar="ID")]
Ask = Annotated[list[str] | None, typer.Option("--ask", metavar="QUESTION", help="A column. Repeatable.")]
Where = Annotated[
    list[str] | None,
    typer.Option(metavar="N=ANSWER", help="Only rows whose Nth answer is yes, no, unsure or none, or has these words."),
]
Xlsx = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write this workbook.")]
Quotes = Annotated[bool, typer.Option("--quotes", help="Print each answer with its quote, in place of the grid.")]


class Listed(Model):
    id: str
    name: str
    state: str
    questions: tuple[str, ...]
    shared: bool


def table(
    ctx: typer.Context,
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="PATH", help="Files or folders. Default: the team's reviews.")
    ] = None,
    ask: Ask = None,
    use: Annotated[str | None, typer.Option("--saved", metavar="NAME", help="Ask these saved questions.")] = None,
    save: Annotated[str | None, typer.Option(metavar="NAME", help="Save the questions for the team.")] = None,
    backlog: tabling.Backlog = None,
    types: tabling.Types = None,
    signed: tabling.Signed = False,
    counterparty: tabling.Counterparty = None,
    where: Where = None,
    xlsx: Xlsx = None,
    quotes: Quotes = False,
    cap: tabling.Cap = None,
    share: tabling.Share = None,
    wait: tabling.Wait = True,
    playbook: inputs.Playbook = None,
    party: inputs.Party = None,
    side: inputs.Side = None,
    engine: inputs.Engine = None,
    settings: inputs.Context = None,
    executed: inputs.Executed = False,
) -> None:
    session = Session(ctx)
    home, viewer = session.home, session.viewer
    # `--ask "One?" "Two?"` leaves the second among the paths.
    strays = [each for each in paths or () if ask and each.rstrip().endswith("?") and not Path(each).exists()]
    places = [Path(each) for each in paths or () if each not in strays]
    typed = [*(saved.get(home, viewer.team, use).questions if use else ()), *(ask or ()), *strays]
    if not typed:
        raise Refused('Give the table its questions: --ask "Can they terminate for convenience?", or --saved NAME.')
    questions, scope = checked_questions(typed), tabling.scope(session, backlog, types, signed, counterparty)
    wanted = _wanted(questions, where)
    if not wait and (xlsx or where or quotes):
        raise Refused("--no-wait shows no answers. Give --xlsx, --where and --quotes to `tables show` afterwards.")
    if places and scope != Scope():
        raise Refused("--backlog, --type, --signed and --counterparty choose among reviews, so they take no PATH.")
    if missing := next((place for place in places if not place.exists()), None):
        raise NotFound(f"{missing} does not exist.")
    context = inputs.order(session, engine, playbook, party, side, settings, executed=executed).context
    if playbook and Path(playbook).is_file():  # a playbook only tells a table our side, and is not kept with it
        raise Refused("A table applies no playbook file. Give --side, or the name of a playbook in use.")
    if save:
        saved.save(home, viewer.team, save, questions)
    name = ", ".join(place.resolve().name for place in places) or scope_in_words(scope)
    terms = tables.Terms(questions, name, context, engine, cap, share)
    if places:
        if not (named := list(inputs.named_files(session, places))):
            raise typer.Exit(1)
        checked_size(len(named))
        started = tables.over_files(viewer, ascii([str(each.resolve()) for each in places]), _loaded(named), terms)
        count = len(named)
    else:
        if not (count := sum(map(scope.takes, viewer.all()))):
            raise NotFound("No review fits that. Give a PATH to ask about files that have not been reviewed.")
        checked_size(count)
        started = tables.over_reviews(viewer, scope, terms)
    cost = findings.cost(budget.estimate(started.engine, count, len(questions)), started.engine, started.cap)
    session.say(f"{started.id}: {words.count(count, 'file')}, {words.count(len(questions), 'question')}. {cost}")
    if wait:
        _show(session, _follow(session, started), questions, wanted, xlsx, quotes=quotes)
    else:
        session.emit(_listed(started), f"`firstread tables show {started.id}` shows how it stands.")
        tabling.say_where_it_runs(session)
    session.finish()


@app.command("list")
def every(ctx: typer.Context) -> None:
    """List the tables that you may open."""
    session = Session(ctx)
    for each in (found := tables.all_of(session.viewer)):
        asked = words.count(len(each.questions), "question")
        session.emit(_listed(each), f"{each.id}  {STATES[each.state]:<10}{asked:<14}{each.name}")
    if not found:
        session.say("There is none yet; `firstread table` makes one.")


@app.command()
def show(ctx: typer.Context, table_id: Id, where: Where = None, xlsx: Xlsx = None, quotes: Quotes = False) -> None:
    """Print or export a table as it stands."""
    session = Session(ctx)
    found = tables.get(session.viewer, table_id)
    _show(session, found, found.questions, _wanted(found.questions, where), xlsx, quotes=quotes)
    session.finish()


@app.command()
def resume(
    ctx: typer.Context, table_id: Id, ask: Ask = None, cap: tabling.Cap = None, wait: tabling.Wait = True
) -> None:
    """Answer what is left, with any new reviews and new questions."""
    session = Session(ctx)
    going = tables.resume(session.viewer, tables.get(session.viewer, table_id), cap=cap, add=ask or ())
    if wait:
        _show(session, _follow(session, going), going.questions, {}, None)
    else:
        tabling.say_where_it_runs(session)
    session.finish()


@app.command()
def pause(ctx: typer.Context, table_id: Id) -> None:
    """Stop a table, keeping its answers."""
    session = Session(ctx)
    paused = tables.pause(session.viewer, tables.get(session.viewer, table_id))
    session.emit(_listed(paused), f"{paused.id}: {STATES[paused.state].lower()}.")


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
    rows = [row for row in showing.rows(viewer, found) if file in (row.file, row.key)]
    if len(rows) != 1:
        ids = " or ".join(row.key for row in rows)
        raise NotFound(f"Several rows are called {file}: give {ids}." if rows else f"The table has no row for {file}.")
    question = _numbered(found.questions, str(number))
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
    tabling.say_deleted(session, deleted.id, is_erased=running.erase(session.home, deleted))


def _loaded(named: Sequence[tuple[str, Path]]) -> Iterator[File | tables.Unopened]:
    for name, path in named:
        try:
            yield inputs.load(name, path)
        except Unreadable as error:
            yield tables.Unopened(name=name, reason=str(error))


def _follow(session: Session, started: QuestionTable) -> QuestionTable:
    try:
        tabling.follow(session, started.id)
    except KeyboardInterrupt:
        if session.stack:
            session.say("It goes on without you.")
        else:
            tables.pause(session.viewer, started)
            session.complain("Paused. Run the same command to go on.")
        raise typer.Exit(1) from None
    return tables.get(session.viewer, started.id)


def _show(
    session: Session,
    found: QuestionTable,
    asked: Sequence[str],
    wanted: dict[str, str],
    xlsx: Path | None,
    *,
    quotes: bool = False,
) -> None:
    rows = showing.rows(session.viewer, found)
    chosen = showing.matching(rows, wanted)
    lines = list(showing.lines(session.viewer, found, chosen, asked))
    if session.json:
        print(*(line.model_dump_json() for line in lines), sep="\n", end="\n" * bool(lines))
    else:
        printing.quotes(lines) if quotes else printing.grid(asked, lines)
    if wanted:
        shown = {row.key for row in chosen}
        unsure = sum(any(standing(row, q)[0] == "unsure" for q in wanted) for row in rows if row.key not in shown)
        others = f" Of the others, {unsure:,} unsure." if unsure else ""
        session.say(f"{len(lines):,} of {words.count(len(rows), 'row')}.{others}")
    if xlsx:
        from firstread.outputs.tables.workbook import workbook

        tabling.write(session, xlsx, workbook(asked, lines))
    _say_what_is_amiss(session, found, rows)


def _say_what_is_amiss(session: Session, found: QuestionTable, rows: Sequence[TableRow]) -> None:
    if cost := budget.spent(session.home, found.team, found.id):
        session.say(f"It has cost {findings.dollars(cost)}.")
    failed = [row for row in rows if row.error]
    for row in failed[:FAILURES_NAMED]:
        session.complain(about_file(row.file, str(row.error)))
    if len(failed) > FAILURES_NAMED:
        session.complain(f"{len(failed):,} files were not read; --json and --xlsx give each reason.")
    again = f"`firstread tables resume {found.id}`"
    for fault in {cell.fault for row in rows for cell in row.cells.values() if cell.fault}:
        session.complain(f"Some answers are the local engine's: the model gave none, as {fault}. {again} asks again.")
    if found.state != "finished":
        done = f"{sum(not row.unanswered(found) for row in rows):,} of {len(rows):,} done"
        if found.is_active:
            session.say(f"{STATES[found.state]}: {done}.")
        else:
            session.complain(f"{found.reason or 'It is paused.'} {done}; {again} goes on, and takes a new --cap.")


def _wanted(asked: Sequence[str], where: Sequence[str] | None) -> dict[str, str]:
    pairs = [each.partition("=") for each in where or ()]
    if not all(answer.strip() for _, _, answer in pairs):
        raise Refused("Write --where N=ANSWER, such as --where 2=yes.")
    return {_numbered(asked, number): answer for number, _, answer in pairs}


def _numbered(asked: Sequence[str], number: str) -> str:
    numbered = {str(each): question for each, question in enumerate(asked, 1)}
    if number.strip() not in numbered:
        raise Refused(f"The table's questions are numbered from 1 to {len(asked)}.")
    return numbered[number.strip()]


def _listed(found: QuestionTable) -> Listed:
    return Listed(id=found.id, name=found.name, state=found.state, questions=found.questions, shared=found.is_shared)
