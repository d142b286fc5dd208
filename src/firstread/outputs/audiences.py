"""Who may read each file of a finished review."""

from typing import Literal

Audience = Literal["other_side", "business", "legal"]

_AUDIENCES: dict[str, Audience] = {
    "cover_note": "other_side",
    "redline": "other_side",
    "annotated_pdf": "other_side",
    "changes": "other_side",
    "business_summary": "business",
    "business_summary_docx": "business",
}


def audience(key: str) -> Audience:
    """By its key in `outputs`, where a deal's later files are `redline_2` and so on. The rest stay in legal."""
    return _AUDIENCES.get(key.rstrip("_0123456789"), "legal")
