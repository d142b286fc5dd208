"""The proof, made on the finished file, that it differs from the original by our tracked changes and nothing else."""

from collections.abc import Iterable, Set
from itertools import pairwise

from lxml import etree

from firstread.documents.word.package import INSERTED, Element, Package, W
from firstread.documents.word.reader import WordMap
from firstread.outputs.redline.markup import DEL, ID, INS, PPR, RPR, SPACE, STRUCK_TEXT, P, R, T, parent_of

_COMMENT_MARKS = (W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference")
_LIVE_TEXT = {struck: live for live, struck in STRUCK_TEXT.items()}


class FailedCheck(Exception):
    """Its message completes "because…"."""


def check(original: bytes, redline: bytes, edited: Iterable[str], ours: Set[str], intended: str) -> None:
    """`edited` names the parts that were written in, and `ours` the ids of our revisions and comments."""
    word, before = WordMap(redline), Package(original)
    if typed_text(word) != intended:
        raise FailedCheck("accepting its changes did not give the intended text")
    for name in edited:
        _reject(word.parts[name], ours)
        if not _is_same(before.part(name), word.parts[name]):
            raise FailedCheck("rejecting its changes did not give back the original")


def typed_text(word: WordMap) -> str:
    """With every change accepted, less the spaces and the numbers that Word supplies."""
    return "".join("".join(word.text[piece.start : piece.end] for piece in word.pieces).split())


def _reject(root: Element, ours: Set[str]) -> None:
    def own(*tags: str) -> list[Element]:
        return [found for found in root.iter(*tags) if found.get(ID) in ours]

    for mark in own(*_COMMENT_MARKS):
        _remove(parent_of(mark) if parent_of(mark).tag == R else mark)
    for deletion in own(DEL):
        for run in list(deletion):
            for text in run.iterchildren(*_LIVE_TEXT):
                text.tag = _LIVE_TEXT[str(text.tag)]
            deletion.addprevious(run)
        _remove(deletion)
    for change in own(W + "pPrChange"):
        properties = parent_of(change)
        properties[:] = [*change[0], *properties.iterchildren(RPR, W + "sectPr")]
    insertions = own(INS)
    for insertion in insertions:
        if parent_of(insertion).tag != RPR:
            _remove(parent_of(parent_of(insertion)) if parent_of(insertion).tag == W + "trPr" else insertion)
    for paragraph in [p for p in root.iter(P) if (i := p.find(f"{PPR}/{RPR}/{INS}")) is not None and i.get(ID) in ours]:
        _join_to_next(paragraph)


def _join_to_next(paragraph: Element) -> None:
    if content := [child for child in paragraph if child.tag != PPR]:
        after = next(paragraph.itersiblings(P))
        after[1:1] = content
    _remove(paragraph)


def _remove(child: Element) -> None:
    parent_of(child).remove(child)


def _is_same(original: Element, rejected: Element) -> bool:
    """Word shows the same for a run whether or not it is cut in two, so those that were cut are joined first."""
    for pair in list(zip(original.iter(P), rejected.iter(P), strict=False)):
        if _bytes(pair[0]) != _bytes(pair[1]):
            for paragraph in pair:
                _join_cuts(paragraph)
    return _bytes(original) == _bytes(rejected)


def _join_cuts(paragraph: Element) -> None:
    paragraph.attrib.clear()  # Word's own bookkeeping, which stays behind when two paragraphs are joined
    for each in paragraph.iter():
        if each.tag in (*INSERTED, W + "rPrChange"):
            each.attrib.pop(ID, "")
        each.attrib.pop(SPACE, "")
        each.tail, each.text = None, each.text if each.tag in (*STRUCK_TEXT, *_LIVE_TEXT) else None
    for tag in (RPR, PPR):
        for empty in [properties for properties in paragraph.iter(tag) if not len(properties)]:
            _remove(empty)
    for tag in (*INSERTED, R, T):
        for first, second in reversed(list(pairwise(paragraph.iter(tag)))):
            if first.getnext() is second and first.attrib == second.attrib and _look(first) == _look(second):
                first.text = (first.text or "") + (second.text or "") or None
                first.extend([child for child in second if child.tag != RPR])
                _remove(second)


def _look(run: Element) -> list[bytes]:
    return [_bytes(properties) for properties in run.iterchildren(RPR)]


def _bytes(root: Element) -> bytes:
    return etree.tostring(root, with_tail=False)
