"""Which paragraph of a draft became which of the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from firstread.contract.compare.paragraphs import ComparedParagraph

REWORDED, REWORDED_ELSEWHERE = 50, 75  # of 100: how alike two paragraphs must be to count as one, changed
MOST_PAIRS = 40_000  # beyond this a stretch has been rewritten, and is shown as removed and added

Paragraphs = Sequence[ComparedParagraph]


@dataclass(frozen=True)
class ParagraphPair:
    before: ComparedParagraph | None
    after: ComparedParagraph | None
    at: int  # where it stands, or would stand, in the later text
    moved: bool = False


def aligned(old: Paragraphs, new: Paragraphs, end: int) -> list[ParagraphPair]:
    """In the order of the later draft, whose text ends at `end`."""
    pairs: list[ParagraphPair] = []
    stretches: list[tuple[Paragraphs, Paragraphs, int]] = []
    steps = Indel.opcodes([each.words for each in old], [each.words for each in new])
    for is_same, run in groupby(steps, key=lambda step: step.tag == "equal"):
        first, *_, last = list(run) * 2
        gone, come = old[first.src_start : last.src_end], new[first.dest_start : last.dest_end]
        if is_same:
            pairs += [ParagraphPair(a, b, b.start) for a, b in zip(gone, come, strict=True)]
        elif not _only_rewrapped(gone, come):
            stretches.append((gone, come, new[last.dest_end].start if last.dest_end < len(new) else end))
    gone = [each for some, _, _ in stretches for each in some]
    come = [each for _, some, _ in stretches for each in some]
    used: set[int] = set()  # by identity: the same words may stand at the same offset in both drafts

    def match(befores: Paragraphs, afters: Paragraphs, least: int, *, moved: bool) -> None:
        befores, afters = ([each for each in side if id(each) not in used] for side in (befores, afters))
        for a, b in _candidates(befores, afters, least):
            if id(a) not in used and id(b) not in used:
                used.update((id(a), id(b)))
                pairs.append(ParagraphPair(a, b, b.start, moved))

    match(gone, come, 100, moved=True)
    for some_gone, some_come, _ in stretches:
        match(some_gone, some_come, REWORDED, moved=False)
    match(gone, come, REWORDED_ELSEWHERE, moved=True)
    pairs += [ParagraphPair(each, None, at) for some, _, at in stretches for each in some if id(each) not in used]
    pairs += [ParagraphPair(None, each, each.start) for each in come if id(each) not in used]
    return sorted(pairs, key=lambda pair: (pair.at, pair.after is not None))


def _candidates(gone: Paragraphs, come: Paragraphs, least: int) -> list[tuple[ComparedParagraph, ComparedParagraph]]:
    """The pairs that are at least so alike, the most alike first."""
    if least == 100:
        by_words = {each.words: each for each in come}
        return [(each, by_words[each.words]) for each in gone if each.words in by_words]
    if len(gone) * len(come) > MOST_PAIRS:
        return []
    scored = ((fuzz.ratio(a.words, b.words, score_cutoff=least), a, b) for a in gone for b in come)
    return [(a, b) for score, a, b in sorted((each for each in scored if each[0]), key=lambda each: -each[0])]


def _only_rewrapped(gone: Paragraphs, come: Paragraphs) -> bool:
    """The same words, with the paragraphs broken elsewhere, as between a Word file and its PDF."""
    cited, cites = ([number for p in side for number in p.references] for side in (gone, come))
    return _run_on(gone, come) == _run_on(come, gone) and cited == cites


def _run_on(side: Paragraphs, other: Paragraphs) -> list[str]:
    """Its words, with a clause's number only where the other draft has that number in the middle of a paragraph."""
    theirs = " ".join(p.words for p in other)
    return " ".join(
        p.words if p.number and f" {p.label} {p.words[:30]}" not in theirs else f"{p.label} {p.words}" for p in side
    ).split()
