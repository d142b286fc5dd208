"""What things are called on the pages alone. The words that they share with the memo are in `outputs.words`."""

from collections.abc import Mapping
from datetime import timedelta

from firstread.outputs.audiences import audience
from firstread.outputs.words import count

_SIDES = ("customer", "vendor", "discloser", "recipient", "employer", "employee", "landlord", "tenant")
CHOSEN = {
    "accept": "Accepted",
    "reject": "Rejected the edit",
    "reword": "Changed the wording",
    "fallback": "Fell back",
    "settle": "Settled",
    "delete": "Deleted the passage",
    "clear": "Made no choice",
    "remove": "Removed the finding",
}
STEPS = {
    "read": "Read the file",
    "classify": "Told what kind of contract it is",
    "extract": "Found the clauses",
    "verify": "Checked the quotes",
    "assess": "Judged it against the playbook",
    "collect": "Gathered the model's verdicts",
    "deep_review": "Followed definitions and carve-outs",
    "gate": "Waited for a reviewer",
    "revise": "Revised",
    "hand_off": "Handed it to a person",
    "publish": "Wrote the results",
}
_AUDIENCES = {"other_side": "For the other side", "legal": "For Legal only", "business": "For the business"}
_OUTPUTS = {
    "redline": "Redline (Word)",
    "annotated_pdf": "Annotated PDF",
    "changes": "Table of changes (Word)",
    "cover_note": "Cover note (e-mail draft)",
    "memo_docx": "Memo (Word)",
    "memo": "Memo (HTML)",
    "json": "Data (JSON)",
    "business_summary_docx": "Plain summary (Word)",
    "business_summary": "Plain summary (HTML)",
    "xlsx": "Register (Excel)",
    "csv": "Register (CSV)",
    "summary": "Summary (HTML)",
    "calendar": "Calendar (.ics)",
}


def duration(time: timedelta) -> str:
    minutes = int(time.total_seconds() // 60)
    if minutes < 1:
        return "under a minute"
    if minutes < 60:
        return count(minutes, "minute")
    return count(minutes // 60, "hour") if minutes < 48 * 60 else count(time.days, "day")


def sides(current: str | None = None) -> list[tuple[str, str]]:
    return [(side, side.capitalize()) for side in dict.fromkeys([*_SIDES, *filter(None, [current])])]


def outputs(keys: Mapping[str, str]) -> list[tuple[str, str]]:
    """The most wanted first. A deal's outputs, one for each of its files, go by their file names."""

    def rank(name: str) -> int:
        return next((index for index, known in enumerate(_OUTPUTS) if name.startswith(known)), len(_OUTPUTS))

    return [(name, _OUTPUTS.get(name) or keys[name].rpartition("/")[2]) for name in sorted(keys, key=rank)]


def by_audience(files: list[tuple[str, str]]) -> list[tuple[str, list[tuple[str, str]]]]:
    """A memo that is sent with the redline gives away our fallbacks."""
    groups = ((caption, [file for file in files if audience(file[0]) == name]) for name, caption in _AUDIENCES.items())
    return [(caption, group) for caption, group in groups if group]
