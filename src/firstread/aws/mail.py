"""Mail by SES: what its receipt rule writes to the inbox, and sending."""

import re
from dataclasses import dataclass
from email.message import Message

from botocore.exceptions import BotoCoreError, ClientError

from firstread.aws.clients import Clients, code
from firstread.domain.errors import Undelivered
from firstread.domain.reviews.review import Upload
from firstread.workflow.intake.mail import headers as written

SCANS = {"X-SES-Virus-Verdict": "viruses", "X-SES-Spam-Verdict": "spam"}
FINAL = ("MessageRejected", "BadRequestException")


@dataclass(frozen=True)
class SesMail:
    clients: Clients
    domain: str

    def address(self, team: str) -> str:
        return f"{team}@{self.domain}"

    def teams(self, upload: Upload, headers: Message) -> list[str]:
        """SES's own Received line names a recipient even if they were in Bcc."""
        envelope = re.findall(r"\bfor <?([^\s<>;]+)", "".join(written.values(headers, "Received")[:1]).lower())
        named = (each.rpartition("@") for each in [*envelope, *written.addresses(headers, "To", "Cc")])
        return list(dict.fromkeys(name.partition("+")[0] for name, _, domain in named if domain == self.domain))

    def doubt(self, headers: Message, sender: str) -> str | None:
        """SES writes its headers above the sender's, so a forged verdict can only add to the real one."""
        for name, what in SCANS.items():
            if set(written.values(headers, name)) != {"PASS"}:
                return f"It did not pass SES's check for {what}."
        results = "".join(written.values(headers, "Authentication-Results")[:1])
        vouched = {("pass", sender.rpartition("@")[2])}
        if not results.startswith("amazonses.com;") or set(written.dmarc(results)) != vouched:
            return "It did not pass DMARC, so the sender may be forged."
        return None

    def send(self, sender: str, recipient: str, message: bytes) -> None:
        try:
            self.clients.ses.send_email(
                FromEmailAddress=sender, Destination={"ToAddresses": [recipient]}, Content={"Raw": {"Data": message}}
            )
        except ClientError as error:
            raise Undelivered(f"SES answered {code(error)}.", is_final=code(error) in FINAL) from None
        except BotoCoreError:
            raise Undelivered("SES could not be reached.", is_final=False) from None
