"""`mail`."""

from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.cli.waiting import finished
from firstread.domain.errors import NotFound
from firstread.outputs import words
from firstread.workflow.intake.mail import receiving, set_aside


def mail(
    ctx: typer.Context,
    again: Annotated[
        str | None, typer.Option(metavar="SENDER", help="Check this sender's mail again, now that they are allowed.")
    ] = None,
) -> None:
    session = Session(ctx)
    session.require_administrator()
    listed = [each for each in set_aside.all_of(session.home) if each.team in (session.team.name, None)]
    if again:
        chosen = [each for each in listed if each.sender == again.lower()]
        if not chosen:
            raise NotFound(f"No mail from {again} has been set aside.")
        for entry in chosen:
            taken = receiving.receive(session.home, entry.upload)
            if taken:
                set_aside.forget(session.home, entry)
            else:
                session.complain(f"The mail of {words.moment(entry.at)} is still not taken; `firstread mail` says why.")
            for review in finished(session, taken):
                session.report(review, brief=True)
        return
    for entry in sorted(listed, key=lambda each: each.at, reverse=True):
        session.emit(entry, f"{words.moment(entry.at)}  {entry.sender or 'unknown sender'}  {entry.reason}")
    if not listed:
        session.say("No mail has been set aside.")
