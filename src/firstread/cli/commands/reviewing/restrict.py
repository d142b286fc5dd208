"""`restrict`."""

from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.cli.shared import Id
from firstread.cli.waiting import rewrite_registers
from firstread.domain.errors import Refused
from firstread.domain.model import Model
from firstread.outputs import words
from firstread.workflow.decisions import restrictions


class Readers(Model):
    id: str
    restricted_to: tuple[str, ...]
    requester: str | None


def restrict(
    ctx: typer.Context,
    review_id: Id,
    to: Annotated[
        list[str] | None, typer.Option(metavar="EMAIL", help="A reviewer who may see it. Repeatable.")
    ] = None,
    everyone: Annotated[bool, typer.Option("--everyone", help="Open it to the whole team again.")] = False,
    no_requester: Annotated[bool, typer.Option("--no-requester", help="Tell whoever sent it nothing more.")] = False,
) -> None:
    """Keep a contract, with all its drafts, to named reviewers. With no option, show who may see it."""
    session = Session(ctx)
    home, review = session.home, session.review(review_id)
    if to and everyone:
        raise Refused("Give either --to or --everyone.")
    if to or everyone:
        review = restrictions.restrict(home, review, restrictions.named_by(session.viewer, to or ()))
        rewrite_registers(session)
    if no_requester:
        review = restrictions.drop_requester(home, review)
    readers = f"only by {words.series(review.restricted_to)}" if review.restricted_to else "by the whole team"
    lines = [
        f"{review.file} can be seen {readers}.",
        *([f"{review.requester} sent it, and gets the outcome."] if review.requester else []),
        *(f"It can't be approved until {each} may see it." for each in restrictions.shut_out(home, review)),
    ]
    session.emit(
        Readers(id=review.id, restricted_to=review.restricted_to, requester=review.requester), "\n".join(lines)
    )
