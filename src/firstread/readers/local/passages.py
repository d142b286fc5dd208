"""Sentences as the models read them: with their heading and lead-in, and the parties under two fixed marks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from firstread.contract.parties.mentions import renamed
from firstread.contract.parties.roles import ROLES, side_of
from firstread.documents.structure.sentences import Sentence, outline
from firstread.domain.clause import OTHER_SIDE, Party, Side
from firstread.domain.document import Document

MARKS: Mapping[Side, str] = {"customer": "ⓒ", "provider": "ⓟ"}
LONGEST_HEADING, LONGEST_LEAD_IN = 70, 260  # characters

_IN_WORDS = str.maketrans({MARKS["customer"]: "Customer", MARKS["provider"]: "Provider", "’": "'"})
_SWAPPED = str.maketrans({MARKS[side]: MARKS[other] for side, other in OTHER_SIDE.items()})
_PLANTED = str.maketrans(dict.fromkeys("".join(MARKS.values()) + "".join(MARKS.values()).upper(), " "))


@dataclass(frozen=True)
class Passages:
    text: str  # renamed, and as long as the document's
    outline: Sequence[Sentence]
    marks: Mapping[str, str]

    @classmethod
    def of(cls, document: Document, parties: Iterable[Party]) -> "Passages":
        marks = {name: MARKS[party.side] for party in parties if party.side for name in party.names}
        return cls(renamed(document.text.translate(_PLANTED), marks), outline(document), marks)

    def sentence(self, index: int) -> str:
        return self.text[self.outline[index].start : self.outline[index].end]

    def context(self, index: int) -> str:
        sentence = self.outline[index]
        lead_in = "" if sentence.lead_in is None else self.sentence(sentence.lead_in)[-LONGEST_LEAD_IN:]
        return " | ".join(filter(None, [self._headings[sentence.heading or sentence.chapter], lead_in]))

    def whole(self, index: int) -> str:
        context = self.context(index)
        joint = " " if self.outline[index].lead_in is not None else ". " * bool(context)
        return f"{context.rstrip('.')}{joint}{self.sentence(index)}"

    @cached_property
    def _headings(self) -> Mapping[str, str]:
        names = list({sentence.heading or sentence.chapter for sentence in self.outline})
        lines = "\n".join(" ".join(name[:LONGEST_HEADING].split()) for name in names).translate(_PLANTED)
        return dict(zip(names, renamed(lines, self.marks).split("\n"), strict=False))


def marked(statement: str, we: Side) -> str:
    """A playbook's statement under the same marks as the contract's passages."""
    roles = {name.title(): MARKS[side] for name in ROLES if (side := side_of(name)) and not name.endswith("party")}
    return renamed(statement, roles | {"we": MARKS[we], "they": MARKS[OTHER_SIDE[we]]})


def in_words(text: str) -> str:
    """For the cross-encoder, which learned to follow names."""
    return " ".join(text.translate(_IN_WORDS).split()).replace(" 's", "'s")


def swapped(text: str) -> str:
    return text.translate(_SWAPPED)
