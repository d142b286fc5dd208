"""What a playbook's sentence does with its subject: wants it, refuses it, concedes it, or only gives advice.

The networks learned from contracts, which never say "strike this" or "we can live with that". So a small linear model
is fitted to stances.yaml when it is first needed.
"""

import random
import re
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple, cast

import yaml

from firstread.authoring.meaning.perceptron import Perceptron, expanded

Stance = Literal["want", "refuse", "lack", "concede", "silence", "escalate", "blank", "worse", "advice"]

Words = tuple[str, ...]

FILLINGS = 4
MARGIN = 5  # by which a stance has to beat plain wanting
_TOKEN = re.compile(r"[^\W_]+(?:['’/][^\W_]+)?|[,:]")
_SLOT = re.compile(r"\{(\w)\}")


class Stated(NamedTuple):
    stance: Stance
    subject: str  # the sentence's own words; empty if it has none, as "Not accepted" has not


def stance_of(sentence: str, *, margin: float = MARGIN) -> Stated:
    found = list(_TOKEN.finditer(sentence))
    if not (words := tuple(_plain(each[0]) for each in found)):
        return Stated("blank", "")
    stance = cast("Stance", _model().best(_features(words), "want", margin))
    if stance in ("blank", "silence", "worse") and not any(_holds(words, frame[0]) for frame in _frames()[stance]):
        stance = "want"  # to take a requirement for nothing would lose it
    if stance == "escalate" and _unframed(words, stance) == (0, len(words)):
        stance = "want"
    first, last = _unframed(words, stance)
    if stance == "concede" and (middle := _within(words, first)):
        before, after = sentence[: found[middle[0]].start()], sentence[found[middle[1]].start() :]
        return Stated(stance, before + after)
    start, end = found[first - 1].end() if first else 0, found[last].start() if last < len(found) else len(sentence)
    return Stated(stance, sentence[start:end].strip(" ,.:;–—-") if first < last else "")


def _within(words: Words, first: int) -> tuple[int, int] | None:
    """A closing that a condition follows: "Net 30 is fine for small deals"."""
    spans = (
        (at, at + len(each))
        for each in _ends("concede")[1]
        if len(each) > 1 and not first
        for at in range(1, len(words))
        if words[at : at + len(each)] == each
    )
    return max(((start, end) for start, end in spans if end < len(words)), default=None)


def _holds(words: Words, frame: Words) -> bool:
    return len(words) <= len(frame) + 4 and any(words[at : at + len(frame)] == frame for at in range(len(words)))


def _unframed(words: Words, stance: str) -> tuple[int, int]:
    """Where the subject begins and ends. Only words that a frame of this stance has are cut, so in doubt they stay."""
    openings, closings, wholes = _ends(stance)
    if words in wholes:
        return len(words), 0
    # "If they dig in, we can accept" ends as "We can accept" does.
    begins = [0, *(at + 1 for at, word in enumerate(words[:9]) if word == "," and words[0] in ("if", "where", "when"))]
    starts = (at + size for at in begins for size in range(9) if words[at : at + size] in openings and (size or not at))
    ends = (at for at in range(max(len(words) - 8, 0), len(words)) if words[at:] in closings)
    return min(max(starts, default=0), len(words)), min(ends, default=len(words))


@cache
def _ends(stance: str) -> tuple[set[Words], set[Words], set[Words]]:
    """The frames' openings and closings, and those that have no subject."""
    frames = _frames()[stance]
    pairs = [frame for frame in frames if len(frame) == 2]
    return {each[0] for each in pairs}, {each[1] for each in pairs}, {each[0] for each in frames if len(each) == 1}


@cache
def _frames() -> dict[str, list[list[Words]]]:
    """The words around each frame's subject."""
    return {
        stance: [[words_of(piece) for piece in _SLOT.split(frame)[::2]] for frame in expanded(frames)]
        for stance, frames in _data()["frames"].items()
    }


@cache
def _model() -> Perceptron:
    subjects = {slot: text.split("|") for slot, text in _data()["subjects"].items()}
    dice = random.Random(0)
    examples = [
        (_SLOT.sub(lambda slot: dice.choice(subjects[slot[1]]), frame), stance)
        for stance, frames in _data()["frames"].items()
        for frame in expanded(frames)
        for _ in range(FILLINGS if "{" in frame else 3)
    ]
    examples += [(subject, "want") for slot in "nsf" for subject in subjects[slot]] * 2
    return Perceptron([(_features(words_of(text)), stance) for text, stance in examples])


@cache
def _data() -> dict[str, dict[str, str]]:
    return dict(yaml.load(Path(__file__).with_name("stances.yaml").read_bytes(), yaml.CBaseLoader))


@lru_cache(maxsize=2048)
def words_of(text: str) -> Words:
    return tuple(map(_plain, _TOKEN.findall(text)))


def _plain(word: str) -> str:
    return "0" if word[0].isdigit() else word.casefold().replace("’", "'")


def _features(words: Words) -> list[str]:
    """Its two ends count most, since that is where a frame stands."""
    ends = [" ".join(["<", *words[:count]]) for count in (1, 2, 3, 4)] + [
        " ".join([*words[-n:], ">"]) for n in (1, 2, 3)
    ]
    outer = words if len(words) <= 12 else [*words[:7], "…", *words[-5:]]
    cuts = {stance: _unframed(words, stance) for stance in _frames()}
    framed = [f"{stance} {min(first, 3)} {min(len(words) - last, 2)}" for stance, (first, last) in cuts.items()]
    framed += ["within"] * 2 if _within(words, 0) else []
    return [*framed, *framed, "", f"#{min(len(words), 4)}", *ends, *ends, *outer, *map(" ".join, pairwise(outer))]
