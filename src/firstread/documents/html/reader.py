"""Web pages, and Markdown by way of the page that it makes."""

import re
from itertools import islice

from lxml import etree

from firstread.documents.html.styling import HIDDEN, STRUCK, style_cautions
from firstread.documents.limits import check_characters, check_markup, check_text
from firstread.documents.notices import Caution, FileNotice, Unread, messages_of, picture_notice
from firstread.documents.reading import Paragraph, ParsedFile
from firstread.documents.refusal import TOO_DEEP, Refusal
from firstread.documents.structure.furniture import may_be_a_term
from firstread.documents.structure.labels import label_of
from firstread.documents.structure.numerals import STYLES, numeral
from firstread.documents.structure.transcript import Separator, Transcript
from firstread.documents.text.characters import plain
from firstread.documents.text.symbols import raised
from firstread.domain.document import FileKind

_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = _HEADINGS | {
    "address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div", "dl", "dt",
    "fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "legend", "li", "main", "nav", "ol", "p",
    "pre", "section", "summary", "table", "ul",
}  # fmt: skip
_UNSHOWN = {"title", "script", "style", "template", "noscript", "xml"}
_TAGS = _BLOCKS | {
    "a", "b", "body", "br", "code", "col", "colgroup", "del", "em", "embed", "font", "head", "html", "i", "iframe",
    "img", "input", "ins", "label", "mark", "object", "s", "script", "small", "span", "strike", "strong", "style",
    "sub", "sup", "tbody", "td", "tfoot", "th", "thead", "tr", "u",
}  # fmt: skip
# In Markdown, "<Customer Name>" is a blank to fill in, though a browser would take it for a tag and hide it.
_NO_TAG = re.compile(rf"<(?!!--|/?(?:{'|'.join(sorted(_TAGS))})(?:\s*/?>|\s[^<>]*=))", re.IGNORECASE)
_LIST_STYLE = re.compile(r"list-style(?:-type)?\s*:\s*([a-z-]+)")
_NUMERALS = {
    **STYLES,
    **{f"{case}-{kind}": f"{case}Letter" for case in ("lower", "upper") for kind in ("alpha", "latin")},
    **{f"{case}-roman": f"{case}Roman" for case in ("lower", "upper")},
    "none": "none",
}
_FOLDED_CLAUSE = 120  # characters
_EMBEDDED_PAGE = 100_000  # characters of a picture stored in its own address
_PIXELS = 96  # to the inch


def read_markdown(text: str) -> ParsedFile:
    from markdown_it import MarkdownIt

    check_text(text)
    # Contracts indent their clauses, not code; and a line that defines a link would vanish, though it may be a term.
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": 60}).enable(["table", "strikethrough"])
    return read_html(_NO_TAG.sub("&lt;", parser.disable(["code", "reference"]).render(text)), "markdown")


def read_html(text: str, kind: FileKind = "html") -> ParsedFile:
    check_markup(len(text), text.count("<"))
    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
    # What follows a stray closing tag is shown by a browser, but dropped by the parser.
    root = etree.fromstring(re.sub(r"(?i)</(?:html|body)\s*>", "", text).encode("utf-8", "replace"), parser)
    if any(error.level == etree.ErrorLevels.FATAL for error in parser.error_log):
        raise Refusal(TOO_DEEP)
    page = _Page()
    if root is not None:
        page.read(root)
        page.notices |= style_cautions(root)
    check_characters(page.transcript.length)
    return ParsedFile(kind, page.transcript.paragraphs, *messages_of(page.notices))


