"""`ask` and `search`."""

from typing import Annotated

import typer

from firstread.cli import display
from firstread.cli.session import Session
from firstread.domain.errors import NotFound, Refused
from firstread.workflow import libraries
from firstread.workflow.portfolio import questions
from firstread.workflow.portfolio import search as index


def ask(
    ctx: typer.Context,
    review_id: Annotated[str, typer.Argument(metavar="ID")],
    asked: Annotated[list[str], typer.Argument(metavar="QUESTION", help="Put each in quotes.")],
) -> None:
    session = Session(ctx)
    if not any(" " in question for question in asked) and len(asked) > 2:  # one question, typed without quotes
        asked = [" ".join(asked)]
    for reply in questions.ask(session.home, session.review(review_id), asked):
        session.emit(reply, f"\n{reply.question}")
        if not session.json:
            display.lines([reply.answer, *map(display.excerpt, reply.quotes[:3])], indent=4)


def search(
    ctx: typer.Context,
    query: Annotated[list[str] | None, typer.Argument(metavar="QUERY", help="Words that must all appear.")] = None,
    clause: Annotated[str | None, typer.Option("--type", help="A clause type, such as liability_cap.")] = None,
    value: Annotated[str | None, typer.Option(help='Such as "New York" or "90 days".')] = None,
    limit: Annotated[int, typer.Option(min=1)] = 20,
) -> None:
    session = Session(ctx)
    if not (query or clause or value):
        raise Refused("Give words to search for, --type or --value.")
    hits = index.search(session.home, session.team.name, " ".join(query or ()), clause=clause, value=value, limit=limit)
    for hit in hits:
        session.emit(hit, "\n" + "  ".join(filter(None, [hit.id, hit.file, hit.type, hit.value_in_words])))
        if not session.json:
            display.lines([display.excerpt(hit.quote)], indent=4)
    if not hits:
        _check_type(session, clause)
        session.say("Nothing found.")
    elif len(hits) == limit:
        session.say(f"\nThese are the first {limit}; --limit shows more.")


def _check_type(session: Session, clause: str | None) -> None:
    """A misspelt type must not read as "no contract has one"."""
    from firstread.readers.catalogue.clause_types import catalogue

    if not clause or (name := index.type_named(clause)) in catalogue():
        return
    library = libraries.current(session.home, session.team.name)
    if not any(own.name == name for each in library.names for own in library.playbook(each).clause_types):
        raise NotFound(f"{clause} is not a clause type; `firstread playbook clauses` lists them.")
