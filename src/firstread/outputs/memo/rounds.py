"""What the memo says of the last draft: what became of our edits, and what else has changed."""

from collections.abc import Iterable, Iterator

from firstread.domain.reviews.comparison import Change, Comparison
from firstread.domain.reviews.edit import diff
from firstread.domain.reviews.report import Report
from firstread.outputs import words
from firstread.outputs.memo.passages import IN_A_ROW, abridged, in_brief, runs
from firstread.outputs.outline import Block, Prose, Run, Text, paragraph, section, table, text


def since_last_draft(report: Report) -> list[Block]:
    """What needs an answer: the changes that they did not track, and our edits that they did not take."""
    comparison = report.comparison
    if not comparison:
        return []
    return section("Since the last draft", _needing_an_answer(report, comparison))


def every_change(comparison: Comparison | None) -> list[Block]:
    """For the appendix. It leaves out those that the memo itself has shown."""
    if not comparison:
        return []
    rest = (change for change in comparison.by_interest if change.tracked is not False)
    return section("Other changes since the last draft", _changes(rest), 2)


def _needing_an_answer(report: Report, comparison: Comparison) -> Iterator[Block]:
    untracked = [change for change in comparison.by_interest if change.tracked is False]
    if untracked:
        alarm = f"The other side did not track {words.count(len(untracked), 'change')}."
        yield Prose(text(Run(alarm, "strong")), "alert")
        yield from _changes(untracked)
    titles = {each.id: each.title for each in report.concerns} | {each.rule: each.title for each in report.findings}
    if taken := dict.fromkeys(titles.get(e.rule, e.rule) for e in comparison.edits if e.outcome == "taken"):
        yield paragraph(Run("Our edits taken: ", "strong"), words.sentence("; ".join(taken)))
    asked = (
        (
            titles.get(edit.rule, edit.rule),
            Run(edit.outcome.capitalize(), "strong"),
            abridged(edit.asked, IN_A_ROW),
            abridged(edit.now.text, IN_A_ROW) if edit.now else "Nothing",
        )
        for edit in comparison.edits
        if edit.outcome != "taken"
    )
    yield from table({"Our edit": 18, "Outcome": 14, "We asked for": 34, "It now says": 34}, asked)
    if rest := len(comparison.changes) - len(untracked):
        yield paragraph(f"The appendix shows {words.count(rest, 'other change' if untracked else 'change')}.")
    elif not untracked:
        yield paragraph("The wording has not changed.")


def _changes(changes: Iterable[Change]) -> list[Block]:
    return table({"Clause": 15, "Change": 15, "Wording": 70}, map(_change, changes))


def _change(change: Change) -> tuple[str, Text, Text]:
    before, after = (quote.text if quote else "" for quote in (change.before, change.after))
    kind = text(change.kind.capitalize(), Run("\nnot tracked", "high") if change.tracked is False else None)
    kind = text(kind, Run("\nour edit", "muted") if change.ours else None)
    where = words.citations(filter(None, [change.after or change.before]))
    return where, kind, runs(in_brief(diff(before, after), around=12))
