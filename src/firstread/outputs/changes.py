"""The table of requested changes, for a contract that can't carry tracked changes. The other side reads it."""

from collections.abc import Sequence

from firstread.domain.document import Document
from firstread.domain.reviews.edit import Edit
from firstread.outputs import words
from firstread.outputs.memo.passages import comment_on, marked_up, place
from firstread.outputs.outline import Outline, Run, paragraph, table, text

ASKS = {"replace": "Change", "delete": "Delete", "insert": "Add", "comment": "Comment"}


def changes(name: str, document: Document, edits: Sequence[Edit]) -> Outline:
    """It takes edits, never findings, so nothing internal is within its reach."""
    rows = (
        (
            str(number),
            text(Run(ASKS[edit.kind], "strong"), "\n", place(document, edit)),
            marked_up(edit),
            comment_on(edit),
        )
        for number, edit in enumerate(edits, 1)
    )
    key = paragraph(
        f"{words.count(len(edits), 'request')}, in the order of the contract. Words to go are ",
        Run("struck through", "removed"),
        " and words to add are ",
        Run("underlined", "added"),
        ".",
    )
    blocks = [key, *table({"No.": 6, "Where": 16, "Wording": 54, "Comment": 24}, rows)]
    return Outline("Requested changes", name, "Draft, subject to contract.", blocks)
