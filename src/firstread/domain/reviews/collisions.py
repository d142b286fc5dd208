"""Edits that get in each other's way."""

from collections.abc import Iterable
from itertools import combinations

from firstread.domain.reviews.edit import Edit, Splice


def collisions(edits: Iterable[Edit]) -> tuple[tuple[Edit, Edit], ...]:
    """The pairs that want different things of the same words, each in the order given."""
    return tuple((first, second) for first, second in combinations(edits, 2) if _collide(first, second))


def without_collisions(edits: Iterable[Edit]) -> tuple[list[Edit], list[tuple[Edit, Edit]]]:
    """The edits to write, and each one held back with the one that it gives way to. The earlier edit wins."""
    kept: list[Edit] = []
    held = []
    for edit in edits:
        if winner := next((other for other in kept if _collide(other, edit)), None):
            held.append((edit, winner))
        else:
            kept.append(edit)
    return kept, held


def merged_splices(edits: Iterable[Edit]) -> list[Splice]:
    """The changes of edits that don't collide, in order. What two of them ask for is done once."""
    merged: list[Splice] = []
    for splice in sorted({splice for edit in edits for splice in edit.splices}):
        if merged and (splice.start < merged[-1].end or splice.start == splice.end == merged[-1].end):
            start, end, text = merged[-1]
            added = "" if splice.text.strip() in text else splice.text.strip()
            merged[-1] = Splice(start, max(end, splice.end), f"{text} {added}" if text and added else text or added)
        else:
            merged.append(splice)
    return merged


def _collide(first: Edit, second: Edit) -> bool:
    if first.end < second.start or second.end < first.start or (first.is_by_the_sentence and second.is_by_the_sentence):
        return False
    return any(_clash(a, b) for a in first.splices for b in second.splices)


def _clash(a: Splice, b: Splice) -> bool:
    if a == b or not (a.text or b.text):  # the same change twice, or two deletions, agree
        return False
    if a.start == a.end or b.start == b.end:  # added words need the words beside them to stay
        return a.start <= b.end and b.start <= a.end
    return a.start < b.end and b.start < a.end
