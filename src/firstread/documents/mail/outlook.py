"""A message that Outlook keeps as numbered properties, as an ordinary e-mail. See [MS-OXPROPS]."""

from collections.abc import Iterable, Mapping
from email.message import EmailMessage, MIMEPart
from itertools import islice
from mimetypes import guess_type
from typing import Any

from firstread.documents.limits import (
    MAX_MEMBERS,
    MEGABYTE,
    check_markup,
    check_members,
)
from firstread.documents.refusal import DAMAGED, UNKNOWN_ENCODING, Refusal
from firstread.documents.text.characters import one_line
from firstread.documents.text.decoding import decoded

Properties = Mapping[int, bytes | str]

BODY, CONTENT, SHORT_NAME = 0x1000, 0x3701, 0x3704
_RICH_BODY, _HTML_BODY = 0x1009, 0x1013
_NAME, _TITLE, _TYPE, _CONTENT_ID = 0x3707, 0x3001, 0x370E, 0x3712
WANTED = (BODY, _RICH_BODY, _HTML_BODY, CONTENT, _NAME, SHORT_NAME, _TITLE, _TYPE, _CONTENT_ID)
UNICODE = 0x001F  # a property's type
_LARGEST_RICH_BODY = 5 * MEGABYTE  # it unpacks to at most eight times as much


class Attached(MIMEPart):
    """A file that is already decoded. Encoding it for the mail library would take several times its size."""

    def __init__(self, name: str, data: bytes, kind: str = "") -> None:
        super().__init__()
        self._name, self._data, self._kind = name, data, kind or guess_type(name)[0] or "application/octet-stream"

    def get_payload(self, *args: Any, **options: Any) -> Any:
        return self._data

    def get_filename(self, failobj: Any = None) -> Any:
        return self._name

    def get_content_type(self) -> str:
        return self._kind

    def is_attachment(self) -> bool:
        return True


def value_of(kind: int, data: bytes) -> bytes | str:
    return data.decode("utf-16-le", "replace") if kind == UNICODE else data


def message_of(properties: Properties, attachments: Iterable[MIMEPart]) -> EmailMessage:
    parts = list(islice(attachments, MAX_MEMBERS + 1))
    check_members(len(parts))
    message, body = EmailMessage(), MIMEPart()
    subtype, words = _body(properties)
    body.set_content(words.encode(errors="replace"), "text", subtype, params={"charset": "utf-8"})
    message["Content-Type"] = "multipart/mixed"
    message.set_payload([])
    for part in [body, *parts] if words.strip() else parts:
        message.attach(part)  # type: ignore[arg-type]
    return message


def attachment_of(properties: Properties) -> MIMEPart:
    """An attachment that is only a link has no content, and is later refused as empty."""
    name = next(filter(None, (one_line(_text(properties, each)) for each in (_NAME, SHORT_NAME, _TITLE))), "")
    content = properties.get(CONTENT, b"")
    part = Attached(name, content if isinstance(content, bytes) else b"", one_line(_text(properties, _TYPE)).lower())
    if _CONTENT_ID in properties:
        part["Content-ID"] = "<inline>"
    return part


def _body(properties: Properties) -> tuple[str, str]:
    """The richest form, since only that shows what is struck out."""
    if html := _text(properties, _HTML_BODY):
        return "html", html
    rich = properties.get(_RICH_BODY)
    if isinstance(rich, bytes) and (len(rich) <= _LARGEST_RICH_BODY or BODY not in properties):
        return "plain", _rich_text(rich)
    return "plain", _text(properties, BODY)


def _rich_text(packed: bytes) -> str:
    from compressed_rtf import decompress

    from firstread.documents.conversion.rtf.reader import from_rtf
    from firstread.documents.word.reader import WordMap

    check_markup(8 * len(packed), 0)
    try:
        rich = decompress(packed)
    except Exception:  # it raises nothing more exact
        raise Refusal(DAMAGED) from None
    return WordMap(from_rtf(rich)).text.replace("\n", "\n\n")


def _text(properties: Properties, number: int) -> str:
    value = properties.get(number, "")
    if isinstance(value, bytes):
        check_markup(len(value), 0)
        if (text := decoded(value.rstrip(b"\0"))) is None:
            raise Refusal(UNKNOWN_ENCODING)
        return text
    return value.rstrip("\0")
