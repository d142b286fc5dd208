"""`doctor`: what stands between an upload and a lawyer hearing of it."""

import os
from collections.abc import Iterator
from itertools import chain
from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.domain.deal import EngineName
from firstread.domain.errors import FirstreadError
from firstread.domain.model import Model
from firstread.domain.team import Team
from firstread.workflow import libraries, reviews, teams, timers
from firstread.workflow.decisions import escalation


class Check(Model):
    ok: bool
    message: str


def doctor(
    ctx: typer.Context,
    engine: Annotated[EngineName | None, typer.Option(help="Try this engine's models, with no contract text.")] = None,
) -> None:
    session = Session(ctx)
    session.require_administrator()
    missing = 0
    for ok, message in chain(_checks(session), _model_checks(session, engine)):
        session.emit(Check(ok=ok, message=message), f"{'ok     ' if ok else 'MISSING'}  {message}")
        missing += not ok
    if missing:
        raise typer.Exit(1)


def _checks(session: Session) -> Iterator[tuple[bool, str]]:
    home = session.home
    if session.stack:
        from firstread.aws.doctor import checks

        yield from checks(session.stack)
    else:
        from firstread.local.ocr import local_ocr

        yield True, f"The home folder is {session.folder.expanduser()}."
        yield True, "Scans are read by OCR." if local_ocr() else "There is no OCR, so scans go to a person."
        if any(name.startswith("FIRSTREAD_MAIL_") for name in os.environ):
            from firstread.local.mail.checks import checks as mail_checks

            yield from mail_checks()
    for team in list(teams.all_of(home)) or [session.team]:
        yield from _team_checks(session, team)


def _model_checks(session: Session, engine: EngineName | None) -> Iterator[tuple[bool, str]]:
    """A provider's key may be there for another program, so only Firstread's own settings show that it is meant."""
    models: tuple[EngineName, ...] = ("claude", "openai")
    set_up = [name for name in models if any(each.startswith(f"FIRSTREAD_{name.upper()}_") for each in os.environ)]
    for name in [engine] if engine else [session.home.engine] if session.stack else set_up:
        if name != "local":
            from firstread.llm.probe import probe

            yield from probe(session.home, name)


def _team_checks(session: Session, team: Team) -> Iterator[tuple[bool, str]]:
    home = session.home
    fix = f"firstread team set --team {team.name}" + (f" --stack {session.stack}" if session.stack else "")
    if team.context.names:
        yield True, f"Team {team.name} is {'; '.join(team.context.names).removesuffix('.')}."
    else:
        yield False, f'Team {team.name} has no name of ours, so it can\'t tell our side. Run: {fix} --party "NAME"'
    if not teams.members(home, team):
        yield False, f"Team {team.name} has no reviewer, so no lawyer is told. Run: {fix} --reviewer ADDRESS"
    for reviewer in team.reviewers:
        confirmed = home.notifier.is_confirmed(team.name, reviewer)
        todo = "has not confirmed the subscription e-mail from AWS Notifications, and gets no links"
        yield confirmed, f"{reviewer.email} {'can be notified' if confirmed else todo}."
    if team.requesters and not home.mailer:
        setting = "the stack's MailDomain" if session.stack else "FIRSTREAD_MAIL_SMTP_HOST"
        yield False, f"Team {team.name} has requesters, and no mail can be sent to them. Set {setting}."
    try:
        library = libraries.current(home, team.name)
        yield True, f"Team {team.name} has {len([library.playbook(name) for name in library.names])} sound playbooks."
        approvers = [rule.approver for name in library.names for rule in library.playbook(name).rules]
        approvers += [
            name for each in reviews.all_of(home, team.name) if each.is_open_for_decision for name in each.approvers
        ]
        for approver in dict.fromkeys(name.lower() for name in approvers if name):
            if not teams.answering_to(home, team, approver):
                todo = f"so those reviews can't be approved. Run: {escalation.remedy(team, approver)}"
                stack = f" --stack {session.stack}" if session.stack else ""
                yield False, f"Findings escalate to {approver}, who is not on team {team.name}, {todo}{stack}"
    except FirstreadError as error:
        yield False, str(error)
    overdue = home.now() - 6 * timers.STUCK_AFTER
    stuck = sum(
        each.is_working and each.updated < overdue and not each.batch for each in reviews.all_of(home, team.name)
    )
    if stuck:
        cure = "See the runbook." if session.stack else "`firstread serve` finishes them."
        yield False, f"Team {team.name} has {stuck} reviews unfinished after an hour. {cure}"
