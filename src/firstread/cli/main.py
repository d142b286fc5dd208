"""The `firstread` command. A command's module is loaded only when it is run, so that each starts quickly."""

import os
import sys
from difflib import get_close_matches
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from firstread.cli.shared import FAILED, options_of, with_shared_options
from firstread.domain.errors import FirstreadError
from firstread.local.collector import collect_seldom
from firstread.local.faults import unexpected

COMMANDS = {
    "Review and decide": {
        "review": ("reviewing.review:review", "Review contracts, up to the point where a lawyer decides."),
        "approve": ("reviewing.decide:approve", "Approve a review and accept its proposed edits."),
        "reject": ("reviewing.decide:reject", "Reject the contract."),
        "revise": ("reviewing.decide:revise", "Send a review back with notes or choices."),
        "status": ("reviewing.status:status", "List reviews, or show one."),
        "history": ("reviewing.history:history", "Replay a review step by step, or rerun it from a step."),
        "restrict": ("reviewing.restrict:restrict", "Keep a contract to named reviewers."),
        "serve": ("reviewing.serve:serve", "Serve the reviewer's pages and watch the inbox folder."),
        "backlog": ("reviewing.backlog:backlog", "Review a folder or an S3 prefix into one register."),
    },
    "Look things up": {
        "text": ("lookup.text:text", "Print a file's text as it was read."),
        "extract": ("lookup.extract:extract", "List every known clause type. No playbook, nothing stored."),
        "compare": ("lookup.text:compare", "Show what changed between two files or reviews, tracked or not."),
        "ask": ("lookup.ask:ask", "Ask about a reviewed contract, and get quotes."),
        "search": ("lookup.search:search", "Find clauses across the team's reviews."),
        "deadlines": ("lookup.dates:deadlines", "List coming expiries, renewals, notice dates and duties."),
        "dates": ("lookup.dates:dates", "Show, enter or correct one contract's dates."),
        "table": ("lookup.table:table", "Ask your own questions of many contracts, a row each."),
        "tables": ("lookup.tables:app", "Show, resume, correct and delete tables."),
        "research": (
            "lookup.research:research",
            "Answer one question across contracts, with a plan and a report to approve.",
        ),
        "overrides": ("lookup.reports:overrides", "List the rules that reviewers override most."),
    },
    "Set up and maintain": {
        "team": ("setup.team:app", "Set our names, reviewers, playbooks and limits."),
        "playbook": ("setup.playbooks.app:app", "Check, test, export and import playbooks."),
        "references": ("lookup.references:references", "Keep the policies and statutes that research reads."),
        "doctor": ("setup.doctor:doctor", "Report what this set-up is missing."),
        "mail": ("setup.mail:mail", "List the mail that was not taken, and why."),
        "retry": ("reviewing.review:retry", "Run failed reviews again."),
        "delete": ("reviewing.decide:delete", "Erase a review and everything stored with it."),
        "corrections": ("lookup.reports:corrections", "Export reviewers' corrections as a labelled set."),
        "eval": ("setup.model:evaluate", "Score an engine on a labelled set."),
        "train": ("setup.model:train", "Rebuild the local model."),
    },
}
TARGETS = {name: (*entry, panel) for panel, entries in COMMANDS.items() for name, entry in entries.items()}


class Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(TARGETS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        """Enough to list it in the help."""
        if cmd_name not in TARGETS:
            return None
        _, summary, panel = TARGETS[cmd_name]
        return TyperCommand(cmd_name, help=summary, rich_help_panel=panel)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in TARGETS and (close := get_close_matches(args[0].lower(), TARGETS, n=1)):
            ctx.fail(f"No such command {args[0]!r}. The nearest is {close[0]!r}.")
        name, _, rest = super().resolve_command(ctx, args)
        target, summary, _ = TARGETS[str(name)]
        if name != "train":  # a review's matrices are too small to gain from threads, and workers use the cores
            os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        module, _, attribute = target.partition(":")
        app = found = getattr(import_module(f"firstread.cli.commands.{module}"), attribute)
        if not isinstance(found, typer.Typer):
            app = typer.Typer(add_completion=False)
            app.command(name)(found)
        command = typer.main.get_command(app)
        command.help = command.help or summary
        return name, with_shared_options(command), rest

    def invoke(self, ctx: Any) -> None:
        super().invoke(ctx)
        if ctx.meta.get(FAILED):
            raise typer.Exit(1)


def main(args: list[str] | None = None) -> None:
    if args is None:  # the process is ours
        collect_seldom()
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)  # type: ignore[union-attr]
    try:
        code = _root()(args, prog_name="firstread", standalone_mode=False)
    except typer.Abort:
        code = 1
    except Exception as error:
        code = error.exit_code if isinstance(error, typer.TyperException) else 1
        if sentence := _sentence(error):
            print(sentence, file=sys.stderr)
    sys.exit(code or 0)


def _sentence(error: Exception) -> str:
    if isinstance(error, typer.TyperException):  # it has no message where the help was shown instead
        message = error.format_message().replace("Value error, ", "").strip().removesuffix(".")
        command = getattr(getattr(error, "ctx", None), "command_path", "firstread")
        return message and f"{message}; see `{command} --help`."
    if isinstance(error, OSError) and error.filename and error.strerror:
        return f"{error.filename} can't be used: {error.strerror.lower()}."
    from_aws = type(error).__module__.startswith("botocore")
    return str(error) if from_aws or isinstance(error, FirstreadError | OSError) else unexpected(error)


def _root() -> Any:
    help_text = "The first read of a contract: clauses quoted, judged against your playbook, and held for a lawyer."
    return with_shared_options(
        Commands(name="firstread", help=help_text, no_args_is_help=True, params=options_of(_own))
    )


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"firstread {version('firstread')}")
        raise typer.Exit


def _own(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Only its signature is used."""
