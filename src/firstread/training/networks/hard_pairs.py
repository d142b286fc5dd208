"""Pairs that teach the cross-encoder to give its second opinion on the catalogue's statements."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from firstread.domain.clause import SIDES
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.models.linear import Linear
from firstread.readers.local.models.networks import OPPOSITE, SAYS_SO, SILENT
from firstread.readers.local.second_opinion import worded
from firstread.readers.local.topics import topics
from firstread.training.examples import Example
from firstread.training.networks.pairs import LONGEST, Pair, has
from firstread.training.tags import Tag

HARD = 11_000


def second_opinions(examples: Sequence[Example], linear: Linear, chance: random.Random) -> list[Pair]:
    """In the catalogue's own words, on written clauses and on real ones where an earlier model wavered."""
    hard = [(each, at) for each in examples if each.only is not None for at in each.tags]
    found, scored = [], cache(lambda example: example.scored_by(linear))
    for example, at in chance.sample(hard, min(HARD, len(hard))):
        tags = [tag for tag in example.tags[at] if tag.topic in _judged()]
        if not tags or chance.random() < 0.2:  # what it only looks like
            scores = scored(example)[at]
            name = max(_judged(), key=lambda name: scores[topics()[name]] - 9 * has(tags, name))
        else:
            name = chance.choice(tags).topic
        own = [tag for tag in tags if tag.topic == name]
        stated = [side for tag in own for side in tag.binds]
        bound = chance.choice(stated if stated and chance.random() < 0.6 else SIDES)
        ways = {tag.denies for tag in own if bound in (tag.binds or SIDES)}
        answers = (SAYS_SO,) if False in ways else (OPPOSITE,) if ways else (SILENT,)
        found.append(Pair(example.passages.whole(at), worded(name, bound), answers))
    return [*found, *_with_sequels([(each, at) for each, at in hard if each.written], chance)]


def _with_sequels(written: Sequence[tuple[Example, int]], chance: random.Random) -> Iterator[Pair]:
    """A promise, and a next sentence that takes it back or leaves it standing."""
    promises: dict[str, list[tuple[Example, int, Tag]]] = defaultdict(list)
    for example, at in written:
        for tag in (tag for tag in example.tags[at] if tag.topic in _judged() and not tag.denies):
            promises[tag.topic] += [(example, at, tag)] * (len(example.passages.whole(at)) < LONGEST // 3)
    plain = [(each, at) for each, at in written if not any(tag.topic in statements() for tag in each.tags[at])]
    for example, at in (place for place in written if has(place[0].tags[place[1]], "undoes")):
        # Only one that names what it undoes is sure to fit another's promise.
        for denial in (tag for tag in example.tags[at] if tag.denies and promises[tag.topic]):
            for first, there, tag in chance.sample(promises[denial.topic], min(3, len(promises[denial.topic]))):
                bound, (other, elsewhere) = chance.choice(tag.binds or SIDES), chance.choice(plain)
                opening, statement = first.passages.whole(there), worded(tag.topic, bound)
                if bound in (denial.binds or SIDES):
                    yield Pair(f"{opening} {example.passages.sentence(at)}", statement, (OPPOSITE,))
                if chance.random() < 0.6:
                    yield Pair(f"{opening} {other.passages.sentence(elsewhere)}", statement, (SAYS_SO,))


@cache
def _judged() -> list[str]:
    return [name for name in statements() if any(name in reading_of(each).by for each in catalogue())]
