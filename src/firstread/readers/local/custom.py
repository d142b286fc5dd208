"""A clause type that a team defines from a description and a few examples, found by likeness with no training."""

from collections.abc import Sequence

import numpy as np

from firstread.documents.structure.sentences import Sentence
from firstread.domain.clause import ClauseType
from firstread.domain.document import Document
from firstread.readers.local.features import Features, Floats, wording
from firstread.readers.local.model import local_model
from firstread.readers.local.stack import chance

EVEN_ODDS, STEEPNESS = 0.32, 13.5  # of the likeness


def resemblance(document: Document, outline: Sequence[Sentence], kind: ClauseType) -> Floats:
    """For each sentence, the probability that it is a clause of this type."""
    usable = np.array([not sentence.is_heading for sentence in outline], bool)
    return np.where(usable, chance(STEEPNESS * (likeness(document, outline, kind) - EVEN_ODDS)), 0)


def likeness(document: Document, outline: Sequence[Sentence], kind: ClauseType) -> Floats:
    """Cosines of rare words: with what the examples have in common, and with the nearest of them."""
    wanted = wording([f"{kind.title} {kind.description}", *kind.examples])
    held = wording([f"{sentence.heading} {document.text[sentence.start : sentence.end]}" for sentence in outline])
    if not len(wanted.keys) or not len(held.keys):
        return np.zeros(len(outline), np.float32)
    keys, columns = np.unique(wanted.keys, return_inverse=True)
    targets = np.zeros((len(kind.examples) + 1, len(keys)), np.float32)
    targets[wanted.rows, columns] = _weights(wanted)
    common = targets.sum(axis=0)
    targets = np.vstack([targets, common / np.linalg.norm(common)])
    at = np.searchsorted(keys, held.keys).clip(max=len(keys) - 1)
    shared = keys[at] == held.keys
    near = np.zeros((len(outline), len(targets)), np.float32)
    np.add.at(near, held.rows[shared], (targets[:, at[shared]] * _weights(held)[shared]).T)
    result: Floats = 0.6 * near[:, -1] + 0.4 * near[:, :-1].max(axis=1)
    return result


def _weights(found: Features) -> Floats:
    """Scaled so that each text has unit length."""
    weights = local_model().linear.rarity_of(found.keys)
    scaled: Floats = (weights / np.sqrt(np.bincount(found.rows, weights**2))[found.rows]).astype(np.float32)
    return scaled
