"""Whose right a clause is."""

from firstread.domain.clause import OTHER_SIDE, SIDES, Party, Side
from firstread.domain.document import Document, Span
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.scores import score
from firstread.readers.local.topics import SAYS, topics

LIKELY = 0.4


def favoured(document: Document, parties: tuple[Party, ...], clause_type: str, quote: Span) -> set[Side]:
    """Those whom the passage benefits. None, for a type such as the governing law, which is neither side's."""
    names = [name for name in reading_of(clause_type).by if statements()[name].x]
    if not names:
        return set()
    scores, columns = score(document, parties), [topics()[name] for name in names]
    outline = scores.evidence.passages.outline
    rows = [row for row, at in enumerate(scores.evidence.read.tolist()) if quote.start <= outline[at].start < quote.end]
    said = scores.chances.sentences[rows][:, columns, SAYS, None]
    bound = (said * scores.chances.sides[rows][:, columns, SAYS]).max(axis=(0, 1), initial=0)
    bar = max(LIKELY * said.max(initial=0), 0.02)
    return {OTHER_SIDE[side] for side, chance in zip(SIDES, bound, strict=True) if chance > bar}
