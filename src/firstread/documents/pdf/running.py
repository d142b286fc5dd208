"""Page numbers and running headers, taken out of the sentences that they interrupt."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from firstread.documents.pdf.sheet import Sheet
from firstread.documents.structure.flow import Line
from firstread.documents.structure.furniture import is_page_mark, may_be_a_term, speaks_of_terms
from firstread.documents.structure.headings import is_title
from firstread.documents.structure.instruments import attachment_name
from firstread.documents.structure.labels import label_of

_DEEPEST = 6  # lines in a header or footer
_SHORTEST_PAGE = 10  # lines
_NUMBER = re.compile(r"\d{1,4}")
_SAYS_PAGE = re.compile(r"\bpage \d", re.IGNORECASE)
_BARE = 4  # characters; a longer page mark ("- 12 -", "Page 2") can be nothing else


def without_running_lines(sheets: Sequence[Sheet]) -> Iterator[Line]:
    """Page numbers are dropped. A line that repeats is set between two paragraphs, and if in the margin only once."""
    _set_old_page_numbers_aside(sheets)
    counts = Counter(
        key
        for sheet in sheets
        for key in {key for line in [*sheet.lines[:_DEEPEST], *sheet.lines[-_DEEPEST:]] for key in _keys(line)}
    )
    repeated = {key for key, count in counts.items() if count >= (3 if len(sheets) > 4 else 2)}
    seen = set[str]()
    for sheet in sheets:
        lines = sheet.lines
        head = _depth(lines, [line.after_gap for line in lines[1:]], repeated)
        foot = _depth(lines[head:][::-1], [line.after_gap for line in reversed(lines[head:])], repeated)
        body = lines[head : len(lines) - foot]
        if body:
            body[0].after_gap = is_title(body[0].text)
        yield from _set_aside(lines[:head], seen, repeated)
        yield from body
        yield from _set_aside([*lines[len(lines) - foot :], *sheet.askew], seen, repeated)


def _keys(line: Line) -> set[str]:
    """What copies of a line have in common. A number in them may differ only by counting with the pages."""
    text = line.text.replace("\t", " ")
    if not (line.in_margin or is_page_mark(text) or _SAYS_PAGE.search(text)):
        return {text}
    numbers = list(_NUMBER.finditer(text, len(attachment_name(text) or "")))  # "Schedule 2" may be on page 2
    return {text} | {
        f"{text[: number.start()]}\0{int(number[0]) - (line.page or 0)}\0{text[number.end() :]}"
        for number in numbers[:2] + numbers[-2:]
    }


def _set_old_page_numbers_aside(sheets: Sequence[Sheet]) -> None:
    """An old text printed afresh has its own page numbers at any height. They count up, a page's worth apart."""
    runs: dict[int, list[tuple[int, Line]]] = {}
    for index, line in enumerate(line for sheet in sheets for line in sheet.lines):
        if line.text.isdecimal() and len(line.text) < _BARE and line.after_gap and not line.in_margin:
            run = runs.get(int(line.text) - 1, [])
            run = run if run and run[-1][1].text != line.text and index - run[-1][0] > _SHORTEST_PAGE else []
            run.append((index, line))
            runs[int(line.text)] = run
    for run in {id(run): run for run in runs.values() if len(run) > 3}.values():
        for _, line in run:
            line.is_furniture = line.floats = True


def _stands_apart(line: Line) -> bool:
    """A header that only one page has. It is set aside and kept, so a mistake here loses nothing."""
    text = line.text
    is_sentence = text[0].islower() or text[-1] in ".,;:" or (line.is_full and text.rpartition(" ")[2].islower())
    return line.in_margin and not is_sentence and not label_of(text)


def _depth(lines: Sequence[Line], gaps: Sequence[bool], repeated: set[str]) -> int:
    """How many lines, from the page's edge inwards, are running ones. Space parts them from the body."""
    depth = 0
    for index, line in enumerate(lines[:_DEEPEST]):
        shared = repeated & _keys(line)
        is_mark = is_page_mark(line.text)
        is_plain = len(line.text) > _BARE and not line.text.replace(" ", "").isdecimal()
        if is_mark and (line.in_margin or line.floats or is_plain or any("\0" in key for key in shared)):
            depth = index + 1
        elif is_mark or not (shared or _stands_apart(line)):  # a lone figure that does not count the pages is a value
            break
        elif index >= len(gaps) or gaps[index]:
            depth = index + 1
    return depth


def _set_aside(lines: Sequence[Line], seen: set[str], repeated: set[str]) -> Iterator[Line]:
    for line in lines:
        keys = _keys(line)
        is_running = not keys.isdisjoint(repeated)
        is_copy = is_running and not keys.isdisjoint(seen)
        if not is_page_mark(line.text) and not (is_copy and line.in_margin):
            matters = may_be_a_term(line.text) or speaks_of_terms(line.text) or attachment_name(line.text)
            is_furniture = is_copy or (is_running and line.in_margin and not matters)
            yield Line(line.text, is_furniture=is_furniture, floats=True, page=line.page)
        seen |= keys
