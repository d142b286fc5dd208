"""What the rules of thumb say of each sentence for each head, as an array."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from firstread.documents.structure.sentences import Sentence
from firstread.readers.local.cues import DENIES, HEADED, NEVER, SAYS, match
from firstread.readers.local.heads import denial, heads

STATED = 128  # a cover page or a table fills in a row that is labelled for the type
ON_THE_COVER = ("document_name", "parties", "agreement_date", "effective_date")  # these can look like headings
_NO_VALUE = re.compile(
    r"[\t:\])]\s*(?:none|n/a|not applicable|no|nil|\[[^\]]*\]|\{[^}]*\}|_+)\W*$|^none\b", re.IGNORECASE
)


def marks(text: str, outline: Sequence[Sentence]) -> NDArray[np.uint8]:
    """[sentence, head]: the bits of `cues`. For the head of a denial, SAYS means that the sentence denies."""
    found = np.zeros((len(outline), len(heads())), np.uint8)
    for name, bits in match(text, outline).items():
        column, opposite = heads()[name], heads().get(denial(name))
        for row, bit in bits.items():
            sentence = outline[row]
            stated = bit & HEADED and sentence.in_row and not _NO_VALUE.search(text[sentence.start : sentence.end])
            found[row, column] = bit & ~SAYS if bit & DENIES else bit | (STATED if stated and opposite is None else 0)
            if bit & DENIES and not name.startswith("nda_"):  # with no labels to weigh it, the cue is trusted
                found[row, column] |= NEVER
            if opposite is not None:
                found[row, opposite] = bit | SAYS if bit & DENIES else bit & ~SAYS
    clauses = [column for head, column in heads().items() if head not in ON_THE_COVER]
    # A heading is never the clause, but one that reads like the clause keeps its absence in doubt.
    headings = np.ix_(np.array([sentence.is_heading for sentence in outline], bool), np.array(clauses))
    found[headings] |= np.where(found[headings] & SAYS, NEVER | HEADED, NEVER).astype(np.uint8)
    return found
