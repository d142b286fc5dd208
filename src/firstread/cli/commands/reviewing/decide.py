"""`approve`, `reject`, `revise` and `delete`."""

from typing import Annotated

import typer

from firstread.cli.session import Deleted, Session
from firstread.cli.shared import Id
from firstread.cli.waiting import finished, rewrite_registers
from firstread.domain.errors import Refused
from firstread.domain.reviews.concern import Response
from firstread.domain.reviews.finding import Choice
from firstread.domain.reviews.review import Action, Answer
from firstread.workflow import delete as deletion
from firstread.workflow import reviews
from firstread.workflow.decisions import escalation
from firstread.workflow.decisions.decide import cut_short, decide
from firstread.workflow.intake import metadata

Notes = Annotated[str, typer.Option(help="For the record and the memo; never for the other side.")]
By = Annotated[str | None, typer.Option(help="Who decides, for the record. Default: your user name.")]
Choices = Annotated[
    list[str] | None,
    typer.Option(
        "--choose",
        metavar="RULE=CHOICE",
        help="accept, reject, fallback:1, settle:meets, reword:TEXT, delete, clear or remove. Repeatable.",
    ),
]
TakeUp = Annotated[list[str] | None, typer.Option(metavar="CONCERN", help="Raise it, with its edit. Repeatable.")]
Dismiss = Annotated[list[str] | None, typer.Option(metavar="CONCERN", help="Set it aside. Repeatable.")]
Reopen = Annotated[list[str] | None, typer.Option(metavar="CONCERN", help="Take either of those back. Repeatable.")]
Keep = Annotated[
    list[str] | None,
    typer.Option(metavar="AUTHOR", help='Send the file\'s comments by this author, or its "hidden text". Repeatable.'),
]
LeaveOut = Annotated[list[str] | None, typer.Option(metavar="NAME", help='Such as "replies by AUTHOR". Repeatable.')]


def approve(
    ctx: typer.Context,
    review_id: Id,
    notes: Notes = "",
    choose: Choices = None,
    take_up: TakeUp = None,
    dismiss: Dismiss = None,
    reopen: Reopen = None,
    keep: Keep = None,
    leave_out: LeaveOut = None,
    by: By = None,
) -> None:
    kept = dict.fromkeys(keep or (), True) | dict.fromkeys(leave_out or (), False)
    choices, concerns = tuple(map(_choice, choose or ())), _responses(take_up, dismiss, reopen)
    _decide(ctx, review_id, "approve", by, Answer(notes=notes, choices=choices, concerns=concerns, keep=kept))


def reject(ctx: typer.Context, review_id: Id, notes: Notes = "", by: By = None) -> None:
    _decide(ctx, review_id, "reject", by, Answer(notes=notes))


def revise(
    ctx: typer.Context,
    review_id: Id,
    notes: Notes = "",
    choose: Choices = None,
    take_up: TakeUp = None,
    dismiss: Dismiss = None,
    reopen: Reopen = None,
    party: Annotated[list[str] | None, typer.Option(help="Our name in the contract.")] = None,
    side: Annotated[str | None, typer.Option(help="Our side.")] = None,
    settings: Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="As for review.")] = None,
    by: By = None,
) -> None:
    context = metadata.typed(settings or (), names=party or (), side=side)
    choices, concerns = tuple(map(_choice, choose or ())), _responses(take_up, dismiss, reopen)
    _decide(ctx, review_id, "revise", by, Answer(notes=notes, choices=choices, concerns=concerns, context=context))


def delete(ctx: typer.Context, review_id: Id) -> None:
    session = Session(ctx)
    review = session.review(review_id)
    session.say_deleted(Deleted(id=review.id, file=review.file, erased=deletion.delete(session.home, review)))
    rewrite_registers(session)


def _decide(ctx: typer.Context, review_id: str, action: Action, by: str | None, answer: Answer) -> None:
    session = Session(ctx)
    deadline = 0 if session.stack else None  # a stack's own workers publish
    home, review = session.home, session.review(review_id)
    if unfinished := cut_short(home, review, action, answer):
        session.say(f"That was recorded for {review.decisions[-1].by}, and is now being finished.")
    review = unfinished or decide(home, review, action, (by or session.user).lower(), answer, deadline)
    session.report(review := next(finished(session, [review])))
    if review.is_open_for_decision and action == "approve" and (report := reviews.report(session.home, review)):
        waiting = escalation.outstanding(session.home, session.team, review, report)
        session.say(f"\nYour findings are approved, and the review waits. {escalation.in_words(waiting)}")
    rewrite_registers(session)


def _responses(
    take_up: list[str] | None, dismiss: list[str] | None, reopen: list[str] | None
) -> dict[str, Response | None]:
    given: dict[Response | None, list[str] | None] = {"taken_up": take_up, "dismissed": dismiss, None: reopen}
    responses: dict[str, Response | None] = {}
    for response, names in given.items():
        for name in names or ():
            if responses.setdefault(name, response) != response:
                raise Refused(f"{name} is given to more than one of --take-up, --dismiss and --reopen.")
    return responses


def _choice(written: str) -> Choice:
    rule, _, choice = written.partition("=")
    action, _, detail = choice.partition(":")
    try:
        details: dict[str, object] = {}
        if action == "fallback":
            details = {"fallback": int(detail or 1) - 1}
        elif action in ("settle", "reword"):
            details = {"verdict" if action == "settle" else "wording": detail}
        return Choice.model_validate({"rule": rule, "action": action, **details})
    except ValueError:
        raise Refused(
            f"Can't read --choose {written}: write RULE=accept, reject, fallback:1, settle:meets, reword:TEXT, "
            "delete, clear or remove."
        ) from None
