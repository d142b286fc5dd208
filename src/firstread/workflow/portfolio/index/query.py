"""What someone has typed into search, and how well each passage answers it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, Self

import numpy as np

from firstread.contract.figures.places import mentions
from firstread.domain.document import Span
from firstread.readers.local.models.features import Floats
from firstread.readers.local.models.ranking import Query, Ranker
from firstread.readers.local.models.vectors import WORD, term, terms, vectors
from firstread.workflow.portfolio.index.amounts import Amount, Range, figures

ANSWERS = 0.8  # the score from which a passage is shown
LACKING = 3.0  # what a passage loses for a figure, place or phrase that it hasn't: more than any can score
MARKED, TELLING = 0.55, 0.06  # a word is marked if it is this near to one that has this share of the query's weight

_PHRASE = re.compile(r"[\"“”]([^\"“”]*\w[^\"“”]*)[\"“”]")
# "Which contracts have", "show me agreements with": these say what to list, and no passage has them.
_LISTING = re.compile(
    r"^(?:(?:which|what|show(?: me)?|find|list)(?: (?:of|all|our|the|any))* "
    r"(?:contract|agreement|deal|vendor|supplier|customer|counterpart(?:y|ie)|lease|nda|clause)s?\b"
    r"(?: (?:have|has|contain|include|with|where|that|say)\b)?)",
    re.IGNORECASE,
)
_THEIRS = re.compile(r"^(?:(?:which|what)(?: \w+){1,3} (?:can|may)\b(?! we)|(?:can|may) they|they (?:can|may))", re.I)
_OURS = re.compile(r"\b(?:(?:can|may) we|we (?:can|may))\b", re.IGNORECASE)


@dataclass(frozen=True)
class SearchQuery:
    query: Query  # its words, without its figures
    ranges: tuple[Range, ...]  # a passage must hold a figure in each
    phrases: tuple[str, ...]  # and each of these: a place, or words in quotation marks
    whose: Literal["ours", "theirs"] | None  # the right that it seems to ask about

    @classmethod
    def of(cls, typed: str) -> Self:
        words = typed = " ".join(typed.split())
        ranges: dict[int, Range] = {}
        for figure in sorted(figures(typed), key=lambda figure: -figure.start):
            if figure.end <= min(ranges, default=len(typed)):  # of two readings of one figure, the first
                wanted, start = Range.typed(typed, figure)
                ranges[start], words = wanted, f"{words[:start]} {words[figure.end :]}"
        places = (typed[each.start : each.end] for each in mentions(typed, 0, len(typed)))
        whose: Literal["ours", "theirs"] | None = (
            "ours" if _OURS.search(typed) else "theirs" if _THEIRS.search(typed) else None
        )
        query = Query.of(vectors(), rest if terms(rest := _LISTING.sub("", words)) or ranges else words)
        return cls(query, tuple(ranges.values()), (*_PHRASE.findall(typed), *places), whose)

    @property
    def is_blank(self) -> bool:
        return not (self.query.stems or self.ranges)

    def scores(self, passages: Sequence[str], ranker: Ranker | None = None) -> Floats:
        """`ranker` is that of the same passages, if one has been made already."""
        match = (ranker or Ranker(vectors(), passages)).match(self.query)
        # One that has every word is an answer, however little else it has to do with them.
        whole = np.where(match.coverage > 0.999, ANSWERS + match.meaning.clip(min=0), 0)
        found = np.maximum(match.score, whole) if self.query.stems else np.full(len(passages), ANSWERS)
        lacking = [not self._is_met_by(each) for each in passages] if self.ranges or self.phrases else 0
        scores: Floats = (found - LACKING * np.array(lacking)).astype(np.float32)
        return scores

    def marks(self, text: str, offset: int) -> tuple[Span, ...]:
        """The words and figures of a passage that it was found by. `offset` is where it starts."""
        words = list(WORD.finditer(text))
        nearness = Ranker(vectors(), [word[0] for word in words]).match(self.query).nearness
        is_marked = (nearness[:, self.query.weights >= TELLING] >= MARKED).sum(axis=1).tolist()
        spans = [word.span() for word, marked in zip(words, is_marked, strict=True) if marked]
        spans += [
            *self._figures_in(text),
            *(each.span() for one in self.phrases for each in _finder(one).finditer(text)),
        ]
        joined: list[tuple[int, int]] = []
        for start, end in sorted(spans):
            if joined and not text[joined[-1][1] : start].strip(" -"):
                start, end = joined[-1][0], max(joined.pop()[1], end)
            joined.append((start, end))
        return tuple(Span(start=offset + start, end=offset + end) for start, end in joined)

    def places_in(self, text: str, rare: float) -> Iterator[int]:
        """Where a whole contract has one of its phrases, or a word that is at least this rare."""
        stems = self.query.stems
        for stem in (each for each, rarity in zip(stems, vectors().rarities(stems), strict=True) if rarity >= rare):
            root = re.compile(rf"\b{re.escape(stem[: max(len(stem) - 2, 3)])}[\w,.]*?\b", re.IGNORECASE)
            yield from (each.start() for each in root.finditer(text) if stem in (term(each[0].casefold()), each[0]))
        yield from (each.start() for phrase in self.phrases for each in _finder(phrase).finditer(text))

    def _is_met_by(self, text: str) -> bool:
        if not all(_finder(phrase).search(text) for phrase in self.phrases):
            return False
        amounts = [Amount.of(each) for each in figures(text)] if self.ranges else []
        return all(any(map(wanted.holds, amounts)) for wanted in self.ranges)

    def _figures_in(self, text: str) -> Iterator[tuple[int, int]]:
        for figure in figures(text) if self.ranges else ():
            if any(wanted.holds(Amount.of(figure)) for wanted in self.ranges):
                yield figure.start, figure.end


def _finder(phrase: str) -> re.Pattern[str]:
    words = r"\W{1,6}".join(map(re.escape, re.findall(r"\w+", phrase)))
    return re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE)
