"""Where the encoder is in doubt about a statement that a rule turns on, the slower cross-encoder reads it again."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from firstread.domain.clause import OTHER_SIDE, SIDES, Side
from firstread.readers.catalogue.statements import statements
from firstread.readers.local.calibration import Chances, chance, logit
from firstread.readers.local.evidence import READ_WHOLE, Evidence
from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.networks import CrossEncoder
from firstread.readers.local.passages import MARKS, in_words
from firstread.readers.local.topics import DENIES, SAYS, main_statements, topics

IN_DOUBT, SETTLED = 0.08, 0.88
MOST = 3  # sentences of a short text, for one statement and side
ALIKE = 0.7
FIRST, SECOND = 0.6, 0.5  # the weights of the two opinions' log odds
WIDEST = 5.0  # log odds: neither model is ever surer than this

_PARTY = re.compile(r"\b[XY]\b")


def worded(statement: str, bound: Side) -> str:
    """The catalogue's statement, as it reads where it binds this side."""
    about = statements()[statement]
    x = OTHER_SIDE[bound] if about.x == "favoured" else bound
    return _PARTY.sub(lambda party: MARKS[x if party[0] == "X" else OTHER_SIDE[x]], about.says)


def reconsidered(
    evidence: Evidence, chances: Chances, names: Sequence[str], model: CrossEncoder
) -> tuple[Floats, Floats]:
    """The sentences' chances and sides, with both opinions weighed."""
    sentences, sides = chances.sentences.copy(), chances.sides.copy()
    is_short = len(evidence.passages.text) <= READ_WHOLE
    # It was tuned on the main statements' doubtful sentences. On the finer ones, in real contracts, it adds doubt.
    for name in (name for name in names if is_short or name in main_statements()):
        column, sided = topics()[name], bool(statements()[name].x)
        said = sentences[:, column, SAYS, None]
        first = said * sides[:, column, SAYS] if sided else said.copy()
        both = first.copy()
        for row, side in _doubts(first, everything=is_short):
            passage = evidence.passage(int(evidence.read[row]))
            asked = side if is_short or _tells_the_sides_apart(passage, first[row]) else 0
            says, denies = model.compare(in_words(passage), in_words(worded(name, SIDES[asked])))
            odds = logit(np.array([first[row, side], says], np.float32)).clip(-WIDEST, WIDEST)
            both[row, side] = chance(np.array(FIRST * odds[0] + SECOND * odds[1]))
            if both[row, side] < 0.5 < denies and denies > sentences[row, column, DENIES]:
                sentences[row, column, DENIES], sides[row, column, DENIES, side] = denies, 1
        changed = (both != first).any(axis=1)
        best = both[changed].max(axis=1)
        sentences[changed, column, SAYS] = best
        sides[changed, column, SAYS] = both[changed] / best[:, None]
    return sentences, sides


def _tells_the_sides_apart(passage: str, chances: Floats) -> bool:
    """One that names neither party, and seems to bind both alike, needs only one answer."""
    return any(mark in passage for mark in MARKS.values()) or bool(chances.min() < ALIKE * chances.max())


def _doubts(chances: Floats, *, everything: bool) -> Iterator[tuple[int, int]]:
    """Each row and side to read again.

    A short text is where wording is most often odd. In a whole contract, a second opinion on any but a doubtful best
    sentence is further from the labels than the first.
    """
    for side, own in enumerate(chances.T):
        for row in np.argsort(-own)[: MOST if everything else 1].tolist():
            if own[row] > IN_DOUBT and (everything or own[row] < SETTLED):
                yield row, side
