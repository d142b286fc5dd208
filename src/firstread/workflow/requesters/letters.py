"""The mails that a requester gets. Only a sign-in holds a pass, since the others will be forwarded."""

from collections.abc import Sequence
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, make_msgid
from mimetypes import guess_type
from typing import NamedTuple

from firstread.domain.document import File
from firstread.domain.ports import Home
from firstread.domain.reviews.submission import Submission
from firstread.workflow.notices.wording import one_line
from firstread.workflow.requesters.requester import Progress

OUR_HEADER = "X-Firstread"
OUR_DOMAIN = "firstread.invalid"  # of the ids that name a review in a mail's References
MAX_ATTACHED = 14 * 2**20  # under 20 MB as base64, which most mail servers take
WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"  # not every system knows it


class Letter(NamedTuple):
    subject: str
    body: str
    files: Sequence[File] = ()
    reviews: Sequence[str] = ()


def received(contracts: Sequence[Progress], page: str | None) -> Letter:
    lines = [
        "Thank you. Legal has these, and you will hear when each is decided. Please don't sign until then."
        if len(contracts) > 1
        else "Thank you. Legal has this, and you will hear when it is decided. Please don't sign until then.",
        "\n".join(f"- {one_line(each.file)}" for each in contracts),
        page and f"Follow your contracts: {page}",
    ]
    return Letter("Received by legal", _paragraphs(lines), reviews=[each.id for each in contracts])


def outcome(contract: Progress, files: Sequence[File], page: str | None) -> Letter:
    fits = sum(len(file.data) for file in files) <= MAX_ATTACHED
    lines = [
        f"{one_line(contract.file)}: {contract.headline}.\n{contract.advice}",
        _listed("For you alone, and not for the other side:", contract.for_them),
        _listed(
            "For the other side. Send these in a mail of their own, and don't forward this one:",
            contract.for_the_other_side,
        ),
        not fits and f"The files are too large to attach. {'Download them below' if page else 'Ask legal for them'}.",
        contract.stage != "recorded" and "If there is a new draft, reply to this mail with it attached.",
        page and f"Follow your contracts: {page}",
    ]
    subject = f"{contract.headline}: {one_line(contract.file)}"
    return Letter(subject, _paragraphs(lines), files if fits else (), [contract.id])


def not_taken(why: str) -> Letter:
    return Letter("Not received by legal", f"{why}\n\nNothing has been passed to legal.\n")


def sign_in(link: str) -> Letter:
    body = f"Open this within 15 minutes to see your contracts. It works once.\n{link}\n\n"
    return Letter("Sign in to Firstread", f"{body}If you did not ask for it, ignore it.\n")


def as_message(home: Home, letter: Letter, sender: str, answering: Submission) -> EmailMessage:
    """Ids are set raw, or a long one would be broken into encoded words, which no mail program follows."""
    message, thread = EmailMessage(SMTP.clone(cte_type="7bit", refold_source="none")), answering.thread
    is_reply = answering.subject.lower().startswith("re:")
    subject = f"{'' if is_reply else 'Re: '}{answering.subject}" if answering.subject else letter.subject
    message["From"] = Address("Legal", addr_spec=sender)
    message["To"] = answering.requester
    message["Subject"] = _literal(subject)
    message["Date"] = format_datetime(home.now())
    message.set_raw("Message-ID", make_msgid(domain=sender.rpartition("@")[2]))
    if thread:
        message.set_raw("In-Reply-To", thread[-1])
    # SES replaces the Message-ID, so it is by these that a reply is known.
    ours = [f"<{each}@{OUR_DOMAIN}>" for each in letter.reviews[:20]]
    if thread or ours:
        message.set_raw("References", "\n ".join([*thread[:-1], *ours, *thread[-1:]]))
    message["Auto-Submitted"] = "auto-replied" if answering.thread else "auto-generated"
    message["X-Auto-Response-Suppress"] = "All"  # Exchange's word for the same
    message[OUR_HEADER] = "notice"
    message.set_content(letter.body)
    for file in letter.files:
        kind = WORD if file.name.endswith(".docx") else guess_type(file.name)[0] or ""
        main, _, sub = (kind if kind.startswith("application/") else "application/octet-stream").partition("/")
        message.add_attachment(file.data, main, sub, filename=_literal(file.name))
    return message


def _literal(text: str) -> str:
    """For a header, where what looks like an encoded word would be decoded."""
    return one_line(text).replace("=?", "= ?")


def _listed(heading: str, files: dict[str, str]) -> str:
    return "\n".join([heading, *(f"- {one_line(name)}" for name in files.values())]) if files else ""


def _paragraphs(lines: Sequence[str | bool | None]) -> str:
    return "\n\n".join(line for line in lines if line and isinstance(line, str)) + "\n"
