"""Every clause type in one contract: whether it is there, how sure that is, and its quotes."""

from collections.abc import Sequence

import numpy as np

from firstread.documents.structure.sentences import Sentence
from firstread.domain.clause import Clause, ClauseStatus, ClauseType
from firstread.domain.document import Document, Quote
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.local.custom import resemblance
from firstread.readers.local.features import Floats
from firstread.readers.local.heads import denial, heads
from firstread.readers.local.model import Scores, score
from firstread.readers.values.values import with_values

FOUND = 0.45
# A missed clause costs more than a false alarm, so absence has to be much surer than presence.
SURELY_ABSENT, SURELY_THERE = 0.06, 0.66
CONTESTED = 0.2  # the chance that the contract also says the opposite
MOST_QUOTES, NEAREST_QUOTES = 8, 3
QUOTED, NEARLY = 0.35, 0.35  # a sentence is quoted if it is this likely, or this nearly as likely as the best
LONGEST_LIST = 2500  # characters


def extract(document: Document, custom: Sequence[ClauseType] = ()) -> tuple[Clause, ...]:
    return clauses_from(document, score(document), custom)


def clauses_from(document: Document, scores: Scores, custom: Sequence[ClauseType] = ()) -> tuple[Clause, ...]:
    """A custom type replaces the catalogue's type of the same name."""
    clauses = {}
    for name in catalogue():
        column, opposite = heads()[name], heads().get(denial(name))
        chance, rival = float(scores.contract[column]), 0.0 if opposite is None else float(scores.contract[opposite])
        status: ClauseStatus = "found"
        if opposite is not None and rival > chance:
            status, column, chance, rival = "denied", opposite, rival, chance
        clauses[name] = _clause(document, scores.outline, name, status, chance, rival, scores.sentences[:, column])
    for kind in custom:
        chances = resemblance(document, scores.outline, kind)
        best = float(chances.max(initial=0))
        clauses[kind.name] = _clause(document, scores.outline, kind.name, "found", best, 0, chances)
    return with_values(document, list(clauses.values()))


def _clause(
    document: Document,
    outline: Sequence[Sentence],
    name: str,
    status: ClauseStatus,
    chance: float,
    rival: float,
    sentences: Floats,
) -> Clause:
    """`chance` is that of `status`, and `rival` that of its opposite."""
    total = max(chance + rival, 1)
    chance, rival = chance / total, rival / total
    if outline and chance >= FOUND * (1 - rival):
        quotes = _quotes(document, outline, sentences, MOST_QUOTES, NEARLY)
        unsure = chance < SURELY_THERE or rival > CONTESTED
        return Clause(type=name, status=status, unsure=unsure, confidence=round(chance, 3), quotes=quotes)
    unsure = bool(outline) and chance + rival > SURELY_ABSENT
    return Clause(
        type=name,
        status="unread" if document.unread else "absent",
        unsure=unsure or bool(document.unread),
        confidence=round(1 - chance - rival, 3),
        quotes=_quotes(document, outline, sentences, NEAREST_QUOTES, NEARLY / 2) if unsure else (),
    )


def _quotes(
    document: Document, outline: Sequence[Sentence], chances: Floats, most: int, nearly: float
) -> tuple[Quote, ...]:
    """The best sentence and those nearly as likely, best first."""
    ranked = np.argsort(-chances, kind="stable")[:most].tolist()
    chosen: list[int] = []
    for index in ranked:
        if chances[index] < min(QUOTED, nearly * chances[ranked[0]]):
            break
        chosen += _with_items(outline, index)
    # An item of a list means little without the words that open the list.
    chosen += [lead_in for index in chosen if (lead_in := outline[index].lead_in) is not None]
    runs: list[list[int]] = []
    for index in sorted(set(chosen)):
        lead_in = outline[index].lead_in
        if (
            runs
            and runs[-1][-1] == index - 1
            and lead_in is not None
            and lead_in in (index - 1, outline[index - 1].lead_in)
        ):
            runs[-1].append(index)
        else:
            runs.append([index])
    runs.sort(key=lambda run: min(map(chosen.index, run)))
    return tuple(document.quote(outline[run[0]].start, outline[run[-1]].end) for run in runs)


def _with_items(outline: Sequence[Sentence], index: int) -> range:
    """A sentence, and the items of the list that it opens."""
    end = index + 1
    while (
        end < len(outline) and outline[end].lead_in == index and outline[end].end - outline[index].start < LONGEST_LIST
    ):
        end += 1
    return range(index, end)
