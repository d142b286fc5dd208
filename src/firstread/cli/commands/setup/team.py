"""`team`: our names, reviewers, playbooks and limits."""

from pathlib import Path
from typing import Annotated

import typer

from firstread.cli.session import Session
from firstread.domain.errors import NotFound, Refused
from firstread.domain.model import Model
from firstread.domain.reviews.finding import RISKS
from firstread.domain.team import Team
from firstread.workflow import libraries, reviews, teams, timers
from firstread.workflow.decisions import access
from firstread.workflow.intake import metadata
from firstread.workflow.requesters.requester import Requester

app = typer.Typer(add_completion=False, invoke_without_command=True)
Many = list[str] | None
LIMITS = ("_days", "_budget", "_tokens")  # these options are named as the team's fields are


class Secret(Model):
    value: str


@app.callback()
def show(ctx: typer.Context) -> None:
    """Set our names, reviewers, playbooks and limits. With no command, show them."""
    if ctx.invoked_subcommand is None:
        session = _administering(ctx)
        _show(session, session.team)


@app.command("set")
def set_up(
    ctx: typer.Context,
    party: Annotated[Many, typer.Option(help="A name of ours: an entity or an alias. Repeatable.")] = None,
    reviewer: Annotated[Many, typer.Option(help="An e-mail address. Repeatable.")] = None,
    requester: Annotated[Many, typer.Option(help="Who may send contracts: an address or @domain. Repeatable.")] = None,
    role: Annotated[Many, typer.Option(help='What rules call these reviewers, such as "general counsel".')] = None,
    side: Annotated[str | None, typer.Option(help="Our usual side.")] = None,
    playbook: Annotated[list[Path] | None, typer.Option(help="A playbook file to put in use. Repeatable.")] = None,
    settings: Annotated[
        Many, typer.Option("--set", metavar="KEY=VALUE", help="Usual deal context, as for review.")
    ] = None,
    exception: Annotated[
        Many, typer.Option(help="A rule or risk for which a signed contract waits for a reviewer.")
    ] = None,
    link_days: Annotated[int | None, typer.Option(min=1, max=90, help="How long a link lasts.")] = None,
    reminder_days: Annotated[int | None, typer.Option(min=0, max=365, help="Between reminders; 0 for none.")] = None,
    retention_days: Annotated[
        int | None, typer.Option(min=0, max=36500, help="Erase ended reviews after this; 0 for never.")
    ] = None,
    review_budget: Annotated[float | None, typer.Option(min=0, help="Dollars of model use a review.")] = None,
    daily_budget: Annotated[float | None, typer.Option(min=0, help="Dollars of model use a day.")] = None,
    review_tokens: Annotated[int | None, typer.Option(min=0, help="Tokens a review, if a model has no price.")] = None,
    daily_tokens: Annotated[int | None, typer.Option(min=0, help="Tokens a day, if a model has no price.")] = None,
) -> None:
    """Set up or change a team. Names, reviewers, playbooks and exceptions are added to those it has."""
    session = _administering(ctx)
    home, name = session.home, session.team.name
    context = metadata.typed(settings or (), side=side)
    if context.matter or context.follows or context.executed:
        raise Refused("The keys matter, follows and executed describe one contract, so a team can't have them.")
    for path in playbook or ():
        libraries.change(home, name, lambda library, path=path: library.including_file(path))  # type: ignore[misc]
    if context.playbook:
        libraries.current(home, name).playbook(context.playbook)
    exceptions = _exceptions(session, exception) if exception else None
    teams.add_requesters(home, name, requester or ())
    for email in reviewer or ():
        teams.add_reviewer(home, name, email, role or ())
    changes = {key: value for key, value in ctx.params.items() if key.endswith(LIMITS) and value is not None}
    changes |= {"exceptions": exceptions} if exceptions else {}
    teams.update(home, name, lambda team: team.but(context=team.context.overridden_by(context), **changes))
    team = teams.remember_names(home, name, metadata.names_in(*party or ()))
    if retention_days or reminder_days:  # these reach the reviews that the team already has
        for review in reviews.all_of(home, name):
            timers.watch(home, name, review.id)
    _show(session, team)
    if reviewer and session.stack:
        session.say("\nEach new reviewer must now confirm the e-mail from AWS Notifications.")


