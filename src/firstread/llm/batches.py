"""The record of batches that are open at Anthropic, so that none is left there once its review is done with it."""

from firstread.domain.model import Model, Stored
from firstread.domain.ports import Home
from firstread.llm.ledger import Reservation

_PARTITION = "claude-batches"
_SPENT = "spent/"


class BatchedRequest(Model):
    model: str
    reservation: Reservation


class OpenBatch(Stored):
    id: str
    entries: dict[str, BatchedRequest]  # by the request's key


def open_batch(home: Home, team: str, review_id: str) -> OpenBatch | None:
    item = home.table.get(_PARTITION, _key(team, review_id))
    return OpenBatch.model_validate_json(item.value) if item else None


def record(home: Home, team: str, review_id: str, batch: OpenBatch) -> None:
    home.table.put(_PARTITION, _key(team, review_id), batch.model_dump_json().encode())


def abandon(home: Home, team: str, review_id: str) -> None:
    """The review needs its batch no longer: erase it now if the API allows, else on a later `tidy`."""
    if batch := open_batch(home, team, review_id):
        home.table.put(_PARTITION, _SPENT + batch.id, batch.but(entries={}).model_dump_json().encode())
        home.table.delete(_PARTITION, _key(team, review_id))
        _erase(home, batch.id)


def tidy(home: Home) -> None:
    for item in list(home.table.scan(_PARTITION, _SPENT)):
        if not _erase(home, item.key.removeprefix(_SPENT)):
            return


def _erase(home: Home, batch_id: str) -> bool:
    """Only a batch that has ended can be deleted, and cancelling takes a while. False if the API is not answering."""
    import anthropic

    from firstread.llm import settings
    from firstread.llm.batch_client import batches_of

    if not (key := home.claude_key()):
        return False
    batches = batches_of(settings.claude(home), key)
    try:
        status = batches.retrieve(batch_id, timeout=5).processing_status
        if status == "in_progress":
            batches.cancel(batch_id, timeout=5)
        if status != "ended":
            return True
        batches.delete(batch_id, timeout=5)
    except anthropic.NotFoundError:
        pass
    except anthropic.APIError:
        return False
    home.table.delete(_PARTITION, _SPENT + batch_id)
    return True


def _key(team: str, review_id: str) -> str:
    return f"open/{team}/{review_id}"
