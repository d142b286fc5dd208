"""What changed between two drafts, paragraph by paragraph, whether or not it was tracked."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from firstread.contract.compare.alignment import ParagraphPair, aligned
from firstread.contract.compare.ours import OurEdits
from firstread.contract.compare.outcomes import outcomes_of
from firstread.contract.compare.paragraphs import ComparedParagraph, normalised, paragraphs
from firstread.domain.document import Document, Quote, Span
from firstread.domain.reviews.comparison import Change, Comparison, OpenChange
from firstread.domain.reviews.edit import Edit, diff


def compare(
    before: Document,
    after: Document,
    asked: Sequence[Edit] = (),
    tracked: Sequence[Span] | None = None,
    open_changes: Sequence[OpenChange] = (),
) -> Comparison:
    """New clause numbers are no change, nor are cross-references that follow them."""
    pairs = aligned(paragraphs(before), paragraphs(after), len(after.text))
    renumbered = {each for pair in pairs if pair.before and pair.after for each in _numbers(pair.before, pair.after)}
    changed = [pair for pair in pairs if pair.moved or _differs(pair, renumbered)]
    ours = OurEdits(before, after, asked)
    gone = [before.quote(pair.before.start, pair.before.end) for pair in changed if pair.before and not pair.after]
    changes = tuple(_change(before, after, pair, tracked, ours, gone if asked else ()) for pair in changed)
    return Comparison(changes=changes, edits=outcomes_of(after, changes, asked, open_changes))


def likeness(a: Document, b: Document) -> float:
    """From 0 to 1: the share of three-word runs that they have in common."""
    runs = [
        set(zip(words, words[1:], words[2:], strict=False))
        for words in (re.findall(r"[^\W\d]+", each.text.lower()) for each in (a, b))
    ]
    return 2 * len(runs[0] & runs[1]) / (len(runs[0]) + len(runs[1]) or 1)


def _differs(pair: ParagraphPair, renumbered: set[tuple[str, str]]) -> bool:
    if not (pair.before and pair.after) or pair.before.words != pair.after.words:
        return True
    if pair.before.label != pair.after.label and not (pair.before.number or pair.after.number):
        return True
    references = zip(pair.before.references, pair.after.references, strict=True)
    return not all(_is_same_target(old, new, renumbered) for old, new in references)


def _numbers(old: ComparedParagraph, new: ComparedParagraph) -> Iterator[tuple[str, str]]:
    """A paragraph's old and new number, and those of the clauses that it stands in."""
    before, after = ([*accumulate(re.findall(r"[.(]?\w+\)?", each.number or each.label))] for each in (old, new))
    if len(before) != len(after):
        before, after = before[-1:], after[-1:]
    return zip(before, after, strict=False)


def _is_same_target(old: str, new: str, renumbered: set[tuple[str, str]]) -> bool:
    if old == new or (old, new) in renumbered:
        return True
    # "9.2(a)" may name an item that runs on inside paragraph 9.2.
    (old_parent, old_item), (new_parent, new_item) = (
        re.split(r"(?=[.(]\w+\)?$)|$", each, maxsplit=1) for each in (old, new)
    )
    return bool(old_item) and old_item == new_item and _is_same_target(old_parent, new_parent, renumbered)


def _change(
    before: Document,
    after: Document,
    pair: ParagraphPair,
    tracked: Sequence[Span] | None,
    ours: OurEdits,
    gone: Sequence[Quote],
) -> Change:
    old = before.quote(pair.before.start, pair.before.end) if pair.before else None
    new = after.quote(pair.after.start, pair.after.end) if pair.after else None
    is_move = pair.moved and old is not None and new is not None and normalised(old.text) == normalised(new.text)
    is_ours, marked = not pair.moved and ours.explain(old, new, gone), None
    if tracked is not None:
        # Where they accepted our words and changed others, only the others needed a mark.
        bases = [old, old.but(text=ours.rebased(old, new))] if old and new else [old]
        marked = any(
            all(_is_marked(after.text, tracked, *place) for place in _places(pair, base, new, after.text))
            for base in bases
        )
    marked = None if is_ours else marked
    kind = "moved" if is_move else "changed" if old and new else "added" if new else "removed"
    return Change.model_validate({"kind": kind, "before": old, "after": new, "tracked": marked, "ours": is_ours})


def _places(pair: ParagraphPair, old: Quote | None, new: Quote | None, text: str) -> Iterator[tuple[int, int]]:
    """Where in the later text words came in; and, as empty spans, where they went out."""
    if new is None:
        line = text.rfind("\n", 0, pair.at) + 1 if pair.at < len(text) else pair.at
        yield line, line
    elif old is None or pair.moved:
        yield new.start, new.end
    else:
        at, pieces = new.start, diff(old.text, new.text)
        for piece, following in zip(pieces, [*pieces[1:], None], strict=True):
            if piece.kind == "added" or (piece.kind == "removed" and not (following and following.kind == "added")):
                yield at, at + len(piece.text) * (piece.kind == "added")
            at += len(piece.text) * (piece.kind != "removed")


def _is_marked(text: str, tracked: Sequence[Span], start: int, end: int) -> bool:
    """Each new word must be touched by a mark, so that a tracked change can't give cover to one beside it."""
    first = max(bisect_left(tracked, start, key=lambda span: span.end) - 2, 0)
    near = tracked[first : bisect_left(tracked, end + 3, key=lambda span: span.start)]
    if start == end:
        return any(span.start - 2 <= start <= span.end + 2 for span in near)
    words = [word.span() for word in re.compile(r"\S+").finditer(text, start, end)]
    unmarked = [
        text[a:b] for a, b in words if not any((span.start < b and a < span.end) or a < span.start < b for span in near)
    ]
    return not unmarked or (len(unmarked) < len(words) and set(unmarked) <= {"and", "of", "the", "to", "or", "a"})
