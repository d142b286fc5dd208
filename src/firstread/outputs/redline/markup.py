"""Word's XML, as far as tracked changes need it."""

import re
from collections.abc import Iterable
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count
from typing import TypeGuard

from lxml import etree

from firstread.documents.word.package import DELETED, INSERTED, Element, W
from firstread.outputs.words import printable

P, PPR, R, RPR, T = W + "p", W + "pPr", W + "r", W + "rPr", W + "t"
INS, DEL, ID = W + "ins", W + "del", W + "id"
ROW, CELL = W + "tr", W + "tc"
STRUCK_TEXT = {T: W + "delText", W + "instrText": W + "delInstrText"}
SPACE = "{http://www.w3.org/XML/1998/namespace}space"

REVISIONS = (*INSERTED, *DELETED, *(W + name for name in ("rPrChange", "pPrChange", "tcPrChange", "trPrChange")))
_NOT_INHERITED = (*REVISIONS, W + "sectPr", W + "pageBreakBefore", W + "cellIns", W + "cellDel", W + "vMerge")


class NoSafeEdit(Exception):
    """Its message completes "because…"."""


def element(tag: str, *children: Element | None, **attributes: str) -> Element:
    made = etree.Element(W + tag, {W + name: value for name, value in attributes.items()}, nsmap={"w": W[1:-1]})
    made.extend(child for child in children if child is not None)
    return made


def parent_of(child: Element) -> Element:
    parent = child.getparent()
    assert parent is not None
    return parent


def enclosing(child: Element, *tags: str) -> Element | None:
    return next(child.iterancestors(*tags), None)


def inherited(owner: Element, tag: str) -> Element | None:
    """A copy of a run's, paragraph's, cell's or row's formatting, without what belongs to that one alone."""
    properties = deepcopy(owner.find(tag))
    if properties is not None:
        etree.strip_elements(properties, *_NOT_INHERITED)
    return properties


def settings_of(properties: Element) -> list[object]:
    """A paragraph's own formatting, in a form that can be compared."""
    return [(each.tag, each.items()) for child in properties if child.tag != RPR for each in child.iter()]


def run_of(text: str, like: Element | None) -> Element:
    run = element("r", None if like is None else inherited(like, RPR))
    for stretch in re.findall(r"[\t\n]|[^\t\n]+", printable(text).replace("\r", "")):
        node = element({"\t": "tab", "\n": "br"}.get(stretch, "t"))
        if node.tag == T:
            node.text = stretch
            node.set(SPACE, "preserve")
        run.append(node)
    return run


def mark_of(paragraph: Element) -> Element:
    """The properties of a paragraph's mark, where its being inserted or deleted is recorded."""
    if (properties := paragraph.find(PPR)) is None:
        paragraph.insert(0, properties := element("pPr"))
    if (mark := properties.find(RPR)) is None:
        closing = sum(child.tag in (W + "sectPr", W + "pPrChange") for child in properties)
        properties.insert(len(properties) - closing, mark := element("rPr"))
    return mark


def next_block(block: Element) -> Element | None:
    """The paragraph, table or content control that follows in the same body, cell or note."""
    while (after := next(block.itersiblings(P, W + "tbl", W + "sdt", W + "customXml"), None)) is None:
        block = parent_of(block)
        if block.tag not in (W + "sdtContent", W + "sdt", W + "customXml"):
            return None
    return after


def is_blank(block: Element | None) -> TypeGuard[Element]:
    """An empty paragraph, used as space between clauses."""
    return (
        block is not None
        and block.tag == P
        and not "".join(text.text or "" for text in block.iter(T)).strip()
        and all(node.tag in (RPR, T) for run in block.iter(R) for node in run)
        and next(block.iter(W + "sectPr", W + "numPr", *REVISIONS), None) is None
    )


class Pen:
    """Signs our revisions and comments, each with an id that nothing else in the file has."""

    def __init__(self, author: str, at: datetime, parts: Iterable[Element]) -> None:
        self.ours: set[str] = set()
        self._signature = {"author": printable(author), "date": f"{at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"}
        find_ids = etree.XPath("//@w:id", namespaces={"w": W[1:-1]}, smart_strings=False)
        taken = {found for part in parts for found in find_ids(part)}
        self._free = (str(number) for number in count(1000) if str(number) not in taken)

    def signed(self, tag: str, *children: Element | None) -> Element:
        self.ours.add(key := next(self._free))
        return element(tag, *children, id=key, **self._signature)

    def renumber(self, copy: Element) -> None:
        """Splitting the other side's revision makes two of it."""
        for revision in copy.iter(*REVISIONS):
            revision.set(ID, next(self._free))
