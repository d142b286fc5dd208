"""The register of a backlog: a row per file, worst first, with identical copies together."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import date

from firstread.domain.document import File
from firstread.domain.reviews.finding import RISKS
from firstread.outputs.register.calendar import calendar
from firstread.outputs.register.overview import overview
from firstread.outputs.register.rows import Row
from firstread.outputs.register.sheets import RankedRow, as_csv, as_xlsx
from firstread.outputs.render import as_html

_ORDERED = """
    CREATE TABLE ordered AS
    SELECT rowid AS row, count(*) OVER copies AS copies, first_value(file) OVER copies AS original,
           first_value(rowid) OVER copies != rowid AS is_copy
    FROM rows
    WINDOW copies AS (
        PARTITION BY content ORDER BY rank, file ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING
    )
    ORDER BY min(rank) OVER copies, original, content, rank, file
"""
_ENTRIES = """
    SELECT ordered.rowid, json, copies, original, is_copy
    FROM ordered JOIN rows ON rows.rowid = ordered.row ORDER BY ordered.rowid
"""


def register(rows: Iterable[Row], today: date | None = None) -> dict[str, File]:
    """`rows` is read once, and sorted on disk. With `today`, its dates are the ones that come next."""
    with closing(sqlite3.connect("")) as disk:  # no name: a private file that is gone when it closes
        disk.execute("CREATE TABLE rows (rank, content, file, standing, json)")
        rows = (row.as_of(today) if today else row for row in rows)
        keyed = (
            (_rank(row), row.content_hash or n, row.file, str(row.standing), row.model_dump_json())
            for n, row in enumerate(rows)
        )
        total = disk.executemany("INSERT INTO rows VALUES (?, ?, ?, ?, ?)", keyed).rowcount
        disk.execute(_ORDERED)

        def entries() -> Iterator[RankedRow]:
            for rank, json, copies, original, is_copy in disk.execute(_ENTRIES):
                yield RankedRow(rank, Row.model_validate_json(json), copies, original if is_copy else None)

        return {
            "csv": File(name="register.csv", data=as_csv(entries())),
            "xlsx": File(name="register.xlsx", data=as_xlsx(entries(), total)),
            "summary": File(name="summary.html", data=as_html(overview(entries(), today))),
            "calendar": File(name="dates.ics", data=calendar(_watched(disk), today)),
        }


def _watched(disk: sqlite3.Connection) -> Iterator[Row]:
    """Of identical copies, the one whose dates count comes first."""
    return (Row.model_validate_json(json) for [json] in disk.execute("SELECT json FROM rows ORDER BY standing DESC"))


def _rank(row: Row) -> str:
    """Sorts as text. What could not be judged comes first: nobody knows how bad it is."""
    if not row.risk:
        return "0" if row.status in ("failed", "manual") else "1"
    counts = [row.score or 0, *([*row.broken.values()].count(risk) for risk in RISKS), len(row.unsure)]
    return f"{2 + RISKS.index(row.risk)}" + "".join(f"{9999 - count:04}" for count in counts)
