"""Cross-validation by contract."""

from hashlib import sha256
from typing import Any

import numpy as np
from numpy.typing import NDArray

from firstread.readers.local.features import Ints
from firstread.training.table import Table

FOLDS = 8

Arrays = dict[str, NDArray[Any]]


def assign(table: Table, seed: int) -> Ints:
    """Each entry's fold. Written examples are in none, so that every fold trains on them."""
    folds = np.full(len(table.entries), -1)
    real = [at for at, entry in enumerate(table.entries) if not entry.written]
    titles = sorted(
        {table.entries[at].contract.title for at in real}, key=lambda title: sha256(f"{seed} {title}".encode()).digest()
    )
    fold_of = {title: rank % FOLDS for rank, title in enumerate(titles)}
    folds[real] = [fold_of[table.entries[at].contract.title] for at in real]
    return folds
