"""The Mailbox port for mail that was fetched by IMAP, which lies in the inbox as `_mail/<team>/<name>`."""

from email.message import Message

from firstread.domain.reviews.review import Upload
from firstread.workflow.intake.mail import headers as written


class FetchedMail:
    def teams(self, upload: Upload, headers: Message) -> list[str]:
        return upload.key.split("/")[1:-1]

    def doubt(self, headers: Message, sender: str) -> str | None:
        """Mail within one company often has no verdict, so only a failure counts."""
        verdicts = (each for line in written.values(headers, "Authentication-Results") for each in written.dmarc(line))
        is_forged = any(verdict == "fail" for verdict, _ in verdicts)
        return "It failed DMARC at the mail server, so the sender may be forged." if is_forged else None
