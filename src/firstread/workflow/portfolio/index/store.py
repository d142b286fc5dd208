"""Where the cards are kept: an item each, in shards, so that a process reads again only the shard that changed."""

from collections.abc import Iterator
from secrets import token_bytes
from zlib import crc32

from firstread.domain.ports import Home, Item

SHARDS = 32
_CAUGHT_UP = "caught up"


def put(home: Home, team: str, review_id: str, card: bytes) -> None:
    home.table.put(_cards(team), _key(review_id), card)
    _changed(home, team, review_id)


def remove(home: Home, team: str, review_id: str) -> None:
    home.table.delete(_cards(team), _key(review_id))
    _changed(home, team, review_id)


def outdate(home: Home, team: str, review_id: str) -> None:
    """The next search makes its card again. Pages call this, and have no model to make one with."""
    if home.table.get(_cards(team), _key(review_id)):
        put(home, team, review_id, b"outdated")


def changes(home: Home, team: str) -> tuple[dict[str, bytes], bytes | None]:
    """A token for each shard's last change; and the stamp under which every earlier review has been indexed."""
    tokens = {item.key: item.value for item in home.table.scan(_changes(team))}
    stamp = tokens.pop(_CAUGHT_UP, None)
    return tokens, stamp


def caught_up(home: Home, team: str, stamp: bytes) -> None:
    home.table.put(_changes(team), _CAUGHT_UP, stamp)


def shard(home: Home, team: str, name: str) -> Iterator[Item]:
    """By review."""
    return (item._replace(key=item.key.partition("/")[2]) for item in home.table.scan(_cards(team), f"{name}/"))


def _changed(home: Home, team: str, review_id: str) -> None:
    home.table.delete(f"search#{team}", review_id)  # its entry in the index of format 1
    home.table.put(_changes(team), _shard(review_id), token_bytes(12))


def _shard(review_id: str) -> str:
    return f"{crc32(review_id.encode()) % SHARDS:02}"


def _key(review_id: str) -> str:
    return f"{_shard(review_id)}/{review_id}"


def _cards(team: str) -> str:
    return f"cards#{team}"


def _changes(team: str) -> str:
    return f"card-changes#{team}"
