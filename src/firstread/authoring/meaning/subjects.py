"""Which clause type a playbook's words are about, and whether they say no more and no less than that type does."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import yaml

from firstread.contract.parties.roles import ROLES
from firstread.domain.clause import SIDES, Side
from firstread.playbook.topics import topic
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.catalogue.statements import statements
from firstread.readers.local.calibration import chance
from firstread.readers.local.models.features import Floats, stem, words
from firstread.readers.local.models.weights import weights
from firstread.readers.local.passages import in_words, marked
from firstread.readers.local.search import search_terms
from firstread.readers.local.second_opinion import worded
from firstread.readers.local.topics import BINDS, DENIES, FREES, SAYS, figure_topics, question_types, topics

LIKELY, SURE = 0.5, 0.75
# Words that go with any figure, and add nothing to it.
_OF_ANY_FIGURE = (
    "least most less more than minimum maximum max min up within later longer shorter exceed exceeding cap capped "
    "limited per each every annual annually year yearly annum month monthly day calendar business period prior "
    "preceding previous last written notice notify advance date receipt receiving valid paid payable total "
    "aggregate fee amount equal party either must shall will may agreement contract term measured maintain carry "
    "provide give commit aware becoming discovery mutual obligation lasting third lesser greater legal lawful "
    "flat net before claim event receive correct after following whichever higher lower thereafter anything "
)
_PREMISES = (
    "They process, hold or have access to personal data.",
    "They host or store our data.",
    "Personal data is involved.",
    "They work on our premises.",
    "They create deliverables for us.",
    "The service uses artificial intelligence.",
    "The contract renews automatically.",
)
SHORTLIST, FEW_WORDS = 3, 5
_OF_ANY_NAME = frozenset(words("a an the any all of on to for and or our their clause clauses provision right rights"))


class Match(NamedTuple):
    clause: str
    binds: tuple[Side, ...]  # or, for a denial, frees; empty if the statement is about no side


@dataclass(frozen=True)
class Phrase:
    """Some words of a playbook, read under their row's title as a contract's sentence is read under its heading."""

    title: str
    text: str
    we: Side

    @cached_property
    def _topics(self) -> Floats:
        return chance(weights().encoder.read(self.title, marked(self.text, self.we)).topics)

    def touches(self, clause: str) -> float:
        """The chance that it says this, or the opposite."""
        return float(self._topics[topics()[clause], [SAYS, DENIES]].max()) if clause in topics() else 0

    def binds(self, clause: str, way: int = SAYS) -> tuple[Side, ...]:
        sides = self._topics[topics()[clause], BINDS if way == SAYS else FREES]
        return tuple(side for side, each in zip(SIDES, sides, strict=True) if each >= min(LIKELY, sides.max()))

    def likeness(self, other: "Phrase") -> float:
        """From 0 to 1, by the types that both touch."""
        one, two = (each._topics[:, [SAYS, DENIES]].max(axis=1) for each in (self, other))
        return float(one @ two / (np.linalg.norm(one) * np.linalg.norm(two)))

    def marks(self, clause: str, start: int, end: int) -> float:
        """How surely the words between these offsets are that type's figure."""
        if clause not in figure_topics():
            return 0
        encoded = weights().encoder.read(self.title, marked(self.text, self.we))
        inside = (encoded.offsets[:, 0] < end) & (encoded.offsets[:, 1] > start)
        return float(chance(encoded.figures[inside, figure_topics()[clause]].astype(np.float32)).max(initial=0))

    def says(self, statement: str) -> float:
        return _compared(f"{self.title}. {self.text}" if self.title else self.text, statement, self.we)[0]

    def restates(self) -> Match | None:
        """The type whose statement says all that these words say, and follows from them."""

        def fit(clause: str, side: Side) -> float:
            statement = worded(clause, side)
            return min(_compared(statement, self.text, self.we)[0], self.says(statement) + SURE - LIKELY)

        return self._best(SAYS, fit)

    def rules_out(self) -> Match | None:
        """The type of which every clause would go against these words."""
        return self._best(DENIES, lambda clause, side: _compared(worded(clause, side), self.text, self.we)[1])

    def _best(self, way: int, fit: Callable[[str, Side], float]) -> Match | None:
        read = sorted(_read_types(), key=lambda clause: -self._topics[topics()[clause], way])[:SHORTLIST]
        read = [each for each in read if self._topics[topics()[each], way] > (0.1 if way == SAYS else LIKELY)]
        sides = {clause: self.binds(clause, way) for clause in read}
        # The encoder knows sentences. A few words are tried against the types that they nearly name.
        if way == SAYS and len(_key(self.text)) <= FEW_WORDS:
            sides |= {clause: SIDES for clause in _nearly_named(self.text) if clause not in sides}
        fits = {clause: max(fit(clause, side) for side in own) for clause, own in sides.items()}
        best = max(fits, key=fits.__getitem__, default=None)
        if best is None or fits[best] < SURE:
            return None
        return Match(best, sides[best] if statements()[best].x else ())


