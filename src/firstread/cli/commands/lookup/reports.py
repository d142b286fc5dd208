"""Reports over a team's reviews: `overrides` and `corrections`."""

from pathlib import Path
from typing import Annotated

import typer

from firstread.cli import saving
from firstread.cli.session import Session
from firstread.domain.model import Model
from firstread.outputs import words
from firstread.workflow.decisions import precedents


class Exported(Model):
    file: str
    contracts: int


def overrides(ctx: typer.Context) -> None:
    session = Session(ctx)
    report = precedents.overrides(session.viewer)
    for rule in report:
        how = ", ".join(f"{action} {count}" for action, count in rule.how.items())
        session.emit(rule, f"{rule.overridden:>4} of {rule.raised:<5}{rule.title} [{rule.rule}]: {how}")
    if not report:
        session.say_nothing_found("No rule has been overridden.")


def corrections(
    ctx: typer.Context, out: Annotated[Path, typer.Argument(metavar="FILE", help="It holds contract text.")]
) -> None:
    from firstread.workflow.decisions.corrections import labelled_set

    session = Session(ctx)
    labelled = labelled_set(session.viewer)
    saving.write(out, labelled.model_dump_json().encode())
    count = len(labelled.data)
    session.emit(Exported(file=str(out), contracts=count), f"Wrote {words.count(count, 'contract')} to {out}.")
