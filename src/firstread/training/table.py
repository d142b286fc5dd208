"""All training sentences as one table, with what is known of each for each head."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

import numpy as np
import yaml
from numpy.typing import NDArray

from firstread.documents.structure.sentences import Sentence, outline
from firstread.domain.document import Document, Span
from firstread.readers.local.cues import HEADED, HINTS, NEVER, SAYS
from firstread.readers.local.evidence import marks
from firstread.readers.local.features import PLACE_GROUPS, Features, Ints, features
from firstread.readers.local.heads import denial, heads
from firstread.training.labelled import CONTRACT_NLI, CUAD, Labelled

Flags = NDArray[np.bool_]
UNKNOWN = -1
EXAMPLES = ("examples.yaml", "everyday.yaml")

# A sentence of a commercial contract with none of these words is no evidence for a statement about NDAs.
_NDA_WORDS = (
    "confiden",
    "proprietary",
    "disclos",
    "surviv",
    "solicit",
    "revers",
    "secret",
    "independently",
    "receiving",
)


@dataclass(frozen=True)
class Entry:
    """One contract, or one written example."""

    contract: Labelled
    outline: list[Sentence]
    features: Features
    marks: NDArray[np.uint8]
    truth: NDArray[np.int8]  # [sentence, head]: 1, 0 or UNKNOWN
    present: NDArray[np.int8]  # [head]: 1, 0 or UNKNOWN; from labels alone, never from cues
    written: bool


@dataclass(frozen=True)
class Table:
    entries: Sequence[Entry]
    owner: Ints  # each sentence's entry
    truth: NDArray[np.int8]

    @classmethod
    def of(cls, contracts: Sequence[Labelled]) -> "Table":
        entries = [*map(_labelled, contracts), *_written()]
        owner = np.repeat(np.arange(len(entries)), [len(entry.outline) for entry in entries])
        return cls(entries, owner, np.concatenate([entry.truth for entry in entries]))

    @property
    def written(self) -> Flags:
        return np.array([entry.written for entry in self.entries])[self.owner]


def _labelled(contract: Labelled) -> Entry:
    text, sentences = contract.document.text, outline(contract.document)
    marked = marks(text, sentences)
    truth = np.full(marked.shape, UNKNOWN, np.int8)
    present = np.full(len(heads()), UNKNOWN, np.int8)
    apart = [not any(word in text[s.start : s.end].lower() for word in _NDA_WORDS) for s in sentences]
    for head, column in heads().items():
        name = head.partition(":")[0]
        if label := contract.labels.get(name):
            present[column] = label.status == ("found" if head == name else "denied")
            if label.spans or not present[column]:
                truth[:, column] = _covered(sentences, label.spans) if present[column] else 0
                # "Either party may terminate if:" is marked along with an item of its list, and says nothing alone.
                for at in np.flatnonzero(truth[:, column] == 1):
                    if (lead_in := sentences[at].lead_in) is not None and not marked[lead_in, column] & SAYS:
                        truth[lead_in, column] = UNKNOWN
        elif name in CONTRACT_NLI:
            truth[apart, column] = 0
        elif name not in CUAD:
            said = marked[:, column] & (SAYS | NEVER) == SAYS
            truth[:, column] = np.where(said, 1, np.where(marked[:, column] & (HINTS | HEADED) > 0, UNKNOWN, 0))
    return Entry(contract, sentences, features(text, sentences), marked, truth, present, written=False)


def _covered(sentences: Sequence[Sentence], spans: Sequence[Span]) -> Flags:
    starts, ends = np.array([s.start for s in sentences]), np.array([s.end for s in sentences])
    covered = np.zeros(len(sentences), bool)
    for span in spans:
        shared = np.minimum(ends, span.end) - np.maximum(starts, span.start)
        covered |= (shared >= 0.5 * (ends - starts)) | (shared >= 0.4 * (span.end - span.start))
    return covered


def _written() -> Iterator[Entry]:
    examples = [yaml.safe_load(files("firstread.training").joinpath(name).read_bytes()) for name in EXAMPLES]
    for key, lines in (entry for each in examples for entry in each.items()):
        truth = np.zeros((1, len(heads())), np.int8)
        for name in CONTRACT_NLI:
            truth[0, [heads()[name], heads()[denial(name)]]] = UNKNOWN
        truth[0, [heads()[name] for name in key.split() if name != "none"]] = 1
        for line in lines:
            heading, _, text = line.rpartition(" | ")
            sentences = [Sentence(0, len(text), False, heading, None)]
            contract = Labelled(key, Document(text=text, parts=()), {})
            found = features(text, sentences)
            placeless = found.keys >> 28 < PLACE_GROUPS
            found = Features(found.rows[placeless], found.keys[placeless])
            unknown = np.full(len(heads()), UNKNOWN, np.int8)
            yield Entry(contract, sentences, found, marks(text, sentences), truth, unknown, written=True)
