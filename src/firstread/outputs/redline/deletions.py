"""What a deletion takes with it, so that it leaves no bare number, empty heading, double space or wrong reference."""

from collections.abc import Sequence

from firstread.documents.word.package import Element, W
from firstread.documents.word.reader import WordMap
from firstread.domain.reviews.edit import OMITTED, Splice
from firstread.outputs.redline.layout import Layout, Provision
from firstread.outputs.redline.markup import PPR, P, enclosing, is_blank, next_block


def tidied(word: WordMap, layout: Layout, splices: Sequence[Splice]) -> list[Splice]:
    splices = list(splices)
    touched = {
        provision: None
        for start, end, text in splices
        if not text
        for inner in [layout.at(start), *layout.within(start, end)]
        if inner
        for provision in inner.lineage()
    }
    gone_to = 0
    for provision in sorted(touched, key=lambda each: each.start):
        if provision.start < gone_to:
            continue
        if _is_emptied(word, layout, provision, splices):
            gone_to = provision.end
            splices = sorted([*_sparing(splices, provision.start, provision.end), _removal(word, layout, provision)])
        elif ends := [end for start, end, text in splices if not text and start <= provision.start < end]:
            # What stays keeps its number, and its heading unless that is all that was to go.
            spared = provision.body_start if ends[0] > provision.body_start else provision.heading_start
            splices = _sparing(splices, provision.start, spared)
    return _with_their_spaces(word.text, splices)


def emptied_paragraphs(word: WordMap, splices: Sequence[Splice]) -> list[Element]:
    """Those left with no words, which go with their mark and their automatic number, and the blank line after each."""
    gone = []
    for paragraph in word.paragraphs:
        own = [splice for splice in splices if splice.start <= paragraph.end and paragraph.start <= splice.end]
        if not own or any(splice.text and splice.start >= paragraph.start for splice in own):
            continue
        offsets = (n for piece in word.pieces_in(paragraph.start, paragraph.end) for n in range(piece.start, piece.end))
        if can_go(paragraph.element) and all(word.text[n] in " \t" or _is_struck(n, own) for n in offsets):
            gone.append(paragraph.element)
            if is_blank(after := next_block(paragraph.element)) and can_go(after):
                gone.append(after)
    return gone


def can_go(paragraph: Element) -> bool:
    """Word removes a paragraph by joining it to the next, so there must be one; and a section break must stay."""
    after = next_block(paragraph)
    return after is not None and after.tag in (P, W + "sdt") and paragraph.find(f"{PPR}/{W}sectPr") is None


def _is_emptied(word: WordMap, layout: Layout, provision: Provision, splices: Sequence[Splice]) -> bool:
    own = [splice for splice in splices if splice.start <= provision.end and provision.start <= splice.end]
    if provision.heading_start >= provision.end or any(splice.text for splice in own):
        return False
    for each in layout.within(provision.start, provision.end):
        # A "heading" with nothing under it is the item's own words, and counts like any others.
        own.append(Splice(each.start, each.body_start if each.body_start < each.end else each.number_end, ""))
    return all(not word.text[n].isalnum() or _is_struck(n, own) for n in range(provision.start, provision.end))


def _removal(word: WordMap, layout: Layout, provision: Provision) -> Splice:
    """Its number stays where the others would otherwise show a gap, or shift under the references to them."""
    paragraph = word.pieces_in(provision.start, provision.end)[0].paragraph
    shifts = any(map(layout.is_cited, provision.later)) if provision.is_automatic else bool(provision.later)
    is_fixed = not can_go(paragraph) or enclosing(paragraph, W + "tc") is not None
    if provision.section.number and (shifts or is_fixed or layout.is_cited(provision)):
        return Splice(provision.heading_start, provision.end, OMITTED)
    return Splice(provision.start, provision.end, "")


def _sparing(splices: Sequence[Splice], start: int, end: int) -> list[Splice]:
    """The same splices, deleting nothing from `start` to `end`."""
    kept = []
    for splice in splices:
        if splice.text:
            kept.append(splice)
        else:
            halves = Splice(splice.start, min(splice.end, start), ""), Splice(max(splice.start, end), splice.end, "")
            kept += [half for half in halves if half.start < half.end]
    return kept


def _with_their_spaces(text: str, splices: list[Splice]) -> list[Splice]:
    """A deleted sentence takes one of the two spaces around it."""
    for index, (start, end, new) in enumerate(splices):
        before, after = text[start - 1 : start] or "\n", text[end : end + 1] or "\n"
        if new or not (before.isspace() and after.isspace()):
            continue
        if after == " " and all(later.start > end for later in splices[index + 1 : index + 2]):
            splices[index] = Splice(start, end + 1, "")
        elif before == " " and (index == 0 or splices[index - 1].end < start):
            splices[index] = Splice(start - 1, end, "")
    return splices


def _is_struck(offset: int, splices: Sequence[Splice]) -> bool:
    return any(splice.start <= offset < splice.end for splice in splices)
