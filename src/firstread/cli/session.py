"""One run of a command: which home and team it works on, and how it prints."""

import getpass
import os
import sys
from functools import cached_property
from itertools import islice
from pathlib import Path

import typer

from firstread.cli.shared import FAILED
from firstread.domain.errors import NotFound, Refused
from firstread.domain.model import Model
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Review
from firstread.domain.team import DEFAULT_TEAM, Team
from firstread.local.home import open_home
from firstread.local.table import SqliteTable
from firstread.outputs.summary import summary
from firstread.outputs.words import printable
from firstread.workflow import reviews, teams
from firstread.workflow.decisions import access
from firstread.workflow.requesters.requester import Requester
from firstread.workflow.viewers import Viewer

OTHER_IDS = {"backlog": "status", "table": "tables show", "research": "research"}
SUGGESTED = 3


class Deleted(Model):
    id: str
    file: str | None = None
    deleted: bool = True
    erased: bool


class Session:
    def __init__(self, ctx: typer.Context) -> None:
        self.folder = Path(ctx.meta.get("firstread.home") or os.environ.get("FIRSTREAD_HOME") or "~/.firstread")
        self.stack: str | None = ctx.meta.get("firstread.stack")
        self.team_name: str = (
            ctx.meta.get("firstread.team") or os.environ.get("FIRSTREAD_TEAM") or DEFAULT_TEAM
        ).lower()
        self.json: bool = ctx.meta.get("firstread.json", False)
        self.acting_as: str | None = ctx.meta.get("firstread.acting_as")
        self._meta = ctx.meta

    @cached_property
    def home(self) -> Home:
        """With `--as`, only a reviewer gets this far, so a command that forgets to ask is closed to all others."""
        access.viewer_named(self._home, self.team_name, self.acting_as)
        return self._home

    @cached_property
    def _home(self) -> Home:
        if self.stack:
            from firstread.aws.home import from_stack

            return from_stack(self.stack)
        return open_home(self.folder)

    @property
    def team(self) -> Team:
        return teams.get(self.home, self.team_name)

    @cached_property
    def viewer(self) -> Viewer:
        """The administrator, unless `--as` names a reviewer."""
        return access.viewer_named(self.home, self.team.name, self.acting_as)

    @property
    def requester(self) -> Requester | None:
        """If `--as` names someone in the business."""
        email, team = (self.acting_as or "").lower(), teams.get(self._home, self.team_name)
        return Requester(self._home, team.name, email) if team.takes_from(email) and not team.reviewer(email) else None

    def require_administrator(self) -> None:
        if self.acting_as:
            raise Refused("This command is the administrator's, so it can't be run with --as.")

    @property
    def user(self) -> str:
        return (self.acting_as or getpass.getuser()).lower()

    @property
    def is_interactive(self) -> bool:
        return not self.json and sys.stdin.isatty() and sys.stdout.isatty()

    def review(self, review_id: str) -> Review:
        try:
            return self.viewer.get(review_id)
        except NotFound as missing:
            raise NotFound(f"{missing} {self._hint(review_id)}") from None

    def emit(self, record: Model, text: str) -> None:
        print(record.model_dump_json() if self.json else printable(text))

    def say(self, text: str) -> None:
        """Beside the results: on standard error when those are JSON."""
        print(printable(text), file=sys.stderr if self.json else sys.stdout)

    def complain(self, message: str) -> None:
        """The other inputs are still done, and the command then fails."""
        print(printable(message), file=sys.stderr)
        self._meta[FAILED] = True

    @property
    def has_failed(self) -> bool:
        return FAILED in self._meta

    def say_nothing_found(self, text: str) -> None:
        """A misspelt team or home must not read as an all-clear."""
        where = f"on stack {self.stack}" if self.stack else f"in {self.folder}"
        self.say(text if any(self.viewer.all()) else f"No reviews yet for team {self.team_name} {where}.")

    def say_deleted(self, deleted: Deleted) -> None:
        if isinstance(self.home.table, SqliteTable):
            self.home.table.purge()
        later = "" if deleted.erased else " A worker still holds it, so the sweeper will finish erasing it."
        self.emit(deleted, f"Deleted {deleted.file or deleted.id}.{later}")

    def show(self, review: Review, *, brief: bool = False) -> None:
        home = self.home
        holder = self.team.reviewer(self.acting_as or "") or home.owner
        has_page = home.owner and review.status != "failed"
        link = access.review_link(home, self.team, holder, review) if holder and has_page else None
        report = reviews.report(home, review) if self.json or not brief else None
        line = summary(review, report, link, reviews.locations(home, review))
        if self.json:
            print(line.model_dump_json())
        else:
            from firstread.cli import display

            print(display.row(review)) if brief else display.review(line, on_stack=bool(self.stack))

    def report(self, review: Review, *, brief: bool = False) -> None:
        """Shows the result of work that this command did."""
        self.show(review, brief=brief)
        if review.status == "failed":
            self.complain(about_file(review.file, str(review.reason)))

    def _hint(self, typed: str) -> str:
        """It only suggests, since the file of that name may have changed since its review."""
        if command := OTHER_IDS.get(typed.partition("-")[0]):
            return f"Try `firstread {command} {typed}`."
        name = Path(typed.strip()).name.casefold()
        alike = (each for each in self.viewer.all() if name and name in f"{each.id} {each.file.casefold()}")
        named = [f"{each.id} ({each.file})" for each in islice(alike, SUGGESTED)]
        return f"Did you mean {' or '.join(named)}?" if named else "`firstread status` lists their ids."


def about_file(name: str, problem: str) -> str:
    return problem if Path(name).name in problem else f"{name}: {problem}"
