"""The fact that answers each clause type of the catalogue."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from firstread.contract.definitions.instruments import depends_on, is_an_annex, not_supplied
from firstread.contract.definitions.precedence import precedence
from firstread.domain.clause import OTHER_SIDE, SIDES, Side, Value
from firstread.domain.document import Document
from firstread.domain.facts import Fact, Passage
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.calibration import chance
from firstread.readers.local.models.features import Floats
from firstread.readers.local.scores import Scores
from firstread.readers.local.topics import BINDS, BURDEN, DENIES, SAYS, public_topic, topics
from firstread.readers.local.values import from_the_cover, values_at

WORTH_KEEPING = 0.04
MOST_PASSAGES = 8

_HANDED_TO = {
    "data_terms_elsewhere": "Data Protection Addendum",
    "service_levels_elsewhere": "Service Level Agreement",
}


def fact(scores: Scores, clause_type: str) -> Fact:
    reading = reading_of(clause_type)
    names = reading.by or (public_topic(clause_type) or "",)
    columns = [topics()[name] for name in names]
    said, denied = scores.chances.contract[columns].max(axis=0).tolist()
    passages = _prevailing(scores.document, _passages(scores, clause_type, names, SAYS))
    passages = _with_figures_from_elsewhere(scores, clause_type, passages) if said > WORTH_KEEPING else passages
    if any(name in statements() and statements()[name].x for name in names[:1]):
        binds = scores.chances.by_side[columns, SAYS].max(axis=0).tolist()
    else:
        best = max((each.chance for each in passages), default=1)
        binds = [said / best * max((p.chance for p in passages if side in p.binds), default=0) for side in SIDES]
    return Fact(
        subject=clause_type,
        chance=round(said, 4),
        denied=round(denied, 4),
        binds={side: round(each, 4) for side, each in zip(SIDES, binds, strict=True)},
        passages=passages,
        denials=_passages(scores, clause_type, names, DENIES),
        unstated=reading.unstated,
        left_to=_left_to(scores, clause_type, said, passages),
    )


def burdened(logits: Floats) -> tuple[Side, ...]:
    """Whom a sentence binds, from the encoder's scores, where its topic has no party of its own."""
    return _sides(chance(logits[topics()[BURDEN], BINDS]))


def _sides(chances: Floats) -> tuple[Side, ...]:
    return tuple(side for side, each in zip(SIDES, chances, strict=True) if each >= min(0.35, chances.max()))


def _passages(scores: Scores, clause_type: str, names: Sequence[str], way: int) -> tuple[Passage, ...]:
    each = scores.chances.sentences[:, [topics()[name] for name in names], way]
    best = each.max(axis=1, initial=0)
    rows = [row for row in np.argsort(-best, kind="stable")[: 2 * MOST_PASSAGES] if best[row] >= WORTH_KEEPING]
    found: list[tuple[str, Passage]] = []
    for row in rows:
        name, sentence = names[int(each[row].argmax())], int(scores.evidence.read[row])
        sided = name in statements() and statements()[name].x
        own = scores.chances.sides[row, topics()[name], way]
        sides = _sides(own) if sided else burdened(scores.evidence.logits[row])
        # The other side may be bound only by a sentence that is not among the best.
        if len(found) >= MOST_PASSAGES and all(any(side in p.binds for _, p in found) for side in sides):
            continue
        alike: dict[tuple[Value, ...], list[Side]] = defaultdict(list)
        for side in sides:
            alike[values_at(scores, sentence, clause_type, name, side) if way == SAYS else ()].append(side)
        quote = scores.quote(sentence)
        for values, bound in alike.items():
            surely = best[row] * (min(1, 0.3 + own[[SIDES.index(side) for side in bound]].max()) if sided else 1)
            values = tuple(value.but(protects=_holders(scores, name, bound)) for value in values)
            found.append(
                (name, Passage(quote=quote, chance=round(float(surely), 4), binds=tuple(bound), values=values))
            )
    return tuple(sorted(_with_exclusions(found), key=lambda passage: -passage.chance))


def _holders(scores: Scores, statement: str, bound: Sequence[Side]) -> tuple[str, ...]:
    """Whose cap or right it is."""
    favoured = statement in statements() and statements()[statement].x == "favoured"
    return tuple(party.label for party in scores.parties if favoured and party.side and OTHER_SIDE[party.side] in bound)


def _with_exclusions(found: Sequence[tuple[str, Passage]]) -> Iterator[Passage]:
    """To exclude all liability is to cap it at nothing, unless the contract goes on to name a sum."""
    capped = {side for name, p in found if name != "no_liability" and p.chance > 0.5 for side in p.binds}
    for name, passage in found:
        if name != "no_liability":
            yield passage
        elif not capped.issuperset(passage.binds):
            yield passage.but(values=(Value(kind="money", text="nothing", quote=passage.quote, amount=0),))


def _with_figures_from_elsewhere(scores: Scores, clause_type: str, passages: Sequence[Passage]) -> tuple[Passage, ...]:
    """Another sentence may give the figure ("These duties last five years"), and so may the cover page."""
    figure = reading_of(clause_type).figure
    if not passages or any(each.values for each in passages if each.chance > passages[0].chance / 2):
        return tuple(passages)
    others = _passages(scores, clause_type, [figure], SAYS) if figure else ()
    values = tuple(value for each in others if each.chance > 0.5 for value in each.values)
    return (passages[0].but(values=values or from_the_cover(scores, clause_type)), *passages[1:])


def _prevailing(document: Document, passages: Sequence[Passage]) -> tuple[Passage, ...]:
    """Where several of a deal's files give the figure, and the deal ranks them, only the first one's counts."""
    stating = [each for each in passages if each.values and each.chance > 0.5]
    for part in (precedence(document) or ()) if len(stating) > 1 else ():
        if won := [each for each in stating if part.start <= each.quote.start < part.end]:
            settled = {side for each in won for side in each.binds}
            return tuple(p for p in passages if p in won or not p.values or not settled.issuperset(p.binds))
    return tuple(passages)


def _left_to(scores: Scores, clause_type: str, said: float, passages: Sequence[Passage]) -> str | None:
    document, by = scores.document, reading_of(clause_type).left_to
    if by and scores.chances.contract[topics()[by], SAYS] > 0.5 and _HANDED_TO[by] in not_supplied(document):
        return _HANDED_TO[by]
    if said > 0.5:
        reading = reading_of(clause_type)
        unvalued = reading.kinds and reading.unstated != "unlimited" and not any(each.values for each in passages)
        return next(iter(depends_on(document, [each.quote for each in passages[:1]])), None) if unvalued else None
    general, data = scores.chances.contract[[topics()["terms_elsewhere"], topics()["instructions_only"]], SAYS]
    # A data processing agreement sits under a main one, but it is where the data terms have to be.
    return is_an_annex(document, general > 0.5) if not (data > 0.5 and (by or clause_type == "ai_training")) else None
