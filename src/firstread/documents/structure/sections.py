"""A file's paragraphs, divided into numbered and headed sections, instrument by instrument."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firstread.documents.reading import Paragraph
from firstread.documents.structure.headings import LONGEST_HEADING, heading_of, is_title
from firstread.documents.structure.instruments import PlacedParagraph, instruments_of
from firstread.documents.structure.labels import Label, interpolated_label_of, label_of, typed_label
from firstread.documents.structure.outline import OpenClauses
from firstread.domain.document import Section

_OPERATIVE = re.compile(
    r"now,? therefore|it is (?:hereby )?agreed(?: as follows| that)?\W*$|in witness whereof", re.IGNORECASE
)


class _Start(NamedTuple):
    start: int
    number: str | None
    heading: str | None
    level: int
    instrument: str | None


def sections_of(paragraphs: Sequence[Paragraph], offsets: Sequence[int], end: int) -> tuple[Section, ...]:
    entries = [
        PlacedParagraph(offset, paragraph, _label(paragraph))
        for offset, paragraph in zip(offsets, paragraphs, strict=True)
        if not paragraph.is_furniture and not paragraph.is_margin
    ]
    starts = [start for name, own in instruments_of(entries) for start in _starts(name, own)]
    margins = [offset for offset, paragraph in zip(offsets, paragraphs, strict=True) if paragraph.is_margin]
    if margins:
        starts.append(_Start(margins[0], None, "Header or footer", 1, None))
    ends = [*(start.start for start in starts[1:]), end]
    return tuple(Section(end=end, **start._asdict()) for start, end in zip(starts, ends, strict=False))


def _label(paragraph: Paragraph) -> Label | None:
    if paragraph.number is None:
        return label_of(paragraph.text)
    label = typed_label(paragraph.number)  # an automatic number is one whatever follows it
    return label and label._replace(is_bare=False)


def _starts(instrument: str | None, entries: Sequence[PlacedParagraph]) -> Iterator[_Start]:
    outline = OpenClauses()
    labelled = iter([entry.label for entry in entries if entry.label][1:])
    heading_taken = None
    for index, (start, paragraph, label) in enumerate(entries):
        text = paragraph.text
        after = entries[index + 1] if index + 1 < len(entries) else None
        following = next(labelled, None) if label else None
        label = label or (interpolated_label_of(text) if outline.path else None)
        heading, used = (heading_of(text[label.end :]) if label else None) or (None, 0)
        if _OPERATIVE.match(text):
            outline = OpenClauses()  # recitals and signature blocks are numbered apart from the clauses
        if instrument and index == 0:
            yield _Start(start, None, None, 1, instrument)
        elif label and (placed := outline.enter(label, paragraph.depth, following, is_headed=bool(heading))):
            if label.end == len(text) and after and not after.label and is_title(after.paragraph.text):
                heading, heading_taken = after.paragraph.text.strip(" .:"), index + 1
            yield _Start(start, placed[0], heading, placed[1], instrument)
            rest = text[label.end + used :].lstrip()
            inner = _run_in_label(rest, adjoins=text.startswith(rest, label.end))
            if inner and (placed := outline.enter(inner, None, following)):
                heading, _ = heading_of(rest[inner.end :]) or (None, 0)
                yield _Start(start + len(text) - len(rest), placed[0], heading, placed[1], instrument)
        elif index != heading_taken and (heading := _unnumbered_heading(paragraph, after, outline)):
            outline.close_lists()
            yield _Start(start, None, heading, 1, instrument)


def _run_in_label(rest: str, *, adjoins: bool) -> Label | None:
    """A first sub-clause on its parent's line ("3.1 Orders. (a) …"), or a number written whole ("3.1(b) …")."""
    label = label_of(rest)
    if label and (rest[0] == "(" or "." in label.value) and (adjoins or label.readings[-1][1] == 1):
        return label
    return None


def _unnumbered_heading(paragraph: Paragraph, after: PlacedParagraph | None, outline: OpenClauses) -> str | None:
    text = paragraph.text
    if text[:18].upper() == "IN WITNESS WHEREOF":
        return "Signatures"
    if paragraph.is_heading and len(text) <= LONGEST_HEADING:
        return text.strip(" .:")
    if outline.path:
        return None  # inside a numbered clause, a line in title case is an address or a table's caption
    if len(text) <= LONGEST_HEADING:
        heads_text = after is not None and (len(after.paragraph.text) > LONGEST_HEADING or after.label is not None)
        return text.strip(" .:") if heads_text and "\t" not in text and is_title(text) else None
    heading, _ = heading_of(text) or ("", 0)
    is_run_in = text[0].isalpha() and text.startswith((".", ":", "\t"), len(heading))
    return heading if is_run_in and is_title(heading) else None
