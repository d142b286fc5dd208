"""What arrives: an inbox object or a named file becomes reviews, or a playbook."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath

from firstread.documents.limits import MAX_BYTES
from firstread.documents.wrappers.containers import is_litter, unpack
from firstread.domain.document import File
from firstread.domain.errors import FirstreadError, NotFound, Refused, Unreadable
from firstread.domain.model import Stored
from firstread.domain.ports import MAIL, Home
from firstread.domain.reviews.review import Review, Upload
from firstread.domain.team import DEFAULT_TEAM
from firstread.workflow import libraries, reviews, teams
from firstread.workflow.hashing import digest
from firstread.workflow.intake import metadata, submit, tickets
from firstread.workflow.intake.submit import Order, turn_away
from firstread.workflow.notices import notices, wording
from firstread.workflow.records import Records

PLAYBOOKS, BACKLOG = "playbooks/", "backlog/"


class Receipt(Stored):
    reviews: tuple[str, ...]


def take_in(home: Home, team: str, files: Sequence[File], order: Order, *, as_deal: bool = False) -> list[Review]:
    """A review for each contract in the files, attachments included; or one for them all, as a deal."""
    contracts: list[File] = []
    refused: list[Review] = []
    for file in files:
        try:
            contracts += unpack(file)
        except Unreadable as error:
            refused.append(turn_away(home, team, file.name, str(error), order))
    if as_deal and refused:  # the rest alone would be judged without it
        return refused
    deals = [contracts] if as_deal else [[contract] for contract in contracts]
    return refused + [submit.submit(home, team, deal, order) for deal in deals if deal]


def receive(home: Home, upload: Upload, arrived: datetime | None = None) -> list[Review]:
    """A repeated event finds its receipt, which outlives `delete`, and makes nothing new."""
    team, path = address(upload)
    if is_litter(upload.key) or path.startswith((BACKLOG, tickets.BACKLOGS)):
        return []
    if (received := receipt(home, upload)) is not None:
        return received
    if path.startswith(PLAYBOOKS):
        _receive_playbook(home, team, upload)
        received = []
    elif tickets.name_in(upload) and not tickets.of(home, upload):  # its review was deleted, and with it who may see it
        received = []
    else:
        received = read_in(home, team, *ordered(home, upload, arrived))
    give_receipt(home, upload, received)
    return received


def ordered(home: Home, upload: Upload, arrived: datetime | None = None) -> tuple[str, Order]:
    """Its name and how it is to be reviewed, as far as they are known without opening it."""
    order, ticket = Order(upload=upload, arrived=arrived), tickets.of(home, upload)
    return tickets.name_in(upload) or address(upload)[1], ticket.over(order) if ticket else order


def read_in(home: Home, team: str, name: str, order: Order) -> list[Review]:
    upload = order.upload
    assert upload
    try:
        data, written = home.inbox.read(upload, MAX_BYTES)
        uploaders = metadata.from_uploader(written)
    except FirstreadError as error:
        return [turn_away(home, team, name, str(error), order)]
    order = replace(order, context=uploaders.overridden_by(order.context))
    ticket = tickets.of(home, upload)
    as_deal = ticket.as_deal if ticket else written.get("deal", "").lower() in ("true", "yes")
    return take_in(home, team, [File(name=name, data=data)], order, as_deal=as_deal)


def address(upload: Upload) -> tuple[str, str]:
    """The team and the path within it. An object in no folder belongs to the default team."""
    folder, slash, path = upload.key.partition("/")
    if not slash:
        return DEFAULT_TEAM, upload.key
    return teams.name_for(folder), path


def is_mail(home: Home, upload: Upload) -> bool:
    return home.mailbox is not None and upload.key.startswith(MAIL)


def receipt(home: Home, upload: Upload) -> list[Review] | None:
    """The reviews that came of this upload and still exist; None if it was never received."""
    team = address(upload)[0]
    found = _receipts(home, team).get(_receipt_key(upload)) if upload.version else None
    return [review for each in found.reviews if (review := reviews.find(home, team, each))] if found else None


def give_receipt(home: Home, upload: Upload, received: Sequence[Review] = ()) -> None:
    made = Receipt(reviews=tuple(review.id for review in received))
    _receipts(home, address(upload)[0]).update(_receipt_key(upload), lambda known: known or made)


def _receipts(home: Home, team: str) -> Records[Receipt]:
    return Records(home.table, f"receipts#{team}", Receipt)


def _receipt_key(upload: Upload) -> str:
    return digest(f"{upload.key}\n{upload.version}")


def _receive_playbook(home: Home, team: str, upload: Upload) -> None:
    name, refusal = PurePosixPath(upload.key).name, None
    try:
        # Events come in any order, so it is the latest version that is read.
        libraries.use(home, team, File(name=name, data=home.inbox.read(Upload(key=upload.key), MAX_BYTES).data))
    except NotFound:
        return
    except (Refused, Unreadable) as error:
        refusal = str(error)
    notices.tell(home, teams.get(home, team), lambda _: wording.playbook(name, refusal))
