"""One machine as a home: SQLite and folders under one private folder."""

import getpass
import os
import secrets
from collections.abc import Callable
from functools import cache
from pathlib import Path

from firstread.domain.ports import Home, Mailer, Ocr, Table
from firstread.domain.team import Reviewer
from firstread.local.folders import FolderBlobs, FolderInbox
from firstread.local.leases import FileLeases
from firstread.local.mail.mailbox import FetchedMail
from firstread.local.notifier import TerminalNotifier
from firstread.local.queue import TableQueue
from firstread.local.table import SqliteTable

DEFAULT_PORT = 8765
SETTINGS = "home"


def open_home(folder: Path, show: Callable[[str], None] = lambda text: None) -> Home:
    """`show` prints notifications. Commands that print the outcome themselves leave it out."""
    folder = folder.expanduser().resolve()
    for name in ("inbox", "results", "store"):
        (folder / name).mkdir(mode=0o700, parents=True, exist_ok=True)
    table = SqliteTable(folder / "store" / "firstread.db")
    return Home(
        table=table,
        blobs=FolderBlobs(folder / "store" / "blobs"),
        results=FolderBlobs(folder / "results"),
        inbox=FolderInbox(folder / "inbox", table),
        queue=TableQueue(table, "reviews"),
        backlog_queue=TableQueue(table, "backlogs"),
        notifier=TerminalNotifier(show),
        leases=FileLeases(folder / "store" / "locks"),
        signing_key=cache(lambda: _signing_key(table)),
        base_url=lambda: f"http://127.0.0.1:{port(table)}",
        owner=Reviewer(email=getpass.getuser().lower(), key="owner"),
        mailbox=FetchedMail(),
        mailer=_mailer(),
        claude_key=lambda: os.environ.get("ANTHROPIC_API_KEY"),
        ocr=_ocr,
    )


def port(table: Table) -> int:
    item = table.get(SETTINGS, "port")
    return int(item.value) if item else DEFAULT_PORT


def remember_port(table: Table, number: int) -> None:
    """So that links made by other commands lead to the running server."""
    table.put(SETTINGS, "port", str(number).encode())


def _signing_key(table: Table) -> str:
    while not (item := table.get(SETTINGS, "signing-key")):
        table.swap(SETTINGS, "signing-key", secrets.token_hex(32).encode(), 0)
    return item.value.decode()


def _mailer() -> Mailer | None:
    if not os.environ.get("FIRSTREAD_MAIL_SMTP_HOST"):
        return None
    from firstread.local.mail.settings import MailSettings
    from firstread.local.mail.smtp import SmtpMailer

    return SmtpMailer(MailSettings.from_environment())


def _ocr(prefix: str) -> Ocr | None:
    from firstread.local.ocr import local_ocr

    return local_ocr()
