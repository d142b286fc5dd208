"""The other side's own Word file, with our edits as tracked changes and comments."""

from collections.abc import Iterator, Sequence, Set
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from firstread.documents.text.characters import plain
from firstread.documents.word.package import Package
from firstread.documents.word.reader import WordMap
from firstread.domain.document import Section
from firstread.domain.reviews.collisions import merged_splices
from firstread.domain.reviews.edit import Edit, Splice
from firstread.outputs.memo.passages import comment_on, request
from firstread.outputs.package import serialised, unzipped, zipped
from firstread.outputs.redline.check import FailedCheck, check
from firstread.outputs.redline.comments import Comments
from firstread.outputs.redline.deletions import emptied_paragraphs, tidied
from firstread.outputs.redline.drafting import Drafter, NewClause
from firstread.outputs.redline.insertions import Inserter
from firstread.outputs.redline.layout import Layout
from firstread.outputs.redline.markup import NoSafeEdit, Pen, run_of
from firstread.outputs.redline.obstacles import check_splice, is_in_reach
from firstread.outputs.redline.runs import Runs


class Redline(NamedTuple):
    data: bytes
    commented: dict[Edit, str]  # edits that are asked for in a comment, with why they could not be tracked
    moved: dict[Edit, int]  # new clauses that follow another offset than their own


def redline(data: bytes, sections: Sequence[Section], edits: Sequence[Edit], author: str, at: datetime) -> Redline:
    """Offsets are into this file's own text, and no edits collide. Raises FailedCheck rather than give a bad file."""
    written, proof = _written(data, sections, edits, author, at)
    check(data, written.data, *proof)  # only now that the first tree is freed: each takes ten times its XML's size
    return written


def _written(
    data: bytes, sections: Sequence[Section], edits: Sequence[Edit], author: str, at: datetime
) -> tuple[Redline, tuple[Set[str], Set[str], str]]:
    """With the parts that were edited, the ids of our revisions, and the text that is intended."""
    word = WordMap(data)
    if any(word.text[edit.start : edit.end] != edit.old for edit in edits if edit.splices):
        raise FailedCheck("the file no longer reads as it did when it was reviewed")
    comments = Comments(Package(data))
    pen = Pen(author, at, [*word.parts.values(), comments.root])
    layout, runs = Layout(word, sections), Runs(word, pen)
    clauses, commented = _plan(word, Drafter(word, layout, runs), edits)
    splices = tidied(word, layout, merged_splices(edit for edit in edits if edit not in commented))
    intended = _intended(word, splices, list(clauses.values()))
    emptied = emptied_paragraphs(word, splices)

    for edit in edits:
        if edit not in clauses and (edit in commented or comment_on(edit)):
            start, end = _commentable(word, edit)
            speaks_for_itself = edit not in commented and edit.start <= start < edit.end
            text = comment_on(edit) if speaks_for_itself else None
            comments.add(pen, text or request(edit), *runs.around(start, end))
    for splice in splices:
        _track(word, runs, splice)
    for paragraph in emptied:
        runs.strike_paragraph(paragraph)
        comments.move_on(paragraph)
    inserter = Inserter(runs, pen)
    for edit, clause in clauses.items():
        wording = inserter.insert(clause)
        if edit.comment:
            comments.add(pen, edit.comment, wording, wording)
    inserter.finish()

    edited = {word.main} | {piece.part for edit in edits for piece in word.pieces_in(edit.start - 1, edit.end + 1)}
    parts = {name: word.parts[name] for name in sorted(edited)} | comments.changed_parts()
    written = zipped(unzipped(data) | {name: serialised(root) for name, root in parts.items()})
    moved = {edit: clause.after for edit, clause in clauses.items() if clause.after != edit.start}
    return Redline(written, commented, moved), (edited, pen.ours, intended)


def _plan(word: WordMap, drafter: Drafter, edits: Sequence[Edit]) -> tuple[dict[Edit, NewClause], dict[Edit, str]]:
    """Before anything is touched, since an edit is made whole or not at all."""
    clauses, commented = {}, {}
    for edit in edits:
        try:
            if edit.kind == "insert":
                clauses[edit] = drafter.draft(edit)
            for splice in edit.splices:
                check_splice(word, splice)
        except NoSafeEdit as obstacle:
            commented[edit] = str(obstacle)
    return dict(sorted(clauses.items(), key=lambda item: item[1].order)), commented


def _track(word: WordMap, runs: Runs, splice: Splice) -> None:
    """Each paragraph's share is struck apart, and the new words follow the first."""
    start, end, text = splice
    pieces = word.pieces_in(start, end) if start < end else []
    added = [run_of(text, runs.usual(start, end) if pieces else runs.usual(start - 1, end + 1))] if text else []
    if not pieces and added:
        runs.add(start if word.pieces_in(start - 1, start + 1) else end, added)
    for share in [list(group) for _, group in groupby(pieces, lambda piece: piece.paragraph)]:
        last = runs.strike(max(start, share[0].start), min(end, share[-1].end))
        if added:
            runs.add_after(last, added)
            added = []


def _commentable(word: WordMap, edit: Edit) -> tuple[int, int]:
    """The edit's passage or, where Word allows no comment, the nearest words that can bear one."""
    pieces = [piece for piece in word.pieces_in(edit.start, edit.end) if is_in_reach(piece)]
    pieces = [piece for piece in pieces if piece.part == pieces[0].part]
    if pieces and edit.start < edit.end:
        return max(edit.start, pieces[0].start), min(edit.end, pieces[-1].end)
    nearest = min(filter(is_in_reach, word.pieces), key=lambda piece: abs(piece.end - edit.start))
    return nearest.start, nearest.end


def _intended(word: WordMap, splices: Sequence[Splice], clauses: Sequence[NewClause]) -> str:
    additions = [Splice(c.after, c.after, "".join(stretch.text for stretch in c.stretches)) for c in clauses]

    def stretches() -> Iterator[str]:
        done = 0
        for start, end, text in [*sorted([*splices, *additions], key=lambda s: s[:2]), Splice(len(word.text), 0, "")]:
            for piece in word.pieces_in(done, start) if done < start else ():
                yield word.text[max(done, piece.start) : min(start, piece.end)]
            yield text
            done = max(done, end)

    return "".join(plain("".join(stretches())).split())
