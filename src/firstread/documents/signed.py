"""What a digital signature is wrapped around (S/MIME, .p7m). The signature is not checked."""

from asn1crypto.cms import ContentInfo

from firstread.documents.refusal import DAMAGED, Refusal


def signed_content(data: bytes) -> bytes:
    try:
        envelope = ContentInfo.load(data)
        if envelope["content_type"].native != "signed_data":
            raise Refusal("is encrypted for its recipient; open it in your mail program and send its attachments")
        content = envelope["content"]["encap_content_info"]["content"].native
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Refusal(DAMAGED) from None
    if not isinstance(content, bytes):
        raise Refusal("is only a signature, without the file that was signed")
    return content
