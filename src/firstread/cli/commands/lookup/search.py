"""`search`."""

from datetime import datetime
from typing import Annotated

import typer

from firstread.cli import display
from firstread.cli.session import Session
from firstread.domain.clause import ContractType
from firstread.domain.errors import NotFound, Refused
from firstread.domain.portfolio.searching import DateField, Filters, Hit, Whose
from firstread.outputs.words import CONTRACT_TYPES, WHOSE, count
from firstread.workflow import libraries
from firstread.workflow.portfolio import search as index

DAY = "%Y-%m-%d"
LEAD = 60  # characters


def search(
    ctx: typer.Context,
    query: Annotated[
        list[str] | None, typer.Argument(metavar="QUERY", help="Words, a figure or a question.", show_default=False)
    ] = None,
    clause: Annotated[str | None, typer.Option("--type", help="A clause type, such as liability_cap.")] = None,
    value: Annotated[str | None, typer.Option(help='The clause\'s: "New York", "90 days", "over $1m".')] = None,
    whose: Annotated[Whose | None, typer.Option(help="Whose right the clause is.")] = None,
    contract_type: Annotated[
        ContractType | None, typer.Option(metavar="TYPE", case_sensitive=False, help="Such as saas or nda.")
    ] = None,
    counterparty: Annotated[str | None, typer.Option(help="Any part of its name.")] = None,
    date: Annotated[DateField, typer.Option(help="The date that --from and --to are about.")] = "start",
    since: Annotated[datetime | None, typer.Option("--from", formats=[DAY], metavar="YYYY-MM-DD")] = None,
    until: Annotated[datetime | None, typer.Option("--to", formats=[DAY], metavar="YYYY-MM-DD")] = None,
    limit: Annotated[int, typer.Option(min=1, max=1_000_000, help="Passages to a page.")] = 20,
    page: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1,
) -> None:
    session = Session(ctx)
    filters = Filters(
        clause=clause,
        value=value,
        whose=whose,
        contract_type=contract_type,
        counterparty=counterparty,
        date=date,
        since=since.date() if since else None,
        until=until.date() if until else None,
    )
    if not query and filters == Filters(date=date):
        raise Refused("Give words to search for, or a filter such as --type or --value.")
    words, shown, is_more, waiting = " ".join(query or ()), 0, False, 0
    for found in index.pages(session.viewer, words, filters, page=1, until=None, say=session.say):
        for hit in found.hits[max((page - 1) * limit - shown, 0) : page * limit - shown]:
            _show(session, hit)
        shown, waiting = shown + len(found.hits), found.waiting
        if is_more := shown > page * limit or (shown == page * limit and found.has_more):
            break
    if shown <= (page - 1) * limit:
        _check_type(session, filters.clause)
        session.say_nothing_found("Nothing more was found." if shown else "Nothing found.")
    elif is_more:
        session.say(f"\nThere may be more: --page {page + 1} shows them.")
    if waiting:
        session.say(f"{count(waiting, 'earlier review')} not searched, being in use. Search again shortly.")


def _show(session: Session, hit: Hit) -> None:
    whose = "ruled out" if hit.denied else hit.whose and WHOSE[hit.whose]
    session.emit(hit, "\n" + "  ".join(filter(None, [hit.id, hit.file, hit.type, hit.value_in_words, whose])))
    if not session.json:
        # A long passage is shown from near its first match.
        text, first = hit.quote.text, hit.marks[0].start - hit.quote.start if hit.marks else 0
        cut = text.rfind(" ", 0, first - LEAD) + 1 if first > 2 * LEAD else 0
        display.lines([display.excerpt(hit.quote.but(text="… " * bool(cut) + text[cut:]))], indent=4)


def _check_type(session: Session, clause: str | None) -> None:
    """A misspelt type must not read as "no contract has one"."""
    from firstread.readers.catalogue.clause_types import catalogue

    if not clause or clause in catalogue():
        return
    library = libraries.current(session.home, session.team.name)
    if not any(own.name == clause for each in library.names for own in library.playbook(each).clause_types):
        hint = (
            f"try --contract-type {clause}" if clause in CONTRACT_TYPES else "`firstread playbook clauses` lists them"
        )
        raise NotFound(f"{clause} is not a clause type; {hint}.")
