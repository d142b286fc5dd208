"""`status`."""

from itertools import islice
from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.domain.reviews.review import Status
from firstread.outputs.words import STATUSES

SORTED_TOGETHER = 2000  # they are stored by day, and within a day in no order


def status(
    ctx: typer.Context,
    review_id: Annotated[str | None, typer.Argument(metavar="ID", help="A review or a backlog.")] = None,
    only: Annotated[str | None, typer.Option(metavar="STATUS", help="List only these: waiting, failed…")] = None,
) -> None:
    session = Session(ctx)
    if requester := session.requester:
        for each in [requester.get(review_id)] if review_id else requester.all():
            session.emit(each, f"{each.id}  {each.file}  {each.headline}. {each.advice}")
    elif review_id and review_id.startswith("backlog-"):
        from firstread.cli.commands.reviewing.backlog import show

        show(session, review_id)
    elif review_id:
        session.show(session.review(review_id))
    else:
        listed, named = 0, only and _status_named(only)
        wanted = (each for each in session.viewer.all() if not named or each.status == named)
        while page := list(islice(wanted, SORTED_TOGETHER)):
            for review in sorted(page, key=lambda each: each.created, reverse=True):
                session.show(review, brief=True)
                listed += 1
        if not listed:
            session.say_nothing_found("No reviews have that status.")


def _status_named(typed: str) -> Status:
    """As the list shows it, or as the JSON does."""
    for name, shown in STATUSES.items():
        if typed.lower() in (name, shown.lower()):
            return name
    raise typer.BadParameter(f"{typed!r} is not one of {', '.join(STATUSES)}", param_hint="--only")
