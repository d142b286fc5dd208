"""Text that is no term of the contract: page numbers, running lines and the table of contents."""

import re
from collections.abc import Callable, Sequence

from firstread.documents.cache import per_document
from firstread.documents.reading import Paragraph
from firstread.documents.structure.headings import is_title
from firstread.documents.structure.labels import label_of
from firstread.domain.document import Document

_PAGE_MARK = re.compile(
    r"""(?:page\ )?[-–—]?\ ?(?:[A-Z]-)?\d{1,3}\ ?[-–—]?(?:\ (?:of|/)\ \d{1,4})?
      | -\ ?[ivx]{1,4}\ ?- | \d{1,3}\ \d{1,3} | <page>(?:\ \d+)?
      | source:\ .{3,90},\ \d\d?/\d\d?/\d{4}  # stamped on each page of a filing
    """,
    re.VERBOSE | re.IGNORECASE,
)
_PAGE_NUMBER = re.compile(r"(?<![\d$€£,.])\d{1,4}(?![\d%]|[,.]\d)")
_CONTENTS = re.compile(
    r"table of contents\b|(?:contents|index)(?:\W+(?:page|section|clause|article))*\W*$", re.IGNORECASE
)
_PROSE = re.compile(
    r"\b(?:shall|will|may|must|is|are|has|have|means|hereby|agrees?|made|between|subject to|governed|renews?"
    r"|SHALL|WILL|HEREBY|WHEREAS)\b"
)
_VALUE = re.compile(r"[$€£] ?\d|\d ?%|\d\)? (?:day|month|year)s?\b")
_TERM = re.compile(
    r"\b(?:shall|must|hereby|agree[sd]?|undertakes?|subject to|governed by|notwithstanding|overrides?|prevails?"
    r"|supersedes?|renews?|terminat\w+|cancel\w*|liab(?:le|ility)|indemni\w+|exclusiv\w+|waive[sdr]?|warrant(?:s|y)?"
    r"|fees?|prices?|discounts?|payable|refund\w*|(?:not|no longer) appl(?:y|ies)|by (?:signing|accepting))\b",
    re.IGNORECASE,
)
_ENTRY = re.compile(r"(?:[ .\t]\d{1,3}$|^\d{1,3}$|\.{5})")
_NO_ENTRY = re.compile(r"[;,](?: and| or)?$|[$€£%]|: \d|^\S{1,8} [a-z]+ [a-z]")  # an item of a list, or a value
_MIN_ENTRIES = 3
_LONGEST_PAUSE = 6  # lines between entries


def is_page_mark(line: str) -> bool:
    return len(line) < 120 and bool(_PAGE_MARK.fullmatch(line))


def running_key(line: str) -> str:
    """The same for each copy of a header or footer, whose page number changes."""
    return _PAGE_NUMBER.sub("#", line)


def may_be_a_term(text: str) -> bool:
    """A header or footer can bind too: "Orders are subject to the terms at …"."""
    return (text.count(" ") >= 3 and bool(_PROSE.search(text))) or bool(_VALUE.search(text))


def speaks_of_terms(text: str) -> bool:
    """It has a sum, a period or a word that terms are made of, even if it is no sentence: "No refunds"."""
    return bool(_VALUE.search(text) or _TERM.search(text))


def mark_runs(paragraphs: Sequence[Paragraph], end_of: Callable[[Sequence[Paragraph], int], int]) -> bool:
    """Marks as furniture each run that `end_of` finds from some paragraph on. Returns whether there was one."""
    found, index = False, 0
    while index < len(paragraphs):
        end = end_of(paragraphs, index)
        for paragraph in paragraphs[index:end]:
            paragraph.is_furniture = found = True
        index = max(end, index + 1)
    return found


def end_of_contents(paragraphs: Sequence[Paragraph], start: int) -> int:
    """Just past the last entry that comes before any sentence, and before the numbering starts again."""
    if not _CONTENTS.match(paragraphs[start].text):
        return start
    end, entries = start, 0
    first = None
    for index in range(start, len(paragraphs)):
        text = paragraphs[index].text
        label = label_of(text)
        is_first = label is not None and (label.value, label.readings) == first
        if may_be_a_term(text) or is_first or index > end + _LONGEST_PAUSE:
            break
        has_page = bool(_ENTRY.search(text))
        if "....." not in text and _NO_ENTRY.search(text) and not (has_page and label):
            break
        if label and first is None and not has_page and label.readings[-1][1] > 1:
            break  # the words were a link at the top of a page, and the clauses go on
        if label and first is None:
            first = (label.value, label.readings)
        is_listed = label and (label.path or is_title(text[label.end :]) or label.end == len(text))
        if has_page or (is_listed and len(text) < 120):
            end, entries = index + 1, entries + max(1, text.count("... "))
    return end if entries >= _MIN_ENTRIES else start


@per_document
def without_furniture(document: Document) -> str:
    """Its text with spaces in place of the furniture, so that every offset stays."""
    kept, at = [], 0
    for span in sorted(document.furniture, key=lambda span: span.start):
        if span.end > at:
            start = max(at, span.start)
            kept += [document.text[at:start], " " * (span.end - start)]
            at = span.end
    return "".join([*kept, document.text[at:]])
