"""The numbers that open a paragraph, and labels in running text: "Preferred: Net 45. Fallback: Net 30." """

import re

from firstread.authoring.sources.columns import (
    is_only_a_name,
    role_of,
)
from firstread.authoring.sources.rows import Cell
from firstread.authoring.stances.pieces import BULLETS

NUMBER = re.compile(
    r"^(?:(?i:rule|issue|item|section|clause|card|point) )?\(?(?:\d+(?:\.\d+)*[.):]?|[A-Z][.)]|[IVX]+\.)\s+(?:[–—-] )?"
    r"(?!(?<=\d )[a-z])|^(?:Q\d*|A|Question|Answer): "
)
BULLET = re.compile(f"^{BULLETS}")
_LABEL = re.compile(r"(?:^|(?<=[.;!?”\"] ))([A-Z][\w'’ /()-]{1,60}?)(?::|\s[–—-])(?:\s+|$)")
_OPENER = re.compile(r"([A-Z][\w'’ /()-]{1,40})\. +")


def labelled_in(text: str) -> list[Cell]:
    """ "Preferred: Net 45. Fallback: Net 30." is two cells. Words before any label are prose."""
    labels = [found for found in _LABEL.finditer(text) if is_label(found[1])]
    if (opener := _OPENER.match(text)) and is_label(opener[1]) and len(opener[1].split()) < 4:
        labels = [opener, *(each for each in labels if each.start() >= opener.end())]
    elif (
        not labels
        and role_of(text) not in ("issue", "when")
        and is_label(text)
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


def by_its_labels(cell: Cell) -> list[Cell]:
    """One cell may hold all the positions: "Preferred: Net 45. Fallback: Net 30." """
    if cell.role not in ("standard", "guidance"):
        return [cell]
    found = [each for line in cell.text.splitlines() for each in labelled_in(BULLET.sub("", line))]
    if not any(each.role in ("fallback", "walk_away") and each.text for each in found):
        return [cell]
    joined: list[Cell] = []
    for each in found:
        if each.header or not joined:
            joined.append(each if each.header else cell._replace(text=each.text))
        else:
            joined[-1] = joined[-1]._replace(text=f"{joined[-1].text}\n{each.text}".strip())
    return joined


def is_label(words: str) -> bool:
    role = role_of(words)
    if role in ("issue", "group", "number"):
        return words.casefold() in ("issue", "clause", "topic", "subject", "provision")
    return bool(role) and is_only_a_name(words)
