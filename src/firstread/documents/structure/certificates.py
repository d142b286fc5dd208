"""The record that a signing service adds after the signatures. Its disclosure reads like terms, and is none."""

import re
from collections.abc import Sequence
from itertools import groupby

from firstread.documents.reading import Paragraph
from firstread.documents.structure.headings import is_title
from firstread.documents.structure.instruments import names_an_instrument
from firstread.documents.structure.labels import label_of

# The headings and labels that the services print. A builder's "Certificate of Completion" has only the title.
_TITLE = re.compile(
    r"certificate of (?:completion|signature)|(?:signature|signing|completion) certificate"
    r"|(?:final )?audit (?:report|trail)",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"envelope (?:id|originator|summary)|(?:transaction|document) (?:id|ref)\b|sign(?:er|ature) (?:events|adoption)"
    r"|document (?:history|pages|e-signed|completed by)|ip address|\bIP:|sent for signature|email verified",
    re.IGNORECASE,
)
_GOES_ON = re.compile(
    rf"{_LABEL.pattern}|timestamp|\d:\d\d:\d\d|electronic record and signature disclosure|docusign"
    r"|(?:notices|disclosures|records) electronically|paper (?:cop(?:y|ies)|format)",
    re.IGNORECASE,
)
_OPENING = 40  # paragraphs in which the labels must follow the title
_HEADER = 3  # paragraphs that may stand above the title on its page
_LONGEST_TITLE = 100


def end_of_certificate(paragraphs: Sequence[Paragraph], start: int) -> int:
    """`start` itself, if none begins there. A file that opens with one is read as it stands."""
    return _end(paragraphs, start) if start and _opens(paragraphs, start) else start


def _opens(paragraphs: Sequence[Paragraph], index: int) -> bool:
    title = paragraphs[index]
    if not _TITLE.match(title.text) or label_of(title.text):
        return False
    if title.pages and _page(paragraphs[max(index - _HEADER - 1, 0)]) == _page(title):
        return False
    opening = " ".join(each.text for each in paragraphs[index : index + _OPENING] if _page(each) == _page(title))
    return len({label.lower() for label in _LABEL.findall(opening)}) >= 2


def _end(paragraphs: Sequence[Paragraph], start: int) -> int:
    """Just past the certificate's last paragraph: another contract may be bound in after it."""
    end = start
    for page, group in groupby(paragraphs[start:], _page):
        own = list(group)
        if page is None:  # with no pages to go by, it ends with the last line that is surely its own
            count = _before_a_title(own)
            last = max((at for at, each in enumerate(own[:count]) if _GOES_ON.search(each.text)), default=0)
            return start + last + 1 if count < len(own) or _is_numbered(own[last:]) else start + len(own)
        if end > start and (_before_a_title(own[:_HEADER]) < len(own[:_HEADER]) or _is_numbered(own)):
            break
        if end > start and not any(_GOES_ON.search(each.text) for each in own):
            break
        end += len(own)
    return end


def _before_a_title(paragraphs: Sequence[Paragraph]) -> int:
    """How many come before the title of an instrument, or a header or footer that is set at the end."""
    for at, each in enumerate(paragraphs):
        text = each.text
        is_heading = len(text) < _LONGEST_TITLE and ":" not in text and "\t" not in text and is_title(text)
        if each.is_margin or (is_heading and names_an_instrument(text) and not _GOES_ON.search(text)):
            return at
    return len(paragraphs)


def _is_numbered(paragraphs: Sequence[Paragraph]) -> bool:
    return any((label := label_of(each.text)) and label.path and not label.is_bare for each in paragraphs)


def _page(paragraph: Paragraph) -> int | None:
    return paragraph.pages[0][1] if paragraph.pages else None
