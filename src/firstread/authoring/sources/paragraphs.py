"""Rows in paragraphs: each is a heading, with the prose or the labelled positions under it."""

import re
from collections.abc import Sequence

from firstread.authoring.sources.blocks import Line
from firstread.authoring.sources.columns import (
    role_of,
)
from firstread.authoring.sources.labels import BULLET, NUMBER, is_label, labelled_in
from firstread.authoring.sources.rows import Cell, Layout, Row

LONGEST_HEADING, LONGEST_LABEL = 10, 5  # words
_RUN_IN = re.compile(r"([A-Z][^.:!?]{1,60}?)(?:[.:?]|\s[–—-])\s+(?=\S)")


class Paragraphs:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.open: Row | None = None  # the heading under which paragraphs are being gathered
        self.is_run_in = False
        self.paragraphs = 0

    def closed(self) -> Row | None:
        """A table ends the section that stands above it."""
        above, self.open = self.open, None
        return above

    def read(self, line: Line) -> None:
        self.paragraphs += 1
        text = " ".join(line.text.split())
        bare = NUMBER.sub("", BULLET.sub("", text))
        if not any(row.is_labelled for row in self.layout.rows[-1:]) and self.paragraphs <= 4:
            self.layout.front.append(text)
        labelled = labelled_in(bare)
        if labelled and not labelled[0].header and NUMBER.match(text) and (label := _label_within(bare)):
            self._begin(bare[:label].strip(" .–—-"), is_run_in=True)  # a numbered title that ran into its first label
            self._gather(labelled_in(bare[label:]), "")
            return
        if labelled and labelled[0].role == "issue":
            self._begin(labelled.pop(0).text)
        elif labelled and labelled[0].header and not (line.is_heading and self._is_in_prose()):
            pass
        elif line.is_heading or (_is_heading(bare) and not BULLET.match(text) and not self._awaits_text()):
            self._begin(bare.rstrip(":."))
            return
        elif (run_in := _run_in(bare)) and (NUMBER.match(text) or self._may_run_in(run_in[0])):
            self._begin(run_in[1], is_run_in=True)
            labelled = labelled_in(bare[run_in.end() :])
        elif bare != text and self._may_begin() and not self._awaits_text() and NUMBER.match(text):
            self._begin(self.open.issue if self.open and not self.is_run_in else "", is_run_in=True)
        self._gather(labelled, text if BULLET.match(text) and len(labelled) == 1 else "")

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


def _label_within(text: str) -> int | None:
    head = text.partition(": ")[0] if ": " in text else ""
    starts = (found.end() for found in re.finditer(r" (?=[A-Z])", head) if len(head.split()) <= LONGEST_HEADING)
    return next((at for at in starts if role_of(head[at:]) == "standard" and is_label(head[at:])), None)


def _is_heading(text: str) -> bool:
    return len(text.split()) <= LONGEST_HEADING and text[-1:] not in ".;,!" and not _RUN_IN.match(text)


def _run_in(text: str) -> re.Match[str] | None:
    """A heading at the start of its paragraph: "Payment terms. We pay in 45 days." """
    found = _RUN_IN.match(text)
    is_short = found and len(found[1].split()) <= LONGEST_LABEL and not re.search(r"\d|^(?:We|No|Never|If)\b", found[1])
    return found if is_short else None
