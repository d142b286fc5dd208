"""The options that every command takes, before or after its name."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

C = TypeVar("C")
Id = Annotated[str, typer.Argument(metavar="ID")]
FAILED = "firstread.failed"  # in the context's `meta`, once a command has complained
# What the help shows after an option, instead of its Python type.
PLACEHOLDERS = {
    name: placeholder
    for placeholder, names in {
        "DIR": "home",
        "FILE": "playbook corrections ics",
        "NAME": "stack team party by role exception clause",
        "SIDE": "side",
        "KEY": "setting",
        "TEXT": "notes value",
        "EMAIL": "reviewer requester acting_as",
        "N": "limit port link_days reminder_days retention_days review_tokens daily_tokens jobs",
        "DOLLARS": "review_budget daily_budget",
    }.items()
    for name in names.split()
}


def _options(
    home: Annotated[
        Path | None, typer.Option(help="The home folder. Default: $FIRSTREAD_HOME, or ~/.firstread.")
    ] = None,
    stack: Annotated[str | None, typer.Option(help="Work on this deployed stack instead.")] = None,
    team: Annotated[str | None, typer.Option(help="Default: $FIRSTREAD_TEAM, or default.")] = None,
    acting_as: Annotated[str | None, typer.Option("--as", help="See only what this person may.")] = None,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Only its signature is used."""


def with_shared_options(command: C) -> C:
    """Their values are kept in the context's `meta`, where `Session` finds them."""
    options = options_of(_options)
    for option in options:
        option.expose_value, option.callback, option.rich_help_panel = False, _remember, "Where and how"
    commands: list[Any] = [command, *getattr(command, "commands", {}).values()]
    for each in commands:
        taken = {name for param in each.params for name in param.opts}
        each.params += [option for option in options if taken.isdisjoint(option.opts)]
        for param in each.get_params(typer.Context(each)):  # with --help
            if param.param_type_name == "option" and param.metavar is None:
                param.metavar = "" if param.is_flag else PLACEHOLDERS.get(param.name)
    return command


def options_of(function: Callable[..., None]) -> list[Any]:
    app = typer.Typer(add_completion=False)
    app.command()(function)
    return typer.main.get_command(app).params


def _remember(ctx: Any, option: Any, value: object) -> None:
    if value:
        ctx.meta[f"firstread.{option.name}"] = value
