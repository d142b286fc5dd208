"""From offsets in the text to runs in the file: cutting them, striking them, and adding new ones beside them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from itertools import groupby

from lxml import etree

from firstread.documents.word.package import DELETED, INSERTED, Element, W
from firstread.documents.word.pieces import Piece
from firstread.documents.word.reader import WordMap
from firstread.outputs.redline import markup
from firstread.outputs.redline.fields import field_of
from firstread.outputs.redline.markup import DEL, RPR, SPACE, STRUCK_TEXT, P, Pen, R, T, parent_of

_NOT_TEXT = (W + "commentReference", W + "drawing", W + "pict", W + "object")


class Runs:
    """Keeps the map's pieces true as it cuts, so that offsets stay those of the original text throughout."""

    def __init__(self, word: WordMap, pen: Pen) -> None:
        self._word, self._pen = word, pen

    def strike(self, start: int, end: int) -> Element:
        """Within one paragraph. Returns the last run struck."""
        first, last = self._nodes(start, end)
        self._cut_before(first)
        self._cut_after(last)
        runs = list(self._word.pieces_in(start, end)[0].paragraph.iter(R))
        self._strike(runs[runs.index(parent_of(first)) : runs.index(parent_of(last)) + 1])
        return parent_of(last)

    def strike_paragraph(self, paragraph: Element) -> None:
        self._strike(paragraph.iter(R))
        mark = markup.mark_of(paragraph)
        if not any(child.tag in DELETED for child in mark):
            mark.insert(len(mark.findall(markup.INS)), self._pen.signed("del"))

    def add(self, offset: int, runs: Iterable[Element]) -> None:
        """Between two words that both stay."""
        before, after = self._word.pieces_in(offset - 1, offset), self._word.pieces_in(offset, offset + 1)
        if after and (not before or self._word.text[offset - 1].isspace()):
            self._cut_before(first := self._nodes(offset, offset + 1, at_edges=True)[0])
            self._outside(parent_of(first), is_before=True).addprevious(self._pen.signed("ins", *runs))
        else:
            self._cut_after(last := self._nodes(offset - 1, offset, at_edges=True)[1])
            self.add_after(parent_of(last), runs)

    def add_line(self, offset: int, runs: Iterable[Element]) -> None:
        """On a line of their own, before the next words of the same paragraph."""
        text = self._word.text
        start = next(n for n in range(offset, len(text)) if not text[n].isspace() and self._word.pieces_in(n, n + 1))
        opening = [] if "\n" in text[offset:start] else [markup.run_of("\n", None)]
        self.add(start, [*opening, *runs, markup.run_of("\n", None)])

    def add_after(self, run: Element, runs: Iterable[Element]) -> None:
        self._outside(run, is_before=False).addnext(self._pen.signed("ins", *runs))

    def around(self, start: int, end: int) -> tuple[Element, Element]:
        """The children of paragraphs that begin and end a passage."""
        first, last = self._nodes(start, end, at_edges=True)
        self._cut_before(first)
        self._cut_after(last)
        return _child_of_paragraph(first), _child_of_paragraph(last)

    def usual(self, start: int, end: int) -> Element:
        """Of the runs in a span, the one formatted most like its paragraph: no bold term or link passes its look on."""
        pieces = self._word.pieces_in(start, end)
        usage: Counter[bytes] = Counter()
        for run in pieces[0].paragraph.iter(R):
            usage[_look(run)] += sum(len(node.text or "") for node in run)
        own = (parent_of(piece.node) for piece in pieces if piece.paragraph is pieces[0].paragraph)
        return max(own, key=lambda run: usage[_look(run)])

    def _strike(self, runs: Iterable[Element]) -> None:
        for parent, siblings in groupby([run for run in runs if _is_strikable(run)], parent_of):
            deletion = None
            for run in siblings:
                if deletion is None or run.getprevious() is not deletion:
                    parent.insert(parent.index(run), deletion := self._pen.signed("del"))
                deletion.append(run)
                for node in run.iterchildren(*STRUCK_TEXT):
                    node.tag = STRUCK_TEXT[str(node.tag)]

    def _nodes(self, start: int, end: int, *, at_edges: bool = False) -> tuple[Element, Element]:
        """The first and last node of a span. A field goes whole, and what is put at its edge stays outside it."""
        self._cut_text(start)
        self._cut_text(end)
        pieces = self._word.pieces_in(start, end)
        head, tail = pieces[0], pieces[-1]
        self._cut_node(head, head.offset)
        tail = self._word.pieces_in(start, end)[-1]
        if not self._word.text[end - 1].isspace() or not self._next_shares_node(tail):
            self._cut_node(tail, tail.offset + tail.length)
        else:  # a space that was typed twice goes whole
            after = self._word.pieces_in(end, end + 1)[0]
            self._cut_node(after, after.offset)
        pieces = self._word.pieces_in(start, end)
        first, last = pieces[0].node, pieces[-1].node
        opening, closing = field_of(self._word, pieces[0]), field_of(self._word, pieces[-1])
        if opening and opening.start >= start and (at_edges or opening.end <= end):
            first = opening.first
        if closing and closing.end <= end and (at_edges or closing.start >= start):
            last = closing.last
        return first, last

    def _next_shares_node(self, piece: Piece) -> bool:
        return any(after.node is piece.node for after in self._word.pieces_in(piece.end, piece.end + 1))

    def _cut_text(self, offset: int) -> None:
        pieces = self._word.pieces
        index = bisect_left(pieces, offset, key=lambda piece: piece.start) - 1
        if index >= 0 and offset < (piece := pieces[index]).end and piece.exact:
            kept = offset - piece.start
            rest = piece._replace(start=offset, offset=piece.offset + kept, length=piece.length - kept)
            pieces[index : index + 1] = [piece._replace(end=offset, length=kept), rest]

    def _cut_node(self, piece: Piece, at: int) -> None:
        node, text = piece.node, piece.node.text or ""
        if not 0 < at < len(text):
            return
        node.addnext(rest := node.makeelement(node.tag))
        for half, words in ((node, text[:at]), (rest, text[at:])):
            half.text = words
            half.set(SPACE, "preserve")
        pieces = self._word.pieces
        index = bisect_left(pieces, piece.start, key=lambda each: each.start)
        while index < len(pieces) and (moved := pieces[index]).node is node:
            if moved.offset >= at:
                pieces[index] = moved._replace(node=rest, offset=moved.offset - at)
            index += 1

    def _cut_before(self, node: Element) -> None:
        if (before := node.getprevious()) is not None and before.tag != RPR:
            self._cut_after(before)

    def _cut_after(self, child: Element) -> None:
        """Makes `child` the last in its run, or in the other side's insertion."""
        if rest := list(child.itersiblings()):
            parent = parent_of(child)
            twin = parent.makeelement(parent.tag, parent.attrib)
            twin.extend(deepcopy(properties) for properties in parent.iterchildren(RPR))
            self._pen.renumber(twin)
            twin.extend(rest)
            parent.addnext(twin)

    def _outside(self, run: Element, *, is_before: bool) -> Element:
        """Where our insertion may stand: never inside another revision, nor at the edge of a link."""
        while True:
            neighbour = run.getprevious() if is_before else run.getnext()
            parent = parent_of(run)
            if parent.tag in (*INSERTED, DEL):
                if neighbour is not None:
                    self._cut_after(neighbour if is_before else run)
            elif parent.tag not in (W + "hyperlink", W + "fldSimple") or neighbour is not None:
                return run
            run = parent_of(run)


def _is_strikable(run: Element) -> bool:
    is_text = any(node.tag != RPR for node in run) and not any(node.tag in _NOT_TEXT for node in run)
    is_own = markup.enclosing(run, *DELETED, W + "txbxContent") is None
    return is_own and (is_text or run.find(T) is not None)


def _look(run: Element) -> bytes:
    properties = run.find(RPR)
    return b"" if properties is None else etree.tostring(properties)


def _child_of_paragraph(node: Element) -> Element:
    while (parent := parent_of(node)).tag != P:
        node = parent
    return node
