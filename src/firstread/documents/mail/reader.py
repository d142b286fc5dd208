"""An e-mail's attachments and its own words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes, policy
from email.message import EmailMessage, MIMEPart
from html import escape
from itertools import chain
from mimetypes import guess_extension

from firstread.documents.formats import MAIL, format_of
from firstread.documents.limits import (
    MAX_MAIL_LINES,
    MAX_NESTING,
    check_count,
    check_members,
)
from firstread.documents.mail.outlook import Attached
from firstread.documents.refusal import DAMAGED, UNKNOWN_ENCODING, Refusal
from firstread.documents.structure.furniture import speaks_of_terms
from firstread.documents.text.decoding import decoded
from firstread.documents.text.reader import read_text

# Signatures, calendar invitations and business cards travel with mail, and are no contract.
_COURTESIES = ("pkcs7-signature", "pgp-signature", "pgp-keys", "calendar", "/ics", "vcard")
_WRAPPERS, _WRAPPER_NAMES = ("pkcs7-mime", "ms-tnef", "multipart/signed"), ("winmail.dat", "smime.p7m")
_LOGO, _INLINE_LOGO = 15_000, 60_000  # bytes
_DISCLAIMER = re.compile(r"intended (?:solely|only|recipient)|received (?:this|it)\b.{0,30} in error|\bvirus", re.I)


def files_of(data: bytes) -> list[tuple[str, bytes]]:
    """The attachments, and after them the message itself if it may add terms. Empty if it has no attachment."""
    message = _parsed(data)
    if not (files := list(_attachments(message))):
        return []
    name, body = _body(message)
    return [*files, (name, body)] if _may_add_terms(body) else files


def parts_of(data: bytes) -> tuple[list[tuple[str, bytes]], bytes]:
    """The attachments, and apart from them the message itself, as a file."""
    message = _parsed(data)
    return list(_attachments(message)), _body(message)[1]


def body_of(data: bytes) -> bytes:
    """The message's own words, where the e-mail is itself the contract."""
    message = _parsed(data)
    if next(_attachments(message), None):
        raise Refusal("is an e-mail, whose attachments are each reviewed apart; name one of them")
    return _body(message)[1]


def _may_add_terms(body: bytes) -> bool:
    """It errs toward yes, which costs no more than one review too many."""
    try:
        reading = read_text(body)
    except Refusal:
        return True  # its own review says why
    said = (sentence for paragraph in reading.paragraphs for sentence in paragraph.text.split(". "))
    return bool(reading.unread) or any(speaks_of_terms(each) and not _DISCLAIMER.search(each) for each in said)


def _body(message: MIMEPart) -> tuple[str, bytes]:
    """All its words and those of what it forwards, as a file."""
    texts = [(part.get_content_subtype() == "html", _text(part)) for part in _texts(message)]
    if not any(is_html for is_html, _ in texts):
        return "message.txt", "\n\n".join(text for _, text in texts).encode("utf-8-sig", "replace")
    page = "".join(f"<div>{text}</div>" if is_html else f"<pre>{escape(text)}</pre>" for is_html, text in texts)
    return "message.html", f"<html>{page}".encode("utf-8-sig", "replace")


def _texts(part: MIMEPart) -> Iterator[MIMEPart]:
    """A message may come in several pieces, with attachments between."""
    if part.is_multipart():
        inner = [list(_texts(each)) for each in part.get_payload() if isinstance(each, MIMEPart)]
        is_choice = part.get_content_subtype() == "alternative"  # the richest comes last
        yield from chain.from_iterable([texts for texts in inner if texts][-1:] if is_choice else inner)
    elif part.get_content_type() in ("text/plain", "text/html") and not (part.get_filename() or part.is_attachment()):
        yield part


def _text(part: MIMEPart) -> str:
    try:
        return str(part.get_content())
    except LookupError:  # mail programs make up names for encodings
        payload = part.get_payload(decode=True)
        if isinstance(payload, bytes) and (text := decoded(payload)) is not None:
            return text
        raise Refusal(UNKNOWN_ENCODING) from None


def _parsed(data: bytes, depth: int = 0) -> EmailMessage:
    """Signed parts and winmail.dat are replaced by what is in them, as a mail program would show it."""
    match format_of(data):
        case "msg":
            from firstread.documents.mail.msg import from_msg as parse
        case "winmail":
            from firstread.documents.mail.winmail import from_winmail as parse
        case _:
            parse = _from_mime
    whole = EmailMessage()
    whole["Content-Type"] = "multipart/mixed"
    whole.set_payload([parse(data)])
    try:
        for holder in [part for part in whole.walk() if part.is_multipart()] if depth < MAX_NESTING else ():
            holder.set_payload([_unwrapped(part, depth) for part in holder.get_payload() if isinstance(part, MIMEPart)])
    except RecursionError:
        raise Refusal(DAMAGED) from None
    return whole


def _unwrapped(part: MIMEPart, depth: int) -> MIMEPart:
    """One that can't be opened stays an attachment, whose own review says why."""
    name = part.get_filename() or ""
    if part.is_multipart() or not (part.get_content_type().endswith(_WRAPPERS) or name.lower() in _WRAPPER_NAMES):
        return part
    with suppress(Refusal):
        if isinstance(data := part.get_payload(decode=True), bytes):
            if is_signed := format_of(data) == "signed":
                from firstread.documents.wrappers.signed import signed_content

                data = signed_content(data)
            if format_of(data) in MAIL:
                return _parsed(data, depth + 1)
            if is_signed:
                return Attached(name.removesuffix(".p7m"), data)
    return part


def _from_mime(data: bytes) -> EmailMessage:
    check_members(data.count(b"\n--") // 10)  # not every such line is the boundary of a part
    check_count(data.count(b"\n"), MAX_MAIL_LINES, "lines")
    try:
        return message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=policy.default)
    except (RecursionError, ValueError, IndexError):
        raise Refusal(DAMAGED) from None


def _attachments(part: MIMEPart) -> Iterator[tuple[str, bytes]]:
    kind, name = part.get_content_type(), part.get_filename()
    if part.is_multipart():  # a forwarded message is one too
        for inner in part.get_payload():
            if isinstance(inner, MIMEPart):
                yield from _attachments(inner)
    elif (name or part.is_attachment() or not kind.startswith("text/")) and not kind.endswith(_COURTESIES):
        data = part.get_payload(decode=True)
        is_decoration = kind.startswith("image/") and kind != "image/tiff"  # a faxed page can be small
        largest_logo = _INLINE_LOGO if part["Content-ID"] else _LOGO
        if isinstance(data, bytes) and not (is_decoration and len(data) <= largest_logo):
            yield name or f"attachment{guess_extension(kind) or ''}", data
