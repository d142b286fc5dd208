"""The signs that a sentence decides a statement or a question in free words, and that none does."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from math import log
from typing import NamedTuple

import numpy as np

from firstread.contract.definitions.glossary import terms_used
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.ranking import Query, Ranker
from firstread.readers.local.models.vectors import terms, vectors
from firstread.readers.local.models.weights import weights
from firstread.readers.local.passages import in_words, swapped
from firstread.readers.local.scores import Scores
from firstread.readers.local.search import found
from firstread.readers.local.topics import DENIES, SAYS, public_topic, topics

UNLIKE, ALIKE = 0.9, 1.5  # the scores between which the catalogue's nearest statement comes to mean the same
BY_TYPE, BY_KIN = 0.35, 0.3  # what the encoder's word adds to a sentence's score, in choosing those to read
SUREST = 7.0  # log odds
RARE = 4.0  # the rarity from which a word is worth looking for in a definition
_ABOUT_OTHERS = ("undoes", "open_figure", "special_case")

Signs = dict[str, float]


@dataclass(frozen=True)
class Subject:
    wordings: Sequence[str]  # under the parties' marks; the cross-encoder's readings of them are averaged
    types: Mapping[str, float] = field(default_factory=dict)  # the chance that it is about each clause type


class Sentence(NamedTuple):
    at: int
    signs: Signs
    says: float  # as the cross-encoder has it
    denies: float


class Search:
    """One subject in one contract."""

    def __init__(self, scores: Scores, subject: Subject) -> None:
        self._scores, self._subject, words = scores, subject, subject.wordings[0]
        names, catalogue = _catalogue()
        nearness = catalogue.match(Query.of(vectors(), words)).score
        self._kin = names[int(nearness.argmax())]
        self._likeness = float(np.clip((nearness.max() - UNLIKE) / (ALIKE - UNLIKE), 0, 1))
        self._found = found(scores.evidence.passages, words)
        self._akin = self._likeness * self._chances([self._kin])
        self._typed = sum((p * self._chances(_topics_of(name)) for name, p in subject.types.items()), self._chances([]))
        self._special = self._chances(["special_case"])[:, SAYS]

    def likeliest(self, limit: int) -> list[int]:
        score = self._found.score + BY_TYPE * self._typed.max(axis=1) + BY_KIN * self._akin.max(axis=1)
        outline = self._scores.evidence.passages.outline
        return [at for at in np.argsort(-score, kind="stable").tolist() if not outline[at].is_heading][:limit]

    def silence(self) -> Signs:
        """The signs that no sentence deals with it."""
        types = self._subject.types
        # Where lawyers have labelled a type, their drawing of it decides whether it is there.
        lacking = {name: 1 - self._held([public_topic(name) or name]) for name in types}
        return {
            "bias": 1,
            "typed": sum(chance**2 for chance in types.values()),
            "type_absent": sum(chance**2 * lacking[name] for name, chance in types.items()),
            "kin_absent": self._likeness * (1 - self._held([self._kin])),
            "word_absent": float(self._found.lack.min(initial=1)),
        }

    def sentence(self, at: int, *, closely: bool = False) -> Sentence:
        """Read `closely`, it is also tried with a defined term spelt out, and with the parties the other way round."""
        scores, wordings = self._scores, self._subject.wordings
        readings = [scores.compared(at, each) for each in wordings]
        if closely and max(readings[-1]) < 0.5:
            readings = [(max(says, self._with_its_term(at)), denies) for says, denies in readings]
        says, denies = (sum(_odds(each[way]) for each in readings) / len(readings) for way in (SAYS, DENIES))
        reverse = _odds(scores.compared(at, swapped(wordings[-1]))[SAYS]) if closely else -SUREST
        own = scores.evidence.passages.outline[at]
        signs = {
            "bias": 1,
            "meaning": float(self._found.meaning[at]),
            "coverage": float(self._found.coverage[at]),
            "lack": float(self._found.lack[at]),
            "typed": float(self._typed[at].max()),
            "akin": float(self._akin[at].max()),
            "akin_way": float(self._akin[at, SAYS] - self._akin[at, DENIES]),
            "aside": max(float(self._special[at]), own.tentative),
            "speaks": _odds(sum(map(sum, readings)) / len(readings)),
            "says": says,
            "known": self._likeness,
            "says_known": self._likeness * says,
            "denies": denies,
            "reversed": max(reverse - _odds(readings[-1][SAYS]), 0),
        }
        return Sentence(at, signs, *(sum(each[way] for each in readings) / len(readings) for way in (SAYS, DENIES)))

    def _chances(self, names: Sequence[str]) -> Floats:
        """[sentence, says or denies]."""
        chances = np.zeros((len(self._found.meaning), 2), np.float32)
        chances[self._scores.evidence.read] = self._scores.of(names)
        return chances

    def _held(self, names: Sequence[str]) -> float:
        columns = [topics()[each] for name in names for each in ([name] if name in topics() else _topics_of(name))]
        return float(self._scores.chances.contract[columns].max(initial=0))

    def _with_its_term(self, at: int) -> float:
        """The chance that it says so, once the defined term that has most of the missing words is spelt out."""
        scores, statement = self._scores, self._subject.wordings[-1]
        passages, document = scores.evidence.passages, scores.document
        stems = list(set(terms(statement)) - set(terms(passages.sentence(at))))
        lacking = {stem for stem, rarity in zip(stems, vectors().rarities(stems), strict=True) if rarity > RARE}
        used = (
            entries[0] for *_, entries in terms_used(document, passages.outline[at].start, passages.outline[at].end)
        )
        meanings = [passages.text[slice(*each.whole(document))] for each in used if each.style == "means"]
        best = max(meanings, key=lambda words: len(lacking.intersection(terms(words))), default="")
        if len(lacking.intersection(terms(best))) < 2:
            return 0
        return weights().cross_encoder.compare(in_words(f"{passages.whole(at)} {best}"), in_words(statement))[SAYS]


class Weighed(NamedTuple):
    at: int
    share: float  # the chance that this is the sentence that decides
    says: float  # if it is
    denies: float


@dataclass(frozen=True)
class Scales:
    """Log odds for each sign. Sentences compete with each other and with silence, so a stray one counts little."""

    deciding: Signs
    silence: Signs
    agreeing: Signs

    def weigh(self, sentences: Sequence[Sentence], silence: Signs) -> list[Weighed]:
        """The likeliest to decide come first. What their shares leave is the chance of silence."""
        logits = np.array([*(_sum(self.deciding, each.signs) for each in sentences), _sum(self.silence, silence)])
        shares = (odds := np.exp(logits - logits.max())) / odds.sum()
        weighed = []
        for each, share in zip(sentences, shares.tolist(), strict=False):
            says = min(1 / (1 + np.exp(-_sum(self.agreeing, each.signs))), 1 - each.denies**2)
            weighed.append(Weighed(each.at, share, float(says), float((1 - says) * each.denies / (1.001 - each.says))))
        return sorted(weighed, key=lambda each: -each.share)


def _sum(scale: Signs, signs: Signs) -> float:
    return sum(weight * signs[name] for name, weight in scale.items())


def _odds(chance: float) -> float:
    return min(max(log(max(chance, 1e-9) / max(1 - chance, 1e-9)), -SUREST), SUREST)


def _topics_of(clause_type: str) -> list[str]:
    return [name for name in (*reading_of(clause_type).by, public_topic(clause_type)) if name and name in topics()]


@cache
def _catalogue() -> tuple[list[str], Ranker]:
    names = [name for name in statements() if name not in _ABOUT_OTHERS]
    return names, Ranker(vectors(), [f"{name.replace('_', ' ')}. {statements()[name].says}" for name in names])
