"""`status`."""

from itertools import islice
from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.domain.reviews.review import Status

SORTED_TOGETHER = 2000  # they are stored by day, and within a day in no order


def status(
    ctx: typer.Context,
    review_id: Annotated[str | None, typer.Argument(metavar="ID", help="A review or a backlog.")] = None,
    only: Annotated[Status | None, typer.Option(help="List only those with this status.")] = None,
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
        listed = 0
        wanted = (each for each in session.viewer.all() if only in (None, each.status))
        while page := list(islice(wanted, SORTED_TOGETHER)):
            for review in sorted(page, key=lambda each: each.created, reverse=True):
                session.show(review, brief=True)
                listed += 1
        if not listed:
            session.say("No reviews.")
