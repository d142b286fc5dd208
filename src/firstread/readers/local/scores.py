"""What the models make of one contract, and the passages that bear it out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from firstread.domain.clause import Party, Value
from firstread.domain.document import Document, Quote, Span
from firstread.readers.catalogue.statements import reading_of
from firstread.readers.local.calibration import Chances
from firstread.readers.local.evidence import Evidence
from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.weights import weights
from firstread.readers.local.passages import Passages, in_words
from firstread.readers.local.second_opinion import reconsidered
from firstread.readers.local.topics import public_topic, topics

WORTH_READING = 0.01  # the chance from which a sentence is shown to a closer reader
MOST = 14  # sentences for one type
LONGEST_LIST = 1500  # characters


@dataclass(frozen=True)
class Scores:
    document: Document
    parties: Sequence[Party]
    evidence: Evidence
    chances: Chances
    figures: dict[object, tuple[Value, ...]] = field(default_factory=dict)  # a cache, which a second opinion keeps

    def of(self, names: Iterable[str]) -> Floats:
        """[row, says or denies]: the chance of any of these topics."""
        found: Floats = self.chances.sentences[:, [topics()[name] for name in names]].max(axis=1, initial=0)
        return found

    def likely_sentences(self, clause_type: str) -> list[int]:
        names = filter(None, [*reading_of(clause_type).by, public_topic(clause_type)])
        chances = self.of(names).max(axis=1, initial=0)
        rows = np.argsort(-chances, kind="stable")[:MOST]
        return list(self.evidence.read[rows[chances[rows] >= WORTH_READING]].tolist())

    def likely(self, clause_type: str) -> list[Span]:
        """The few sentences that are worth reading for this type, best first."""
        outline = self.evidence.passages.outline
        return [Span(start=outline[at].start, end=outline[at].end) for at in self.likely_sentences(clause_type)]

    def checked(self, types: Sequence[str]) -> "Scores":
        """With a second opinion on what is doubtful of these clause types."""
        names = [name for each in types for name in reading_of(each).by]
        again = reconsidered(self.evidence, self.chances, list(dict.fromkeys(names)), weights().cross_encoder)
        return replace(self, chances=weights().calibration.summed(self.evidence, *again))

    def compared(self, sentence: int, statement: str) -> tuple[float, float]:
        """The cross-encoder's chances that the sentence says so, and that it says the opposite."""
        return weights().cross_encoder.compare(in_words(self.evidence.passage(sentence)), in_words(statement))

    def quote(self, sentence: int) -> Quote:
        """An item of a list means little without the words that open the list, and those little without the items."""
        outline = self.evidence.passages.outline
        own, last = outline[sentence], sentence
        while last + 1 < len(outline) and outline[last + 1].lead_in == sentence:
            if outline[last + 1].end - own.start > LONGEST_LIST:
                break
            last += 1
        opener = outline[own.lead_in] if own.lead_in is not None else own
        start = opener.start if own.end - opener.start <= LONGEST_LIST // 2 else own.start
        return self.document.quote(start, outline[last].end)


@lru_cache(maxsize=2)
def score(document: Document, parties: tuple[Party, ...]) -> Scores:
    evidence = Evidence.of(Passages.of(document, parties), weights().linear, weights().encoder)
    return Scores(document, parties, evidence, weights().calibration.chances(document, evidence))
