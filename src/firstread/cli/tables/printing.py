"""Tables, plans and reports on a terminal."""

import textwrap
from collections.abc import Sequence

import typer

from firstread.cli import display
from firstread.domain.document import Quote
from firstread.domain.portfolio.research import Authority, Research
from firstread.domain.reviews.review import Review
from firstread.outputs import words
from firstread.outputs.tables import research_report
from firstread.outputs.tables.lines import TableLine, scope_in_words
from firstread.outputs.tables.research_report import GAPS, PLACES, ResearchReport

CELL_LENGTH, CONTRACTS_NAMED = 80, 30


def grid(asked: Sequence[str], lines: Sequence[TableLine]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    typer.echo()
    display.lines(f"{number}. {question}" for number, question in enumerate(asked, 1))
    columns = (Column(heading, overflow="fold") for heading in ["File", *map(str, range(1, len(asked) + 1))])
    table = Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)
    for line in lines:
        cells = (
            textwrap.shorten(each.in_words, CELL_LENGTH, placeholder=" …") + "*" * bool(each.corrected)
            for each in line.answers
        )
        table.add_row(*(Text(words.printable(cell)) for cell in [line.file, *cells]))
    console = Console()
    console.width = max(console.width if console.is_terminal else 160, 30 + 9 * len(asked))
    console.print(table, crop=False)
    display.lines(f"! {line.file}: {warning}" for line in lines for warning in line.warnings)
    is_corrected = any(each.corrected for line in lines for each in line.answers)
    display.lines(["* Corrected by a person. " * is_corrected + "--quotes shows what each answer rests on."])


def quotes(lines: Sequence[TableLine]) -> None:
    for line in lines:
        display.heading(line.file)
        display.lines((f"! {warning}" for warning in line.warnings), indent=2)
        for each in line.answers:
            fixed = f" (corrected by {each.corrected.by})" if each.corrected else ""
            display.lines([f"{each.question} {each.in_words}{fixed}"], indent=2)
            nearest = [f"Nearest: {display.excerpt(quote)}" for quote in each.nearest[:1]]
            display.lines([*map(display.excerpt, each.quotes[:1]), *nearest], indent=6)


def plan(known: Research, contracts: Sequence[Review], estimate: float | None) -> None:
    drafted, more = known.plan, len(contracts) - CONTRACTS_NAMED
    display.lines(f"! {caveat}" for caveat in (*known.caveats, known.obstacle) if caveat)
    display.heading(f"{scope_in_words(drafted.scope)} ({known.too_many or len(contracts):,})")
    display.lines([*(f"{c.id}  {c.file}" for c in contracts[:CONTRACTS_NAMED]), f"and {more:,} more" * (more > 0)], 2)
    if drafted.references:
        display.heading("Reference documents")
        display.lines(drafted.references, indent=2)
    display.heading("Questions for each")
    asked = [f"{number}. {research_report.asked(each)}" for number, each in enumerate(drafted.questions, 1)]
    display.lines(asked or ['None yet. Write them, as in: --if-yes "Can they terminate if we are acquired?"'], indent=2)
    typer.echo(f"\n{research_report.cost(estimate, known.engine, drafted.cap)}")


def report(found: ResearchReport) -> None:
    def authorities(cited: Sequence[Authority]) -> list[str]:
        return [f"{each.reference} {_whole(each.quote)}" for each in cited]

    typer.echo()
    display.lines(
        [*(f"! {each}" for each in found.warnings), *found.summary, found.approval.note if found.approval else None]
    )
    number = 0
    for place, entries in found.groups.items():
        display.heading(PLACES[place].upper())
        for entry in entries:
            display.heading(f"  {entry.file}  {entry.id}")
            display.lines([entry.preface], indent=2)
            for claim in entry.claims:
                number += 1
                display.lines([f"{number}. {claim.text}" + " (Calls for action.)" * claim.matters], indent=2)
                display.lines([*map(_whole, claim.quotes), *authorities(claim.authorities)], indent=6)
            for gap in entry.gaps:
                display.lines([f"{'!' if gap.matters else '-'} {GAPS[gap.kind]}: {gap.question}"], indent=2)
                display.lines(authorities(gap.authorities), indent=6)


def next_steps(known: Research, command: str) -> None:
    if known.status == "awaiting_plan" and known.obstacle:
        typer.echo(f"\nChange it:  {command} --if-yes QUESTION")
        typer.echo("Or with --if-no, --ask, another scope or --all; or --reject it.")
    elif known.status == "awaiting_plan":
        typer.echo(f"\nApprove it:  {command} --approve plan")
        typer.echo("Or change it with --if-yes, --if-no, --ask, --drop N, --leave-out ID or --cap; or --reject it.")
    else:
        typer.echo(f"\nApprove it:  {command} --approve report [--strike N] [--notes TEXT] [--out FILE]")
        typer.echo("Or change its plan, with the same options as before; or --reject it.")


def _whole(quote: Quote) -> str:
    """Whoever approves a claim must see all that it rests on."""
    return f"{quote.citation} “{' '.join(quote.text.split())}”".lstrip()
