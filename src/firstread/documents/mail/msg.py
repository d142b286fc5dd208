"""A message saved from Outlook (.msg). See [MS-OXMSG]."""

import re
from collections.abc import Iterator
from email.message import EmailMessage, MIMEPart

from firstread.documents.limits import check_nesting
from firstread.documents.mail.outlook import WANTED, Properties, attachment_of, message_of, value_of
from firstread.documents.refusal import DAMAGED, Refusal
from firstread.documents.wrappers.compound import Compound

_PROPERTY = re.compile(r"__substg1\.0_([0-9A-F]{4})(001E|001F|0102)", re.IGNORECASE)
_ATTACHMENT, _OBJECT, _FIXED = "__attach_version1.0_#", "__substg1.0_3701000D", "__properties_version1.0"
_COUNT = slice(20, 24)  # of the attachments, among the fixed properties


def from_msg(data: bytes) -> EmailMessage:
    return _message(Compound(data, must_be_whole=True), ())  # or an attachment could go missing unseen


def _message(file: Compound, folder: tuple[str, ...]) -> EmailMessage:
    check_nesting(folder.count(_OBJECT))
    return message_of(_properties(file, folder), _attachments(file, folder))


def _attachments(file: Compound, folder: tuple[str, ...]) -> Iterator[MIMEPart]:
    names = sorted(name for name in file.names(*folder) if name.startswith(_ATTACHMENT))
    header = file.read(*folder, _FIXED)
    if len(names) < int.from_bytes(header[_COUNT], "little"):
        raise Refusal(DAMAGED)
    for name in names:
        if _FIXED in file.names(*folder, name, _OBJECT):  # a forwarded message
            yield _message(file, (*folder, name, _OBJECT))
        else:
            yield attachment_of(_properties(file, (*folder, name)))


def _properties(file: Compound, folder: tuple[str, ...]) -> Properties:
    streams = filter(None, map(_PROPERTY.fullmatch, file.names(*folder)))
    return {
        number: value_of(int(stream[2], 16), file.read(*folder, stream[0]))
        for stream in streams
        if (number := int(stream[1], 16)) in WANTED
    }
