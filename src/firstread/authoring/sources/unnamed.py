"""Columns and labels that have no known name, by their order and by what they hold."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from statistics import median

from firstread.authoring.meaning.phrase import chances_for
from firstread.authoring.sources.blocks import Block, Line
from firstread.authoring.sources.columns import POSITIONS, is_only_a_name, role_by_stance, role_of

SAMPLE = 12  # rows
_LABEL = re.compile(r"(?:[•▪●◦·*–\uf0b7-]\s*)?([A-Z][\w'’ /-]{1,35}): +(?=\S)")
_IN_ORDER = {"standard": "Preferred", "fallback": "Fallback", "walk_away": "Walk-away"}
_NAMES = _IN_ORDER | {"approver": "Approver", "wording": "Wording", "risk": "Risk"}


def headers_by_content(rows: Sequence[tuple[str, ...]]) -> tuple[tuple[str, ...], int] | None:
    """Headers that are known, and where the rows begin. None unless a column names the issues of a contract."""
    start = next((at for at, cells in enumerate(rows) if sum(map(bool, cells)) > 1), len(rows))
    top, *body = [cells for cells in rows[start:] if sum(map(bool, cells)) > 1][:SAMPLE] or [()]
    columns = [[cell for cell in column if cell] for column in zip_longest(*body, fillvalue="")]
    issue = next(
        (at for at, column in enumerate(columns[:3]) if 2 * sum(map(_is_an_issue, column)) > len(column) > 1), None
    )
    if issue is None or issue >= len(top):
        return None
    is_headed = not (_is_an_issue(top[issue]) and role_of(top[issue]) != "issue")
    own = [*(top if is_headed else ()), *[""] * len(columns)]
    known = [role_of(each) or role_by_stance(each) for each in own]
    spare = [name for role, name in _IN_ORDER.items() if role not in known]
    headers = [*["Notes"] * issue, "Issue"]
    for at, column in list(enumerate(columns))[issue + 1 :]:
        if known[at] and known[at] != "issue":
            headers.append(own[at])
        elif at > issue + 1 and _holds_people(column):
            headers.append(f"Approver ({own[at]})".removesuffix(" ()"))
        else:
            headers.append(f"{spare.pop(0) if spare and column else 'Notes'} ({own[at]})".removesuffix(" ()"))
    return tuple(headers), start + is_headed


def with_known_labels(blocks: Sequence[Block]) -> Iterator[Block]:
    """Words that open a paragraph again and again, before a colon, are a label."""
    blocks = [*_with_subheadings_as_labels(blocks)]
    lines = [each for each in blocks if isinstance(each, Line)]
    counts = Counter(found[1] for each in lines if (found := _LABEL.match(each.text)))
    roles = {label: role_of(label) or role_by_stance(label) for label, count in counts.items() if count > 2}
    headings = [each.text for each in lines if each.is_heading][:SAMPLE]
    is_of_positions = not set(roles.values()).isdisjoint(POSITIONS)
    if len(roles) < 2 or not (is_of_positions or 2 * sum(map(_is_an_issue, headings)) > len(headings)):
        yield from blocks
        return
    spare = [name for role, name in _IN_ORDER.items() if role not in roles.values()]
    names = {
        label: _NAMES.get(role, "Notes") if role else spare.pop(0) if spare else "Notes"
        for label, role in roles.items()
        if role not in ("issue", "when", "group") and not (role and is_only_a_name(label))
    }
    for block in blocks:
        found = _LABEL.match(block.text) if isinstance(block, Line) else None
        yield (
            Line(f"{names[found[1]]} ({found[1]}): {found.string[found.end() :]}")
            if found and found[1] in names
            else block
        )


def _with_subheadings_as_labels(blocks: Sequence[Block]) -> Iterator[Block]:
    counts = Counter(
        each.text for each in blocks if isinstance(each, Line) and re.fullmatch(r"[\w'’ /-]{2,35}:?", each.text)
    )
    roles = {text: role_of(text) or role_by_stance(text) for text, count in counts.items() if count > 2}
    if set(roles.values()).isdisjoint(POSITIONS):
        roles = {}
    for block in blocks:
        if isinstance(block, Line) and block.text in roles:
            yield Line(f"{_NAMES.get(roles[block.text] or '', 'Notes')} ({block.text.rstrip(':')}):")
        else:
            yield block


def _is_an_issue(text: str) -> bool:
    return len(text.split()) < 9 and any(map(str.isalpha, text)) and max(chances_for(text).values()) > 0.5


def _holds_people(column: Sequence[str]) -> bool:
    is_short = bool(column) and median(len(each.split()) for each in column) <= 3
    return is_short and all(each.split()[-1][0].isupper() and not any(map(str.isdigit, each)) for each in column)
