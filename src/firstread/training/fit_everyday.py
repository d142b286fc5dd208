"""Fit the safety net for everyday words: the written examples, against plain sentences that are none of their types."""

from collections.abc import Sequence

import numpy as np

from firstread.readers.local.encoder import WordVectors
from firstread.readers.local.everyday import STEP, Everyday, plainly_worded
from firstread.readers.local.topics import kernel, unit
from firstread.training.table import Entry

FEWEST_EXAMPLES, BYSTANDERS = 6, 2000
RIDGE = 0.5


def fit_everyday(vectors: WordVectors, entries: Sequence[Entry], seed: int) -> Everyday:
    written = [entry for entry in entries if entry.written]
    truth = np.concatenate([entry.truth for entry in written]) == 1
    columns = np.flatnonzero(truth.sum(axis=0) >= FEWEST_EXAMPLES)
    # Only a contract that is labelled for these types shows that a sentence is none of them.
    others = [
        line
        for entry in entries
        if (entry.present[columns] >= 0).any()
        for at, line in plainly_worded(entry.contract.document.text, entry.outline).items()
        if not (entry.truth[at, columns] == 1).any()
    ]
    others = [others[at] for at in np.random.default_rng(seed).permutation(len(others))[:BYSTANDERS]]
    means = vectors.means([*(entry.contract.document.text for entry in written), *others])
    centre = means.mean(axis=0)
    known = unit(means - centre)
    wanted = np.pad(truth[:, columns], ((0, len(others)), (0, 0)))
    weights = np.linalg.solve(kernel(known, known) + RIDGE * np.eye(len(known)), wanted).astype(np.float32)
    return Everyday(columns, centre, np.rint(known / STEP).clip(-127, 127).astype(np.int8), weights)
