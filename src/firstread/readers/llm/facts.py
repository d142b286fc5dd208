"""From what a model points at to facts. Nothing counts until code has found its words in the sentence named."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from firstread.contract.definitions.instruments import is_an_annex
from firstread.contract.quotes import locate
from firstread.domain.clause import OTHER_SIDE, SIDES, Side, Value
from firstread.domain.document import Document, Quote
from firstread.domain.facts import Fact, Passage
from firstread.llm.errors import Unusable
from firstread.readers.catalogue.statements import reading_of
from firstread.readers.llm.excerpt import MISQUOTED, Excerpt
from firstread.readers.llm.figures import values_of
from firstread.readers.llm.replies import CitedPassage, SubjectAnswer
from firstread.readers.llm.subjects import AskedSubject

# A model gives no probability that can be trusted, so its word is either taken or in doubt.
SURE, UNCLEAR = 0.99, 0.5
LONGEST_TITLE = 80


class CheckedPassage(NamedTuple):
    """A cited passage whose words were found in the contract."""

    cited: CitedPassage
    quote: Quote
    figures: tuple[tuple[Quote, Quote], ...]  # each one's sentence, and its words


class CheckedAnswer(NamedTuple):
    passages: tuple[CheckedPassage, ...] = ()
    left_to: str | None = None


def checked(excerpt: Excerpt, answer: SubjectAnswer) -> CheckedAnswer:
    """Raises Unusable."""
    if answer.left_to and (len(answer.left_to) > LONGEST_TITLE or not locate(excerpt.document, answer.left_to)):
        raise Unusable(MISQUOTED, "the contract names no document as you did in left_to")
    found = []
    for each in answer.passages:
        excerpt.pointed(each.id, each.words)
        figures = tuple((excerpt.sentence(f.id), excerpt.pointed(f.id, f.words)) for f in each.figures)
        found.append(CheckedPassage(each, excerpt.passage(each.id), figures))
    return CheckedAnswer(tuple(found), answer.left_to.removeprefix("the ") or None)


def fact(
    document: Document, name: str, we: Side, subjects: Mapping[str, AskedSubject], read: Mapping[str, CheckedAnswer]
) -> Fact:
    """`name` is a clause type or a statement in prose, and `subjects` are what was asked to settle it."""
    stating: list[tuple[str, Passage]] = []
    denials: list[Passage] = []
    for key, subject in subjects.items():
        for each in read[key].passages:
            chance = UNCLEAR if each.cited.says == "unclear" else SURE
            passage = Passage(quote=each.quote, chance=chance, binds=_sides_bound(each.cited, subject, we))
            if each.cited.says == "opposite":
                denials.append(passage)
            else:
                values = values_of(document, "" if subject.is_custom else name, each.figures, each.cited.limit)
                stating.append((key, passage.but(values=values)))
    passages = sorted(_with_exclusions(stating), key=lambda passage: -passage.chance)
    left_to = next((read[key].left_to for key in subjects if read[key].left_to), None)
    return Fact(
        subject=name,
        chance=max((each.chance for each in passages), default=0),
        denied=SURE if denials else 0,
        binds={side: max((each.chance for each in passages if side in each.binds), default=0) for side in SIDES},
        passages=tuple(passages),
        denials=tuple(denials),
        unstated=reading_of(name).unstated,
        left_to=left_to or (None if passages else is_an_annex(document, says_so=False)),
    )


def _sides_bound(cited: CitedPassage, subject: AskedSubject, we: Side) -> tuple[Side, ...]:
    if cited.x == "both":
        return SIDES
    return (we if (cited.x == "us") != subject.favours else OTHER_SIDE[we],)


def _with_exclusions(stating: Sequence[tuple[str, Passage]]) -> list[Passage]:
    """To exclude all liability is to cap it at nothing, for a side to which the contract gives no sum."""
    caps = [passage for key, passage in stating if key != "no_liability"]
    capped = {side for passage in caps if passage.chance == SURE for side in passage.binds}
    return caps + [
        passage.but(binds=uncapped, values=(Value(kind="money", text="nothing", quote=passage.quote, amount=0),))
        for key, passage in stating
        if key == "no_liability" and (uncapped := tuple(side for side in passage.binds if side not in capped))
    ]
