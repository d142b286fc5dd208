"""What a digital signature is wrapped around (S/MIME, .p7m). The signature is not checked."""

from collections.abc import Iterator

from asn1crypto.cms import ContentInfo
from asn1crypto.core import OctetString, Void

from firstread.documents.limits import MAX_SIGNED_BYTES, MEGABYTE
from firstread.documents.refusal import DAMAGED, Refusal

_LONG = 0x80  # added to the number of bytes in a length
_MOST_CHUNKS = 1_000_000


def signed_content(data: bytes) -> bytes:
    if len(data) > MAX_SIGNED_BYTES:
        raise Refusal(f"is signed, and larger than the limit of {MAX_SIGNED_BYTES // MEGABYTE} MB; send what is in it")
    try:
        envelope = ContentInfo.load(data)
        if envelope["content_type"].native != "signed_data":
            raise Refusal("is encrypted for its recipient; open it in your mail program and send its attachments")
        content = envelope["content"]["encap_content_info"]["content"]
        if isinstance(content, Void):
            raise Refusal("is only a signature, without the file that was signed")
        return b"".join(_chunks(content.contents)) if content.method else bytes(content.contents)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Refusal(DAMAGED) from None


def _chunks(encoded: bytes) -> Iterator[bytes]:
    """Mail programs write the content in thousands of pieces, which the library joins in quadratic time."""
    at = 0
    for _ in range(_MOST_CHUNKS):
        if at == len(encoded) or encoded[at : at + 2] == b"\0\0":
            return
        kind, length = encoded[at : at + 2]
        start = at + 2 + (length - _LONG if length > _LONG else 0)
        at = start + (int.from_bytes(encoded[at + 2 : start]) if length > _LONG else length)
        if kind != OctetString.tag or at > len(encoded):
            break
        yield encoded[start:at]
    raise Refusal(DAMAGED)
