"""What changed between two drafts, paragraph by paragraph, whether or not it was tracked."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from firstread.contract.compare.ours import OurEdits, is_open
from firstread.contract.compare.paragraphs import ComparedParagraph, normalised, paragraphs
from firstread.domain.document import Document, Quote, Span
from firstread.domain.reviews.comparison import Change, Comparison, EditOutcome, OpenChange
from firstread.domain.reviews.edit import Edit, Splice, diff
from firstread.domain.spans import spliced, touches

REWORDED, REWORDED_ELSEWHERE = 50, 75  # of 100: how alike two paragraphs must be to count as one, changed
MOST_PAIRS = 40_000  # beyond this a stretch has been rewritten, and is shown as removed and added


@dataclass(frozen=True)
class ParagraphPair:
    before: ComparedParagraph | None
    after: ComparedParagraph | None
    at: int  # where it stands, or would stand, in the later text
    moved: bool = False


def compare(
    before: Document,
    after: Document,
    asked: Sequence[Edit] = (),
    tracked: Sequence[Span] | None = None,
    open_changes: Sequence[OpenChange] = (),
) -> Comparison:
    """New clause numbers are no change, nor are cross-references that follow them."""
    pairs = _aligned(paragraphs(before), paragraphs(after), len(after.text))
    renumbered = {each for pair in pairs if pair.before and pair.after for each in _numbers(pair.before, pair.after)}
    changed = [pair for pair in pairs if pair.moved or _differs(pair, renumbered)]
    ours = OurEdits(before, after, asked)
    gone = [before.quote(pair.before.start, pair.before.end) for pair in changed if pair.before and not pair.after]
    changes = tuple(_change(before, after, pair, tracked, ours, gone if asked else ()) for pair in changed)
    return Comparison(changes=changes, edits=_outcomes(after, changes, asked, open_changes))


def likeness(a: Document, b: Document) -> float:
    """From 0 to 1: the share of three-word runs that they have in common."""
    runs = [
        set(zip(words, words[1:], words[2:], strict=False))
        for words in (re.findall(r"[^\W\d]+", each.text.lower()) for each in (a, b))
    ]
    return 2 * len(runs[0] & runs[1]) / (len(runs[0]) + len(runs[1]) or 1)


def _aligned(old: Sequence[ComparedParagraph], new: Sequence[ComparedParagraph], end: int) -> list[ParagraphPair]:
    pairs: list[ParagraphPair] = []
    stretches: list[tuple[list[ComparedParagraph], list[ComparedParagraph], int]] = []
    steps = Indel.opcodes([each.words for each in old], [each.words for each in new])
    for is_same, run in groupby(steps, key=lambda step: step.tag == "equal"):
        first, *_, last = list(run) * 2
        gone, come = list(old[first.src_start : last.src_end]), list(new[first.dest_start : last.dest_end])
        if is_same:
            pairs += [ParagraphPair(a, b, b.start) for a, b in zip(gone, come, strict=True)]
        elif not _only_rewrapped(gone, come):
            stretches.append((gone, come, new[last.dest_end].start if last.dest_end < len(new) else end))
    gone, come = (
        [each for some, _, _ in stretches for each in some],
        [each for _, some, _ in stretches for each in some],
    )
    used: set[int] = set()  # by identity: the same words may stand at the same offset in both drafts

    def match(
        befores: Sequence[ComparedParagraph], afters: Sequence[ComparedParagraph], least: int, *, moved: bool
    ) -> None:
        for a, b in _candidates(
            [p for p in befores if id(p) not in used], [p for p in afters if id(p) not in used], least
        ):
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


def _candidates(
    gone: Sequence[ComparedParagraph], come: Sequence[ComparedParagraph], least: int
) -> list[tuple[ComparedParagraph, ComparedParagraph]]:
    """The most alike first."""
    if least == 100:
        by_words = {each.words: each for each in come}
        return [(each, by_words[each.words]) for each in gone if each.words in by_words]
    if len(gone) * len(come) > MOST_PAIRS:
        return []
    scored = ((fuzz.ratio(a.words, b.words, score_cutoff=least), a, b) for a in gone for b in come)
    return [(a, b) for score, a, b in sorted((each for each in scored if each[0]), key=lambda each: -each[0])]


def _only_rewrapped(gone: Sequence[ComparedParagraph], come: Sequence[ComparedParagraph]) -> bool:
    """The same words, with the paragraphs broken elsewhere, as between a Word file and its PDF."""
    joined = [
        (
            " ".join(p.words if p.number else f"{p.label} {p.words}" for p in side).split(),
            [r for p in side for r in p.references],
        )
        for side in (gone, come)
    ]
    return joined[0] == joined[1]


def _differs(pair: ParagraphPair, renumbered: set[tuple[str, str]]) -> bool:
    if not (pair.before and pair.after) or pair.before.words != pair.after.words:
        return True
    if pair.before.label != pair.after.label and not (pair.before.number or pair.after.number):
        return True
    references = zip(pair.before.references, pair.after.references, strict=True)
    return not all(_is_same_target(old, new, renumbered) for old, new in references)


def _numbers(old: ComparedParagraph, new: ComparedParagraph) -> Iterator[tuple[str, str]]:
    """A paragraph's old and new number, and those of the clauses that it stands in."""
    before, after = ([*accumulate(re.findall(r"[.(]?\w+\)?", each.number or each.label))] for each in (old, new))
    yield from (
        zip(before, after, strict=False) if len(before) == len(after) else zip(before[-1:], after[-1:], strict=False)
    )


