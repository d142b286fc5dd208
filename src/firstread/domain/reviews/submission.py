"""What someone in the business said when they sent a contract."""

from datetime import datetime
from typing import Self

from firstread.domain.model import Model, Stored

MAX_WORDS = 10_000  # characters of one message
MAX_MESSAGES = 6


class Words(Model):
    at: datetime
    text: str

    @classmethod
    def of(cls, text: str, at: datetime) -> tuple[Self, ...]:
        text = text.strip()
        cut = f"\n\n[{len(text) - MAX_WORDS:,} more characters are not shown.]" if len(text) > MAX_WORDS else ""
        return (cls(at=at, text=text[:MAX_WORDS] + cut),) if text else ()


class Submission(Stored):
    """It is for the reviewer to read. It reaches no model, and no rule."""

    requester: str
    subject: str = ""
    words: tuple[Words, ...] = ()
    thread: tuple[str, ...] = ()  # Message-IDs, the one to answer last
    undelivered: str | None = None  # why the last mail to them did not arrive

    def continued(self, later: "Submission") -> Self:
        """The first message stays, since it says what the deal is."""
        words = [*self.words, *(new for new in later.words if all(new.text != old.text for old in self.words))]
        kept = (*words[:1], *words[1:][1 - MAX_MESSAGES :])
        return self.but(words=kept, subject=later.subject or self.subject, thread=later.thread or self.thread)
