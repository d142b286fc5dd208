"""What a mail's headers say: who sent it, whether a program did, and which thread it is in."""

import re
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.message import Message
from email.parser import BytesHeaderParser
from email.utils import getaddresses

from firstread.domain.team import is_address
from firstread.workflow.notices.wording import one_line
from firstread.workflow.requesters.letters import OUR_HEADER

MAX_HEADER_BYTES = 200_000
MAX_THREAD = 10
_ID = re.compile(r"<[\w!#$%&'*+/=^`{|}~.@:\[\]-]{1,250}>", re.ASCII)


def read(data: bytes) -> Message:
    """With the default compat32 policy, which never raises on a malformed header."""
    return BytesHeaderParser().parsebytes(data[:MAX_HEADER_BYTES])


def values(headers: Message, name: str) -> list[str]:
    return [" ".join(text.split()) for key, text in headers.raw_items() if key.lower() == name.lower()]


def addresses(headers: Message, *names: str) -> list[str]:
    return [address.lower() for name in names for _, address in getaddresses(values(headers, name))]


def sender(headers: Message) -> str | None:
    """From alone, since that is what DMARC vouches for. With two, nobody can say which it was."""
    named = [each for each in addresses(headers, "From") if "@" in each]  # "Doe, Jo <jo@…>" reads as two
    return named[0] if len(named) == len(values(headers, "From")) == 1 and is_address(named[0]) else None


def is_automatic(headers: Message) -> bool:
    """RFC 3834's mark, and those of programs that ignore it. A group address passes on a person's mail as `list`."""

    def first_words(name: str) -> set[str]:
        return {re.split(r"[\s;(]", each.lower())[0] for each in values(headers, name)}

    return bool(
        first_words("Auto-Submitted") - {"no"}
        or first_words("Precedence") & {"bulk", "junk", "auto_reply"}
        or "<>" in first_words("Return-Path")
        or "multipart/report" in first_words("Content-Type")
        or any(name in headers for name in (OUR_HEADER, "X-Autoreply", "X-Autorespond"))
        or (sender(headers) or "").startswith(("mailer-daemon@", "postmaster@"))
    )


def dmarc(results: str) -> list[tuple[str, str]]:
    """Each verdict in an Authentication-Results header, with the domain that it is about."""
    verdicts = re.findall(r"\bdmarc=(\w+)([^;]*)", results.lower())
    return [(verdict, "".join(re.findall(r"header\.from=([\w.-]+)", rest)[:1])) for verdict, rest in verdicts]


def subject(headers: Message) -> str:
    text = next(iter(values(headers, "Subject")), "")[:2000].encode(errors="surrogateescape").decode(errors="replace")
    with suppress(HeaderParseError, LookupError, UnicodeError):
        text = str(make_header(decode_header(text))) if text.isascii() else text
    return one_line(text)[:200]


def own_id(headers: Message) -> str | None:
    return next(iter(_ID.findall(" ".join(values(headers, "Message-ID")))), None)


def earlier_ids(headers: Message) -> list[str]:
    """The oldest first."""
    written = " ".join([*values(headers, "References"), *values(headers, "In-Reply-To")])
    return list(dict.fromkeys(_ID.findall(written)))
