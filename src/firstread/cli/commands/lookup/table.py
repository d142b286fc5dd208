"""`table`: the team's own questions, asked of many contracts."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from firstread.cli import inputs, saving
from firstread.cli.session import Session
from firstread.cli.tables import answers, options
from firstread.cli.waiting import say_where_it_runs
from firstread.domain.document import File
from firstread.domain.errors import NotFound, Refused, Unreadable
from firstread.domain.portfolio.tables import Scope, checked_questions, checked_size
from firstread.outputs import words
from firstread.outputs.tables import research_report
from firstread.outputs.tables.lines import scope_in_words
from firstread.workflow.tables import budget, saved, tables


def table(
    ctx: typer.Context,
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="PATH", help="Files or folders. Default: the team's reviews.")
    ] = None,
    ask: options.Ask = None,
    use: Annotated[str | None, typer.Option("--saved", metavar="NAME", help="Ask these saved questions.")] = None,
    save: Annotated[str | None, typer.Option(metavar="NAME", help="Save the questions for the team.")] = None,
    backlog: options.Backlog = None,
    types: options.Types = None,
    signed: options.Signed = False,
    counterparty: options.Counterparty = None,
    where: options.Where = None,
    xlsx: options.Xlsx = None,
    quotes: options.Quotes = False,
    cap: options.Cap = None,
    share: options.Share = None,
    wait: options.Wait = True,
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
    strays = [each for each in paths or () if each.rstrip().endswith("?") and not Path(each).exists()]
    places = [Path(each) for each in paths or () if each not in strays]
    typed = [*(saved.get(home, viewer.team, use).questions if use else ()), *options.questions(ask), *strays]
    if not typed:
        raise Refused('Give the table its questions: --ask "Can they terminate for convenience?", or --saved NAME.')
    questions, scope = checked_questions(typed), options.scope(session, backlog, types, signed, counterparty)
    wanted = answers.wanted(questions, where)
    saving.check(xlsx, ".xlsx")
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
    how = tables.Settings(questions, name, context, engine, cap, share)
    if places:
        if not (named := list(inputs.named_files(session, places))):
            raise typer.Exit(1)
        checked_size(len(named))
        started = tables.over_files(viewer, ascii([str(each.resolve()) for each in places]), _loaded(named), how)
        count = len(named)
    else:
        count = _count(session, scope)
        started = tables.over_reviews(viewer, scope, how)
    cost = research_report.cost(budget.estimate(started.engine, count, len(questions)), started.engine, started.cap)
    session.say(f"{started.id}: {words.count(count, 'file')}, {words.count(len(questions), 'question')}. {cost}")
    if wait:
        answers.show(session, answers.finished(session, started), questions, wanted, xlsx, quotes=quotes)
    else:
        session.emit(answers.listed(started), f"`firstread tables show {started.id}` shows how it stands.")
        say_where_it_runs(session)


def _count(session: Session, scope: Scope) -> int:
    if not (taken := list(filter(scope.takes, session.viewer.all()))):
        raise NotFound("No review fits that. Give a PATH to ask about files that have not been reviewed.")
    checked_size(len(taken))
    if scope.types and (unknown := sum(each.contract_type not in scope.types for each in taken)):
        session.say(f"Included, since their type is not known: {unknown:,} of {len(taken):,}.")
    if scope.counterparty and (unknown := sum(not each.counterparties for each in taken)):
        session.say(f"Included, since their counterparty is not known: {unknown:,} of {len(taken):,}.")
    return len(taken)


def _loaded(named: Sequence[tuple[str, Path]]) -> Iterator[File | tables.Unopened]:
    for name, path in named:
        try:
            yield inputs.load(name, path)
        except Unreadable as error:
            yield tables.Unopened(name=name, reason=str(error))
