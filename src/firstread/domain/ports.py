"""The few things in which one machine and AWS differ, and the reader. One suite holds both homes' adapters to this."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple, Protocol

from firstread.domain.chat import ChatReply, ChatRequest, Trouble
from firstread.domain.clause import ContractType, Party
from firstread.domain.deal import EngineName
from firstread.domain.document import Document
from firstread.domain.facts import Brief, Facts, Reading
from firstread.domain.messages import Event, Job, Notice
from firstread.domain.reviews.review import Upload
from firstread.domain.team import Reviewer

if TYPE_CHECKING:
    from email.message import Message

MAIL = "_mail/"  # the inbox's folder for mail as it arrived. No team can have that name, so no uploader reaches it
MAX_ITEM_BYTES = 350_000  # DynamoDB holds 400 KB


class Item(NamedTuple):
    key: str
    value: bytes
    version: int  # 1 when first written; only `swap` raises it


class Table(Protocol):
    """Small values under ordered keys. Reads are strongly consistent, and each write is atomic."""

    def get(self, partition: str, key: str) -> Item | None: ...

    def put(self, partition: str, key: str, value: bytes) -> None:
        """Write unconditionally, as version 1."""

    def swap(self, partition: str, key: str, value: bytes, version: int) -> bool:
        """Write as `version + 1` if the item is still at `version` (0: absent); else return False."""

    def scan(self, partition: str, prefix: str = "", *, reverse: bool = False, after: str = "") -> Iterator[Item]:
        """In key order, fetched a page at a time. `after` is the last key of a scan to go on with."""

    def delete(self, partition: str, key: str) -> None: ...


class Blobs(Protocol):
    """Files under keys that begin with the team. A write is whole or not at all."""

    def put(self, key: str, data: bytes) -> None: ...

    def get(self, key: str) -> bytes:
        """Raises NotFound."""

    def erase(self, prefix: str) -> None:
        """Remove every version of everything under a prefix that ends in "/"."""

    def locate(self, key: str) -> str:
        """A path or an s3:// address, to show a user."""

    def download_url(self, key: str) -> str | None:
        """A short-lived address that saves the file under its base name; None if the page must serve it."""


class Incoming(NamedTuple):
    data: bytes
    metadata: Mapping[str, str]


class UploadForm(NamedTuple):
    url: str
    fields: Mapping[str, str]


class Inbox(Protocol):
    def read(self, upload: Upload, max_bytes: int) -> Incoming:
        """Raises NotFound if that version is gone, and Unreadable, before loading it, if it is too large."""

    def list(self, prefix: str, after: str = "") -> Iterator[Upload]:
        """The current version of each object, in key order."""

    def put(self, key: str, data: bytes) -> None: ...

    def erase(self, upload: Upload) -> None: ...

    def upload_form(self, key: str, max_bytes: int) -> UploadForm | None:
        """A presigned POST; None if the page must take the file itself."""


class Queue(Protocol):
    def send(self, *jobs: Job) -> None:
        """Each job is run at least once, in any order."""


class Notifier(Protocol):
    def tell(self, team: str, reviewer: Reviewer, notice: Notice) -> None:
        """Reach this person and nobody else."""

    def alert(self, notice: Notice) -> None:
        """Reach whoever runs the deployment, when a team has nobody to tell. No link."""

    def announce(self, event: Event) -> None: ...

    def subscribe(self, team: str, reviewer: Reviewer) -> None: ...

    def unsubscribe(self, team: str, reviewer: Reviewer) -> None: ...

    def is_confirmed(self, team: str, reviewer: Reviewer) -> bool: ...


class Mailbox(Protocol):
    """What the service that received a mail can say of it."""

    def teams(self, upload: Upload, headers: "Message") -> Sequence[str]:
        """Those that it was sent to."""

    def doubt(self, headers: "Message", sender: str) -> str | None:
        """Why it can't be trusted, in a sentence."""


class Mailer(Protocol):
    """Mail with attachments, to people who have subscribed to nothing."""

    def address(self, team: str) -> str:
        """Where the team's mail comes from, and replies go."""

    def send(self, sender: str, recipient: str, message: bytes) -> None:
        """Raises Undelivered."""


class Lease(Protocol):
    def check(self) -> None:
        """Raises LeaseLost once another worker may hold it. Called before every write."""


class LeaseLost(Exception):
    pass


class Leases(Protocol):
    def hold(self, name: str, deadline: float | None) -> AbstractContextManager[Lease | None]:
        """Yields None at once if another worker holds it. `deadline` is in seconds since the epoch."""


class Ocr(Protocol):
    def read(self, data: bytes, pages: Sequence[int]) -> Mapping[int, str]:
        """The text of these pages (from 1) of a PDF, leaving out those it can't read. May raise Waiting."""


class Reader(Protocol):
    """Says what a contract provides, with quotes and probabilities. It knows no playbook."""

    def contract_type(self, document: Document) -> ContractType: ...

    def parties(self, document: Document, kind: ContractType) -> tuple[Party, ...]: ...

    def read(self, document: Document, brief: Brief) -> Reading: ...

    def facts(self, document: Document, brief: Brief) -> Facts:
        """The same facts, without the work of listing every clause."""


class ChatModel(Protocol):
    """A provider of language models."""

    def send(self, request: ChatRequest, timeout: float) -> ChatReply | Trouble:
        """One attempt: retries, the cache and the caps on spending are the caller's."""


@dataclass(frozen=True)
class Home:
    """One machine or one deployed stack."""

    table: Table
    blobs: Blobs  # working files: "<team>/<review>/…"
    results: Blobs
    inbox: Inbox
    queue: Queue
    backlog_queue: Queue
    notifier: Notifier
    leases: Leases
    signing_key: Callable[[], str]
    base_url: Callable[[], str]  # of the pages, with no trailing slash
    owner: Reviewer | None = None  # on one machine, its user: a reviewer in every team
    mailbox: Mailbox | None = None
    mailer: Mailer | None = None
    engine: EngineName = "local"
    claude_key: Callable[[], str | None] = lambda: None
    stack_settings: Mapping[str, str] | None = None  # Claude's, as a stack has them; None on one machine
    ocr: Callable[[str], Ocr | None] = lambda prefix: None  # given the review's own prefix in `blobs`
    now: Callable[[], datetime] = lambda: datetime.now(UTC)
