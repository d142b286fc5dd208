"""The cover note: an e-mail to the other side, unsent, with the marked-up files attached."""

import hashlib
import re
from collections.abc import Sequence
from datetime import datetime
from email.message import EmailMessage
from email.policy import SMTP

from firstread.domain.document import Document, File
from firstread.domain.edit import Edit
from firstread.outputs import words
from firstread.outputs.memo.passages import abridged
from firstread.outputs.render import filled

_TYPES = {
    "docx": "vnd.openxmlformats-officedocument.wordprocessingml.document",
    "docm": "vnd.ms-word.document.macroEnabled.12",
    "pdf": "pdf",
}
_DONE = {
    "replace": "We have amended the wording.",
    "delete": "We have struck out a passage.",
    "insert": "We have proposed wording.",
    "comment": "We would like to discuss this clause.",
}
_SHORT = 8  # words: a change of no more is spelled out
_LONG = 35  # words: of a longer comment the note gives the first sentence, and the attachment has the rest
_SENTENCE_END = re.compile(r"(?<=[a-z)][.?!]) (?=[A-Z])")


def cover_note(title: str, document: Document, edits: Sequence[Edit], files: Sequence[File], at: datetime) -> bytes:
    """It takes edits, never findings, so nothing internal is within its reach.

    They stay in the order of the contract, since worst first would tell the other side what matters most to us.
    """
    clauses: dict[str, list[Edit]] = {}
    for edit in edits:
        clauses.setdefault(_where(document, edit), []).append(edit)
    requests = [(where, " ".join(dict.fromkeys(map(_what, own)))) for where, own in clauses.items()]
    body = filled("cover_note.txt", requests=requests, files=words.series(file.name for file in files))
    note = EmailMessage(SMTP)
    note["Subject"] = f"{title}: our comments"
    note["Date"] = at
    note["X-Unsent"] = "1"  # Outlook then opens it as a draft
    note.set_content(body, cte="quoted-printable")
    for file in files:
        note.add_attachment(file.data, "application", _TYPES[file.name.rpartition(".")[2]], filename=file.name)
    note.set_boundary(f"=_{hashlib.sha256(body.encode()).hexdigest()[:32]}")  # or it would be drawn at random
    return note.as_bytes()


def _where(document: Document, edit: Edit) -> str:
    if edit.kind == "insert":
        return f"New clause: {edit.heading.rstrip('. ')}" if edit.heading else "New wording"
    quote = document.quote(edit.start, edit.end)
    if not quote.section:
        return f"Page {quote.page}" if quote.page else f"“{abridged(quote.text, _SHORT)}”"
    section, heading = quote.but(page=None).citation, _heading(document, edit.start)
    return f"{section} ({heading})" if heading and heading.lower() not in section.lower() else section


def _heading(document: Document, offset: int) -> str | None:
    """Its clause's own, or that of the nearest clause that holds it."""
    level = None
    for section in reversed([each for each in document.sections if each.start <= offset]):
        if level is None or section.level < level:
            if heading := " ".join((section.heading or "").split()).strip(".:"):
                return heading.capitalize() if heading.isupper() else heading
            level = section.level
    return None


def _what(edit: Edit) -> str:
    comment = " ".join((edit.comment or "").split())
    why = words.sentence(_SENTENCE_END.split(comment)[0] if len(comment.split()) > _LONG else comment)
    return " ".join(filter(None, [_swap(edit), comment and why])) or _DONE[edit.kind]


def _swap(edit: Edit) -> str | None:
    """A changed figure or name, with the word that follows it: "ninety (90) days"."""
    pieces = [piece for piece in edit.diff if piece.kind != "same"]
    if [piece.kind for piece in pieces] != ["removed", "added"] or edit.words_changed > _SHORT:
        return None
    following = re.match(r" \w{3,}|", edit.diff[-1].text if edit.diff[-1].kind == "same" else "")
    old, new = (" ".join(piece.text.split()) + (following[0] if following else "") for piece in pieces)
    is_whole = all(each.count("(") == each.count(")") for each in (old, new))
    return f"We have changed “{old}” to “{new}”." if is_whole else None
