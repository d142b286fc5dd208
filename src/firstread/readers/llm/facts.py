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
from firstread.readers.llm.replies import Sighting, Topic
from firstread.readers.llm.subjects import Subject

# A model gives no probability that can be trusted, so its word is either taken or in doubt.
SURE, UNCLEAR = 0.99, 0.5
LONGEST_TITLE = 80


class Seen(NamedTuple):
    """A sighting whose words are in the contract."""

    sighting: Sighting
    quote: Quote
    figures: tuple[tuple[Quote, Quote], ...]  # each one's sentence, and its words


class Checked(NamedTuple):
    seen: tuple[Seen, ...] = ()
    left_to: str | None = None


def checked(excerpt: Excerpt, topic: Topic) -> Checked:
    """Raises Unusable."""
    if topic.left_to and (len(topic.left_to) > LONGEST_TITLE or not locate(excerpt.document, topic.left_to)):
        raise Unusable(MISQUOTED, "the contract names no document as you did in left_to")
    seen = []
    for each in topic.passages:
        excerpt.pointed(each.id, each.words)
        figures = tuple((excerpt.sentence(f.id), excerpt.pointed(f.id, f.words)) for f in each.figures)
        seen.append(Seen(each, excerpt.passage(each.id), figures))
    return Checked(tuple(seen), topic.left_to.removeprefix("the ") or None)


def fact(document: Document, name: str, we: Side, subjects: Mapping[str, Subject], read: Mapping[str, Checked]) -> Fact:
    """`name` is a clause type or a statement in prose, and `subjects` are what was asked to settle it."""
    stating: list[tuple[str, Passage]] = []
    denials: list[Passage] = []
    for key, subject in subjects.items():
        for seen in read[key].seen:
            chance = UNCLEAR if seen.sighting.says == "unclear" else SURE
            passage = Passage(quote=seen.quote, chance=chance, binds=_bound(seen.sighting, subject, we))
            if seen.sighting.says == "opposite":
                denials.append(passage)
            else:
                values = values_of(document, "" if subject.is_custom else name, seen.figures, seen.sighting.limit)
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


def _bound(sighting: Sighting, subject: Subject, we: Side) -> tuple[Side, ...]:
    if sighting.x == "both":
        return SIDES
    return (we if (sighting.x == "us") != subject.favours else OTHER_SIDE[we],)


def _with_exclusions(stating: Sequence[tuple[str, Passage]]) -> list[Passage]:
    """To exclude all liability is to cap it at nothing, for a side to which the contract gives no sum."""
    caps = [passage for key, passage in stating if key != "no_liability"]
    capped = {side for passage in caps if passage.chance == SURE for side in passage.binds}
    return caps + [
        passage.but(binds=uncapped, values=(Value(kind="money", text="nothing", quote=passage.quote, amount=0),))
        for key, passage in stating
        if key == "no_liability" and (uncapped := tuple(side for side in passage.binds if side not in capped))
    ]
