"""A safety net for short sentences in everyday words, which are unlike the filings that the model learned from.

A sentence that means much the same as our examples of a type keeps that type's absence in doubt. It finds nothing.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from firstread.documents.structure.sentences import Sentence
from firstread.readers.local.cues import NEVER
from firstread.readers.local.encoder import WordVectors
from firstread.readers.local.features import Floats, Ints
from firstread.readers.local.stack import IN_DOUBT, Evidence
from firstread.readers.local.topics import kernel, unit

LEAST_FIT, IF_FORMAL = 0.13, 0.2  # the model knows formal sentences better, so the net needs more reason to doubt it
STEP = 1 / 400
FEWEST_WORDS, LONGEST = 4, 200  # characters
_LEGALESE = re.compile(
    r"\b(?:shall|(?:here|there)(?:by|in|of|to|under)|pursuant|such|sections?|exhibit|means|including)\b", re.IGNORECASE
)
_CHATTY = re.compile(r"\b(?:you|yours?|we|us|ours?|can|gets?)\b|n['’]t\b", re.IGNORECASE)


@dataclass(frozen=True)
class Everyday:
    """Kernel ridge regression over the mean of a sentence's word vectors."""

    columns: Ints  # the heads that have enough examples
    centre: Floats
    known: NDArray[np.int8]  # [sentence, dimension], in steps of STEP
    weights: Floats  # [sentence, column]

    def fit_of(self, vectors: WordVectors, texts: Sequence[str]) -> Floats:
        """[text, column]: near one for a text like the examples, and near zero for any other."""
        return kernel(unit(vectors.means(texts) - self.centre), self._known) @ self.weights

    def doubted(
        self, vectors: WordVectors, text: str, evidence: Evidence, sentences: Floats, contract: Floats
    ) -> tuple[Floats, Floats]:
        """The stack's probabilities, raised where it saw nothing and a sentence is like the examples."""
        plain = plainly_worded(text, evidence.outline)
        if not plain:
            return sentences, contract
        bars = np.array([LEAST_FIT if _CHATTY.search(line) else IF_FORMAL for line in plain.values()])
        fit = self.fit_of(vectors, list(plain.values())) / bars[:, None]
        at = np.fromiter(plain, np.int64)
        fit[evidence.marks[np.ix_(at, self.columns)] & NEVER > 0] = 0
        missed = (fit.max(axis=0) >= 1) & (contract[self.columns] < IN_DOUBT)
        rows, columns = at[fit.argmax(axis=0)[missed]], self.columns[missed]
        sentences, contract = sentences.copy(), contract.copy()
        sentences[rows, columns] = np.maximum(sentences[rows, columns], IN_DOUBT)
        contract[columns] = IN_DOUBT
        return sentences, contract

    @cached_property
    def _known(self) -> Floats:
        return self.known * np.float32(STEP)


def plainly_worded(text: str, outline: Sequence[Sentence]) -> dict[int, str]:
    """The short, whole sentences with no lawyers' words, by index."""
    short = {at: text[s.start : s.end] for at, s in enumerate(outline) if s.end - s.start <= LONGEST}
    return {
        at: line
        for at, line in short.items()
        if not outline[at].is_heading
        and line.endswith((".", "!"))
        and len(line.split()) >= FEWEST_WORDS
        and not _LEGALESE.search(line)
    }
