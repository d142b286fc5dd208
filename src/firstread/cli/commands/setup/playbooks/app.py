"""`firstread playbook`: for the lawyers who own the policy."""

import json

import typer

from firstread.cli.commands.setup.playbooks import checking, writing
from firstread.cli.session import Session

app = typer.Typer(no_args_is_help=True, add_completion=False)
app.command()(checking.check)
app.command()(checking.test)
app.command()(writing.export)
app.command("import")(writing.import_)
app.command()(writing.draft)


@app.command()
def schema() -> None:
    """Print the JSON Schema that gives editors completion."""
    from firstread.playbook.formats.editor_schema import json_schema

    print(json.dumps(json_schema(), ensure_ascii=False))


@app.command()
def clauses(ctx: typer.Context) -> None:
    """List the clause types that a rule can judge, and the figures read from each."""
    from firstread.readers.catalogue.clause_types import built_in
    from firstread.readers.catalogue.statements import reading_of

    session = Session(ctx)
    for name, kind in built_in().items():
        figures = f" [{', '.join(kinds)}]" if (kinds := reading_of(name).kinds) else ""
        session.emit(kind, f"{name:32} {kind.description}{figures}")
