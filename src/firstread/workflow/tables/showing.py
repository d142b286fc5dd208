"""A table as one person may see it now: its rows, filtered, with their quotes."""

from collections.abc import Iterator, Mapping, Sequence

from firstread.domain.errors import NotFound
from firstread.domain.portfolio.tables import Evidence, QuestionTable, TableRow
from firstread.outputs.tables.lines import TableLine, line, standing
from firstread.workflow.tables.store import Contents
from firstread.workflow.viewers import Viewer

ONE_BY_ONE = 30  # for more rows than this, one scan of the quotes is quicker


def rows(viewer: Viewer, table: QuestionTable) -> list[TableRow]:
    """By name. Whatever is counted or paged starts from these."""
    every = Contents(viewer.home, table.team, table.id).rows.all()
    return sorted((row for row in every if row.key not in viewer.hidden), key=lambda r: (r.file.casefold(), r.key))


def row(viewer: Viewer, table: QuestionTable, key: str) -> TableRow:
    found = Contents(viewer.home, table.team, table.id).rows.get(key) if 0 < len(key) < 40 else None
    if found is None or (found.source == "review" and not viewer.find(key)):
        raise NotFound("That contract is not in this table.")
    return found


def matching(every: Sequence[TableRow], wanted: Mapping[str, str], name: str = "") -> list[TableRow]:
    """`wanted` gives, by question, how its cell must stand (see `standing`) or else words that its value holds.

    A contract that was not read may be one of those wanted, so it stays in.
    """

    def fits(row: TableRow, question: str, typed: str) -> bool:
        stands, value = standing(row, question)
        return stands in (typed, "unread") or (stands in ("value", "unsure") and typed in (value or "").casefold())

    return [
        each
        for each in every
        if name.casefold() in each.file.casefold()
        and all(fits(each, question, typed.strip().casefold()) for question, typed in wanted.items())
    ]


def lines(
    viewer: Viewer, table: QuestionTable, chosen: Sequence[TableRow], questions: Sequence[str] = ()
) -> Iterator[TableLine]:
    evidence, keys = Contents(viewer.home, table.team, table.id).evidence, {each.key for each in chosen}
    if len(keys) > ONE_BY_ONE:
        found = {key: each for key, each in evidence.items() if key in keys}
    else:
        found = {key: kept for key in keys if (kept := evidence.get(key))}
    for each in chosen:
        yield line(each, found.get(each.key, Evidence()), questions or table.questions)
