"""Where a tracked change would not hold, or would damage the file. There we comment instead."""

from firstread.documents.word.package import Element, W, value
from firstread.documents.word.pieces import Piece
from firstread.documents.word.reader import WordMap
from firstread.domain.reviews.edit import Splice
from firstread.outputs.redline.fields import field_of
from firstread.outputs.redline.markup import NoSafeEdit, enclosing

_CONTROLLED = {"dataBinding", "showingPlcHdr", "dropDownList", "date", "checkbox", "picture"}
_NOTE_MARKS = "⁰¹²³⁴⁵⁶⁷⁸⁹"


def is_in_reach(piece: Piece) -> bool:
    """Word allows no comments in headers, and keeps a text box twice."""
    return enclosing(piece.paragraph, W + "hdr", W + "ftr", W + "txbxContent") is None


def check_splice(word: WordMap, splice: Splice) -> None:
    """Raises NoSafeEdit."""
    start, end, text = splice
    struck = word.pieces_in(start, end) if start < end else []
    beside = word.pieces_in(start - 1, end + 1)
    if not beside or (text.strip() and word.text[start:end].strip() and not struck):
        raise NoSafeEdit("Word generates the words that it would change")
    for piece in struck or beside:
        if not is_in_reach(piece):
            raise NoSafeEdit("the words are in a header, a footer or a text box")
        if any(_is_controlled(control) for control in piece.node.iterancestors(W + "sdt")):
            raise NoSafeEdit("the words are in a form control that is locked, or that Word fills in")
        if not piece.exact and (piece.start < start < piece.end or piece.start < end < piece.end):
            raise NoSafeEdit("it would split a character")
        _check_field(word, piece, splice)
    for mark in (offset for offset in range(start, end) if word.text[offset] in _NOTE_MARKS):
        if not word.pieces_in(mark, mark + 1):
            raise NoSafeEdit("it would remove a footnote")
    if text and len({enclosing(piece.paragraph, W + "tc") for piece in struck}) > 1:
        raise NoSafeEdit("it runs across the cells of a table")


def _check_field(word: WordMap, piece: Piece, splice: Splice) -> None:
    if not piece.in_field:
        return
    start, end, _ = splice
    if field := field_of(word, piece):
        is_outside = end <= field.start or field.end <= start
        is_whole = start <= field.start and field.end <= end
        if is_outside or is_whole or field.is_editable:
            return
    raise NoSafeEdit("it would break a field that Word keeps up to date, such as a cross-reference")


def _is_controlled(control: Element) -> bool:
    properties = control.find(W + "sdtPr")
    settings = {str(child.tag).rpartition("}")[2] for child in (() if properties is None else properties)}
    return bool(settings & _CONTROLLED) or value(properties, "lock") in ("contentLocked", "sdtContentLocked")
