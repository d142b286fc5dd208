"""The separate instruments that one file may hold: an agreement, then its exhibits, SOW or DPA."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from firstread.documents.reading import Paragraph
from firstread.documents.structure.headings import LONGEST_HEADING, is_title
from firstread.documents.structure.labels import Label

_LEAST_AGREEMENT = 200  # characters of prose before anything can be an attachment to it
_LONGEST_PREAMBLE = 12  # paragraphs between an instrument's title and its first clause
_ATTACHED = re.compile(
    r"""(?P<kind>(?i:exhibit|schedule|annex|annexure|appendix|attachment|addendum|rider))\ (?i:no\.\ ?|\#)?
        [“"]?(?P<id>(?:[A-Z]|[IVX]{1,5}|\d{1,2})(?:[-.]\d{1,2})?(?:\([a-z]\))?)[”"]?(?=$|[\s:.–—-])(?!\.\d)""",
    re.VERBOSE,
)
_FILING = re.compile(r"(?i:exhibit) (?:10|99)\b")  # the label of a securities filing, not of an attachment
_KNOWN = {
    "SOW": r"statement of work|scope of work|\bSOW\b",
    "Order Form": r"order form",
    "DPA": r"data (?:processing|protection) (?:addendum|agreement|terms)|\bDPA\b",
    "SLA": r"service level (?:agreement|addendum)|\bSLA\b",
    "BAA": r"business associate (?:agreement|addendum)",
    "MSA": r"master (?:services?|subscription) agreement|\bMSA\b",
    "NDA": r"non-?disclosure agreement|\bNDA\b",
}
_TITLED = re.compile(r"\b(?:agreement|addendum|amendment|terms|conditions|policy|guarant(?:y|ee)|schedule)\b", re.I)


class PlacedParagraph(NamedTuple):
    start: int
    paragraph: Paragraph
    label: Label | None


def instruments_of(entries: Sequence[PlacedParagraph]) -> Iterator[tuple[str | None, Sequence[PlacedParagraph]]]:
    """Each instrument's name and paragraphs. The main agreement has no name."""
    paths = _next_paths(entries)
    used = Counter[str]()
    name = title = None
    first = prose = 0
    path: tuple[int, ...] = ()
    is_numbered = False
    for index, (_, paragraph, label) in enumerate(entries):
        if label and label.path:
            if name and not is_numbered and index - first > _LONGEST_PREAMBLE and 2 * index < len(entries):
                yield name, entries[first:index]  # that was a cover page's annex, and these are the agreement's terms
                name, title, first = None, None, index
            is_numbered = True
            if not label.is_bare or paths[index][1][:-1] == label.path:
                path = label.path
        elif not label and (prose >= _LEAST_AGREEMENT or is_numbered):
            found = _opened_at(entries, index, path, *paths[index])
            if found and not (found == title and (attachment_name(paragraph.text) or not path)):
                yield name, entries[first:index]
                used[found] += 1
                title, name = found, found if used[found] == 1 else f"{found} ({used[found]})"
                first, path = index, ()
        prose += len(paragraph.text) if len(paragraph.text) > LONGEST_HEADING else 0
    yield name, entries[first:]


def _opened_at(
    entries: Sequence[PlacedParagraph], index: int, path: tuple[int, ...], next_index: int, next_path: tuple[int, ...]
) -> str | None:
    """The instrument that this paragraph heads, given the clause numbers before and after it."""
    text = entries[index].paragraph.text
    if name := attachment_name(text):
        goes_on = bool(path and next_path) and path < next_path and next_path[0] <= path[0] + 1
        return None if goes_on or _is_listed(entries, index) else name
    restarts = path[:1] > (1,) and next_path[:1] == (1,) and next_index - index <= _LONGEST_PREAMBLE
    return title_name(text) if restarts else None


def _next_paths(entries: Sequence[PlacedParagraph]) -> list[tuple[int, tuple[int, ...]]]:
    """For each entry, the place and number of the next clause numbered in figures."""
    upcoming: tuple[int, tuple[int, ...]] = (len(entries), ())
    paths = []
    for index, entry in reversed(list(enumerate(entries))):
        paths.append(upcoming)
        if entry.label and entry.label.path:
            upcoming = (index, entry.label.path)
    return paths[::-1]


def _is_listed(entries: Sequence[PlacedParagraph], index: int) -> bool:
    """In a list of attachments, one name follows another with nothing between."""
    own = attachment_name(entries[index].paragraph.text)
    after = [attachment_name(entry.paragraph.text) for entry in entries[index + 1 : index + 2]]
    before = [attachment_name(entry.paragraph.text) for entry in entries[max(index - 2, 0) : index]]
    follows_list = len(before) == 2 and all(before) and str(before[1]) < str(own)
    is_announced = index > 0 and entries[index - 1].paragraph.text.lower().endswith(("s:", "following:"))
    return any(name and name != own for name in after) or follows_list or is_announced


def attachment_name(text: str) -> str | None:
    """ "Exhibit A", from a line that heads it; None from a sentence that only mentions it."""
    match = _ATTACHED.match(text)
    if not match or _FILING.match(text):
        return None
    rest = text[match.end() :].lstrip(" \t:.–—-([")
    if rest and rest[0].islower() and not (text[0:2].isupper() or is_title(f"A {rest}")):
        return None
    if rest.startswith((",", ";", ")")):
        return None
    return f"{match['kind'].title()} {match['id']}"


def title_name(text: str) -> str | None:
    """A short name for the instrument that this line could be the title of."""
    if text.startswith(("[", "(")) or text.endswith(":"):
        return None
    if name := known_name(text):
        return name
    if len(text) <= 60 and "\t" not in text and _TITLED.search(text) and is_title(text):
        return (text.title() if text.isupper() else text).strip(" .:")
    return None


def known_name(text: str) -> str | None:
    """What lawyers call the instrument with this title, if it is a usual one."""
    if "\t" in text or not is_title(text):
        return None
    return next((name for name, pattern in _KNOWN.items() if re.search(pattern, text, re.IGNORECASE)), None)


def names_an_instrument(title: str) -> bool:
    return bool(attachment_name(title) or known_name(title) or _TITLED.search(title))