class _Page:
    def __init__(self) -> None:
        self.transcript = Transcript()
        self.notices: set[FileNotice] = set()
        self._counts: list[int] = []  # of the open lists
        self._cells_open = self._preformatted = 0
        self._after_number = False

    def read(self, root: etree._Element) -> None:
        walk = etree.iterwalk(root, events=("start", "end", "comment", "pi"))
        skipped = None
        marks = {each for sup in root.iter("sup") for each in sup.iter()}
        for event, element in walk:
            if event != "start":
                if event == "end" and element is not skipped:
                    self._close(element)
                self._write(element.tail)
            elif self._is_shown(element):
                self._open(element)
                self._write(raised(element.text or "") if element in marks else element.text)
            else:
                skipped = element
                walk.skip_subtree()
        self.transcript.finish()

    def _is_shown(self, element: etree._Element) -> bool:
        if element.tag in _UNSHOWN:
            return False
        if element.tag == "del":
            self.notices.add(Caution.REVISED)
            return False
        if element.tag in ("s", "strike") or STRUCK.search(element.get("style", "")):
            self.notices.add(Caution.STRUCK_OUT)
            element.clear(keep_tail=True)  # so that its style is not warned of again
            return False
        is_hidden = element.get("hidden") is not None or bool(HIDDEN.search(element.get("style", "")))
        if is_hidden and (text := " ".join("".join(element.itertext()).split())):
            self.notices.add(Caution.HIDDEN)
            if len(text) > _FOLDED_CLAUSE and may_be_a_term(text):
                self.notices.add(Unread.FOLDED)
        return not is_hidden

    def _open(self, element: etree._Element) -> None:
        tag = element.tag
        self._part(element)
        if tag in _HEADINGS:
            self.transcript.next_line.is_heading = True
        elif tag in ("ol", "ul"):
            self._counts.append(_integer(element, "start", 1) - 1)
        elif tag == "li" and self._counts:
            self._number(element)
        elif tag in ("td", "th"):
            self._cells_open += 1
        elif tag == "pre":
            self._preformatted += 1
        elif tag == "br":
            self.transcript.break_line()
        elif tag in ("iframe", "frame", "embed", "object"):
            self.notices.add(Unread.FRAMED)
        elif tag == "img" and (notice := _picture_notice(element, is_first=not self.transcript.length)):
            self.notices.add(notice)
        elif tag == "input" and element.get("type") in ("checkbox", "radio"):
            self._write("☐ " if element.get("checked") is None else "☒ ")
        elif tag == "input" and element.get("type") not in ("hidden", "submit", "button", "password"):
            self._write(element.get("value"))

    def _close(self, element: etree._Element) -> None:
        self._after_number &= element.tag != "li"
        if element.tag in ("td", "th"):
            self._cells_open -= 1
            self.transcript.part_by(Separator.CELL)
        elif element.tag in ("ol", "ul"):
            self._counts.pop()
        elif element.tag == "pre":
            self._preformatted -= 1
        self._part(element)

    def _part(self, element: etree._Element) -> None:
        if element.tag == "tr":
            self.transcript.part_by(Separator.LINE)
        elif element.tag in _BLOCKS and not self._after_number:
            self.transcript.part_by(Separator.BREAK if self._cells_open else Separator.LINE)
            self.transcript.next_line = Paragraph("")

    def _number(self, item: etree._Element) -> None:
        self._counts[-1] = _integer(item, "value", self._counts[-1] + 1)
        parent = next(item.iterancestors("ol", "ul"))
        styled = _LIST_STYLE.search(item.get("style", "") + ";" + parent.get("style", ""))
        style = _NUMERALS.get(styled[1] if styled else parent.get("type", ""), "decimal")
        typed = parent.tag == "ul" and label_of("".join(map(str, islice(item.itertext(), 4))).lstrip())
        if style == "none" or (typed and not typed.is_bare):  # a bullet would hide the clause's own number
            return
        self.transcript.part_by(Separator.LINE)
        number = f"{numeral(self._counts[-1], style)}." if parent.tag == "ol" else None
        self.transcript.next_line = Paragraph("", number, len(self._counts) - 1 if number else None)
        self.transcript.write_apart(number or "•")
        self._after_number = True

    def _write(self, text: str | None) -> None:
        for index, line in enumerate((text or "").split("\n") if self._preformatted else [text or ""]):
            if index:
                self.transcript.break_line()
            line = plain(line)
            if line[:1].isspace():
                self.transcript.part_by(Separator.SPACE)
            if words := " ".join(line.split()):
                self.transcript.write(words)
                self._after_number = False
                if line[-1].isspace():
                    self.transcript.part_by(Separator.SPACE)


def _picture_notice(picture: etree._Element, *, is_first: bool) -> FileNotice | None:
    styled = dict(re.findall(r"(?<![\w-])(width|height)\s*:\s*(\d{1,6})p[xt]", picture.get("style", "")))
    width, height = (_integer(picture, side, int(styled.get(side, 0))) / _PIXELS for side in ("width", "height"))
    if width:
        return picture_notice(width, height or width, may_be_letterhead=is_first)
    if len(picture.get("src", "")) > _EMBEDDED_PAGE:
        return Unread.PICTURE
    return None if is_first else Caution.PICTURE  # of unknown size


def _integer(element: etree._Element, attribute: str, default: int) -> int:
    digits = re.match(r"\d{1,6}(?![\d%])", element.get(attribute, ""))
    return int(digits[0]) if digits else default