@app.command()
def remove(
    ctx: typer.Context,
    party: Annotated[Many, typer.Option(help="A name that is no longer ours.")] = None,
    reviewer: Annotated[Many, typer.Option(help="Their links and keys stop working at once.")] = None,
    requester: Annotated[Many, typer.Option(help="An address or @domain, as it was added.")] = None,
    playbook: Annotated[Many, typer.Option(help="One of the team's own, by name.")] = None,
    exception: Annotated[Many, typer.Option()] = None,
    setting: Annotated[Many, typer.Option(help="Usual deal context, such as side.")] = None,
) -> None:
    """Take names, reviewers, playbooks or settings away."""
    session = _administering(ctx)
    home, name = session.home, session.team.name
    unwanted = {each.lower() for each in exception or ()}
    strays = [
        *(each for each in party or () if each not in session.team.context.names),
        *unwanted.difference(session.team.exceptions),
        *(each for each in setting or () if each not in metadata.FIELDS),
    ]
    if strays:
        raise NotFound(f"Team {name} has no name, exception or setting {strays[0]!r}.")
    for email in reviewer or ():
        teams.remove_reviewer(home, name, email)
    for each in requester or ():
        teams.remove_requester(home, name, each)
    for each in playbook or ():
        libraries.change(home, name, lambda library, each=each: library.without(each))  # type: ignore[misc]

    def without(team: Team) -> Team:
        kept = team.context.model_dump(exclude={metadata.FIELDS[key] for key in setting or ()})
        context = type(team.context).model_validate(kept)
        names = tuple(each for each in context.names if each not in (party or ()))
        exceptions = tuple(each for each in team.exceptions if each not in unwanted)
        return team.but(context=context.but(names=names), exceptions=exceptions)

    _show(session, teams.update(home, name, without))


@app.command("list")
def list_teams(ctx: typer.Context) -> None:
    """Show every team that has been set up."""
    session = _administering(ctx)
    for team in teams.all_of(session.home):
        _show(session, team)


@app.command()
def key(
    ctx: typer.Context, reviewer: Annotated[str | None, typer.Argument(help="Whom the program acts for.")] = None
) -> None:
    """Print a key for the JSON routes. It lasts 90 days, or until its reviewer is removed."""
    session = _administering(ctx)
    value = access.api_key(session.home, _member(session, reviewer))
    session.emit(Secret(value=value), value)


@app.command()
def sign_in(ctx: typer.Context, reviewer: Annotated[str | None, typer.Argument()] = None) -> None:
    """Print a link that signs a reviewer in to the team's inbox, or a requester in to their contracts."""
    session = _administering(ctx)
    team, email = session.team, (reviewer or "").lower()
    if team.takes_from(email) and not team.reviewer(email):
        value = access.requester_sign_in_link(Requester(session.home, team.name, email))
    else:
        value = access.sign_in_link(session.home, _member(session, reviewer))
    session.emit(Secret(value=value), value)


def _administering(ctx: typer.Context) -> Session:
    session = Session(ctx)
    session.require_administrator()
    return session


def _exceptions(session: Session, added: list[str]) -> tuple[str, ...]:
    """One that names nothing would let every signed contract through unread."""
    library = libraries.current(session.home, session.team.name)
    known = {*RISKS, *(rule.id.lower() for name in library.names for rule in library.playbook(name).rules)}
    for each in added:
        if each.lower() not in known:
            raise NotFound(f"{each} is neither a risk level nor the id of a rule in the team's playbooks.")
    return tuple(dict.fromkeys([*session.team.exceptions, *map(str.lower, added)]))


def _member(session: Session, email: str | None) -> access.Member:
    team = session.team
    found = team.reviewer(email) if email else session.home.owner
    if found is None:
        raise NotFound(f"{email} is not a reviewer in team {team.name}.") if email else Refused("Name a reviewer.")
    return access.Member(team, found)


def _show(session: Session, team: Team) -> None:
    own = [source.name for source in libraries.current(session.home, team.name).own]
    usual = metadata.to_metadata(team.context.but(names=()))
    people = [f"{each.email} ({', '.join(each.roles)})" if each.roles else each.email for each in team.reviewers]
    facts = {
        "Team": team.name,
        "Our names": "; ".join(team.context.names) or "none yet",
        "Reviewers": ", ".join(people) or "none yet",
        "Requesters": ", ".join(team.requesters),
        "Playbooks": ", ".join([*own, "the starters"]),
        "Usual deal": ", ".join(f"{key}={value}" for key, value in usual.items()),
        "Exceptions": ", ".join(team.exceptions),
        "Links last": f"{team.link_days} days",
        "Reminders": f"every {team.reminder_days} days" if team.reminder_days else "none",
        "Retention": f"{team.retention_days} days" if team.retention_days else "kept until deleted",
        "Model caps": f"${team.review_budget:.2f} a review, ${team.daily_budget:.2f} a day",
        "Token caps": f"{team.review_tokens:,} a review, {team.daily_tokens:,} a day",
    }
    session.emit(team, "\n".join(f"{label + ':':<13}{value}" for label, value in facts.items() if value))
