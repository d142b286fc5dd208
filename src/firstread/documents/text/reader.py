"""Files made of text: plain, Markdown or a web page."""

import re

from firstread.documents.limits import check_markup, check_text
from firstread.documents.reading import ParsedFile
from firstread.documents.refusal import Refusal
from firstread.documents.structure.flow import flow
from firstread.documents.text.decoding import decoded
from firstread.documents.text.plain import lines_of

_HTML = re.compile(
    r"<!doctype html|<html[\s>]|<body[\s>]|\A\s*<(?:div|p|h[1-6]|table|meta|head|title)[\s>]", re.IGNORECASE
)
_MARKDOWN = re.compile(
    r"^#{2,6} +[\w*\[<]|^# +(?:[A-Z\d]\S*+ ?){1,8}+\r?$|^\d{1,3}\\\. "
    r"|(?<![*\w\[])\*\*[A-Za-z\d“\"][^*\n]{0,80}[\w.:”\"]\*\*(?![*\w\]])",
    re.MULTILINE,
)


def read_text(data: bytes) -> ParsedFile:
    check_markup(len(data), 0)
    if (text := decoded(data)) is None:
        raise Refusal("is not a PDF, a Word file or text in a known encoding; save it as .docx or PDF and send that")
    is_markdown = text.lstrip().startswith(("# ", "## ")) or len(_MARKDOWN.findall(text, 0, 20_000)) >= 2
    if not is_markdown and not _HTML.search(text, 0, 2_000):
        check_text(text)
        return ParsedFile("text", flow(lines_of(text)))
    from firstread.documents.html.reader import read_html, read_markdown

    return read_markdown(text) if is_markdown and not _HTML.match(text.lstrip()) else read_html(text)
