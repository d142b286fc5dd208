"""A lawyer's rules of thumb for each clause type, from cues.yaml, matched against sentences."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from firstread.documents.structure.sentences import Sentence
from firstread.readers.catalogue.clause_types import packaged_yaml

_PLAIN = str.maketrans(
    {"’": "'", "“": "", "”": "", '"': "", "*": "", "-": " ", "‐": " ", "‑": " ", "–": " ", "\xad": " "}
)


# What the rules make of a sentence, as bits. The first five are named for their keys in cues.yaml.
SAYS, DENIES, HINTS, AGAINST, NEVER = 1, 2, 4, 8, 16
NEAR, HEADED = 32, 64  # it holds one of the type's words; it stands under one of its headings
_KEYS = {"says": SAYS, "denies": DENIES, "hints": HINTS, "against": AGAINST, "never": NEVER}


@dataclass(frozen=True)
class Cues:
    words: tuple[str, ...]
    heading: str
    rules: Mapping[int, Sequence[str]]


@cache
def cues() -> Mapping[str, Cues]:
    return {
        name: Cues(
            tuple(entry["words"].split("|")),
            entry.get("heading", "(?!)"),
            {bit: entry[key] for key, bit in _KEYS.items() if key in entry},
        )
        for name, entry in packaged_yaml("cues.yaml").items()
    }


def plain(text: str) -> str:
    """Text as the patterns expect it: lower case, single spaces, and no hyphens or double quotes."""
    return " ".join(text.lower().translate(_PLAIN).split())


def match(text: str, outline: Sequence[Sentence]) -> dict[str, dict[int, int]]:
    """For each type, the bits of each sentence that has any."""
    own = [plain(text[sentence.start : sentence.end]) for sentence in outline]
    whole = [
        line if s.lead_in is None else f"{own[s.lead_in][-300:]} {line}" for s, line in zip(outline, own, strict=True)
    ]
    joined, starts = "\n".join(own), [0, *accumulate(len(line) + 1 for line in own)]
    under: dict[str, list[int]] = {}
    for index, sentence in enumerate(outline):
        under.setdefault(sentence.heading, []).append(index)
    headings = [(plain(heading), indexes) for heading, indexes in under.items()]

    def holding(word: str) -> Iterator[int]:
        at = joined.find(word)
        while at >= 0:
            index = bisect_right(starts, at) - 1
            yield index
            at = joined.find(word, starts[index + 1])

    found = {}
    for name, cue in cues().items():
        bits = dict.fromkeys((index for word in cue.words for index in holding(word)), NEAR)
        for bit, rules in cue.rules.items():
            for rule in rules:
                for index in fitting(rule, whole, bits):
                    bits[index] |= bit
        search = _compiled(rf"(?<![a-z])(?:{cue.heading})").search
        headed = (index for heading, indexes in headings if search(heading) for index in indexes)
        found[name] = bits | {index: bits.get(index, 0) | HEADED for index in headed}
    return found


def fitting(rule: str, lines: Sequence[str], among: Iterable[int]) -> list[int]:
    """A rule is patterns joined by " & ". Each must be in a line, but for those that start with "!"."""
    left = list(among)
    for part in rule.split(" & "):
        if left:
            search, unwanted = _compiled(part.removeprefix("!")).search, part.startswith("!")
            left = [index for index in left if (search(lines[index]) is None) == unwanted]
    return left


def compile_cues() -> None:
    """Otherwise each pattern is compiled when a sentence first needs it."""
    for cue in cues().values():
        for part in (part for rules in cue.rules.values() for rule in rules for part in rule.split(" & ")):
            _compiled(part.removeprefix("!"))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("~", ".{0,60}?"))