def named(text: str) -> str | None:
    """The type that goes by this very name: "Non-competes", "auto-renewal"."""
    return _names().get(_key(text))


def _nearly_named(text: str) -> list[str]:
    own = _key(text) - {"no", "non"}
    shared = sorted(((len(own & name) / len(own | name), clause) for name, clause in _names().items()), reverse=True)
    return [clause for share, clause in shared[: 2 * SHORTLIST] if share >= 0.25 and clause in _read_types()]


def beyond_the_type(text: str, title: str, clause: str) -> set[str]:
    """Its words that neither the row's title nor anything that the catalogue says of the type accounts for."""
    about = statements().get(clause)
    known = [title, _OF_ANY_FIGURE, *ROLES, built_in()[clause].title, topic(clause).figure, topic(clause).noun]
    known += [about.says, about.figure] if about else []
    known += [word for name, each in _listed("same").items() if each == clause for word in name]
    known += ["auto automatic"] * clause.startswith("renewal")
    return set(search_terms(text)) - set(search_terms(" ".join(known)))


def terms_of(text: str, *, fillers: bool = True) -> set[str]:
    """Its stems, with or without those that go with any figure."""
    return set(search_terms(text)) - set(() if fillers else search_terms(_OF_ANY_FIGURE))


def is_a_premise(text: str, we: Side) -> bool:
    """It is true or false of a contract on the day that it is signed."""
    return max(map(Phrase("", text, we).says, _PREMISES)) > SURE


def names_a_party(text: str, we: Side) -> bool:
    return marked(text, we) != text


def shares_its_name(text: str, clause: str) -> bool:
    return not _key(text).isdisjoint(_key(built_in()[clause].title))


def chances_for(title: str, phrases: Iterable[Phrase]) -> dict[str, float]:
    """Each type's chance of being what a row is about, from its title and from all its words."""
    logits = weights().encoder.read("?", title).question
    odds = np.exp(logits - logits.max())
    asked = dict(zip(question_types(), (odds / odds.sum()).tolist(), strict=True)) if title else {}
    phrases = list(phrases)
    said = {clause: max((each.touches(clause) for each in phrases), default=0) for clause in built_in()}
    found = {clause: 1 - (1 - asked.get(clause, 0)) * (1 - 0.8 * each) for clause, each in said.items()}
    return found | {clause: max(found[clause], each) for clause, each in named_in(title).items()}


def named_in(title: str) -> dict[str, float]:
    """The types with the longest names in it, and how surely: "Limitation of Liability (General Cap)"."""
    known, own = {**_names(), **_listed("about")}, _key(title)
    held = [each for each in known if each and each <= own and (each == own or each != _key("term"))]
    names = (each for each in held if not any(each < other for other in held))
    return {known[name]: 0.95 if name == own else 0.7 for name in names}


def written_out(text: str) -> str:
    for short, long in _data()["short"].items():
        text = re.sub(rf"(?<![\w/]){re.escape(short)}(?:(?![\w/])(?:\.(?= [a-z]|$))?)", long, text, flags=re.IGNORECASE)
    return text


def _compared(passage: str, statement: str, we: Side) -> tuple[float, float]:
    return weights().cross_encoder.compare(in_words(marked(passage, we)), in_words(marked(statement, we)))


@cache
def _read_types() -> list[str]:
    return [clause for clause in built_in() if clause in statements() and clause in topics()]


@cache
def _names() -> Mapping[frozenset[str], str]:
    names = [(text, clause) for clause, kind in built_in().items() for text in (kind.title, topic(clause).noun)]
    return {_key(text): clause for text, clause in [*names, *((clause, clause) for clause in built_in())]} | _listed(
        "same"
    )


@cache
def _listed(kind: str) -> dict[frozenset[str], str]:
    return {_key(name): clause for clause, names in _data()[kind].items() for name in names}


@cache
def _data() -> Any:
    return yaml.safe_load(Path(__file__).with_name("names.yaml").read_bytes())


def _key(text: str) -> frozenset[str]:
    plain = text.replace("_", " ").replace("-", " ").replace("avour", "avor").replace("icence", "icense")
    return frozenset(stem(word) for word in words(plain) if word not in _OF_ANY_NAME)
