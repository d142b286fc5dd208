"""The bundle in which Outlook sends a message and its attachments (winmail.dat). See [MS-OXTNEF]."""

from collections.abc import Iterator
from email.message import EmailMessage, MIMEPart
from itertools import count

from firstread.documents.limits import (
    MAX_PROPERTIES,
    check_count,
    check_members,
    check_nesting,
)
from firstread.documents.mail.outlook import BODY, CONTENT, SHORT_NAME, WANTED, attachment_of, message_of, value_of
from firstread.documents.refusal import DAMAGED, Refusal

SIGNATURE = b"\x78\x9f\x3e\x22"

_OF_THE_MESSAGE, _NEXT_ATTACHMENT = 1, 0x9002
_LISTS = (0x9003, 0x9005)  # of the message's properties, and an attachment's
_ATTRIBUTES = {0x800C: BODY, 0x800F: CONTENT, 0x8010: SHORT_NAME}
_FIXED_SIZES = {1: 4, 2: 4, 3: 4, 4: 4, 5: 8, 6: 8, 7: 8, 10: 4, 11: 4, 20: 8, 64: 8, 72: 16}  # by type, with padding
_OBJECT, _SEVERAL, _NAMED, _GUID = 0x000D, 0x1000, 0x8000, 16
_SMALLEST_ATTRIBUTE = 11  # bytes
_FIELDS_A_PROPERTY = 5


class _Bytes:
    def __init__(self, data: memoryview, counter: Iterator[int]) -> None:
        self.rest, self.counter = data, counter

    def take(self, size: int, *, padded: bool = False) -> memoryview:
        if size > len(self.rest):
            raise Refusal(DAMAGED)
        check_count(next(self.counter) // _FIELDS_A_PROPERTY, MAX_PROPERTIES, "properties")
        taken, self.rest = self.rest[:size], self.rest[size + (-size % 4 if padded else 0) :]
        return taken

    def number(self, size: int = 4) -> int:
        return int.from_bytes(self.take(size), "little")


def from_winmail(data: bytes) -> EmailMessage:
    return _message(_Bytes(memoryview(data), count()), 0)


def _message(file: _Bytes, depth: int) -> EmailMessage:
    check_nesting(depth)
    own: dict[int, bytes | str] = {}
    attachments: list[dict[int, bytes | str]] = []
    file.take(len(SIGNATURE) + 2)
    while len(file.rest) >= _SMALLEST_ATTRIBUTE:  # some senders add a line end
        level, name = file.number(1), file.number() & 0xFFFF
        value = file.take(file.number())
        file.take(2)  # a checksum, which some senders get wrong
        if name == _NEXT_ATTACHMENT:
            attachments.append({})
            check_members(len(attachments))
        holder = own if level == _OF_THE_MESSAGE or not attachments else attachments[-1]
        if name in _LISTS:
            holder.update(_properties(_Bytes(value, file.counter)))
        elif name in _ATTRIBUTES:
            holder.setdefault(_ATTRIBUTES[name], bytes(value))
    return message_of(own, (_attachment(each, file, depth) for each in attachments))


def _attachment(properties: dict[int, bytes | str], file: _Bytes, depth: int) -> MIMEPart:
    content = properties.get(CONTENT)
    if isinstance(content, bytes) and content.startswith(SIGNATURE):  # a forwarded message
        return _message(_Bytes(memoryview(content), file.counter), depth + 1)
    return attachment_of(properties)


def _properties(listed: _Bytes) -> Iterator[tuple[int, bytes | str]]:
    for _ in range(listed.number()):
        kind, number = listed.number(2), listed.number(2)
        if number >= _NAMED:
            listed.take(_GUID)
            listed.take(listed.number() if listed.number() else 4, padded=True)  # a name, or a number
        size = _FIXED_SIZES.get(kind & ~_SEVERAL)
        for _ in range(1 if size and not kind & _SEVERAL else listed.number()):
            value = listed.take(size or listed.number(), padded=True)
            if number in WANTED:
                yield number, value_of(kind, bytes(value[_GUID:] if kind == _OBJECT else value))
