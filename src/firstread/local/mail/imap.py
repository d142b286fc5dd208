"""Copies new mail from an IMAP folder into the inbox. Nothing on the server is changed, not even a mail's flags."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, timedelta

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError

from firstread.documents.limits import MAX_BYTES
from firstread.domain.errors import Refused
from firstread.domain.model import Stored
from firstread.domain.ports import MAIL, Home
from firstread.local.mail.settings import SECONDS, MailSettings
from firstread.workflow.hashing import digest
from firstread.workflow.intake.mail.receiving import HEADERS_ONLY
from firstread.workflow.records import Records


class Bookmark(Stored):
    """How far a folder has been read. Its own mark, because a person may open the mail first."""

    validity: int
    last: int
    day: date


def poll(home: Home, team: str, settings: MailSettings) -> int:
    """How many it copied. The first time, those are the unread ones: years of answered mail may lie there."""
    bookmarks = Records(home.table, "imap", Bookmark)
    key = f"{settings.login[0]} {settings.imap_host} {settings.folder}"
    with opened(settings) as (client, validity):
        bookmark, newest = bookmarks.get(key), max(client.search(["UID", "*"]), default=0)
        if bookmark is None:
            wanted = client.search("UNSEEN")
        elif bookmark.validity != validity:  # the server has numbered the folder anew
            wanted = client.search(["SINCE", bookmark.day - timedelta(days=1)])
        else:  # a range that ends in * holds the last mail, even if that is below its start
            wanted = [uid for uid in client.search(["UID", f"{bookmark.last + 1}:*"]) if uid > bookmark.last]
            newest = max(newest, bookmark.last)
        for uid in sorted(wanted):
            _copy(home, team, client, uid)
        reached = Bookmark(validity=validity, last=max([newest, *wanted]), day=home.now().date())
        bookmarks.update(key, lambda _: reached)
    return len(wanted)


@contextmanager
def opened(settings: MailSettings) -> Iterator[tuple[IMAPClient, int]]:
    """With the folder's UIDVALIDITY. Raises Refused."""
    host, is_tls = settings.imap_host, settings.imap_security == "tls"
    try:
        with IMAPClient(host, settings.imap_port, ssl=is_tls, ssl_context=settings.tls(), timeout=SECONDS) as client:
            if not is_tls:
                client.starttls(settings.tls())
            client.login(*settings.login)
            if not client.folder_exists(settings.folder):
                raise Refused(f"{host} has no folder {settings.folder}.")
            yield client, client.select_folder(settings.folder, readonly=True)[b"UIDVALIDITY"]
    except LoginError:
        raise Refused(f"{host} refused the user name or the password.") from None
    except (IMAPClientError, OSError) as error:
        raise Refused(f"Mail could not be fetched from {host}: {error}.") from None


def _copy(home: Home, team: str, client: IMAPClient, uid: int) -> None:
    fits = client.fetch(uid, "RFC822.SIZE").get(uid, {}).get(b"RFC822.SIZE", 0) <= MAX_BYTES
    part = "" if fits else "HEADER"
    if data := client.fetch(uid, f"BODY.PEEK[{part}]").get(uid, {}).get(f"BODY[{part}]".encode()):  # or it has gone
        home.inbox.put(f"{MAIL}{team}/{digest(data, 32)}{'.eml' if fits else HEADERS_ONLY}", data)
