"""`ask`."""

from typing import Annotated

import typer

from firstread.cli import display
from firstread.cli.session import Session
from firstread.cli.shared import Id
from firstread.workflow.portfolio import questions


def ask(
    ctx: typer.Context,
    review_id: Id,
    asked: Annotated[list[str], typer.Argument(metavar="QUESTION", help="Put each in quotes.")],
) -> None:
    session = Session(ctx)
    if not any(" " in question for question in asked) and len(asked) > 2:  # one question, typed without quotes
        asked = [" ".join(asked)]
    for reply in questions.ask(session.home, session.review(review_id), asked):
        session.emit(reply, f"\n{reply.question}")
        if not session.json:
            display.lines([*reply.answer.splitlines(), *map(display.excerpt, reply.quotes[:3])], indent=4)
