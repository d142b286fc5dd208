"""Searches to learn the word vectors from: some passages, and queries that each ask for a few of them."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, cast

from firstread.readers.catalogue.clause_types import catalogue
from firstread.readers.catalogue.statements import statements
from firstread.training.examples import Example
from firstread.training.tags import listing, rows

MOST_TOPICS = 10  # for one contract, so that the catalogue doesn't drown the statements in free words
ON_TOPIC = 0.4  # the weight of a query about one of them
ROUNDS = 40  # how often the written subjects and the rated clauses are shown in a pass


class Search(NamedTuple):
    passages: Sequence[str]
    queries: Sequence[tuple[Sequence[str], Mapping[int, float]]]  # its wordings, and the weight of each answer
    is_contract: bool = False


def searches(examples: Sequence[Example], ratings: Sequence[tuple[str, str, int]], seed: int) -> list[Search]:
    chance = random.Random(seed)
    found = [_in_contract(each, chance) for each in examples if not each.written]
    return [*found, *[_subjects()] * ROUNDS, *_rated(ratings, chance)]


def _in_contract(example: Example, chance: random.Random) -> Search:
    passages, tagged = example.passages, example.source.tagged
    body = [at for at, sentence in enumerate(passages.outline) if not sentence.is_heading]
    place = {passages.outline[at].start: n for n, at in enumerate(body)}
    queries: list[tuple[Sequence[str], Mapping[int, float]]] = [
        ([wording], {place[start]: weight})
        for start, _, says, contradicts, _ in (tagged.statements if tagged else ())
        for wording, weight in ((says, 1.0), (contradicts, 0.7))
        if start in place
    ]
    about: dict[str, dict[int, float]] = defaultdict(dict)
    for n, at in enumerate(body):
        for tag in example.tags.get(at, ()):
            if _wordings().get(name := tag.topic.removeprefix("cuad:")):
                about[name][n] = ON_TOPIC
    names = chance.sample(sorted(about), min(MOST_TOPICS, len(about)))
    return Search(
        [*map(passages.whole, body)],
        [*queries, *((_wordings()[name], about[name]) for name in names)],
        is_contract=True,
    )


def _subjects() -> Search:
    clauses, wordings = zip(*subjects(), strict=True)
    return Search(clauses, [(each, {n: 0.3}) for n, each in enumerate(wordings)])


def subjects() -> list[tuple[str, list[str]]]:
    """A written clause on each, and ways to ask about it."""
    return [(clause, _questions(asked)) for clause, asked in rows("subjects.txt")]


def _rated(ratings: Sequence[tuple[str, str, int]], chance: random.Random) -> Iterator[Search]:
    """A few queries at a time, with the clauses that are rated for them and some that are rated nothing."""
    by_query: dict[str, dict[str, int]] = defaultdict(dict)
    for clause, query, rating in ratings:
        by_query[query][clause] = rating
    for _ in range(ROUNDS * len(by_query) // 8):
        rated = by_query[query := chance.choice(sorted(by_query))]
        idle = [clause for clause, rating in rated.items() if not rating]
        clauses = [*(clause for clause, rating in rated.items() if rating), *chance.sample(idle, min(40, len(idle)))]
        weights = {n: 4.0 ** (rated[clause] - 3) for n, clause in enumerate(clauses) if rated[clause]}
        yield Search(clauses, [([query], weights)] if weights else [])


@cache
def _wordings() -> Mapping[str, Sequence[str]]:
    ways: dict[str, list[str]] = defaultdict(list)
    for name, kind in catalogue().items():
        ways[name] += [kind.title, kind.description]
    for name, text in listing("questions.yaml").items():
        ways[name] += _questions(str(text))
    for name, each in cast(dict[str, dict[str, list[str]]], listing("wordings.yaml")).items():
        ways[name] += [statements()[name].says, *each["same"], *each["opposite"]]
    return {name: own for name, own in ways.items() if name not in ("undoes", "open_figure", "special_case")}


def _questions(text: str) -> list[str]:
    return re.findall(r"[^?\s][^?]*\?", text)
