"""A playbook's rows, whether they are a table's rows, its columns, a small table each, or paragraphs."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from firstread.authoring.sources.blocks import Block, Grid, Line
from firstread.authoring.sources.columns import (
    POSITIONS,
    Role,
    headers_in,
    is_only_a_name,
    role_by_stance,
    role_of,
    roles_of,
    with_concessions,
)
from firstread.authoring.sources.unnamed import headers_by_content, with_known_labels

HEADER_WITHIN = 15  # rows of a table's top
LONGEST_HEADING, LONGEST_LABEL = 10, 5  # words

_NUMBER = re.compile(
    r"^(?:(?i:rule|issue|item|section|clause|card|point) )?\(?(?:\d+(?:\.\d+)*[.):]?|[A-Z][.)]|[IVX]+\.)\s+(?:[–—-] )?"
    r"(?!(?<=\d )[a-z])|^(?:Q\d*|A|Question|Answer): "
)
_BULLET = re.compile(r"^[•▪●◦·*–\uf0b7-]\s*")
_LABEL = re.compile(r"(?:^|(?<=[.;!?”\"] ))([A-Z][\w'’ /()-]{1,60}?)(?::|\s[–—-])(?:\s+|$)")
_OPENER = re.compile(r"([A-Z][\w'’ /()-]{1,40})\. +")
_RUN_IN = re.compile(r"([A-Z][^.:!?]{1,60}?)(?:[.:?]|\s[–—-])\s+(?=\S)")


class Cell(NamedTuple):
    header: str
    role: Role
    text: str


@dataclass
class Row:
    place: str  # "Row 7", "Table 2, row 3", "Paragraph 12"
    issue: str
    cells: list[Cell] = field(default_factory=list)

    def texts(self, *roles: Role) -> list[str]:
        return [cell.text for cell in self.cells if cell.role in roles]

    @property
    def is_labelled(self) -> bool:
        return bool(self.texts(*POSITIONS))

    @property
    def name(self) -> str:
        return f"{self.place} (“{self.issue}”)" if self.issue else self.place

    @property
    def source(self) -> str:
        lines = (
            f"{cell.header}: {cell.text}" if cell.header else cell.text for cell in self.cells if cell.role != "number"
        )
        return "\n".join(
            [": ".join(filter(None, [self.place, self.issue])), *(each.replace("\n", "\n  ") for each in lines)]
        )


@dataclass
class Layout:
    rows: list[Row] = field(default_factory=list)
    front: list[str] = field(default_factory=list)  # the title, and whatever else stands before the first row
    columns: dict[str, Role] = field(default_factory=dict)
    headings: list[str] = field(default_factory=list)  # rows that hold only a title
    unused: list[str] = field(default_factory=list)  # tables that hold no positions


def layout_of(blocks: Iterable[Block]) -> Layout:
    reader = _Reader()
    for block in with_known_labels([*blocks]):
        reader.line(block) if isinstance(block, Line) else reader.grid(block)
    reader.layout.rows = [row for row in reader.layout.rows if row.cells]
    return reader.layout


class _Reader:
    def __init__(self) -> None:
        self.layout = Layout()
        self.headers: tuple[str, ...] = ()
        self.open: Row | None = None  # the heading under which paragraphs are being gathered
        self.is_run_in = False
        self.paragraphs = 0

    def line(self, line: Line) -> None:
        self.paragraphs += 1
        text = " ".join(line.text.split())
        bare = _NUMBER.sub("", _BULLET.sub("", text))
        if not any(row.is_labelled for row in self.layout.rows[-1:]) and self.paragraphs <= 4:
            self.layout.front.append(text)
        labelled = _labelled(bare)
        if labelled and not labelled[0].header and _NUMBER.match(text) and (label := _label_within(bare)):
            self._begin(bare[:label].strip(" .–—-"), is_run_in=True)  # a numbered title that ran into its first label
            self._gather(_labelled(bare[label:]), "")
            return
        if labelled and labelled[0].role == "issue":
            self._begin(labelled.pop(0).text)
        elif labelled and labelled[0].header and not (line.is_heading and self._is_in_prose()):
            pass
        elif line.is_heading or (_is_heading(bare) and not _BULLET.match(text) and not self._awaits_text()):
            self._begin(bare.rstrip(":."))
            return
        elif (run_in := _run_in(bare)) and (_NUMBER.match(text) or self._may_run_in(run_in[0])):
            self._begin(run_in[1], is_run_in=True)
            labelled = _labelled(bare[run_in.end() :])
        elif bare != text and self._may_begin() and not self._awaits_text() and _NUMBER.match(text):
            self._begin(self.open.issue if self.open and not self.is_run_in else "", is_run_in=True)
        self._gather(labelled, text if _BULLET.match(text) and len(labelled) == 1 else "")

    def _is_in_prose(self) -> bool:
        """There, a heading such as "Who to call" opens a section, and labels nothing."""
        return not self.open or (bool(self.open.cells) and not any(row.is_labelled for row in self.layout.rows))

    def _awaits_text(self) -> bool:
        """The last paragraph was a label, or opened a list."""
        return bool(self.open and self.open.cells and self.open.cells[-1].text[-1:] in ("", ":"))

    def _may_begin(self) -> bool:
        return not self.open or self.is_run_in or not self.open.is_labelled

    def _may_run_in(self, opening: str) -> bool:
        """Under a heading of its own, a short first sentence is no heading."""
        is_titled = self.open and not self.is_run_in and len(self.layout.rows) > 1
        return self._may_begin() and not (is_titled and opening.rstrip()[-1] == ".")

    def _begin(self, issue: str, *, is_run_in: bool = False) -> Row:
        self.open, self.is_run_in = Row(f"Paragraph {self.paragraphs}", issue), is_run_in
        self.layout.rows.append(self.open)
        return self.open

    def _gather(self, cells: Sequence[Cell], item: str) -> None:
        row = self.open or self._begin("", is_run_in=True)
        for cell in cells:
            last = row.cells[-1] if row.cells else None
            if last and not cell.header and (item or self._awaits_text() or last.role == "prose"):
                row.cells[-1] = last._replace(text=f"{last.text}\n{item or cell.text}".strip())
            else:
                is_a_note = not cell.header and row.texts("fallback", "walk_away")
                row.cells.append(cell._replace(role="guidance") if is_a_note else cell)

    def grid(self, grid: Grid) -> None:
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
                self.line(Line(text))
        elif headers := headers_by_content([cells for _, cells in rows]):
            self.headers, start = headers
            self._rows(grid, rows[start:], has_headers=False)
        else:
            self.layout.unused.append(grid.name or "The table")
            self.layout.front += [" ".join(filter(None, cells)) for _, cells in rows[:HEADER_WITHIN]]

    def _rows(self, grid: Grid, rows: Sequence[tuple[int, tuple[str, ...]]], *, has_headers: bool) -> None:
        heading, self.open = self.open.issue if self.open else "", None
        self.headers = rows[0][1] if has_headers else self.headers
        if has_headers and len(rows) > 2 and (split := _with_subheaders(self.headers, rows[1][1])):
            self.headers, rows = split, rows[2:]
        roles = roles_of(self.headers)
        self.layout.columns |= {header: role for header, role in zip(self.headers, roles, strict=True) if header}
        for number, texts in rows:
            if texts == self.headers:
                continue
            cells = [Cell(h or "", r or "guidance", t) for h, r, t in zip_longest(self.headers, roles, texts) if t]
            cells = [part for cell in cells for part in _by_its_labels(cell)]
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
        above, self.open = self.open, None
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


def _labelled(text: str) -> list[Cell]:
    """ "Preferred: Net 45. Fallback: Net 30." is two cells. Words before any label are prose."""
    labels = [found for found in _LABEL.finditer(text) if _is_label(found[1])]
    if (opener := _OPENER.match(text)) and _is_label(opener[1]) and len(opener[1].split()) < 4:
        labels = [opener, *(each for each in labels if each.start() >= opener.end())]
    elif (
        not labels
        and role_of(text) not in ("issue", "when")
        and _is_label(text)
        and len(text.split()) < 4
        and text[-1].isalnum()
    ):
        return [Cell(text, role_of(text) or "prose", "")]
    starts = [*(each.start() for each in labels), len(text)]
    cells = [Cell("", "prose", text[: starts[0]].strip())] if starts[0] else []
    return cells + [
        Cell(label[1], role_of(label[1]) or "guidance", text[label.end() : end].strip())
        for label, end in zip(labels, starts[1:], strict=True)
    ]


def _by_its_labels(cell: Cell) -> list[Cell]:
    """One cell may hold all the positions: "Preferred: Net 45. Fallback: Net 30." """
    if cell.role not in ("standard", "guidance"):
        return [cell]
    found = [each for line in cell.text.splitlines() for each in _labelled(_BULLET.sub("", line))]
    if not any(each.role in ("fallback", "walk_away") and each.text for each in found):
        return [cell]
    joined: list[Cell] = []
    for each in found:
        if each.header or not joined:
            joined.append(each if each.header else cell._replace(text=each.text))
        else:
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text}\n{each.text}".strip())
    return joined


def _label_within(text: str) -> int | None:
    head = text.partition(": ")[0] if ": " in text else ""
    starts = (found.end() for found in re.finditer(r" (?=[A-Z])", head) if len(head.split()) <= LONGEST_HEADING)
    return next((at for at in starts if role_of(head[at:]) == "standard" and _is_label(head[at:])), None)


def _is_label(words: str) -> bool:
    role = role_of(words)
    if role in ("issue", "group", "number"):
        return words.casefold() in ("issue", "clause", "topic", "subject", "provision")
    return bool(role) and is_only_a_name(words)


def _is_heading(text: str) -> bool:
    return len(text.split()) <= LONGEST_HEADING and text[-1:] not in ".;,!" and not _RUN_IN.match(text)


def _run_in(text: str) -> re.Match[str] | None:
    """A heading at the start of its paragraph: "Payment terms. We pay in 45 days." """
    found = _RUN_IN.match(text)
    is_short = found and len(found[1].split()) <= LONGEST_LABEL and not re.search(r"\d|^(?:We|No|Never|If)\b", found[1])
    return found if is_short else None


def _title(text: str) -> str:
    return _NUMBER.sub("", " ".join(text.split()))


def _tidied(cell: str) -> str:
    return "\n".join(filter(None, (" ".join(line.replace("_x000D_", "").split()) for line in cell.splitlines())))
