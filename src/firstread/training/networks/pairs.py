"""(Passage, statement) pairs for the cross-encoder, from every kind of label that there is."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

from firstread.domain.clause import OTHER_SIDE, SIDES, Side
from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.catalogue.statements import statements
from firstread.readers.local.models.networks import OPPOSITE, SAYS_SO, SILENT
from firstread.readers.local.passages import marked, swapped
from firstread.readers.local.topics import public_topic
from firstread.training.examples import Example
from firstread.training.networks.look_alikes import Index
from firstread.training.tags import Tag, listing

LONGEST = 750  # characters; longer passages teach no more, and take longer
EACH_STATEMENT = 40  # sentences for each way in which a catalogue's statement is labelled
EACH_TYPE = 25
RATED = 500
# Statements that are easily taken for one another. The first of each family is the general one.
FAMILIES = (
    ("uncapped_liability", "uncapped_misconduct", "uncapped_indemnity", "uncapped_confidentiality"),
    ("indirect_damages_waiver", "liability_cap", "uncapped_misconduct"),
    ("indemnity", "ip_indemnity", "data_indemnity", "broad_indemnity"),
    ("termination_for_cause", "termination_for_convenience", "termination_refund"),
    ("jury_waiver", "arbitration"),
    ("governing_law", "courts", "arbitration"),
)


class Pair(NamedTuple):
    passage: str
    statement: str
    answers: tuple[int, ...]  # any of which is right


def pairs(examples: Sequence[Example], rated: Sequence[tuple[str, str, int]], chance: random.Random) -> list[Pair]:
    found = [pair for each in examples for pair in _written_for(each, chance)]
    tagged: dict[tuple[str, bool], list[tuple[Example, int]]] = defaultdict(list)
    for example in examples:
        for at, tags in example.tags.items():
            for key in {(tag.topic, tag.denies) for tag in tags}:
                tagged[key] += [(example, at)] * (len(example.passages.whole(at)) < LONGEST)
    wordings = cast(dict[str, dict[str, list[str]]], listing("wordings.yaml"))
    for (topic, denies), places in sorted(tagged.items()):
        if topic in wordings:
            # A statement with more wordings is one that playbooks often put in prose.
            most = EACH_STATEMENT * (7 if len(wordings[topic]["same"]) > 6 else 1) // (1 + denies)
            for example, at in chance.sample(places, min(most, len(places))):
                found += _worded(example, at, topic, wordings, chance)
    for name, kind in catalogue().items():
        for denies in (False, True):
            places = tagged[public_topic(name) or name, denies]
            for example, at in chance.sample(places, min(EACH_TYPE // (1 + denies), len(places))):
                other, there = chance.choice(places)
                alike = not denies and other is not example and chance.random() < 0.3
                statement = other.passages.sentence(there)[:300] if alike else kind.description
                found.append(Pair(example.passages.whole(at), statement, (OPPOSITE if denies else SAYS_SO,)))
                found += _near_miss(example, at, statement, public_topic(name) or name, chance)
    for answers, ratings in ((True, (3, 4)), (False, (0,))):
        own = [(clause, query) for clause, query, rating in rated if rating in ratings and len(clause) < LONGEST]
        some = chance.sample(own, min(RATED // 2, len(own)))
        found += [Pair(clause, query, (SAYS_SO,) if answers else (SILENT, OPPOSITE)) for clause, query in some]
    found = [pair for pair in found if len(pair.passage) < LONGEST]
    return [Pair(swapped(p.passage), swapped(p.statement), p.answers) if chance.random() < 0.2 else p for p in found]


def _written_for(example: Example, chance: random.Random) -> Iterator[Pair]:
    """What was written for one sentence. A neighbour may say the same, but it is unlikely to say the reverse."""
    tagged, passages = example.source.tagged, example.passages
    starts = {sentence.start: at for at, sentence in enumerate(passages.outline)}
    for start, _, *written in tagged.statements if tagged else ():
        if (at := starts.get(start)) is None:
            continue
        says, contradicts, silent = (marked(each, "customer") for each in written)
        for statement, answer in ((says, SAYS_SO), (contradicts, OPPOSITE), (silent, SILENT)):
            yield Pair(passages.whole(at), statement, (answer,))
        if chance.random() < 0.5:
            statement, answers = chance.choice([(says, (SILENT, SAYS_SO)), (contradicts, (SILENT, OPPOSITE))])
            rank = chance.randint(0, 9)
            for other in [n for n in Index.of(passages).best(statement, 11) if n != at][rank : rank + 1]:
                yield Pair(passages.whole(other), statement, answers if rank < 3 else (SILENT,))


def _worded(
    example: Example, at: int, topic: str, wordings: dict[str, dict[str, list[str]]], chance: random.Random
) -> Iterator[Pair]:
    about, tags, passage = statements()[topic], example.tags[at], example.passages.whole(at)
    tag = chance.choice([tag for tag in tags if tag.topic == topic])
    bound = chance.choice(tag.binds or SIDES)

    def stated(name: str, way: str, bound: Side) -> str:
        """The wordings call X "they"."""
        we = bound if statements()[name].x == "favoured" else OTHER_SIDE[bound]
        return marked(chance.choice(wordings[name][way]), we)

    way = "same" if chance.random() < 0.7 else "opposite"
    statement = stated(topic, way, bound)
    yield Pair(passage, statement, (SAYS_SO if (way == "same") != tag.denies else OPPOSITE,))
    # A narrower statement of the same family does not follow: an exception for fraud is none for gross negligence.
    kin = [
        name
        for family in FAMILIES
        if topic in family
        for name in family[1:]
        if not has(tags, name, statements()[name].excludes)
    ]
    if kin and not tag.denies:
        yield Pair(passage, stated(chance.choice(kin), "same", bound), (SILENT,))
    if about.excludes and not tag.denies and not has(tags, about.excludes):
        yield Pair(passage, stated(about.excludes, "same", bound), (OPPOSITE,))
    other = OTHER_SIDE[bound]
    if tag.binds and chance.random() < 0.4 and not any(t.topic == topic and other in t.binds for t in tags):
        yield Pair(passage, stated(topic, "same", other), (SILENT,))
    for _ in range(1 + (len(wordings[topic]["same"]) > 6)):
        yield from _near_miss(
            example, at, stated(topic, chance.choice(["same", "same", "opposite"]), bound), topic, chance
        )


def _near_miss(example: Example, at: int, statement: str, topic: str, chance: random.Random) -> Iterator[Pair]:
    """A sentence of the same contract that shares the statement's words or stands beside it, and lacks the tag."""
    if example.written or example.only is not None:
        return
    rival = statements()[topic].excludes if topic in statements() else ""
    near = [*Index.of(example.passages).best(statement, 9), at - 1, at + 1, at + 2]
    near = [n for n in near if 0 <= n < len(example.passages.outline)]
    near = [n for n in near if not has(example.tags.get(n, ()), topic, rival)]
    # The rest of an arbitration clause takes the arbitration for granted.
    if near and not (rival and any(has(tags, "arbitration") for tags in example.tags.values())):
        yield Pair(example.passages.whole(chance.choice(near)), statement, (SILENT,))


def has(tags: Sequence[Tag], *names: str) -> bool:
    return any(tag.topic in names for tag in tags)
