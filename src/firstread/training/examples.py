"""Contracts and written clauses to learn from: passages, their tags, and how far a silence is trusted."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from firstread.contract.parties.mentions import renamed
from firstread.documents.structure.sentences import Sentence
from firstread.domain.clause import Party, Side
from firstread.domain.document import Document, Span
from firstread.readers.catalogue.statements import reading_of, statements
from firstread.readers.local.models.features import Floats, features
from firstread.readers.local.models.linear import Linear
from firstread.readers.local.passages import MARKS, Passages
from firstread.readers.local.topics import public, public_topic, topics
from firstread.training.sources import HELD_OUT, Source
from firstread.training.tags import Tag, TaggedContract, parsed, rows

REPEAT = 0.3  # lawyers mark a clause once and often pass over its repeats, so their silence then counts for less
BORROWED = 0.3  # the trust in our labels as a stand-in for the lawyers', on paper that they never saw
FAMILY = 12  # written clauses that stand together are near twins, and are held out together

_WRITTEN_NAMES = dict.fromkeys(
    ("Customer", "you", "Licensee", "Tenant", "Controller", "Company", "Recipient"), MARKS["customer"]
) | dict.fromkeys(("Vendor", "we", "Licensor", "Landlord", "Processor", "Employee", "Discloser"), MARKS["provider"])


@dataclass(frozen=True, eq=False)
class Example:
    source: Source
    passages: Passages
    tags: Mapping[int, Sequence[Tag]]  # by sentence
    trust: Floats  # [topic]: that a sentence with no such tag does not say it; 0 where nobody looked
    held_out: bool
    written: bool = False
    only: frozenset[int] | None = None  # the sentences that were read for our own tags, if not all were
    frees: Sequence[tuple[str, Side]] = ()

    def trust_at(self, sentence: int) -> Floats:
        if self.only is None or sentence in self.only:
            return self.trust
        return np.where(np.arange(len(self.trust)) < len(statements()), np.float32(0), self.trust)

    def scored_by(self, linear: Linear) -> Floats:
        return linear.score(features(self.passages.text, self.passages.outline), len(self.passages.outline))

    @cached_property
    def truth(self) -> NDArray[np.int8]:
        """[sentence, topic, says or denies]: 1, 0, or -1 where it is not known."""
        known = np.array([self.trust_at(at) > 0 for at in range(len(self.passages.outline))]).reshape(-1, len(topics()))
        truth = np.repeat(known[..., None].astype(np.int8) - 1, 2, axis=-1)
        for at, tags in self.tags.items():
            for tag in tags:
                truth[at, topics()[tag.topic], int(tag.denies)] = 1
        return truth


def labelled_parties(tagged: TaggedContract) -> list[Party]:
    named: dict[Side, tuple[str, ...]] = {"customer": tagged.customer, "provider": tagged.provider}
    return [Party(aliases=tuple(n for n in names if n != "-"), side=side) for side, names in named.items()]


def example(source: Source, parties: Sequence[Party], seed: int) -> Example:
    passages, column = Passages.of(source.document, parties), topics()
    tags: dict[int, list[Tag]] = defaultdict(list)
    trust, only = np.zeros(len(column), np.float32), None
    if tagged := source.tagged:
        trust[: len(statements())] = 1
        starts = {sentence.start: at for at, sentence in enumerate(passages.outline)}
        for start, end, own in (each for each in tagged.sentences if each[0] in starts):
            tags[starts[start]] += parsed(own, passages.text[start:end], start)
        only = None if tagged.whole else frozenset(tags)
        if tagged.whole and not (source.public and "governing_law" in source.public.labels):
            _borrow(tags, trust)
    for name, label in source.public.labels.items() if source.public else ():
        if label.status == "absent" or label.spans:
            topic = public_topic(name) or name
            trust[column[topic]] = max(trust[column[topic]], REPEAT if label.spans else 1)
            for at in _covered(passages.outline, label.spans):
                tags[at].append(Tag(topic, label.status == "denied"))
    frees = source.public.frees if source.public else ()
    return Example(source, passages, dict(tags), trust, source.is_held_out(seed), only=only, frees=frees)


def written_examples(seed: int) -> Iterator[Example]:
    column = topics()
    for number, (heading, words, labels) in enumerate(rows("written.txt")):
        lead_in, _, sentence = (part.strip() for part in words.rpartition(">>"))
        text = f"{lead_in} {sentence}".strip()
        outline = [Sentence(0, len(lead_in), False, heading, None)] * bool(lead_in)
        outline.append(Sentence(len(text) - len(sentence), len(text), False, heading, 0 if lead_in else None))
        tags = {len(outline) - 1: list(parsed(labels, sentence))}
        trust = np.zeros(len(column), np.float32)
        trust[: len(statements())] = 1
        _borrow(tags, trust)
        if "nda_" in labels:
            trust[[column[name] for name in public()["contractnli"]]] = 1
        yield Example(
            Source("written", Document(text=text, parts=())),
            Passages(renamed(text, _WRITTEN_NAMES), outline, _WRITTEN_NAMES),
            tags,
            trust,
            held_out=(number // FAMILY + seed) % (2 * HELD_OUT) == 0,
            written=True,
            only=frozenset(tags),
        )


def _borrow(tags: Mapping[int, list[Tag]], trust: Floats) -> None:
    """The public sets are old filings and NDAs. Our labels show their types in today's paper too."""
    for name in public()["cuad"]:
        if own := {*reading_of(name).by, *reading_of(name).wider}:
            trust[topics()[f"cuad:{name}"]] = BORROWED
            for each in tags.values():
                each += [Tag(f"cuad:{name}")] * any(tag.topic in own and not tag.denies for tag in each)
    if not any(tag.topic == "confidentiality" or tag.topic.startswith("nda_") for own in tags.values() for tag in own):
        trust[[topics()[name] for name in public()["contractnli"]]] = BORROWED / 3


def _covered(sentences: Sequence[Sentence], spans: Sequence[Span]) -> list[int]:
    starts, ends = np.array([s.start for s in sentences]), np.array([s.end for s in sentences])
    covered = np.zeros(len(sentences), bool)
    for span in spans:
        shared = np.minimum(ends, span.end) - np.maximum(starts, span.start)
        covered |= (shared >= 0.5 * (ends - starts)) | (shared >= 0.4 * (span.end - span.start))
    # "Either party may terminate if:" is marked along with an item of its list, and says nothing alone.
    openers = {sentences[at].lead_in for at in np.flatnonzero(covered).tolist()}
    return [at for at in np.flatnonzero(covered).tolist() if at not in openers]
