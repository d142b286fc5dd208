"""Word's fields, such as cross-references: text that Word works out, between marks that must stay in pairs."""

from typing import NamedTuple

from firstread.documents.word.package import Element, W
from firstread.documents.word.pieces import Piece
from firstread.documents.word.reader import WordMap

_TYPED_IN = ("HYPERLINK", "FORMTEXT")
_NEARBY = 5000  # characters; a field that runs further, like a table of contents, is left alone anyway


class Field(NamedTuple):
    start: int
    end: int
    first: Element
    last: Element
    is_editable: bool  # its words are typed, so Word will not overwrite a change to some of them


def field_of(word: WordMap, piece: Piece) -> Field | None:
    """The outermost field around a piece. None if there is none, or if it is not all within one paragraph."""
    if not piece.in_field:
        return None
    nodes: list[Element] = []
    depth = 0
    for node in (node for run in piece.paragraph.iter(W + "r") for node in run):
        kind = node.get(W + "fldCharType")
        depth += kind == "begin"
        if depth:
            nodes.append(node)
            depth -= kind == "end"
        if nodes and not depth:
            if piece.node in nodes:
                return _field(word, piece, nodes)
            nodes = []
    return None


def _field(word: WordMap, piece: Piece, nodes: list[Element]) -> Field:
    inside = set(nodes)
    shown = [each for each in word.pieces_in(piece.start - _NEARBY, piece.end + _NEARBY) if each.node in inside]
    instruction = "".join(node.text or "" for node in nodes if node.tag == W + "instrText")
    return Field(shown[0].start, shown[-1].end, nodes[0], nodes[-1], instruction.strip().upper().startswith(_TYPED_IN))
