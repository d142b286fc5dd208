"""A mail's attachments, which are reviewed, and its words, which are only shown."""

from pathlib import PureWindowsPath

from firstread.documents.refusal import Refusal, naming
from firstread.documents.wrappers.containers import is_litter
from firstread.domain.document import File
from firstread.workflow.notices.wording import one_line


def of(data: bytes) -> tuple[list[File], str]:
    """Raises Unreadable."""
    from firstread.documents.mail.reader import parts_of

    with naming("The mail"):
        attachments, body = parts_of(data)
    return [File(name=_plain(name), data=content) for name, content in attachments if not is_litter(name)], _text(body)


def _text(body: bytes) -> str:
    from firstread.documents.text.reader import read_text

    try:
        return "\n\n".join(paragraph.text for paragraph in read_text(body).paragraphs)
    except Refusal as refusal:
        return f"[The mail's own text {refusal.cause}.]"


def _plain(name: str) -> str:
    """A safe file name, since the sender chose it."""
    base = PureWindowsPath(f"./{one_line(name)}")
    return f"{base.stem[:150]}{base.suffix[:20]}" if base.name.strip(". ") else "attachment"
