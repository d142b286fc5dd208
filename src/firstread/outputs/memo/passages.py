"""An edit as a reader sees it on paper: where it is, and the passage marked up."""

import re
from collections.abc import Sequence

from firstread.domain.document import Document, Quote
from firstread.domain.reviews.edit import DiffPiece, Edit
from firstread.outputs import words
from firstread.outputs.outline import Run, Text, text

IN_A_ROW = 32  # words of the contract, or of a new clause, that a row of a table shows
SPELLED_OUT = 8  # words, of a change
_SENTENCE_END = re.compile(r"(?<=[a-z)][.?!]) (?=[A-Z])")


def place(document: Document, edit: Edit) -> str:
    if edit.kind != "insert":
        return document.quote(edit.start, edit.end).citation
    before = document.quote(max(edit.start - 1, 0), edit.start).citation
    return f"after {before}" if before else ""


def excerpt(quote: Quote) -> Text:
    return text(Run(f"“{abridged(quote.text, IN_A_ROW)}”", "quoted"), cited(words.citations([quote])))


def cited(where: str) -> Run | None:
    return Run(f" ({where})", "muted") if where else None


def marked_up(edit: Edit) -> Text:
    heading = Run(f"{edit.heading.rstrip('. ')}. ", "added") if edit.heading else None
    return text(heading, runs(edit.diff))


def runs(pieces: Sequence[DiffPiece]) -> Text:
    return [Run(piece.text, "plain" if piece.kind == "same" else piece.kind) for piece in pieces]


def comment_on(edit: Edit) -> str | None:
    """The only words of ours, apart from the edit's own, that the other side may read."""
    return edit.comment or ("We would like to discuss this clause." if edit.kind == "comment" else None)


def gist(comment: str) -> str:
    """Its first sentence, which gives our reason. What follows is the request, which the marked-up copy has."""
    return words.sentence(_SENTENCE_END.split(" ".join(comment.split()), maxsplit=1)[0])


def request(edit: Edit) -> str:
    """The edit in words, for a comment that has to stand in for tracked changes."""
    changed = [piece for piece in edit.diff if piece.kind != "same"]
    if edit.kind == "insert":
        asked = f"Please add after this: “{''.join(run.text for run in marked_up(edit))}”"
    elif edit.kind == "comment":
        asked = f"On “{abridged(edit.old)}”:" if edit.old else ""
    elif edit.is_by_the_sentence and changed[0].kind == "added":
        asked = f"Please add after this: “{edit.splices[0].text.strip()}”"
    elif len(edit.splices) == 1 and changed[0].kind == "removed":
        old, *new = (piece.text.strip() for piece in changed)
        asked = f"Please change “{abridged(old)}” to “{new[0]}”." if new else f"Please delete: “{abridged(old)}”"
    else:
        asked = f"Please change “{abridged(edit.old)}” to read: “{edit.new}”"
    return "\n".join(filter(None, [asked, comment_on(edit)]))


def swapped(edit: Edit) -> str | None:
    """A short change, spelled out. A number takes the word that follows it: "ninety (90) days"."""
    pieces = [piece for piece in edit.diff if piece.kind != "same"]
    if [piece.kind for piece in pieces] != ["removed", "added"] or edit.words_changed > SPELLED_OUT:
        return None
    rest = edit.diff[-1].text if edit.diff[-1].kind == "same" else ""
    unit = re.match(r" \w{3,}", rest) if re.search(r"\d\)?$", pieces[0].text) else None
    old, new = (" ".join(piece.text.split()) + (unit[0] if unit else "") for piece in pieces)
    is_whole = all(each.count("(") == each.count(")") for each in (old, new))
    return f"“{old}” to “{new}”" if is_whole else None


def abridged(passage: str, most: int = 16) -> str:
    """Its start and its end, if it has more words than `most`."""
    parts, kept = passage.split(), most // 2 - 1
    return " ".join(parts if len(parts) <= most else [*parts[:kept], "…", *parts[-kept:]])


def in_brief(pieces: Sequence[DiffPiece], around: int = 6) -> list[DiffPiece]:
    """Every changed word, and a few on each side."""
    shown = []
    for index, piece in enumerate(pieces):
        parts = piece.text.split(" ")
        head = parts[: around + 1] if index or len(pieces) == 1 else []
        tail = parts[-around - 1 :] if index < len(pieces) - 1 else []
        is_long = piece.kind == "same" and len(parts) > len(head) + len(tail) + around
        shown.append(piece._replace(text=" ".join([*head, "…", *tail])) if is_long else piece)
    return shown
