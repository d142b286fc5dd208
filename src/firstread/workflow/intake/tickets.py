"""A file that a signed-in person sends straight to the bucket. What they said of it waits here, under a ticket.

Object metadata won't do: any uploader can write it, and it is lost with a file that can't be read.
"""

import re
import secrets
from dataclasses import fields, replace

from firstread.domain.deal import DealContext
from firstread.domain.model import Stored
from firstread.domain.ports import Home
from firstread.domain.reviews.review import Upload
from firstread.domain.reviews.submission import Submission
from firstread.workflow.intake.submit import Order
from firstread.workflow.records import Records

FOLDER = "_sent/"
BACKLOGS = f"{FOLDER}backlog-"  # the files of a backlog that a page starts, which wait for that
_KEY = re.compile(rf"([^/]+)/{FOLDER}([0-9a-f]{{32}})/(.+)", re.DOTALL)


class Ticket(Stored):
    context: DealContext
    sent_by: str | None
    restricted_to: tuple[str, ...]
    submission: Submission | None
    in_reply_to: tuple[str, ...]
    as_deal: bool

    def over(self, order: Order) -> Order:
        return replace(order, **{name: getattr(self, name) for name in _CARRIED})


_CARRIED = [each.name for each in fields(Order) if each.name in Ticket.model_fields]


def issue(home: Home, team: str, name: str, order: Order, *, as_deal: bool) -> str:
    """The key under which the file is to be put in the inbox."""
    token = secrets.token_hex(16)
    _records(home, team).put(token, Ticket(**{each: getattr(order, each) for each in _CARRIED}, as_deal=as_deal))
    return f"{team}/{FOLDER}{token}/{name}"


def of(home: Home, upload: Upload) -> Ticket | None:
    key = _KEY.fullmatch(upload.key)
    return _records(home, key[1]).get(key[2]) if key else None


def name_in(upload: Upload) -> str | None:
    key = _KEY.fullmatch(upload.key)
    return key[3] if key else None


def forget(home: Home, upload: Upload) -> None:
    if key := _KEY.fullmatch(upload.key):
        _records(home, key[1]).delete(key[2])


def _records(home: Home, team: str) -> Records[Ticket]:
    return Records(home.table, f"tickets#{team}", Ticket)