def _is_same_target(old: str, new: str, renumbered: set[tuple[str, str]]) -> bool:
    if old == new or (old, new) in renumbered:
        return True
    # "9.2(a)" may name an item that runs on inside paragraph 9.2.
    (old_parent, old_item), (new_parent, new_item) = (
        re.split(r"(?=[.(]\w+\)?$)|$", each, maxsplit=1) for each in (old, new)
    )
    return bool(old_item) and old_item == new_item and _is_same_target(old_parent, new_parent, renumbered)


def _change(
    before: Document,
    after: Document,
    pair: ParagraphPair,
    tracked: Sequence[Span] | None,
    ours: OurEdits,
    gone: Sequence[Quote],
) -> Change:
    old = before.quote(pair.before.start, pair.before.end) if pair.before else None
    new = after.quote(pair.after.start, pair.after.end) if pair.after else None
    is_move = pair.moved and old is not None and new is not None and normalised(old.text) == normalised(new.text)
    is_ours, marked = not pair.moved and ours.explain(old, new, gone), None
    if tracked is not None:
        # Where they accepted our words and changed others, only the others needed a mark.
        bases = [old, old.but(text=ours.rebased(old, new))] if old and new else [old]
        marked = any(
            all(_is_marked(after.text, tracked, *place) for place in _places(pair, base, new, after.text))
            for base in bases
        )
    marked = None if is_ours else marked
    kind = "moved" if is_move else "changed" if old and new else "added" if new else "removed"
    return Change.model_validate({"kind": kind, "before": old, "after": new, "tracked": marked, "ours": is_ours})


def _places(pair: ParagraphPair, old: Quote | None, new: Quote | None, text: str) -> Iterator[tuple[int, int]]:
    """Where in the later text words came in; and, as empty spans, where they went out."""
    if new is None:
        line = text.rfind("\n", 0, pair.at) + 1 if pair.at < len(text) else pair.at
        yield line, line
    elif old is None or pair.moved:
        yield new.start, new.end
    else:
        at, pieces = new.start, diff(old.text, new.text)
        for piece, following in zip(pieces, [*pieces[1:], None], strict=True):
            if piece.kind == "added" or (piece.kind == "removed" and not (following and following.kind == "added")):
                yield at, at + len(piece.text) * (piece.kind == "added")
            at += len(piece.text) * (piece.kind != "removed")


def _is_marked(text: str, tracked: Sequence[Span], start: int, end: int) -> bool:
    """Each new word must be touched by a mark, so that a tracked change can't give cover to one beside it."""
    near = tracked[
        max(bisect_left(tracked, start, key=lambda span: span.end) - 2, 0) : bisect_left(
            tracked, end + 3, key=lambda span: span.start
        )
    ]
    if start == end:
        return any(span.start - 2 <= start <= span.end + 2 for span in near)
    words = [word.span() for word in re.compile(r"\S+").finditer(text, start, end)]
    unmarked = [
        text[a:b] for a, b in words if not any((span.start < b and a < span.end) or a < span.start < b for span in near)
    ]
    return not unmarked or (len(unmarked) < len(words) and set(unmarked) <= {"and", "of", "the", "to", "or", "a"})


