"""Rows in tables: one for each of a table's rows or of its columns, or a small table each."""

from collections.abc import Sequence
from itertools import zip_longest

from firstread.authoring.sources.blocks import Grid, Line
from firstread.authoring.sources.columns import (
    Role,
    headers_in,
    is_only_a_name,
    role_by_stance,
    role_of,
    roles_of,
    with_concessions,
)
from firstread.authoring.sources.labels import NUMBER, by_its_labels
from firstread.authoring.sources.paragraphs import Paragraphs
from firstread.authoring.sources.rows import Cell, Layout, Row
from firstread.authoring.sources.unnamed import headers_by_content

HEADER_WITHIN = 15  # rows of a table's top


class Tables:
    def __init__(self, layout: Layout, paragraphs: Paragraphs) -> None:
        self.layout, self.paragraphs = layout, paragraphs
        self.headers: tuple[str, ...] = ()  # a table that has none goes on from the last

    def read(self, grid: Grid) -> None:
        rows = [(number, tuple(map(_tidied, cells))) for number, cells in grid.rows if any(map(str.strip, cells))]
        if not rows:
            return
        first = min(next(at for at, cell in enumerate(cells) if cell) for _, cells in rows)
        rows = rows if grid.wraps else [(number, cells[first:]) for number, cells in rows]
        across, at = max((headers_in(cells), -at) for at, (_, cells) in enumerate(rows[:HEADER_WITHIN]))
        down = headers_in([cells[0] for _, cells in rows])
        is_a_card = (
            len(rows[0][1]) == 2
            and not across
            and any(role_of(cells[0]) == "standard" and is_only_a_name(cells[0]) for _, cells in rows)
        )
        if is_a_card or down > across or (down and down == across and len(rows[0][1]) == 2):
            self._columns(grid, [cells for _, cells in rows])
        elif across or (len(rows[0][1]) == len(self.headers) and grid.name[:5] != "Sheet"):
            self.layout.front += [" ".join(filter(None, cells)) for _, cells in rows[: -at if across else 0]]
            if across and at and sum(map(bool, rows[-at - 1][1])) > 1:  # a header may span two rows
                pairs = zip_longest(rows[-at][1], rows[-at - 1][1], fillvalue="")
                rows[-at] = rows[-at][0], tuple(own or above for own, above in pairs)
            self._rows(grid, rows[-at if across else 0 :], has_headers=bool(across))
        elif all(sum(map(bool, cells)) == 1 for _, cells in rows) and grid.name[:5] == "Table":
            for text in (text for _, cells in rows for text in "".join(cells).splitlines()):
                self.paragraphs.read(Line(text))
        elif headers := headers_by_content([cells for _, cells in rows]):
            self.headers, start = headers
            self._rows(grid, rows[start:], has_headers=False)
        else:
            self.layout.unused.append(grid.name or "The table")
            self.layout.front += [" ".join(filter(None, cells)) for _, cells in rows[:HEADER_WITHIN]]

    def _rows(self, grid: Grid, rows: Sequence[tuple[int, tuple[str, ...]]], *, has_headers: bool) -> None:
        heading = above.issue if (above := self.paragraphs.closed()) else ""
        self.headers = rows[0][1] if has_headers else self.headers
        if has_headers and len(rows) > 2 and (split := _with_subheaders(self.headers, rows[1][1])):
            self.headers, rows = split, rows[2:]
        roles = roles_of(self.headers, [cells for _, cells in rows if cells != self.headers])
        self.layout.columns |= {header: role for header, role in zip(self.headers, roles, strict=True) if header}
        for number, texts in rows:
            if texts == self.headers:
                continue
            cells = [Cell(h or "", r or "guidance", t) for h, r, t in zip_longest(self.headers, roles, texts) if t]
            cells = [part for cell in cells for part in by_its_labels(cell)]
            named = [cell for cell in cells if cell.role == "issue"]
            issue = max(named, key=lambda cell: sum(map(str.isalpha, cell.text)) > 2) if named else None
            last = self.layout.rows[-1] if self.layout.rows else None
            if grid.wraps and last and not issue and not any(cell.role == "number" for cell in cells):
                _go_on(last, cells)
            elif all(cell.role in ("issue", "group", "number") for cell in cells) or (len(cells) == 1 and texts[0]):
                self.layout.headings.append(" ".join(cell.text for cell in cells))
            else:
                title = _title(issue.text) if issue else last.issue if last and "issue" in roles else heading
                place = f"{grid.name}, row {number}" if grid.name else f"Row {number}"
                self.layout.rows.append(Row(place, title, [cell for cell in cells if cell is not issue]))

    def _columns(self, grid: Grid, rows: Sequence[tuple[str, ...]]) -> None:
        """The labels run down the side."""
        above = self.paragraphs.closed()
        heading = above.issue if above else ""
        if is_titled := not any(rows[0][1:]) or (len(rows[0]) == 2 and not role_of(rows[0][0])):
            heading, rows = " ".join(filter(None, rows[0])), rows[1:]
        labels, *columns = zip_longest(*rows, fillvalue="")
        columns = [column for column in columns if any(column)]
        unknown: list[Role] = ["guidance" if at or len(columns) == 1 else "issue" for at in range(len(labels))]
        known = with_concessions(labels, [role_of(label) or role_by_stance(label) for label in labels])
        roles = [role or other for role, other in zip(known, unknown, strict=True)]
        if is_titled:  # so what its rows call the issue only says more of it
            roles = ["guidance" if role == "issue" else role for role in roles]
        self.layout.columns |= {label: role for label, role in zip(labels, roles, strict=True) if label}
        for number, texts in enumerate(columns, 2):
            cells = [Cell(*each) for each in zip(labels, roles, texts, strict=True) if each[2]]
            issue = next((cell for cell in cells if cell.role == "issue"), None)
            place = ", ".join(filter(None, [grid.name, f"column {number}" if len(columns) > 1 else ""])) or "Table"
            row = Row(place[0].upper() + place[1:], _title(issue.text if issue else heading))
            row.cells = [cell for cell in cells if cell is not issue]
            if above and not above.is_labelled and not issue:  # what stands between the heading and its table
                row.cells += [cell._replace(role="guidance") for cell in above.cells]
                above.cells = []
            self.layout.rows.append(row)


def _with_subheaders(headers: tuple[str, ...], below: tuple[str, ...]) -> tuple[str, ...] | None:
    """A header that spans several columns, each with a short name of its own in the next row."""
    pairs = list(zip_longest(headers, below, fillvalue=""))
    spans = any(own and not header for header, own in pairs)
    if not spans or below[0] or any(len(own.split()) > 3 for own in below):
        return None
    above = [next(filter(None, reversed(headers[: at + 1])), "") for at in range(len(pairs))]
    return tuple(f"{wide}: {own}" if own else header for wide, (header, own) in zip(above, pairs, strict=True))


def _go_on(row: Row, cells: Sequence[Cell]) -> None:
    for cell in cells:
        at = next((at for at, own in enumerate(row.cells) if own.header == cell.header), None)
        if at is None:
            row.cells.append(cell)
        else:
            row.cells[at] = cell._replace(text=f"{row.cells[at].text} {cell.text}")


def _title(text: str) -> str:
    return NUMBER.sub("", " ".join(text.split()))


def _tidied(cell: str) -> str:
    return "\n".join(filter(None, (" ".join(line.replace("_x000D_", "").split()) for line in cell.splitlines())))
