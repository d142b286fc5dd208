"""The cover note: an e-mail to the other side, unsent, with the marked-up files attached."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from email.message import EmailMessage
from email.policy import SMTP

from firstread.contract.nearby import lineage
from firstread.domain.document import Document, File
from firstread.domain.reviews.edit import Edit
from firstread.outputs import words
from firstread.outputs.memo.passages import abridged, comment_on, gist, swapped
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
}
_CITED = 8  # words, of a passage that has no number or page


def cover_note(document: Document, edits: Sequence[Edit], files: Sequence[File], at: datetime) -> bytes:
    """It takes edits, never findings, so nothing internal is within its reach.

    They stay in the order of the contract, since worst first would tell the other side what matters most to us.
    """
    requests = _requests(document, edits)
    body = filled("cover_note.txt", requests=requests, files=words.series(file.name for file in files))
    note = EmailMessage(SMTP)
    note["Subject"] = f"{document.parts[0].file}: our comments"
    note["Date"] = at
    note["X-Unsent"] = "1"  # Outlook then opens it as a draft
    note.set_content(body, cte="quoted-printable")
    for file in files:
        note.add_attachment(file.data, "application", _TYPES[file.name.rpartition(".")[2]], filename=file.name)
    note.set_boundary(f"=_{hashlib.sha256(body.encode()).hexdigest()[:32]}")  # or it would be drawn at random
    return note.as_bytes()


def _requests(document: Document, edits: Sequence[Edit]) -> list[tuple[str, str]]:
    """One for each clause that we change, and one for all the new clauses that have the same reason."""
    reasons = {edit.rule: gist(edit.comment) for edit in reversed(edits) if edit.comment}
    groups: dict[str, list[Edit]] = {}
    for edit in edits:
        is_shared = edit.kind == "insert" and edit.heading and edit.rule in reasons
        groups.setdefault(reasons[edit.rule] if is_shared else _where(document, edit), []).append(edit)
    return [(_where(document, *own), "\n".join(_asked(own, reasons))) for own in groups.values()]


def _where(document: Document, edit: Edit, *others: Edit) -> str:
    if edit.kind == "insert":
        headings = dict.fromkeys(each.heading.rstrip(". ") for each in (edit, *others) if each.heading)
        return f"New clause{'s' * (len(headings) > 1)}: {'; '.join(headings)}" if headings else "New wording"
    if edit.kind == "comment" and "\n" not in document.text[: edit.start].lstrip():  # it hangs on the title
        return "General"
    quote = document.quote(edit.start, edit.end)
    if not quote.section:
        return f"Page {quote.page}" if quote.page else f"“{abridged(quote.text, _CITED)}”"
    section, heading = words.citations([quote.but(page=None)]), _heading(document, edit.start)
    return f"{section} ({heading})" if heading and heading.lower() not in section.lower() else section


def _heading(document: Document, offset: int) -> str | None:
    """Its clause's own, or that of the nearest clause that holds it."""
    headings = (" ".join((each.heading or "").split()).strip(".:") for each in lineage(document, offset))
    return next((heading.capitalize() if heading.isupper() else heading for heading in headings if heading), None)


def _asked(edits: Sequence[Edit], reasons: Mapping[str, str]) -> Iterable[str]:
    """A line for each point: what was done, and why. Of a rule's several edits only one has its comment."""
    lines = []
    for rule in dict.fromkeys(edit.rule for edit in edits):
        own, reason = [edit for edit in edits if edit.rule == rule], reasons.get(rule)
        worded = [edit for edit in own if edit.kind != "delete"] or own  # new wording stands for all that it replaces
        done = (_done(edit) for edit in worded if edit.kind != "insert" or not reason)
        is_told = all(edit.kind == "comment" for edit in own)
        lines.append(" ".join(dict.fromkeys([*done, *([reason] if reason and not is_told else [])])))
    return dict.fromkeys(lines)


def _done(edit: Edit) -> str:
    if edit.kind == "comment":  # nothing is marked up, so it is given whole
        return " ".join((comment_on(edit) or "").split())
    if edit.kind == "replace" and edit.is_by_the_sentence and edit.new.endswith("."):
        return f"We {'propose instead' if edit.whole else 'have added'}: “{edit.splices[0].text.strip()}”"
    return f"We have changed {swap}." if (swap := swapped(edit)) else _DONE[edit.kind]
