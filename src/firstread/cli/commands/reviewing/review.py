"""`review` and `retry`."""

from typing import Annotated

import typer

from firstread.cli import inputs
from firstread.cli.session import Session, about_file
from firstread.cli.waiting import finished, rewrite_registers
from firstread.domain.deal import DealContext
from firstread.domain.document import File
from firstread.domain.errors import Refused, Unreadable
from firstread.domain.reviews.review import Answer, Review
from firstread.outputs.words import printable
from firstread.workflow import retry as retrying
from firstread.workflow import reviews, teams
from firstread.workflow.decisions.decide import decide
from firstread.workflow.intake import arrivals as intake
from firstread.workflow.intake import submit

SHOWN_IN_FULL = 3


def review(
    ctx: typer.Context,
    paths: inputs.Paths,
    playbook: inputs.Playbook = None,
    party: inputs.Party = None,
    side: inputs.Side = None,
    engine: inputs.Engine = None,
    settings: inputs.Context = None,
    executed: inputs.Executed = False,
    precedents: inputs.Precedents = None,
    restrict: inputs.Restrict = None,
    deal: Annotated[bool, typer.Option("--deal", help="The files are one deal.", rich_help_panel=inputs.DEAL)] = False,
) -> None:
    session = Session(ctx)
    home, team = session.home, session.team.name
    order = inputs.order(
        session,
        engine,
        playbook,
        party,
        side,
        settings,
        executed=executed,
        attached=precedents or (),
        restrict=restrict,
    )
    submitted: list[Review] = []
    together: list[File] = []
    for name, path in inputs.named_files(session, paths):
        try:
            file = inputs.load(name, path)
        except Unreadable as error:
            submitted.append(submit.turn_away(home, team, name, str(error), order))
            continue
        if deal:
            together.append(file)
        else:
            submitted += intake.take_in(home, team, [file], order)
    if together and not submitted:
        submitted = intake.take_in(home, team, together, order, as_deal=True)
    for result in finished(session, submitted):
        session.report(
            _with_our_name(session, result) if len(submitted) == 1 else result, brief=len(submitted) > SHOWN_IN_FULL
        )
    if deal and len(paths) + len(together) > 2 and any(session.review(r.id).status == "failed" for r in submitted):
        session.complain("A deal is judged whole, so its other files were not reviewed either.")
    rewrite_registers(session)


def retry(
    ctx: typer.Context,
    ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="ID", help="Default: all that failed, were cut short, or that their model didn't read."),
    ] = None,
) -> None:
    session = Session(ctx)
    every = session.viewer.all()
    failed = (each for each in every if each.status == "failed" or each.awaits_its_model or each.is_finishing)
    again: list[Review] = []
    for each in list(map(session.review, ids) if ids else failed):
        try:
            again += retrying.retry(session.home, each)
        except Refused as refusal:
            session.complain(about_file(each.file, str(refusal)))
    for result in finished(session, again):
        session.report(result, brief=True)
    rewrite_registers(session)
    if not (ids or again or session.has_failed):
        session.say("No review has failed.")


def _with_our_name(session: Session, review: Review) -> Review:
    """Asked once, at a terminal, when the team has no name yet. The answer is remembered."""
    report = reviews.report(session.home, review)
    if not (session.is_interactive and review.is_open_for_decision and report) or review.context.names:
        return review
    names = [party.name for party in report.parties if party.name]
    if not names:
        return review
    choices = "".join(f"  {number}. {printable(name)}\n" for number, name in enumerate(names, 1))
    number = typer.prompt(f"Which party are we?\n{choices}  0. Neither\nNumber", default=0)
    if not 0 < number <= len(names):
        return review
    teams.remember_names(session.home, review.team, [names[number - 1]], picked=True)
    answer = Answer(context=DealContext(names=(names[number - 1],)))
    return next(finished(session, [decide(session.home, review, "revise", session.user, answer)]))
