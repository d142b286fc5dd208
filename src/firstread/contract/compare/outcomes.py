"""What became of each edit that we asked for: taken, refused, altered or left unanswered."""

from collections.abc import Sequence

from rapidfuzz import fuzz

from firstread.contract.compare.paragraphs import normalised
from firstread.domain.document import Document, Quote
from firstread.domain.reviews.comparison import Change, EditOutcome, OpenChange, Outcome
from firstread.domain.reviews.edit import Edit, Splice, diff
from firstread.domain.spans import spliced, touches


def outcomes_of(
    after: Document, changes: Sequence[Change], asked: Sequence[Edit], open_changes: Sequence[OpenChange]
) -> tuple[EditOutcome, ...]:
    text = normalised(after.text) if asked else ""
    by_rule: dict[str, list[EditOutcome]] = {}
    for edit in asked:
        outcome = _outcome(text, changes, edit, asked)
        is_unanswered = outcome.outcome == "taken" and _is_open(edit, outcome.now, open_changes)
        by_rule.setdefault(edit.rule, []).append(outcome.but(outcome="unanswered") if is_unanswered else outcome)
    return tuple(each[0].but(outcome=_together({one.outcome for one in each})) for each in by_rule.values())


def _together(outcomes: set[Outcome]) -> Outcome:
    """The outcome of a rule that has several edits."""
    if len(outcomes) == 1:
        return min(outcomes)
    return "unanswered" if outcomes == {"taken", "unanswered"} else "altered"


def _outcome(text: str, changes: Sequence[Change], edit: Edit, asked: Sequence[Edit]) -> EditOutcome:
    old, new = normalised(edit.old), normalised(edit.new)
    if edit.kind == "insert":
        alike = (q for each in changes if (q := each.after) and fuzz.partial_ratio(new, normalised(q.text)) >= 70)
        now = max(alike, key=lambda quote: len(quote.text), default=None)
        outcome: Outcome = "taken" if new in text else "altered" if now else "refused"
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
    return EditOutcome(rule=edit.rule, outcome=outcome, asked=edit.new or edit.comment or "Delete it.", now=now)


def _of_sentences(edit: Edit, changes: Sequence[Change]) -> tuple[Outcome, Quote | None]:
    """Of an edit that adds or replaces whole sentences, which may come back as a new paragraph."""
    added = normalised(edit.splices[0].text)
    touched = [each for each in changes if each.before and touches(each.before, [edit])]
    left = [each.after for each in touched if each.after]
    fresh = [each.after for each in changes if each.after and not each.before and added in normalised(each.after.text)]
    was = normalised(" ".join(each.before.text for each in touched if each.before))
    passage = normalised(" ".join(quote.text for quote in [*fresh, *left]))
    now = next(iter([*fresh, *left]), None)
    still_stands = not touched or normalised(edit.old) in passage
    if passage.count(added) > was.count(added):
        return "altered" if edit.whole and still_stands else "taken", now
    theirs = " ".join(piece.text for piece in diff(was, passage) if piece.kind == "added")
    is_answered = not still_stands or fuzz.token_set_ratio(added, theirs) >= 85
    return "altered" if is_answered else "refused", now


def _of_replacement(edit: Edit, passage: str, asked: Sequence[Edit]) -> Outcome:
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


def _is_open(edit: Edit, now: Quote | None, open_changes: Sequence[OpenChange]) -> bool:
    """A file is read with every tracked change accepted, so one of ours that nobody has answered reads as taken."""
    pieces = [f" {normalised(piece.text)} " for piece in edit.diff if piece.kind != "same" and piece.text.strip()]
    near = [each for each in open_changes if not (now and each.paragraph) or touches(each.paragraph, [now])]
    return any(piece in f" {normalised(' '.join(each.text for each in near))} " for piece in pieces)
