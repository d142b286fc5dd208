"""A few words of a playbook as the networks read them: which clause type they are about, and whom that binds."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from firstread.authoring.meaning.names import beyond_the_type, named_in, terms_of
from firstread.authoring.meaning.requirement import is_sided
from firstread.domain.clause import SIDES, Side
from firstread.readers.catalogue.clause_types import built_in
from firstread.readers.local.calibration import chance
from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.weights import weights
from firstread.readers.local.passages import MARKS, in_words, marked
from firstread.readers.local.topics import BINDS, DENIES, FREES, SAYS, figure_topics, question_types, topics

POSSIBLE, LIKELY, SURE = 0.2, 0.5, 0.75


class Match(NamedTuple):
    clause: str
    is_denied: bool = False
    binds: tuple[Side, ...] = ()  # or, for a denial, frees; empty if the words name no side


@dataclass(frozen=True)
class Phrase:
    """Read under its row's title, as a contract's sentence is read under its heading."""

    title: str
    text: str
    we: Side

    @cached_property
    def _topics(self) -> Floats:
        return chance(weights().encoder.read(self.title, marked(self.text, self.we)).topics)

    @property
    def names_a_party(self) -> bool:
        return marked(self.text, self.we) != self.text

    @property
    def party(self) -> Side | None:
        """The side that it names, if it is no more than a name: "us", "the vendor"."""
        name = marked(self.text.lower().removeprefix("the ").title(), self.we).strip()
        return next((side for side in SIDES if name == MARKS[side]), None)

    def touches(self, clause: str) -> float:
        """The chance that it says this, or the opposite."""
        return float(self._topics[topics()[clause], [SAYS, DENIES]].max()) if clause in topics() else 0

    def binds(self, clause: str, way: int = SAYS) -> tuple[Side, ...]:
        if not is_sided(clause):
            return ()
        sides = self._topics[topics()[clause], BINDS if way == SAYS else FREES]
        return tuple(side for side, each in zip(SIDES, sides, strict=True) if each >= min(LIKELY, sides.max()))

    def marks(self, clause: str, start: int, end: int) -> float:
        """How surely the words between these offsets are that type's figure."""
        if clause not in figure_topics():
            return 0
        encoded = weights().encoder.read(self.title, marked(self.text, self.we))
        inside = (encoded.offsets[:, 0] < end) & (encoded.offsets[:, 1] > start)
        return float(chance(encoded.figures[inside, figure_topics()[clause]].astype(np.float32)).max(initial=0))

    def says(self, statement: str) -> float:
        passage = f"{self.title}. {self.text}" if self.title else self.text
        return weights().cross_encoder.compare(*(in_words(marked(each, self.we)) for each in (passage, statement)))[0]

    def match(self) -> Match | None:
        """The type that it says or denies, if that type's examples have all its words."""
        sure = [each for each in built_in() if self.touches(each) > POSSIBLE and not beyond_the_type(self.text, each)]
        if not sure or not terms_of(self.text):
            return None
        clause = max(sure, key=self.touches)
        way = max((SAYS, DENIES), key=lambda way: self._topics[topics()[clause], way])
        return Match(clause, way == DENIES, self.binds(clause, way) if self.names_a_party else ())


def chances_for(title: str, phrases: Iterable[Phrase] = ()) -> dict[str, float]:
    """Each type's chance of being what a row is about, from its title and from all its words."""
    logits = weights().encoder.read("?", title).question
    odds = np.exp(logits - logits.max())
    asked = dict(zip(question_types(), (odds / odds.sum()).tolist(), strict=True)) if title else {}
    asked |= {clause: max(asked.get(clause, 0), 0.8) for clause in named_in(title)}
    phrases = list(phrases)
    said = {clause: max((each.touches(clause) for each in phrases), default=0) for clause in built_in()}
    return {clause: 1 - (1 - asked.get(clause, 0)) * (1 - 0.8 * each) for clause, each in said.items()}
