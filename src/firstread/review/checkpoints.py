"""A LangGraph checkpointer on the Table port, for both homes.

Each checkpoint is one item, and so are all the writes of one task. A saver that stores a task's writes one by one
can be interrupted between them, and LangGraph then takes the task for finished with part of its output lost.
"""

import hashlib
import zlib
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    WRITES_IDX_MAP,
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    get_checkpoint_id,
    get_checkpoint_metadata,
)
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.serde.types import ERROR

from firstread.domain.ports import MAX_ITEM_BYTES, Blobs, Item, Table
from firstread.review.files import erase_thread, thread_partition

INLINE, SPILLED = b"1i", b"1s"  # the format's version, and where the value lies
IN_SEQUENCE = "~__pregel_pull"  # the path of a task that no `Send` started


class TableSaver(BaseCheckpointSaver[int]):
    def __init__(self, table: Table, blobs: Blobs) -> None:
        super().__init__(serde=JsonPlusSerializer(allowed_msgpack_modules=None))
        self._table, self._blobs = table, blobs

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread, namespace = _address(config)
        value = [checkpoint, get_checkpoint_metadata(config, metadata), get_checkpoint_id(config)]
        self._store(thread, f"checkpoint#{namespace}#{checkpoint['id']}", value)
        return _config(thread, namespace, checkpoint["id"])

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        # Such a step's result is in the checkpoint that follows at once, and a step is safe to repeat.
        if task_path.startswith(IN_SEQUENCE) and not any(channel in WRITES_IDX_MAP for channel, _ in writes):
            return
        thread, namespace = _address(config)
        # An exception's message may quote the contract.
        kept = [(c, type(v).__name__ if c == ERROR and isinstance(v, BaseException) else v) for c, v in writes]
        self._store(thread, f"writes#{namespace}#{get_checkpoint_id(config)}#{task_id}", [task_path, task_id, kept])

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        thread, namespace = _address(config)
        partition, prefix = thread_partition(thread), f"checkpoint#{namespace}#"
        if checkpoint_id := get_checkpoint_id(config):
            item = self._table.get(partition, prefix + checkpoint_id)
        else:
            item = self._latest(partition, prefix)
        return self._tuple(thread, item) if item else None

    def list(
        self,
        config: RunnableConfig | None,
        *,
        filter: dict[str, Any] | None = None,
        before: RunnableConfig | None = None,
        limit: int | None = None,
    ) -> Iterator[CheckpointTuple]:
        if config is None:
            raise ValueError("Checkpoints are listed one thread at a time.")
        thread, namespace = _address(config)
        prefix = f"checkpoint#{namespace}#" if "checkpoint_ns" in config["configurable"] else "checkpoint#"
        only, newest = get_checkpoint_id(config), get_checkpoint_id(before) if before else None
        saved = (self._tuple(thread, item) for item in self._table.scan(thread_partition(thread), prefix, reverse=True))
        matching = (
            each
            for each in saved
            if only in (None, each.checkpoint["id"])
            and (not newest or each.checkpoint["id"] < newest)
            and all(each.metadata.get(key) == value for key, value in (filter or {}).items())
        )
        return islice(matching, limit)

    def delete_thread(self, thread_id: str) -> None:
        erase_thread(self._table, self._blobs, thread_id)

    def _latest(self, partition: str, prefix: str) -> Item | None:
        """Ids follow the clock. If that was set back, the highest has descendants, and the last of them is meant."""
        items = list(self._table.scan(partition, prefix))
        children = {prefix + parent: item for item in items if (parent := self._load(item)[2])}
        latest = items[-1] if items else None
        while latest and latest.key in children:
            latest = children.pop(latest.key)
        return latest

    def _tuple(self, thread: str, item: Item) -> CheckpointTuple:
        namespace, _, checkpoint_id = item.key.removeprefix("checkpoint#").rpartition("#")
        checkpoint, metadata, parent = self._load(item)
        items = self._table.scan(thread_partition(thread), f"writes#{namespace}#{checkpoint_id}#")
        tasks = sorted(map(self._load, items), key=lambda task: task[:2])
        return CheckpointTuple(
            _config(thread, namespace, checkpoint_id),
            checkpoint,
            metadata,
            _config(thread, namespace, parent) if parent else None,
            [(task_id, channel, value) for _, task_id, writes in tasks for channel, value in writes],
        )

    def _store(self, thread: str, key: str, value: object) -> None:
        kind, data = self.serde.dumps_typed(value)
        packed = zlib.compress(kind.encode() + b":" + data, 1)
        if len(packed) < MAX_ITEM_BYTES:
            self._table.put(thread_partition(thread), key, INLINE + packed)
        else:
            blob = f"{thread}/checkpoints/{hashlib.sha256(packed).hexdigest()}"
            self._blobs.put(blob, packed)
            self._table.put(thread_partition(thread), key, SPILLED + blob.encode())

    def _load(self, item: Item) -> Any:
        place, rest = item.value[:2], item.value[2:]
        packed = {INLINE: lambda: rest, SPILLED: lambda: self._blobs.get(rest.decode())}[place]()
        kind, _, data = zlib.decompress(packed).partition(b":")
        return self.serde.loads_typed((kind.decode(), data))


def _address(config: RunnableConfig) -> tuple[str, str]:
    return config["configurable"]["thread_id"], config["configurable"].get("checkpoint_ns", "")


def _config(thread: str, namespace: str, checkpoint_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread, "checkpoint_ns": namespace, "checkpoint_id": checkpoint_id}}
