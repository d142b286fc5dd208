"""Lines as they were printed or typed, joined into paragraphs."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from firstread.documents.reading import Paragraph
from firstread.documents.structure.headings import is_title
from firstread.documents.structure.hyphens import Hyphens
from firstread.documents.structure.labels import BULLETS, label_of

_SENTENCE_END = re.compile(r"[.!?:][”\"’')\]]*$")
_ITEM_END = re.compile(r"(?:;|[;,] (?:and|or|and/or))$")
_LEFT_HANGING = re.compile(
    r"(?:[a-z],|\b(?:the|a|an|of|to|in|by|for|with|this|such|any|and|or|that|under|its|on|as|from|shall|not|be))$"
)
_CITES = re.compile(r"(?i:\b(?:sections?|articles?|clauses?|paragraphs?|exhibits?|schedules?)|§)$")
_TAIL = 24  # enough of a line's end for the patterns above


@dataclass(slots=True)
class Line:
    text: str
    is_full: bool = False  # the next word would not have fitted on it
    after_gap: bool = False  # set off from the line before
    is_furniture: bool = False
    floats: bool = False  # a header or footer: it waits for the end of the paragraph that it interrupts
    in_margin: bool = False  # printed close to the top or bottom of its page
    page: int | None = None


def flow(lines: Iterable[Line]) -> list[Paragraph]:
    groups: list[list[Line]] = []
    waiting: list[list[Line]] = []
    for line in lines:
        if line.floats:
            waiting.append([line])
        elif groups and _continues(groups[-1], line):
            groups[-1].append(line)
        else:
            groups += [*waiting, [line]]
            waiting = []
    groups += waiting
    hyphens = Hyphens([[line.text for line in group] for group in groups])
    return [_joined(group, hyphens) for group in groups]


def _continues(group: list[Line], line: Line) -> bool:
    before, text = group[-1], line.text
    if before.is_furniture or line.is_furniture or text[0] in BULLETS or text.startswith(("- ", "* ")):
        return False
    if "\t" in text or ("\t" in before.text and not text[0].islower()):
        return False
    label = label_of(text)
    if len(group) == 1 and len(before.text) < 10 and (alone := label_of(before.text)) and not label:
        return alone.end == len(before.text)
    tail = before.text[-_TAIL:]
    ended = _SENTENCE_END.search(tail) or _ITEM_END.search(tail)
    if label and not label.is_bare:
        wrapped = before.is_full and not line.after_gap and not ended
        return bool(_CITES.search(tail) or (wrapped and _runs_on(tail, text[label.end :])))
    if before.is_full and not line.after_gap:
        if ended:
            return not (label or text[0] in '“"' or text.startswith("WHEREAS") or is_title(text))
        return not (
            len(group) == 1 and not text[0].islower() and is_title(before.text) and len(before.text) < 0.7 * len(text)
        )
    if ended:
        return False
    is_prose = before.is_full or len(group) > 1 or len(before.text) > 60
    if text[0].islower():
        return is_prose or not (line.after_gap or (is_title(before.text) and len(before.text) < 25))
    ends_sentence = not line.after_gap and tail.rpartition(" ")[2].islower() and text.endswith(".")
    return is_prose and not label and (ends_sentence or (bool(_LEFT_HANGING.search(tail)) and not is_title(text)))


def _runs_on(tail: str, after_label: str) -> bool:
    """An item of a list inside a sentence, which happens to begin a line."""
    return bool(_LEFT_HANGING.search(tail)) or (tail[-1].islower() and after_label.lstrip()[:1].islower())


def _joined(group: list[Line], hyphens: Hyphens) -> Paragraph:
    pieces: list[str] = []
    pages: list[tuple[int, int]] = []
    length = 0
    for line in group:
        if pieces:
            ending = hyphens.ending(pieces[-1], line.text)
            length += len(ending) - len(pieces[-1])
            pieces[-1] = ending
        if line.page is not None and (not pages or pages[-1][1] != line.page):
            pages.append((length, line.page))
        pieces.append(line.text)
        length += len(line.text)
    return Paragraph("".join(pieces), is_furniture=group[0].is_furniture, pages=pages)