def _outcomes(
    after: Document, changes: Sequence[Change], asked: Sequence[Edit], open_changes: Sequence[OpenChange]
) -> tuple[EditOutcome, ...]:
    text = normalised(after.text) if asked else ""
    by_rule: dict[str, list[EditOutcome]] = {}
    for edit in asked:
        outcome = _outcome(text, changes, edit, asked)
        is_unanswered = outcome.outcome == "taken" and is_open(edit, outcome.now, open_changes)
        by_rule.setdefault(edit.rule, []).append(outcome.but(outcome="unanswered") if is_unanswered else outcome)
    return tuple(each[0].but(outcome=_together({one.outcome for one in each})) for each in by_rule.values())


def _together(outcomes: set[str]) -> str:
    """Of one rule's several edits."""
    if len(outcomes) == 1:
        return min(outcomes)
    return "unanswered" if outcomes == {"taken", "unanswered"} else "altered"


def _outcome(text: str, changes: Sequence[Change], edit: Edit, asked: Sequence[Edit]) -> EditOutcome:
    old, new = normalised(edit.old), normalised(edit.new)
    if edit.kind == "insert":
        alike = (
            each.after for each in changes if each.after and fuzz.partial_ratio(new, normalised(each.after.text)) >= 70
        )
        now = max(alike, key=lambda quote: len(quote.text), default=None)
        outcome = "taken" if new in text else "altered" if now else "refused"
    elif edit.kind == "replace" and edit.is_by_the_sentence:
        outcome, now = _of_sentences(edit, changes)
    else:
        touched = [each for each in changes if each.before and touches(each.before, [edit])]
        now = next((each.after for each in touched if each.after), None)
        passage = normalised(" ".join(each.after.text for each in touched if each.after))
        if not touched or (old in passage and not (old in new and new in passage)):
            outcome = "refused"
        elif edit.kind == "delete":
            outcome = "altered" if len(passage) > len(old) / 2 and fuzz.partial_ratio(old, passage) >= 80 else "taken"
        else:
            outcome = _of_replacement(edit, passage, asked)
    return EditOutcome.model_validate(
        {"rule": edit.rule, "outcome": outcome, "asked": edit.new or edit.comment or "Delete it.", "now": now}
    )


def _of_sentences(edit: Edit, changes: Sequence[Change]) -> tuple[str, Quote | None]:
    """Others of ours may have been added beside them, and a paragraph that they replace is no longer like itself."""
    added = normalised(edit.splices[0].text)
    touched = [each for each in changes if each.before and touches(each.before, [edit])]
    left = [each.after for each in touched if each.after]
    fresh = [each.after for each in changes if each.after and not each.before and added in normalised(each.after.text)]
    was, passage = (
        normalised(" ".join(quote.text for quote in quotes if quote))
        for quotes in ([each.before for each in touched], [*fresh, *left])
    )
    now = next(iter([*fresh, *left]), None)
    still_stands = not touched or normalised(edit.old) in passage
    if passage.count(added) > was.count(added):
        return "altered" if edit.whole and still_stands else "taken", now
    theirs = " ".join(piece.text for piece in diff(was, passage) if piece.kind == "added")
    is_answered = not still_stands or fuzz.token_set_ratio(added, theirs) >= 85
    return "altered" if is_answered else "refused", now


def _of_replacement(edit: Edit, passage: str, asked: Sequence[Edit]) -> str:
    """Another of our edits may lie in the same sentence, and they may have taken either or both."""
    beside = [
        splice
        for other in asked
        if other != edit and (other.start, other.end) == (edit.start, edit.end)
        for splice in other.splices
    ]

    def reads(splices: Sequence[Splice]) -> bool:
        return normalised(spliced(edit.old, splices, edit.start)) in passage

    if edit.splices and (reads(edit.splices) or reads([*edit.splices, *beside])):
        return "taken"
    return "refused" if beside and reads(beside) else "altered"
