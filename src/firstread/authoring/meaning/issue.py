"""What a row is about, and what has been read of it so far."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from firstread.authoring.meaning.names import terms_of
from firstread.authoring.meaning.phrase import SURE, Phrase
from firstread.authoring.meaning.requirement import Requirement, Who
from firstread.domain.clause import Side

FRAGMENT = 3  # words; so few mean little without the row's title
_PREMISES = (
    "They process, hold or have access to personal data.",
    "They host or store our data.",
    "Personal data is involved.",
    "They work on our premises.",
    "They create deliverables for us.",
    "The service uses artificial intelligence.",
    "The contract renews automatically.",
)
_MODAL = re.compile(r"(?i)\b(?:must(?:n['’]t)?|shall|should(?:n['’]t)?|may|ha(?:s|ve) to|needs? to)\b")
_POINTS_BACK = re.compile(r"(?i)^(?:\S+['’]s|our|their) |\b(?:them|it|either|this|these|so)\b")


@dataclass(frozen=True)
class Issue:
    title: str
    we: Side
    chances: Mapping[str, float]  # of each clause type
    codes_figures: bool = True
    earlier: list[Requirement] = field(default_factory=list)  # a bare figure or place belongs to one of these

    @property
    def clause(self) -> str | None:
        best = max(self.chances, key=self.chances.__getitem__)
        return best if self.chances[best] >= 0.6 else None

    def phrase(self, text: str) -> Phrase:
        return Phrase(self.title, text, self.we)

    def is_a_term(self, text: str) -> bool:
        """A contract might say it. The encoder knows only the catalogue's subjects, so the title's words count too."""
        return self._is_on_a_type(text) or bool(terms_of(text) & {*terms_of(self.title), "0"} or _MODAL.search(text))

    def is_a_duty(self, text: str) -> bool:
        return bool(_MODAL.search(text)) and self._is_on_a_type(text)

    def is_a_premise(self, text: str) -> bool:
        """It is true or false of a contract on the day that it is signed."""
        return max(map(Phrase("", text, self.we).says, _PREMISES)) > SURE

    def _is_on_a_type(self, text: str) -> bool:
        return max(map(Phrase("", text, self.we).touches, self.chances)) > 0.3

    def who(self, side: Side) -> Who:
        return "us" if side == self.we else "them"

    def in_words(self, text: str, *, absent: bool = False) -> Requirement:
        """Made to stand alone: under the row's title, unless it names its own subject."""
        text = re.sub(r"(?i)^that ", "", text).strip(" ,") or self.title
        size, titled = len(text.split()), terms_of(self.title)
        shared = titled & terms_of(text)
        opens_with_a_party = size > FRAGMENT and self.phrase(text.split()[0]).names_a_party
        is_a_sentence = opens_with_a_party and (size > 8 or shared) and not _POINTS_BACK.search(text)
        stands_alone = is_a_sentence or 2 * len(shared) > len(titled) or not titled
        says = text if stands_alone else f"{self.title.rstrip('?:.')}: {text}"
        return Requirement(text, says=says[:1].upper() + says[1:], absent=absent)
